import { operation, whole } from '../notation/build';
import { reversed, type Expr, type Relation } from '../notation/tree';
import { decimalValue, powerOfTen, roundTo, truncateTo } from '../number/decimal';
import { nearestRational } from '../value/approximate';
import type { Meaning } from './meaning';
import { sameValue } from './same-value';

export interface Comparison {
  /** Decides whether two single values count as equal. */
  equal?: (given: Expr, expected: Expr) => boolean;
  /** The ratio lists amounts, so 8 : 4 is not 2 : 1. */
  exactRatio?: boolean;
}

/** Whether an answer has the value that was expected, whatever its form. */
export function sameMeaning(given: Meaning, expected: Meaning, how: Comparison = {}): boolean {
  const { equal = equalOrTrailsOff, exactRatio = false } = how;

  if (expected.kind === 'ratio' && given.kind === 'ratio') {
    if (given.parts.length !== expected.parts.length) return false;
    if (!exactRatio) return inProportion(given.parts, expected.parts);
    return given.parts.every((part, index) => equal(part, expected.parts[index] as Expr));
  }
  if (expected.kind === 'ratio' && given.kind === 'values' && exactRatio) {
    return (
      given.values.length === expected.parts.length && sameSet(given.values, expected.parts, equal)
    );
  }
  if (expected.kind === 'values' && given.kind === 'values') {
    const [one, other] = [given.values[0], expected.values[0]];
    if (one && other && given.values.length + expected.values.length === 2)
      return equal(one, other);

    const named = (meaning: typeof given) =>
      meaning.values.map((value, i) => ({ value, name: meaning.names[i] }));
    const hasSeveralLetters = new Set(expected.names.filter(Boolean)).size > 1;
    return sameSet(named(given), named(expected), (a, b) => {
      return (!hasSeveralLetters || !a.name || a.name === b.name) && equal(a.value, b.value);
    });
  }
  if (expected.kind === 'bounds' && given.kind === 'bounds') {
    if (given.isEither !== expected.isEither) return false;
    return sameSet(
      given.bounds,
      expected.bounds,
      (a, b) => a.sign === b.sign && equal(a.value, b.value),
    );
  }
  if (expected.kind === 'statement' && given.kind === 'statement') {
    return sameStatement(given.relation, expected.relation);
  }
  return (
    expected.kind === 'phrase' && given.kind === 'phrase' && given.meaning === expected.meaning
  );
}

function sameSet<Item>(
  given: Item[],
  expected: Item[],
  equal: (a: Item, b: Item) => boolean,
): boolean {
  const allExpected = given.every((one) => expected.some((other) => equal(one, other)));
  if (!allExpected || expected.length === 1) return allExpected;
  return expected.every((other) => given.some((one) => equal(one, other)));
}

function inProportion(a: Expr[], b: Expr[]): boolean {
  const isZero = (part: Expr) => nearestRational(part)?.isZero === true;
  const pivot = b.findIndex((part) => !isZero(part));
  const [x, y] = [a[pivot], b[pivot]];
  if (!x || !y || isZero(x)) return false;
  return a.every((part, i) => sameValue(operation(part, '×', y), operation(b[i] as Expr, '×', x)));
}

function sameStatement(a: Relation, b: Relation): boolean {
  const matches = (sides: Expr[], signs: string[]) =>
    signs.join() === b.signs.join() &&
    sides.every((side, i) => sameValue(side, b.sides[i] as Expr));
  return (
    matches(a.sides, a.signs) || matches(a.sides.toReversed(), a.signs.map(reversed).reverse())
  );
}

/** `0.2936…` stands for any number that starts with, or rounds to, those digits and goes on. */
export function equalOrTrailsOff(given: Expr, expected: Expr): boolean {
  return sameValue(given, expected) || trailsOff(given, expected) || trailsOff(expected, given);
}

function trailsOff(written: Expr, other: Expr): boolean {
  if (written.kind === 'percent')
    return trailsOff(written.inside, operation(other, '×', whole(100n)));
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
