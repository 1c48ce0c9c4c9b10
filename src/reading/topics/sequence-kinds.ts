import { only } from '../../domain/only';
import { numberOf } from '../../maths/read/pattern';
import type { Quantity } from '../../maths/value/quantity';

const TERM = String.raw`-?\d+(?:\.\d+|/\d+)?`;
const LISTED = new RegExp(
  `(?<![\\w./])${TERM}(?:(?:\\s{0,3},\\s{0,3}|\\s{1,3})${TERM}(?![\\w/])){2,30}`,
  'g',
);

/** The one list of three or more numbers in the text, and the text without it. */
export function takeList(text: string): { terms: Quantity[]; rest: string } | null {
  const listed = only(text.match(LISTED) ?? []);
  if (!listed) return null;
  return { terms: listed.split(/[\s,]+/).map(numberOf), rest: text.replace(listed, ' ') };
}
