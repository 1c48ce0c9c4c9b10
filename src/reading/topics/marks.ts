// Shapes that stand for a missing part of an answer: x^2 △ x ○.
import { only } from '../../domain/only';
import { pattern } from '../../maths/read/pattern';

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

export const MARK_WORDS = `${Object.keys(MARKS).join(' ')} replace place go goes missing`;

const ANY_MARK = /[★△○□]/g;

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
