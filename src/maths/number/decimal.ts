import { abs, tenTo } from './integers';
import { Rational } from './rational';

const LONGEST_RECURRING_TEXT = 12;
const PLACES_WHEN_CUT_SHORT = 6;

/** How many decimal places the value needs, or null when it recurs. */
export function placesNeeded(value: Rational): number | null {
  let rest = value.bottom;
  let twos = 0;
  let fives = 0;
  for (; rest % 2n === 0n; twos++) rest /= 2n;
  for (; rest % 5n === 0n; fives++) rest /= 5n;
  return rest === 1n ? Math.max(twos, fives) : null;
}

/** The digits of the value's size, cut off or padded to `places`. */
export function fixedText(value: Rational, places: number): string {
  const digits = ((abs(value.top) * tenTo(places)) / value.bottom).toString();
  if (places === 0) return digits;
  const padded = digits.padStart(places + 1, '0');
  return `${padded.slice(0, -places)}.${padded.slice(-places)}`;
}

/** The value's size as a decimal. One that does not end trails off: `0.1666…`. */
export function decimalText(value: Rational): string {
  if (value.isWhole) return abs(value.top).toString();
  const places = placesNeeded(value);
  return places === null ? `${fixedText(value, placesToShow(value))}…` : fixedText(value, places);
}

/** Enough places for the repeating block to be seen repeating. */
function placesToShow(value: Rational): number {
  const remainders: bigint[] = [];
  let remainder = abs(value.top) % value.bottom;
  while (!remainders.includes(remainder)) {
    if (remainders.length > LONGEST_RECURRING_TEXT) {
      return Math.max(PLACES_WHEN_CUT_SHORT, PLACES_WHEN_CUT_SHORT - leadingPlace(value) - 1);
    }
    remainders.push(remainder);
    remainder = (remainder * 10n) % value.bottom;
  }
  const start = remainders.indexOf(remainder);
  const period = remainders.length - start;
  return start + period * (period === 1 ? 3 : 2);
}

/** The value of digits with at most one point. */
export function decimalValue(text: string): Rational {
  const point = text.indexOf('.');
  if (point < 0) return Rational.of(BigInt(text));
  return Rational.of(BigInt(text.replace('.', '')), tenTo(text.length - point - 1));
}

/** The value of digits that were followed by dots: 0.1666 → 1/6. With no repeat, just the digits. */
export function recurringValue(text: string): Rational {
  const [whole = '', fraction = ''] = text.split('.');
  for (let start = 0; start < fraction.length; start++) {
    const tail = fraction.slice(start);
    for (let period = 1; period * 2 <= tail.length; period++) {
      if (!tail.startsWith(tail.slice(period))) continue;
      const before = decimalValue(`${whole}.${fraction.slice(0, start)}`);
      const block = BigInt(tail.slice(0, period));
      return before.plus(Rational.of(block, (tenTo(period) - 1n) * tenTo(start)));
    }
  }
  return decimalValue(text);
}

export function powerOfTen(exponent: number): Rational {
  return exponent < 0 ? Rational.of(1n, tenTo(-exponent)) : Rational.of(tenTo(exponent));
}

/** The power of ten that the first significant figure stands for: 345 → 2, 0.07 → -2. */
export function leadingPlace(value: Rational): number {
  if (value.isZero) return 0;
  const guess = abs(value.top).toString().length - value.bottom.toString().length;
  return value.abs().compare(powerOfTen(guess)) < 0 ? guess - 1 : guess;
}

/** To the nearest multiple of `unit`. Halves go away from zero, as at school. */
export function roundTo(value: Rational, unit: Rational): Rational {
  const half = Rational.of(value.isNegative ? -1n : 1n, 2n);
  return Rational.of(value.over(unit).plus(half).wholePart).times(unit);
}

/** To the multiple of `unit` next to the value on the side of zero. */
export function truncateTo(value: Rational, unit: Rational): Rational {
  return Rational.of(value.over(unit).wholePart).times(unit);
}
