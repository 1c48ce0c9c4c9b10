import { measureWrongSteps } from '../../bench/wrong-steps';
import { formatTable } from '../io/table';
import { listFailures, share, type RunBench } from './bench';
import { readCogTutor } from './cogtutor-data';
import { sample } from './eedi-data';

export const run: RunBench = async (flags) => {
  const rows = await readCogTutor(flags.data);
  const chosen = rows.filter(({ wasRead }) => wasRead === (flags.split === 'train'));
  const { real, arbitrary, failures } = measureWrongSteps(sample(chosen, flags));
  const table = formatTable([
    ['Rows', flags.split],
    ['Wrong rewrites replayed', share(real.replayed, real.incorrect)],
    ['Arbitrary changes to them replayed', share(arbitrary.replayed, arbitrary.incorrect)],
  ]);
  const listed = flags.failures && failures;
  return {
    figures: { split: flags.split, real, arbitrary, failures: listed },
    text: table + listFailures(listed),
  };
};
