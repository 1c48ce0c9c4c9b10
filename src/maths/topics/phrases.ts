// Finding numbers and maths in tidied words.
import { MAX_CHARACTERS } from '../limits';
import { isExpr, type Expr, type Line, type Relation } from '../notation/tree';
import { Rational } from '../number/rational';
import { print } from '../print/print';
import { segment } from '../question/segments';
import { readPlain } from '../read/read-maths';
import { ANY_UNIT } from '../read/units';
import { Unworkable } from '../unworkable';
import { asQuantity, decimalIfExact, type Quantity } from '../value/quantity';

const NUMBER = String.raw`(?:(?<![\w)])-)?(?<![\d.^])(?:\d+ \d+/\d+|\d+/\d+|\d+(?:\.\d+)?)(?!\d)`;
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

const HYPHEN = /(?<=[a-z])-(?=[a-z]{4})|(?<=[a-z]{4})-(?=[a-z])/gi;
const SHORT_NAME = /^[A-Z][a-z]$/;
const EVERY_NUMBER = new RegExp(NUMBER, 'g');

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
  return (expr && asQuantity(expr)) || notUnderstood();
}

export function valueOf(text: string | undefined): Rational {
  return numberOf(text).value;
}

export function numbersIn(text: string): Quantity[] {
  return (text.match(EVERY_NUMBER) ?? []).map(numberOf);
}

/** A number that a reader did not use may change the answer, so readers count them. */
export function countNumbers(text: string): number {
  return text.match(EVERY_NUMBER)?.length ?? 0;
}

/** Each stretch of maths in a sentence that can be read. */
export function mathsIn(text: string): Line[] {
  const { runs } = segment(text.replace(HYPHEN, ' '));
  return runs.flatMap((run) => (SHORT_NAME.test(run) ? [] : (lineOf(run) ?? [])));
}

export function relationsIn(text: string): Relation[] {
  const lines = mathsIn(text).flatMap((line) => (line.kind === 'list' ? line.items : [line]));
  const relations = lines.filter((line) => line.kind === 'relation');
  return [...new Map(relations.map((one) => [print(one), one])).values()];
}

/** The one item, or undefined when there are none or several. */
export function only<Item>(items: readonly Item[]): Item | undefined {
  return items.length === 1 ? items[0] : undefined;
}

/** The sentence that asks the question. */
export function askingPart(text: string): string {
  const sentences = text.split(/(?<=[.?…])\s+|\n+(?=[A-Z])|(?<=\w) +(?=What|How|Which|Find)/);
  return sentences.findLast((one) => ASKS.test(one)) ?? text;
}

const ASKS =
  /^(?:what|how|which|where|find|calculate|work out|write|express|if|solve|make|rearrange|reflect|translate|rotate|enlarge)\b|\?/i;

/** Ends a reading. The question is then left to other topics, or to the key. */
export function notUnderstood(): never {
  throw new Unworkable();
}

export function written(value: Rational): string {
  return print(decimalIfExact(value));
}
