import type { Command } from 'commander';
import type { CatalogueEntry } from '../../domain/catalogue-entry';
import { fullCatalogue } from '../../explain/full-catalogue';
import { addExamples, addSharedFlags, type SharedFlags } from '../flags';
import { printJson, printText, warn } from '../io/output';

export function define(command: Command): void {
  command
    .description('Lists the built-in misconceptions.')
    .argument('[words...]', 'list only those whose id, subject, topic or belief has all of these')
    .action(run);
  addSharedFlags(command, ['json']);
  addExamples(command, [
    'whywrong catalogue fraction add',
    'whywrong catalogue python loop',
    'whywrong catalogue --json',
  ]);
}

async function run(words: string[], flags: SharedFlags): Promise<void> {
  const entries = fullCatalogue().filter(({ id, subject, topic, belief }) => {
    const text = `${id} ${subject} ${topic} ${belief}`.toLowerCase();
    return words.every((word) => text.includes(word.toLowerCase()));
  });
  if (entries.length === 0) warn(`No misconception matches "${words.join(' ')}".`);
  for (const entry of entries) await (flags.json ? printJson(entry) : printText(describe(entry)));
}

function describe({ id, subject, topic, belief, examples: [example] }: CatalogueEntry): string {
  const shown =
    example && subject === 'maths' ? `  ${example.question}  →  ${example.answer}\n` : '';
  return `${id} (${topic})\n  ${belief}\n${shown}`;
}
