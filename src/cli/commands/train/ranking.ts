import type { Command } from 'commander';
import { InputError } from '../../../domain/input-error';
import { teachRanking } from '../../../explain/teach-ranking';
import { addExamples, addSharedFlags, type SharedFlags } from '../../flags';
import { printText } from '../../io/output';
import { openEmbedder, reportRanking } from '../../models/open';

export function define(command: Command): void {
  command
    .description(
      "Fits the shipped ranking's weights to wrong answers that the rules generate, and prints them.",
    )
    .action(run);
  addSharedFlags(command, ['seed', 'models']);
  addExamples(command, ['whywrong train ranking > weights.json']);
}

async function run(flags: SharedFlags): Promise<void> {
  const embedder = await openEmbedder(flags);
  if (!embedder)
    throw new InputError('This needs the embedding model. Run: whywrong models get embedding');
  await printText(
    JSON.stringify(await teachRanking(embedder, flags.seed, reportRanking()), null, 2),
  );
}
