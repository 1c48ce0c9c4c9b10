// Comparing two numbers, of which either may have been rounded.
import { operation, whole } from '../notation/build';
import type { Expr, Line } from '../notation/tree';
import { contains } from '../notation/walk';
import { decimalValue, placesNeeded, powerOfTen, roundTo, truncateTo } from '../number/decimal';
import { Rational } from '../number/rational';
import { approximate } from '../value/approximate';
import { nearestRational } from '../value/nearest-rational';
import { rationalValue } from '../value/exact-value';
import { asTimesPowerOfTen } from '../value/form';
import { asQuantity } from '../value/quantity';
import { sameValue } from '../value/same-value';
import { hasTrigonometry } from '../value/trigonometry';
import { CORRECT, INCORRECT, rightIf, rightUnless, says, type Asked, type Mark } from './kind';

/** How far 3.14 and 22/7 are from π, with room for rounding the result. */
const PI_TOLERANCE = 0.001;

const SETS_ACCURACY = /\bnearest\b|decimal place|significant|sig\.? fig|\d ?(?:d\.?p|s\.?f)\b/i;
const IS_ABOUT_ROUNDING = /estimat|^\W*(?:round|truncate|(?:write|what is) -?[\d.,]+ )/i;
const WANTS_EXACT = /\bexact|in terms of|\bsurd|as a fraction|simplest|simplif/i;
const HAS_PI = /π|circ(?:le|ul|umf)|radius|diameter|cylind|sphere|\bcone|sector|\barc\b/i;
const IS_INEXACT = /√|hypotenuse|right[- ]angled|\b(?:sin|cos|tan)|compound|approx|diagonal/i;
const TOO_ROUGH = 'That is the right number, but give it more accurately.';
const ROUNDED = 'That is the right number, rounded. Give the exact answer.';

/** A decimal as it was written: 3.60 has the unit 0.01, two places and three figures. */
interface Digits {
  value: Rational;
  unit: Rational;
  places: number;
  figures: number;
}

export function compareNumbers(given: Expr, expected: Expr, asked: Asked, isMoney = false): Mark {
  if (equalOrTrailsOff(given, expected)) return rightUnless(asked.formFault?.(given, expected));
  const { source, isRounded } = asked;
  if (hasTrigonometry(expected)) return asFromCalculator(given, expected, asked);
  if (source === 'belief' || (source === 'calculation' && isRounded)) return INCORRECT;
  // No rounding is out by half, and most wrong answers end here. With letters, this is NaN.
  const scale = approximate(given) / approximate(expected);
  if (!(scale > 0.5 && (scale < 2 || source === 'method'))) return INCORRECT;
  return (
    asRounded(given, expected, asked, isMoney) ??
    asMoreExact(given, expected, asked, isMoney) ??
    asCount(given, expected, asked) ??
    rightIf(source !== 'calculation' && usesRoughPi(given, expected, asked))
  );
}

function goesOn(part: Line): boolean {
  return part.kind === 'number' && part.text.endsWith('…');
}

/** A sine has no last digit, so everyone rounds it, whether they are right or hold a belief. */
function asFromCalculator(given: Expr, expected: Expr, asked: Asked): Mark {
  const [digits, value] = [digitsOf(given), nearestRational(expected)];
  if (!digits || !value || !roundsTo(value, digits, false)) return INCORRECT;
  if (digits.figures < 2) return asked.source === 'belief' ? INCORRECT : rightUnless(TOO_ROUGH);
  return rightUnless(says(asked, WANTS_EXACT) && ROUNDED);
}

function digitsOf(expr: Expr): Digits | null {
  const value = rationalValue(expr);
  const size = expr.kind === 'negative' ? expr.inside : expr;
  const number =
    asTimesPowerOfTen(expr) ?? asQuantity(size.kind === 'percent' ? size.inside : size);
  if (!value || value.isZero || (number?.form !== 'decimal' && number?.form !== 'whole'))
    return null;
  const unit = value.over(Rational.of(number.top)).abs();
  const places = number.places + (size.kind === 'percent' ? 2 : 0);
  return { value, unit, places, figures: String(number.top).replace('-', '').length };
}

/** 3600 may have been rounded to a one, a ten or a hundred. */
function roundsTo(exact: Rational, { value, unit, places }: Digits, toAnyPlace: boolean): boolean {
  for (let step = unit; value.over(step).isWhole; step = step.times(powerOfTen(1))) {
    if (roundTo(exact, step).equals(value)) return true;
    if (places > 0 || !toAnyPlace) break;
  }
  return false;
}

