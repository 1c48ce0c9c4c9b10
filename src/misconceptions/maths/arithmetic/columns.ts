import type { Pair } from '../../../maths/moves/arithmetic';
import { decimal } from '../../../maths/notation/build';
import type { Expr } from '../../../maths/notation/tree';
import { fixedText, powerOfTen } from '../../../maths/number/decimal';
import { Rational } from '../../../maths/number/rational';
import { arePlain } from '../shapes';

export type Column = [top: number, bottom: number];

/**
 * Sets two numbers out in columns, and reads off what `method` writes under them.
 * The method gets the columns from right to left, and gives its entries in that order.
 */
export function byColumns(pair: Pair, method: (columns: Column[]) => number[]): Expr | null {
  if (!arePlain(pair)) return null;
  const places = Math.max(pair.left.places, pair.right.places);
  const [top, bottom] = [pair.left, pair.right].map(({ value }) => {
    return [...fixedText(value, places).replace('.', '')].reverse().map(Number);
  }) as [number[], number[]];

  // Nobody sets out 7 + 8 in columns.
  const length = Math.max(top.length, bottom.length);
  if (length < 2) return null;
  const entries = method(Array.from({ length }, (_, i): Column => [top[i] ?? 0, bottom[i] ?? 0]));
  if (entries.some((entry) => entry < 0)) return null;

  const decimalDigits = entries.slice(0, places).join('').length;
  const digits = Rational.of(BigInt(entries.reverse().join('')));
  return decimal(digits.times(powerOfTen(-decimalDigits)), decimalDigits);
}

/** As `byColumns`, for a subtraction whose answer is not negative. */
export function bySubtractionColumns(method: (columns: Column[]) => number[]) {
  return (pair: Pair) => pair.left.value.compare(pair.right.value) > 0 && byColumns(pair, method);
}

/** Keeps only the units of each total, except the leftmost, which has room for all of it. */
export function withoutCarries(totals: number[]): number[] {
  return totals.map((total, index) => (index === totals.length - 1 ? total : total % 10));
}

/** From right to left. */
export function digitsOf(number: bigint): number[] {
  return [...String(number)].reverse().map(Number);
}
