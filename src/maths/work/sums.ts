import { negative, operation, sumOf } from '../notation/build';
import type { Expr } from '../notation/tree';
import { summandsOf, type Summand } from '../notation/walk';

/** The reverse of `summandsOf`. */
export function joined(summands: Summand[]): Expr {
  const [first, ...rest] = summands as [Summand, ...Summand[]];
  return rest.reduce((sum, { sign, expr }) => operation(sum, sign, expr), first.expr);
}

/** `a - b` → a, -b */
export function signedParts(summands: Summand[]): Expr[] {
  return summands.map(({ sign, expr }) => (sign === '-' ? negative(expr) : expr));
}

/** One sum, with any sums among the parts opened up. */
export function spliced(parts: Expr[]): Expr {
  return sumOf(parts.flatMap((part) => signedParts(summandsOf(part))).map(withSignInFront));
}

/** Moves the sign of (-2)(x + 1) to the front, so that it can be subtracted in a sum. */
function withSignInFront(expr: Expr): Expr {
  if (expr.kind !== 'operation' || expr.operator !== 'next-to') return expr;
  const left = withSignInFront(expr.left);
  return left.kind === 'negative' ? negative({ ...expr, left: left.inside }) : expr;
}
