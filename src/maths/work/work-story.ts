import { planCalculation, settleRemainder } from '../moves/stories';
import { operation } from '../notation/build';
import type { Expr, Line } from '../notation/tree';
import type { Demands } from '../task/goal';
import { giveUp } from '../unworkable';
import { rationalValue } from '../value/exact-value';
import { calculate, present } from './calculate';
import { reduce, settle } from './reduce';
import { wholeLine, Work } from './work';

/** Finds the calculation behind a story, rightly or by habit, and works it out. */
export function workStory(expr: Expr, demands: Demands, work: Work): Line {
  const { story } = demands;
  const planned = work.offer(planCalculation({ expr, story }), wholeLine);
  // A student who has taken the story wrongly is not also searched for slips in its arithmetic.
  if (planned) return present(settle(planned, work, wholeLine), demands, work, wholeLine);
  if (!story?.remainder) return calculate(expr, demands, work);

  if (expr.kind !== 'operation' || expr.operator !== '÷') giveUp();
  const top = reduce(expr.left, work, (part) => operation(part, '÷', expr.right));
  const bottom = reduce(expr.right, work, (part) => operation(top, '÷', part));
  const [amount, size] = [top, bottom].map((part) => rationalValue(part));
  if (!amount?.isWhole || !size?.isWhole || !amount.isPositive || !size.isPositive) giveUp();
  const division = {
    quotient: amount.top / size.top,
    left: amount.top % size.top,
    divisor: size.top,
  };
  return work.do(settleRemainder({ ...division, way: story.remainder }), wholeLine);
}
