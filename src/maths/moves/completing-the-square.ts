import { only } from '../../domain/only';
import type { Expr } from '../notation/tree';
import { lettersIn } from '../notation/walk';
import { Rational } from '../number/rational';
import { polynomialValue } from '../value/exact-value';
import { coefficientsIn } from '../value/polynomial';
import { decimalIfExact } from '../value/quantity';
import { defineMove, stage } from './move';

/** ax² + bx + c, and for the second move the p of a(x + p)². */
export interface Square {
  a: Rational;
  b: Rational;
  c: Rational;
  p: Rational;
}

const TWO = Rational.of(2n);

export const halveMiddle = defineMove<Square>('halve-middle', ({ a, b }) => [
  stage(
    decimalIfExact(b.over(a).over(TWO)),
    'The number in the bracket is half of the number with the letter, once any factor is out.',
  ),
]);

export const correctConstant = defineMove<Square>('correct-constant', ({ a, c, p }) => [
  stage(
    decimalIfExact(c.minus(a.times(p).times(p))),
    'Squaring the bracket adds a number. Take that away again.',
  ),
]);

/** Null unless it is a quadratic in one letter. */
export function asQuadratic(expr: Expr): (Square & { name: string }) | null {
  const name = only([...lettersIn(expr)]);
  const terms = name && polynomialValue(expr);
  const [c, b, a, higher] = (name && terms && coefficientsIn(terms, name)) || [];
  return name && a && b && c && !higher ? { a, b, c, p: b.over(a).over(TWO), name } : null;
}
