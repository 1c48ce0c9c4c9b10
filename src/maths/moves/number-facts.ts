import { decimal, whole } from '../notation/build';
import { maths } from '../notation/template';
import type { Expr } from '../notation/tree';
import { Rational } from '../number/rational';
import { giveUp } from '../unworkable';
import { defineMove, stage } from './move';

/** A number as it is spoken: 56000 and 13 for "fifty-six thousand and thirteen". */
export const writeInDigits = defineMove<bigint[]>('write-in-digits', (parts) => [
  stage(
    whole(parts.reduce((sum, part) => sum + part)),
    'Put each digit in its column, with a zero in any empty one.',
  ),
]);

/** The value of each letter. */
export const readRoman = defineMove<bigint[]>('read-roman', (letters) => [
  stage(
    whole(
      letters.reduce(
        (sum, value, index) => sum + (value < (letters[index + 1] ?? 0n) ? -value : value),
        0n,
      ),
    ),
    'A letter before a larger one is taken away.',
  ),
]);

export const findMultiple = defineMove<{ of: Expr; position: bigint }>(
  'find-multiple',
  ({ of, position }) => [
    stage(maths`${position} × ${of}`, 'The first multiple is the number itself.'),
  ],
);

export const findFigure = defineMove<{ digits: string; position: number }>(
  'find-figure',
  ({ digits, position }) => {
    const figure = digits.replace('.', '').replace(/^0+/, '')[position - 1] ?? giveUp();
    return [stage(whole(BigInt(figure)), 'Count from the first digit that is not zero.')];
  },
);

/** `side` is -1 for the lower bound, and 1 for the upper. */
export const findBound = defineMove<{ value: Rational; unit: Rational; side: Rational }>(
  'find-bound',
  ({ value, unit, side }) => [
    stage(
      decimal(value.plus(unit.times(side).over(Rational.of(2n)))),
      'The bound is half a unit of rounding away.',
    ),
  ],
);
