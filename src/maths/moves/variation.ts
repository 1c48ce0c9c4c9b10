import { maths } from '../notation/template';
import type { Expr } from '../notation/tree';
import { defineOpening } from './move';

/** y = k × x^power, where y is `amount` when x is `from`. */
export interface Variation {
  x: string;
  y: string;
  /** Negative for inverse proportion. */
  power: number;
  from: Expr;
  amount: Expr;
}

/** `x^2` for a power of 2 or -2. */
export function raisedBy(power: number, base: Expr): Expr {
  return Math.abs(power) === 1 ? base : maths`${base}^${BigInt(Math.abs(power))}`;
}

/** The formula's right side, for this constant and this x. */
export function varied(power: number, constant: Expr, x: Expr): Expr {
  const raised = raisedBy(power, x);
  return power < 0 ? maths`${constant} ÷ ${raised}` : maths`${constant} × ${raised}`;
}

/** What y is at this x, with the constant still to be worked out. */
export function valueAt({ power, from, amount }: Variation, x: Expr): Expr {
  return varied(power, varied(-power, amount, from), x);
}

/** Choosing the formula. `at` is a value of x, or the letter itself. */
export const planVariation = defineOpening<Variation & { at: Expr }>('plan-variation');
