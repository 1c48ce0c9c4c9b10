import { measureCoverage } from '../../bench/coverage';
import { formatTable } from '../io/table';
import { listFailures, share, type RunBench } from './bench';
import { readChosenQuestions } from './eedi-data';

export const run: RunBench = async (flags) => {
  const result = measureCoverage(await readChosenQuestions(flags));
  const { total, replayed, markedCorrect } = result.wrongOptions;
  const failures = flags.failures && result.failures;
  const table = formatTable([
    ['Questions worked out', share(result.workedOut, result.questions)],
    ['  key marked right', result.agrees],
    ['  key marked wrong, or in the wrong form', result.disagrees],
    ['  key unreadable or ambiguous', result.undecided],
    ['Their wrong options, replayed by a rule', share(replayed, total)],
    ['Their wrong options, marked right', share(markedCorrect, total)],
  ]);
  return {
    figures: { split: flags.split, ...result, failures },
    text: `Eedi, ${flags.split} split, no key given\n${table}${listFailures(failures)}`,
  };
};
