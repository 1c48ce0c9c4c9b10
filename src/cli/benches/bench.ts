import type { Failure } from '../../bench/failure';
import type { Split } from '../../bench/eedi-split';
import type { SharedFlags } from '../flags';

export interface BenchFlags extends SharedFlags {
  data?: string;
  split: Split;
  limit?: number;
  failures?: true;
}

/** Gives the same result twice: for programs, and for people. */
export type RunBench = (flags: BenchFlags) => Promise<{ figures: object; text: string }>;

export function share(count: number, total: number): string {
  return total === 0 ? '0 of 0' : `${((100 * count) / total).toFixed(1)}% (${count} of ${total})`;
}

export function listFailures(failures: Failure[] = []): string {
  const oneLine = (text: string) => text.replace(/\s+/g, ' ');
  const lines = failures.map(({ kind, question, answer, detail }) =>
    [kind, question, answer, detail].map(oneLine).join('\t'),
  );
  return lines.map((line) => `\n${line}`).join('');
}
