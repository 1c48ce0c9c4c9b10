import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { splitEedi } from '../../bench/eedi-split';
import type { BeliefRecord } from '../../domain/belief-record';
import { InputError } from '../../domain/input-error';
import { seededRandom } from '../../domain/random';
import { readCatalogueCsv } from '../../formats/catalogue-csv';
import { readEediTable, type EediQuestion } from '../../formats/eedi-csv';
import { tableText } from '../../formats/read-table';
import { importFile } from '../io/files';
import type { BenchFlags } from './bench';

function findFile({ data }: BenchFlags, name: string): string {
  if (!data) throw new InputError(`Give --data, the folder that holds Eedi's ${name}.`);
  const path = [join(data, 'eedi', name), join(data, name)].find((place) => existsSync(place));
  if (!path) throw new InputError(`There is no ${name} in ${data} or ${join(data, 'eedi')}.`);
  return path;
}

export function readEediQuestions(flags: BenchFlags): Promise<EediQuestion[]> {
  return importFile(findFile(flags, 'train.csv'), (bytes) => {
    const questions = readEediTable(tableText(bytes));
    if (!questions) throw new InputError("The file is not in Eedi's layout.");
    return questions;
  });
}

export function readEediNames(flags: BenchFlags): Promise<BeliefRecord[]> {
  return importFile(findFile(flags, 'misconception_mapping.csv'), readCatalogueCsv);
}

/** The questions that `--split` and `--limit` ask for. */
export async function readChosenQuestions(flags: BenchFlags): Promise<EediQuestion[]> {
  const splits = await splitEedi(await readEediQuestions(flags), 'question');
  return sample(splits[flags.split], flags);
}

export function sample<Question>(questions: Question[], { split, limit, seed }: BenchFlags) {
  if (questions.length === 0) throw new InputError(`The ${split} split has no questions.`);
  return limit === undefined ? questions : seededRandom(seed).shuffle(questions).slice(0, limit);
}
