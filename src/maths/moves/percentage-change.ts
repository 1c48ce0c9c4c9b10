import { productOf } from '../notation/build';
import { maths } from '../notation/template';
import type { Expr } from '../notation/tree';
import { Rational } from '../number/rational';
import { decimalIfExact, type Quantity } from '../value/quantity';
import { defineMove, stage } from './move';

export const findPercentageChange = defineMove<{ before: Quantity; after: Quantity }>(
  'find-percentage-change',
  ({ before, after }) => [
    stage(
      maths`${changeBetween(before, after)} ÷ ${before} × 100`,
      'Write the change as a percentage of the starting amount.',
    ),
  ],
);

export function changeBetween(before: Quantity, after: Quantity): Expr {
  return after.value.compare(before.value) > 0
    ? maths`(${after} - ${before})`
    : maths`(${before} - ${after})`;
}

/** A rate is signed: -0.2 for a fall of 20%. */
export const findOriginal = defineMove<{ after: Quantity; rate: Rational }>(
  'find-original',
  ({ after, rate }) => [
    stage(
      maths`${after} ÷ ${multiplierFor(rate)}`,
      'Divide by the multiplier that made the change.',
    ),
  ],
);

export const changeRepeatedly = defineMove<{ start: Expr; rates: Rational[] }>(
  'change-repeatedly',
  ({ start, rates }) => [
    stage(
      productOf([start, ...rates.map(multiplierFor)], '×'),
      'Each change acts on the amount that the last one left.',
    ),
  ],
);

export function multiplierFor(rate: Rational): Expr {
  return decimalIfExact(Rational.ONE.plus(rate));
}
