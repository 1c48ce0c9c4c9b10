import type { Expr } from '../notation/tree';
import { hasLetters } from '../notation/walk';
import { exprOf } from './pattern';

/** The numbers of a list that is parted by commas, spaces or new lines. */
export function listedNumbers(text: string): Expr[] | null {
  const items = text
    .trim()
    .replace(/[.?]$/, '')
    .split(
      /\s*(?:[,;<>]\s|\n|\band\b|\bor\b)\s*|\s{2,}|(?<!\d )(?<=\/\d+|%|\.\d+|\d{3})\s|,(?!\d{3}\b)/,
    )
    .filter(Boolean);
  const numbers = items.map((item) => exprOf(item));
  return numbers.length > 1 &&
    numbers.length <= 8 &&
    numbers.every((one) => one && !hasLetters(one))
    ? (numbers as Expr[])
    : null;
}
