import { phrase } from '../notation/build';
import type { Expr, Phrase, RelationSign } from '../notation/tree';
import { Rational } from '../number/rational';
import { giveUp } from '../unworkable';
import { nearestRational } from '../value/nearest-rational';
import { defineMove, stage } from './move';

export type Order = '<' | '=' | '>';

/** Two numbers, as they are written. */
export interface Comparing {
  left: Expr;
  right: Expr;
}

export function orderOf(difference: number): Phrase {
  if (difference === 0) return phrase('=');
  return phrase(difference < 0 ? '<' : '>');
}

export function sizeOfNumber(expr: Expr): Rational {
  return nearestRational(expr) ?? giveUp();
}

export const compareNumbers = defineMove<Comparing, Phrase>(
  'compare-numbers',
  ({ left, right }) => [
    stage(orderOf(sizeOfNumber(left).compare(sizeOfNumber(right))), 'Compare their values.'),
  ],
);

export function signHolds(sign: RelationSign, order: Order): boolean {
  return sign === order || (sign === '≤' && order !== '>') || (sign === '≥' && order !== '<');
}
