import type { Expr } from '../notation/tree';
import { Rational } from '../number/rational';
import { giveUp } from '../unworkable';
import { polynomialValue } from './exact-value';
import { coefficientsIn } from './polynomial';
import { decimalIfExact } from './quantity';

export function coefficientOf(expr: Expr, name: string, power: number): Expr {
  const byPower = coefficientsIn(polynomialValue(expr) ?? giveUp(), name) ?? giveUp();
  return decimalIfExact(byPower[power] ?? Rational.ZERO);
}
