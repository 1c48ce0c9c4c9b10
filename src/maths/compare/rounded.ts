// Answers that are not exact, but near enough.
import type { Expr } from '../notation/tree';
import { contains } from '../notation/walk';
import { placesNeeded, powerOfTen, roundTo } from '../number/decimal';
import { approximate, nearestRational } from '../value/approximate';
import { rationalValue } from '../value/exact-value';
import { asQuantity } from '../value/quantity';
import { equalOrTrailsOff } from './same-meaning';

/** How far 3.14 and 22/7 are from π, with room for rounding the result. */
const PI_TOLERANCE = 0.001;

/** A decimal of two or more places, correctly rounded from a number whose digits never end. */
export function isRoundedFrom(given: Expr, expected: Expr, fewestPlaces = 2): boolean {
  if (equalOrTrailsOff(given, expected)) return true;
  const isPercent = given.kind === 'percent';
  const number = asQuantity(isPercent ? given.inside : given);
  const value = nearestRational(expected);
  if (
    !number ||
    !value ||
    number.value.isZero ||
    number.places < fewestPlaces - (isPercent ? 1 : 0)
  )
    return false;

  const exact = rationalValue(expected);
  const ends = exact !== null && placesNeeded(exact) !== null;
  const unit = powerOfTen(-number.places - (isPercent ? 2 : 0));
  return !ends && roundTo(value, unit).equals(rationalValue(given) ?? value);
}

/** A question in words that sets no accuracy leaves the rounding, and the value of π, to the student. */
export function isSensiblyRounded(given: Expr, expected: Expr): boolean {
  if (isRoundedFrom(given, expected, 1)) return true;
  const hasPi = contains(expected, (part) => part.kind === 'letter' && part.name === 'π');
  const number = hasPi && asQuantity(given);
  return !!number && Math.abs(number.value.toNumber() / approximate(expected) - 1) < PI_TOLERANCE;
}
