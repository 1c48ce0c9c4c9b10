import { operation } from '../../../maths/notation/build';
import type { Expr, Operation, Operator } from '../../../maths/notation/tree';
import { rationalValue } from '../../../maths/value/exact-value';

/** Each calculation that one change, anywhere in it, makes of this one. */
export function withOneChange(expr: Expr, change: (part: Expr) => Expr | false): Expr[] {
  const here = change(expr);
  if (expr.kind !== 'operation') return here ? [here] : [];
  return [
    ...(here ? [here] : []),
    ...withOneChange(expr.left, change).map((left) => ({ ...expr, left })),
    ...withOneChange(expr.right, change).map((right) => ({ ...expr, right })),
  ];
}

export function largerFirst({ left, right }: Operation, sign: Operator): Expr {
  const [a, b] = [rationalValue(left), rationalValue(right)];
  const swaps = (sign === '-' || sign === '÷') && a && b && a.compare(b) < 0;
  return swaps ? operation(right, sign, left) : operation(left, sign, right);
}
