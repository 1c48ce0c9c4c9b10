import type { Command } from 'commander';
import type { BeliefRecord } from '../../domain/belief-record';
import { InputError } from '../../domain/input-error';
import { catalogue } from '../../explain/catalogue';
import { rank } from '../../explain/ranking';
import { readCatalogueCsv } from '../../formats/catalogue-csv';
import { readLabelledCsv } from '../../formats/labelled-csv';
import { addExamples, addSharedFlags, type SharedFlags } from '../flags';
import { attemptSchema } from '../io/fields';
import { checkReadable, importFile } from '../io/files';
import { handleFile } from '../io/json-lines';
import { warn } from '../io/output';
import { formatTable } from '../io/table';
import { LINES_AT_ONCE, openLanguageModel, openLocalRanker } from '../models/open';

interface Flags extends SharedFlags {
  catalogue?: string;
  learn?: string;
}

const SHOWN_TO_PEOPLE = 5;

export function define(command: Command): void {
  command
    .description('Ranks a catalogue of misconceptions for each wrong answer.')
    .argument('<file>', 'JSON Lines as for diagnose, with - for standard input')
    .option('--catalogue <csv>', 'ids and beliefs; unset, the built-in catalogue')
    .option('--learn <csv>', 'wrong answers that are labelled with those ids')
    .action(run);
  addSharedFlags(command, ['json', 'decimal', 'models', 'endpoint', 'model', 'seed']);
  addExamples(command, [
    'whywrong rank answers.jsonl --catalogue beliefs.csv --learn marked.csv --json',
  ]);
}

async function run(file: string, flags: Flags): Promise<void> {
  if ([file, flags.catalogue, flags.learn].filter((path) => path === '-').length > 1) {
    throw new InputError('Only one file can come from standard input.');
  }
  // Embedding a large catalogue takes a while, so find any mistake in the call first.
  await checkReadable(file);
  const model = await openLanguageModel(flags);
  const records = await readRecords(flags.catalogue);
  const labelled = flags.learn === undefined ? [] : await importFile(flags.learn, readLabelledCsv);

  const ranker = await openLocalRanker(flags, { records, labelled });
  const unknown = labelled.length - ranker.learnedFrom;
  if (unknown > 0) {
    warn(
      `Left out ${unknown} of ${labelled.length} answers, whose labels are not in the catalogue.`,
    );
  }

  const beliefs = new Map(records.map(({ id, belief }) => [id, belief]));
  const options = { ranker, model, settings: { decimal: flags.decimal }, seed: flags.seed };
  await handleFile(file, {
    schema: attemptSchema,
    handle: (attempt) => rank(attempt, options),
    describe({ ranked, ranker: kind }, { question, answer }) {
      const rows = ranked.slice(0, SHOWN_TO_PEOPLE).map((id) => ['', id, beliefs.get(id) ?? '']);
      return `${question}\nAnswer: ${answer}\nWorth checking (${kind}):\n${formatTable(rows)}`;
    },
    json: flags.json,
    concurrency: model ? LINES_AT_ONCE : 1,
  });
}

async function readRecords(path: string | undefined): Promise<BeliefRecord[]> {
  if (path !== undefined) return importFile(path, readCatalogueCsv);
  return catalogue().filter(({ subject }) => subject === 'maths');
}
