import { decimal } from '../notation/build';
import type { Expr } from '../notation/tree';
import { leadingPlace, placesNeeded, powerOfTen, roundTo } from '../number/decimal';
import { Rational } from '../number/rational';
import type { Accuracy } from '../task/goal';
import { defineMove, stage } from './move';

export interface Rounding {
  value: Rational;
  accuracy: Accuracy;
  /** The step between possible answers: 0.1 for one decimal place. */
  unit: Rational;
}

export function roundingOf(value: Rational, accuracy: Accuracy): Rounding {
  if (accuracy.kind === 'nearest') return { value, accuracy, unit: accuracy.unit };
  const { kind, count } = accuracy;
  const place = kind === 'places' ? -count : leadingPlace(value) - count + 1;
  return { value, accuracy, unit: powerOfTen(place) };
}

/** Keeps the trailing zeros that show the accuracy: 2.50 to 2 decimal places. */
export function toUnit(value: Rational, unit: Rational): Expr {
  return decimal(value, placesNeeded(unit) ?? 0);
}

export const round = defineMove<Rounding>('round', ({ value, accuracy, unit }) => {
  const rounded = roundTo(value, unit);
  // 0.096 to 1 significant figure is 0.1, not 0.10.
  const finalUnit = rounded.isZero ? unit : roundingOf(rounded, accuracy).unit;
  return [stage(toUnit(rounded, finalUnit), 'Choose the nearer neighbour. Halfway goes up.')];
});

/** `place` is the power of ten that the digit's column stands for. */
export const valueDigit = defineMove<{ digit: bigint; place: number }>(
  'value-digit',
  ({ digit, place }) => [
    stage(
      decimal(Rational.of(digit).times(powerOfTen(place))),
      'Multiply the digit by the value of its column.',
    ),
  ],
);
