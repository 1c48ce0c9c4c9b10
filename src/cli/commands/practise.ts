import type { Command } from 'commander';
import * as v from 'valibot';
import { fullCatalogue } from '../../explain/full-catalogue';
import { practise, type PractiseRequest, type PractiseResult } from '../../practise/practise';
import { addExamples, addSharedFlags, type SharedFlags } from '../flags';
import { attemptSchema } from '../io/fields';
import { handleFile } from '../io/json-lines';

const A_YEAR = 'must be a school year, from 3 to 13.';

const schema = v.object({
  topics: v.array(v.string('must be text.'), 'must be a list of topics.'),
  history: v.nullish(
    v.array(
      v.pick(attemptSchema, ['question', 'answer']),
      'must be a list of questions with their answers.',
    ),
    [],
  ),
  year: v.optional(
    v.pipe(v.number(A_YEAR), v.integer(A_YEAR), v.minValue(3, A_YEAR), v.maxValue(13, A_YEAR)),
  ),
});

export function define(command: Command): void {
  command
    .description(
      'Chooses the question that will reveal most, and says what the answers so far show.',
    )
    .argument('<file>', 'JSON Lines of topics and history, with - for standard input')
    .action(run);
  addSharedFlags(command, ['json', 'seed', 'decimal']);
  addExamples(command, [
    `echo '{"topics": ["Fractions"], "history": [{"question": "2/3 + 1/4", "answer": "3/7"}]}' | whywrong practise - --json`,
  ]);
}

function run(file: string, { json, seed, decimal }: SharedFlags): Promise<void> {
  return handleFile<PractiseRequest, PractiseResult>(file, {
    schema,
    handle: (request) => practise(request, { seed, settings: { decimal } }),
    describe,
    json,
  });
}

function describe({ next, held, possible }: PractiseResult): string {
  const entries = fullCatalogue();
  const lines = (lead: string, ids: string[]) =>
    ids.map((id) => `${lead}: ${entries.find((entry) => entry.id === id)?.belief} (${id})`);
  return [
    ...lines('The student thinks', held),
    ...lines('The student may think', possible),
    next === null ? 'There is no more to learn.' : `Ask next: ${next}`,
  ].join('\n');
}
