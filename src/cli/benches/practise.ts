import { seededRandom } from '../../domain/random';
import { measureTutor, type Choosing } from '../../practise/measure-tutor';
import { Tutor } from '../../practise/tutor';
import { formatTable } from '../io/table';
import { share, type RunBench } from './bench';

const CHOOSING: Record<Choosing, string> = { tutor: 'by the tutor', random: 'at random' };

export const run: RunBench = async ({ seed, limit }) => {
  const { beliefs } = Tutor.with({});
  const results = (['maths', 'python'] as const).flatMap((subject) => {
    const all = beliefs.filter((belief) => belief.subject === subject);
    const planted = limit ? seededRandom(seed).shuffle(all).slice(0, limit) : all;
    return (['tutor', 'random'] as const).map((choosing) => {
      return { subject, choosing, ...measureTutor(planted, choosing, seed) };
    });
  });
  const table = formatTable([
    [
      'Subject',
      'Questions chosen',
      'Planted belief found',
      'Another named',
      'With none, told of one',
      'Belief hidden, another named',
    ],
    ...results.map(({ subject, choosing, students, found, misnamed, accused, namedInstead }) => [
      subject,
      CHOOSING[choosing],
      share(found, students),
      share(misnamed, students),
      share(accused, students),
      subject === 'maths' ? share(namedInstead, students) : 'not measured',
    ]),
  ]);
  return {
    figures: { simulated: true, results },
    text: `Simulated students: 12 questions on one topic, 10% slips, a belief applied 80% of the time\n${table}`,
  };
};
