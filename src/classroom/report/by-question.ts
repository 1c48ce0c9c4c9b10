import { groupBy } from '../../domain/group-by';
import {
  hasRightValue,
  isAbsence,
  isMarked,
  type Analysis,
  type JudgedAnswer,
} from '../analyse-sitting';
import type { Classroom } from '../classroom';
import { mainIds } from '../pupils';
import { groupsOf } from './answer-groups';

const WRONG_SHOWN = 4;

const count = (answers: JudgedAnswer[]) =>
  answers.reduce((total, { responses }) => total + responses.length, 0);

/** How each question went, in the quiz's order, with its commonest wrong answers. */
export function byQuestion({ pupils }: Classroom, { answers }: Analysis) {
  const mainOf = mainIds(pupils);
  return [...groupBy(answers, ({ responses }) => responses[0]?.question ?? 0)]
    .sort(([a], [b]) => a - b)
    .map(([place, given]) => {
      const wrong = given.filter(({ verdict }) => verdict === 'incorrect');
      return {
        place,
        asked: { ...given[0].given, answer: '' },
        right: count(given.filter(hasRightValue)),
        marked: count(given.filter(isMarked)),
        blank: count(given.filter((one) => one.verdict === 'blank' && !isAbsence(one))),
        wrong: groupsOf(wrong, mainOf).slice(0, WRONG_SHOWN),
      };
    });
}
