import { measureCoverage } from '../../bench/coverage';
import { formatTable } from '../io/table';
import { listFailures, share, type RunBench } from './bench';
import { readChosenQuestions } from './eedi-data';

type Result = ReturnType<typeof measureCoverage>;

const ROWS: [label: string, figure: (result: Result) => string | number][] = [
  ['Questions worked out', ({ workedOut, questions }) => share(workedOut, questions)],
  ['  key marked right', ({ agrees }) => agrees],
  ['  key marked wrong, or in the wrong form', ({ disagrees }) => disagrees],
  ['  key unreadable or ambiguous', ({ undecided }) => undecided],
  [
    'Their wrong options, replayed by a rule',
    ({ wrongOptions }) => share(wrongOptions.replayed, wrongOptions.total),
  ],
  [
    'Their wrong options, marked right',
    ({ wrongOptions }) => share(wrongOptions.markedCorrect, wrongOptions.total),
  ],
];

export const run: RunBench = async (flags) => {
  const questions = await readChosenQuestions(flags);
  const [alone, withOptions] = [measureCoverage(questions), measureCoverage(questions, true)];
  const failures = flags.failures && alone.failures;
  const table = formatTable([
    ['', 'The question alone', 'With its options'],
    ...ROWS.map(([label, figure]) => [label, figure(alone), figure(withOptions)]),
  ]);
  return {
    figures: {
      split: flags.split,
      ...alone,
      failures,
      withOptions: { ...withOptions, failures: undefined },
    },
    text: `Eedi, ${flags.split} split, no key given\n${table}${listFailures(failures)}`,
  };
};
