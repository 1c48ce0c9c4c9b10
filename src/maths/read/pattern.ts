import { MAX_CHARACTERS } from '../limits';
import { isExpr, type Expr, type Line } from '../notation/tree';
import { Rational } from '../number/rational';
import { giveUp } from '../unworkable';
import { asQuantity, type Quantity } from '../value/quantity';
import { readPlain } from './read-maths';
import { ANY_UNIT } from './units';

export const NUMBER = String.raw`(?:(?<![\w)])-)?(?<![\d.^])(?:\d+ \d+/\d+|\d+/\d+|\d+(?:\.\d+)?)(?!\d)`;
// Bounded, so that a long question cannot make a search take quadratic time.
const SOME_MATHS = String.raw`[^\n]{1,120}?`;

/**
 * A pattern that ignores case, in which a space is any white space, `#` captures a number,
 * `@` captures a stretch of maths, and `~` captures a unit.
 */
export function pattern(source: string, flags = ''): RegExp {
  const expanded = source
    .replace(/ (\?)?/g, (_space, optional?: string) => (optional ? '\\s{0,3}' : '\\s+'))
    .replaceAll('#', `(${NUMBER})`)
    .replaceAll('@', `(${SOME_MATHS})`)
    .replaceAll('~', () => `(${ANY_UNIT})`);
  return new RegExp(expanded, `i${flags}`);
}

/** Null unless it is maths with just one reading. */
export function lineOf(text: string | undefined): Line | null {
  if (!text || text.length > MAX_CHARACTERS) return null;
  const result = readPlain(text.replace(/^[\s:]+/, '').replace(/[\s.,?]{1,6}$/, ''), {});
  return result.kind === 'read' && result.readings.length === 1 ? result.readings[0] : null;
}

export function exprOf(text: string | undefined): Expr | null {
  const line = lineOf(text);
  return line && isExpr(line) ? line : null;
}

/** For text that a `#` captured. */
export function numberOf(text: string | undefined): Quantity {
  const expr = exprOf(text);
  return (expr && asQuantity(expr)) || giveUp();
}

export function valueOf(text: string | undefined): Rational {
  return numberOf(text).value;
}
