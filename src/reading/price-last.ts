import { operation } from '../maths/notation/build';
import type { Expr } from '../maths/notation/tree';
import type { Task } from '../maths/task/task';
import { isPrice, mentionsIn } from './stories/mentions';

/** In `fee + hours × rate`, the rules know the rate by its place. Only the question says which it is. */
export function withPriceLast(task: Task, question: string): Task {
  const { goal } = task;
  if (goal.kind !== 'calculate') return task;
  const { expr } = goal;
  if (expr.kind !== 'operation' || expr.operator !== '+') return task;
  const { right: product } = expr;
  if (product.kind !== 'operation' || product.operator !== '×') return task;

  const prices = mentionsIn(question).filter(isPrice);
  const isMoney = (part: Expr) =>
    part.kind === 'number' && prices.some(({ value }) => value.equals(part.value));
  if (!isMoney(product.left) || isMoney(product.right)) return task;
  const turned = operation(expr.left, '+', operation(product.right, '×', product.left));
  return { ...task, goal: { ...goal, expr: turned } };
}
