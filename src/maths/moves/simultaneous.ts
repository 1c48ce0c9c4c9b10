import { fraction, operation } from '../notation/build';
import type { Expr } from '../notation/tree';
import { Rational } from '../number/rational';
import type { LinearEquation } from '../value/linear-equation';
import { decimalIfExact } from '../value/quantity';
import { defineMove, stage } from './move';

export interface Elimination {
  first: LinearEquation;
  second: LinearEquation;
  /** What to multiply each by, so that the second letter's terms are the same size. */
  scales: [Rational, Rational];
  /** Whether those terms then have the same sign. */
  subtracts: boolean;
}

/** The first letter's value, from the two left sides and the two right sides. */
export function combined(
  lefts: [Rational, Rational],
  rights: [Rational, Rational],
  subtracts: boolean,
): Expr {
  const join = ([p, q]: [Rational, Rational]) =>
    operation(decimalIfExact(p), subtracts ? '-' : '+', decimalIfExact(q));
  return fraction(join(rights), join(lefts));
}

export function scaled(
  { first, second, scales: [m, n] }: Elimination,
  part: 'a' | 'c',
): [Rational, Rational] {
  return [first[part].times(m), second[part].times(n)];
}

export const eliminate = defineMove<Elimination>('eliminate', (pair) => [
  stage(
    combined(scaled(pair, 'a'), scaled(pair, 'c'), pair.subtracts),
    `Match one letter's terms, and ${pair.subtracts ? 'subtract' : 'add'} the equations.`,
  ),
]);
