import type { Expr } from '../notation/tree';
import { decimalValue, powerOfTen } from '../number/decimal';
import type { Rational } from '../number/rational';
import { approximate } from './approximate';
import { rationalValue } from './exact-value';

const RELIABLE_DIGITS = 14;

/** The value of an expression of numbers: exact if rational, and otherwise to 14 figures. */
export function nearestRational(expr: Expr): Rational | null {
  const exact = rationalValue(expr);
  if (exact) return exact;
  const value = approximate(expr);
  if (!Number.isFinite(value)) return null;

  const [digits = '0', exponent] = Math.abs(value)
    .toExponential(RELIABLE_DIGITS - 1)
    .split('e');
  const size = decimalValue(digits).times(powerOfTen(Number(exponent)));
  return value < 0 ? size.negated() : size;
}
