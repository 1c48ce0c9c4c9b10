// Shapes that stand for a missing part of an answer: x^2 △ x ○.
import type { Expr } from '../notation/tree';
import { Rational } from '../number/rational';
import { polynomialValue } from '../value/exact-value';
import { coefficientsIn } from '../value/polynomial';
import { decimalIfExact } from '../value/quantity';
import { notUnderstood, only, pattern } from './phrases';

const MARKS: Record<string, string> = {
  star: '★',
  triangle: '△',
  circle: '○',
  square: '□',
  box: '□',
};
const ASKED_MARK = pattern(
  `(?:replaces?|in place of) the (${Object.keys(MARKS).join('|')}|[★△○□])(?! and)`,
);

export const ANY_MARK = /[★△○□]/g;

/** The mark that the question asks about. */
export function askedMark(text: string): string | undefined {
  const name = ASKED_MARK.exec(text)?.[1]?.toLowerCase();
  return name ? (MARKS[name] ?? name) : only([...new Set(text.match(ANY_MARK))]);
}

/** The power of the letter that follows the mark, which is 0 where the mark is the last term. */
export function powerAtMark(form: string, mark: string | undefined, name: string): number | null {
  const [before = '', after, again] = mark ? form.replace(/\s/g, '').split(mark) : [];
  // After a minus sign the mark would stand for the opposite of the coefficient.
  if (after === undefined || again !== undefined || /[-(]$/.test(before)) return null;
  const [, found, power] = new RegExp(`^(${name})(?:\\^(\\d))?`).exec(after) ?? [];
  if (found) return Number(power ?? 1);
  return /^[.?]?$/.test(after) ? 0 : null;
}

export function coefficientOf(expr: Expr, name: string, power: number): Expr {
  const byPower = coefficientsIn(polynomialValue(expr) ?? notUnderstood(), name) ?? notUnderstood();
  return decimalIfExact(byPower[power] ?? Rational.ZERO);
}
