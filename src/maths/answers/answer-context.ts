import type { ReadingSettings } from '../../domain/attempt';
import type { Line } from '../notation/tree';
import { hasLetters, lettersIn } from '../notation/walk';
import type { AnswerContext } from '../read/read-answer';
import { startingLine } from '../task/describe-task';
import type { Goal } from '../task/task';
import { asQuantity } from '../value/quantity';
import type { Solved } from '../work/solved';
import { specialReader } from './for-task';

/** What the question, and the key if there is one, say about how to read the answer. */
export function answerContext(
  { readings, groupsThousands }: { readings: Solved[]; groupsThousands: boolean },
  key: Line | undefined,
  { decimal }: ReadingSettings,
): AnswerContext {
  const [solved] = readings;
  const goal = solved?.task.goal;
  const expected = solved?.answer ?? key;
  if (!expected) return { decimal, groupsThousands };

  const letters = lettersIn(expected, goal && lettersIn(startingLine(goal)));
  if (key) lettersIn(key, letters);
  const isSeveral = expected.kind === 'list' || goal?.kind === 'share';
  return {
    decimal,
    groupsThousands,
    letters,
    expectsAlgebra:
      expected.kind !== 'relation' && expected.kind !== 'list' && hasLetters(expected),
    commasSeparate: isSeveral ? 'maybe' : undefined,
    divisor: goal && divisorOf(goal),
    allowsWords: solved !== undefined && !solved.task.wantsDigits,
    readSpecial: specialReader(solved),
  };
}

function divisorOf(goal: Goal): bigint | undefined {
  if (goal.kind !== 'calculate' || goal.expr.kind !== 'operation' || goal.expr.operator !== '÷') {
    return undefined;
  }
  const divisor = asQuantity(goal.expr.right);
  return divisor?.form === 'whole' && divisor.top > 0n ? divisor.top : undefined;
}