function asRounded(given: Expr, expected: Expr, asked: Asked, isMoney: boolean): Mark | null {
  const [digits, value] = [digitsOf(given), nearestRational(expected)];
  const { source } = asked;
  // Digits that trail off have not been rounded.
  if (!digits || !value || asked.isRounded || contains(given, goesOn)) return null;
  const setsAccuracy = source !== 'words' && says(asked, SETS_ACCURACY);
  if (!roundsTo(value, digits, setsAccuracy)) return null;

  const { places, figures } = digits;
  const exact = rationalValue(expected);
  const ends = exact !== null && placesNeeded(exact) !== null;
  if (source === 'calculation') {
    if (ends || places < 2) return null;
    return rightUnless((exact !== null || asked.wantsSimplest) && ROUNDED);
  }
  if (setsAccuracy) return source === 'key' && ends ? null : CORRECT;
  if (isMoney && places === 2) return CORRECT;
  if (isMoney && ends) return null;

  const isSensible = figures >= (places > 0 || source === 'method' ? 2 : 3);
  if (!ends || source === 'method') {
    if (isSensible) return rightUnless(says(asked, WANTS_EXACT) && ROUNDED);
    return places > 0 && !ends ? rightUnless(ROUNDED) : null;
  }
  if (figures < 3) return null;
  if (says(asked, HAS_PI) || says(asked, IS_INEXACT)) return CORRECT;
  return places > 0 ? rightUnless(ROUNDED) : null;
}

/** A key is often rounded. One as short as 7 or 0.3 is taken as exact, unless the question hints not. */
function asMoreExact(given: Expr, expected: Expr, asked: Asked, isMoney: boolean): Mark | null {
  if (asked.source !== 'key' && !asked.isRounded) return null;
  const [digits, value] = [digitsOf(expected), nearestRational(given)];
  if (!digits || !value || says(asked, IS_ABOUT_ROUNDING)) return null;

  const setsAccuracy = asked.isRounded === true || says(asked, SETS_ACCURACY);
  if (!roundsTo(value, digits, setsAccuracy)) return null;
  if (setsAccuracy) return rightUnless('The value is right, but round it as the question asks.');
  if (isMoney && digits.places < 2) return null;
  const mayBeRounded = digits.places > 0 || says(asked, HAS_PI) || says(asked, IS_INEXACT);
  return mayBeRounded && digits.figures >= 2 ? CORRECT : null;
}

/** The method for "how many buses?" gives 2.6, and leaves the last step to common sense. */
function asCount(given: Expr, expected: Expr, asked: Asked): Mark | null {
  if (asked.source !== 'method' || !says(asked, /how many|number of/i)) return null;
  const [count, value] = [rationalValue(given), nearestRational(expected)];
  if (!count?.isWhole || !value || value.isWhole) return null;
  const isUp = count.is(value.wholePart + 1n);
  if (!isUp && !count.is(value.wholePart)) return null;

  const goesDown = says(asked, /\b(?:full|complete|whole|can|could|afford|maximum|greatest)\b/i);
  const goesUp = says(asked, /\b(?:need|requir|must|minimum|least|fewest)/i);
  if (goesUp !== goesDown) return rightIf(isUp === goesUp);
  return { verdict: 'unmarked', message: 'I cannot tell if this should be rounded up or down.' };
}

/** A question that does not say what to take for π leaves that to the student. */
function usesRoughPi(given: Expr, expected: Expr, asked: Asked): boolean {
  const digits = digitsOf(given);
  if (!digits || asked.isRounded) return false;
  const [value, exact] = [digits.value.toNumber(), approximate(expected)];
  if (contains(expected, (part) => part.kind === 'letter')) {
    return !says(asked, WANTS_EXACT) && Math.abs(value / exact - 1) < PI_TOLERANCE;
  }
  const key = asked.source === 'key' && digitsOf(expected);
  if (!key || key.figures < 3 || !says(asked, HAS_PI) || says(asked, SETS_ACCURACY)) return false;
  const room = (key.unit.toNumber() + (digits.places > 0 ? digits.unit.toNumber() : 0)) / 2;
  return [3.14 / Math.PI, Math.PI / 3.14].some((scale) => Math.abs(exact * scale - value) < room);
}

/** `0.2936…` stands for any number that starts with, or rounds to, those digits and goes on. */
export function equalOrTrailsOff(given: Expr, expected: Expr): boolean {
  return sameValue(given, expected) || trailsOff(given, expected) || trailsOff(expected, given);
}

function trailsOff(written: Expr, other: Expr): boolean {
  if (written.kind === 'percent') {
    return trailsOff(written.inside, operation(other, '×', whole(100n)));
  }
  const size = written.kind === 'negative' ? written.inside : written;
  if (size.kind !== 'number' || !size.text.endsWith('…')) return false;

  const value = nearestRational(other);
  if (!value || value.isNegative !== (written.kind === 'negative')) return false;
  const text = size.text.slice(0, -1);
  const digits = decimalValue(text);
  const unit = powerOfTen(text.indexOf('.') + 1 - text.length);
  if (value.abs().equals(digits)) return false;
  return [truncateTo, roundTo].some((shorten) => shorten(value.abs(), unit).equals(digits));
}
