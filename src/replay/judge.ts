import { expectedOf } from '../maths/answers/for-task';
import type { Expected, Setting } from '../maths/answers/kind';
import { markText, type Marked } from '../maths/answers/mark';
import type { Solved } from '../maths/work/solved';

interface Target {
  solved: Solved;
  expected: Expected;
}

/** One reading of the answer, marked against one reading of the question. */
export interface Judgement extends Marked {
  /** Absent when there was only the key to go on. */
  against?: Target;
}

export function targetsOf(readings: Solved[], setting: Setting): Target[] {
  return readings.map((solved) => ({ solved, expected: expectedOf(solved, setting) }));
}

/** Every pairing of a reading of the answer with a reading of the question. */
export function judgeAgainst(answer: string, targets: Target[]): Judgement[] {
  return readable(
    targets.flatMap((against) => {
      return markText(answer, against.expected).map((one: Judgement) => {
        return Object.assign(one, { against });
      });
    }),
  );
}

function readable(judgements: Judgement[]): Judgement[] {
  const read = judgements.length > 1 ? judgements.filter(({ given }) => given) : judgements;
  return read.length > 0 ? read : judgements.slice(0, 1);
}
