import * as v from 'valibot';
import type { Split } from '../../bench/eedi-split';
import type { MarkedSolution } from '../../bench/marked-solutions';
import { readSplit, type LineSet } from './held-back';

const SOLUTIONS: LineSet<MarkedSolution> = {
  name: 'working',
  file: 'solutions.jsonl',
  row: v.object({ lines: v.array(v.string()), right: v.boolean(), error: v.nullish(v.string()) }),
  needs: '"lines" and "right"',
  keyOf: ({ lines }) => lines.join('\n'),
};

export function readSolutions(folder: string, split: Split): Promise<MarkedSolution[]> {
  return readSplit(SOLUTIONS, folder, split);
}
