import * as v from 'valibot';
import { systemClock } from '../../adapters/clock';
import { measureWordProblems, type WordProblem } from '../../bench/word-problems';
import { InputError } from '../../domain/input-error';
import { seededRandom } from '../../domain/random';
import { formatTable } from '../io/table';
import { listFailures, share, type RunBench } from './bench';
import { readSplit, type LineSet } from './held-back';

export const PROBLEMS: LineSet<WordProblem> = {
  name: 'word-problems',
  file: 'svamp.jsonl',
  row: v.object({ question: v.string(), key: v.string(), calculation: v.string() }),
  needs: '"question", "key" and "calculation"',
  keyOf: ({ question }) => question,
};

export const run: RunBench = async (flags) => {
  if (flags.data === undefined) throw new InputError('Give the data set with --data.');
  const all = await readSplit(PROBLEMS, flags.data, flags.split);
  const sample = flags.limit ? seededRandom(flags.seed).shuffle(all).slice(0, flags.limit) : all;
  const { failures, ...counts } = measureWordProblems(sample, systemClock);

  const table = formatTable([
    ['Rows', flags.split],
    ['Worked out with no key', share(counts.workedOut, counts.questions)],
    ['Of those, the key is marked right', share(counts.keyMarkedRight, counts.workedOut)],
    ['A method is offered, with the key', share(counts.offered, counts.questions)],
    ["Of those, it is the book's", share(counts.right, counts.offered)],
    ['Their near misses that are replayed', share(counts.nearMissesReplayed, counts.nearMisses)],
    ['Time, against a bare calculation', counts.searchCost.toFixed(1)],
  ]);
  const listed = flags.failures && failures;
  return {
    figures: { split: flags.split, ...counts, failures: listed },
    text: table + listFailures(listed),
  };
};
