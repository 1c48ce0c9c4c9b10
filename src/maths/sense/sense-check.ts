import { withValues } from '../moves/algebra';
import { extremesOf } from '../moves/statistics';
import { whole } from '../notation/build';
import type { Expr } from '../notation/tree';
import { lettersIn, withoutBrackets } from '../notation/walk';
import { print } from '../print/print';
import type { Goal, Task } from '../task/task';
import { polynomialValue, rationalValue } from '../value/exact-value';
import { highestFirst } from '../value/polynomial';
import { asQuantity, decimalIfExact, type Quantity } from '../value/quantity';
import { termsExpr } from '../value/written-term';
import { againstCalculation } from './against-calculation';

/** Why a wrong answer cannot be right, in a way that does not give the right one away. */
export function senseCheck(task: Task, values: Expr[]): string | null {
  const { goal } = task;
  if (goal.kind === 'solve') return task.accuracy ? null : bySubstituting(goal, values);

  const [given, other] = values;
  if (!given || other) return null;
  if (goal.kind === 'factorise') return byMultiplyingBack(given);
  if (goal.kind !== 'statistic' && goal.kind !== 'calculate' && goal.kind !== 'expand') return null;

  const number = asQuantity(given);
  if (goal.kind === 'statistic') return number && againstData(goal, number);
  if (goal.bindings.size > 0) return null;
  if (lettersIn(goal.expr).size > 0) return byTryingANumber(goal.expr, given);
  return number && againstCalculation(withoutBrackets(goal.expr), number, task);
}

function bySubstituting(goal: Extract<Goal, { kind: 'solve' }>, values: Expr[]): string | null {
  const { relation, unknown, bindings } = goal;
  // With the unknown alone on one side, the other side is the answer.
  if (relation.signs.join('') !== '=' || relation.sides.some(({ kind }) => kind === 'letter'))
    return null;

  for (const value of values) {
    const all = new Map([...bindings, [unknown, value]]);
    const [left, right] = relation.sides.map((side) => rationalValue(withValues(side, all)));
    if (!left || !right) return null;
    if (left.equals(right)) continue;
    const [a, b] = [left, right].map((side) => print(decimalIfExact(side)));
    return `Put ${unknown} = ${print(value)} back in. The left side is ${a} and the right side is ${b}, but they should be equal.`;
  }
  return 'What you found does fit the equation, but it is not the only solution.';
}

function byMultiplyingBack(given: Expr): string | null {
  const terms = polynomialValue(given);
  const product = terms && print(termsExpr(highestFirst(terms)));
  if (!product || product === print(given)) return null;
  return `Multiply your answer out. It gives ${product}, which is not what you started with.`;
}

function byTryingANumber(question: Expr, given: Expr): string | null {
  const names = [...lettersIn(given, lettersIn(question))];
  for (const start of [3n, 5n]) {
    const bindings = new Map(names.map((name, index) => [name, whole(start + BigInt(index))]));
    const [a, b] = [question, given].map((expr) => rationalValue(withValues(expr, bindings)));
    if (!a || !b || a.equals(b)) continue;
    const tried = [...bindings].map(([name, value]) => `${name} = ${print(value)}`).join(' and ');
    const [asked, yours] = [a, b].map((value) => print(decimalIfExact(value)));
    return `Try ${tried}. The question comes to ${asked}, but your answer comes to ${yours}.`;
  }
  return null;
}

function againstData(goal: Extract<Goal, { kind: 'statistic' }>, given: Quantity): string | null {
  const data = goal.data.flatMap((expr) => asQuantity(expr) ?? []);
  if (!['mean', 'median', 'mode'].includes(goal.statistic) || data.length < goal.data.length)
    return null;
  const { least, greatest } = extremesOf(data);
  if (given.value.compare(least.value) >= 0 && given.value.compare(greatest.value) <= 0)
    return null;
  return `An average lies between the smallest and the largest number, and ${print(given.expr)} does not.`;
}
