import { hasRightValue, isMarked } from '../analyse-sitting';
import type { AnalysedSitting, BeliefHistory } from './tests-of-beliefs';

/** Each quiz that a pupil did, oldest first, with the beliefs that showed and those that had gone. */
export function timelineOf(pupil: number, sittings: AnalysedSitting[], histories: BeliefHistory[]) {
  const own = histories.map(({ about: { id }, tests }) => ({ id, tests: tests.get(pupil) ?? [] }));
  return sittings.flatMap(({ id, title, date, analysis }, place) => {
    const answers = analysis.pupils.get(pupil)?.answers;
    if (!answers) return [];
    const tested = own.flatMap(({ id, tests }) => {
      const now = tests.find((test) => test.place === place);
      const hasShown = tests.some((test) => test.showed && test.place <= place);
      return now && hasShown ? { id, showed: now.showed } : [];
    });
    const [right, marked] = [answers.filter(hasRightValue).length, answers.filter(isMarked).length];
    return { id, title, date, right, marked, tested };
  });
}
