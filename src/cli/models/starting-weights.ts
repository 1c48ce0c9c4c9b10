import { Option } from 'commander';
import { seededRandom } from '../../domain/random';
import { VOCABULARY } from '../../methods/algebra-errors/train-classifier';
import { randomBert, type Bert } from '../../training/bert/model';
import { importClassifier } from '../../training/bert/model-files';
import { readPretrained } from '../../training/bert/pretrained';
import type { SharedFlags } from '../flags';
import { modelsFolder } from '../folders';
import { readBertFiles } from './bert';
import { readClassifier } from './classifier';

export type Start = 'pretrained' | 'random' | 'shipped';

const TINY = { width: 128, heads: 2, layers: 2 };

export function startOption(choices: Start[]): Option {
  return new Option('--start <weights>', 'the weights to start from').choices(choices);
}

export async function startingWeights(start: Start, flags: SharedFlags): Promise<Bert> {
  const random = seededRandom(flags.seed);
  if (start === 'random') return randomBert(TINY, VOCABULARY, random);
  if (start === 'shipped') return importClassifier(await readClassifier());
  return readPretrained(await readBertFiles(modelsFolder(flags)), VOCABULARY, random);
}
