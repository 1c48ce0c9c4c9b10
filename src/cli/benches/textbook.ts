import * as v from 'valibot';
import { measureCoverage } from '../../bench/coverage';
import { InputError } from '../../domain/input-error';
import { seededRandom } from '../../domain/random';
import { formatTable } from '../io/table';
import { listFailures, share, type RunBench } from './bench';
import { readSplit, type LineSet } from './held-back';

const QUESTIONS: LineSet<{ question: string; key: string }> = {
  name: 'textbook',
  file: 'questions.jsonl',
  row: v.object({ question: v.string(), key: v.string() }),
  needs: '"question" and "key"',
  keyOf: ({ question }) => question,
};

export const run: RunBench = async (flags) => {
  if (flags.data === undefined) throw new InputError('Give the data set with --data.');
  const all = await readSplit(QUESTIONS, flags.data, flags.split);
  const sample = flags.limit ? seededRandom(flags.seed).shuffle(all).slice(0, flags.limit) : all;
  const { questions, workedOut, agrees, disagrees, undecided, failures } = measureCoverage(
    sample.map(({ question, key }) => ({ question, correct: key, wrong: [] })),
  );

  const table = formatTable([
    ['Rows', flags.split],
    ['Worked out with no key', share(workedOut, questions)],
    ['Worked out, and the key is marked right', share(agrees, questions)],
    [
      'Of those worked out, the key is marked wrong or in the wrong form',
      share(disagrees, workedOut),
    ],
    ['Of those worked out, the key is unreadable or ambiguous', share(undecided, workedOut)],
  ]);
  const listed = flags.failures && failures;
  const counts = { questions, workedOut, agrees, disagrees, undecided };
  return {
    figures: { split: flags.split, ...counts, failures: listed },
    text: table + listFailures(listed),
  };
};
