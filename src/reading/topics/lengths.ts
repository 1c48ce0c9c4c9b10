// The lengths that a question states, each with what it is the length of.
import { only } from '../../domain/only';
import { root } from '../../maths/notation/build';
import type { Expr } from '../../maths/notation/tree';
import { Rational } from '../../maths/number/rational';
import { exprOf, numberOf, pattern } from '../../maths/read/pattern';
import { unitNamed, type Unit } from '../../maths/read/units';
import { giveUp } from '../../maths/unworkable';
import { rationalValue } from '../../maths/value/exact-value';
import { decimalIfExact } from '../../maths/value/quantity';
import { askingPart } from '../phrases';

export type Role = 'base' | 'height' | 'slant' | 'parallel' | 'radius' | 'diameter' | 'any';

export interface Length {
  size: Expr;
  role: Role;
}

const ROLES: [Role, RegExp][] = [
  ['slant', /slant|slop|diagonal|hypotenuse|longest|non-parallel/i],
  ['parallel', /parallel sides?/i],
  ['radius', /radius/i],
  ['diameter', /diameter/i],
  ['height', /height|high\b|tall/i],
  ['base', /base|width|wide\b|length|long\b/i],
];

const WITH_UNIT = pattern(
  '(?:(?:the )?square root of |√ ?\\(?)?#\\)? ?((?:mm|cm|km|m|(?:centi|milli|kilo)?met(?:re|er)s?|inch(?:es)?|f(?:oo|ee)?t|yards?|yd|miles?)\\b)(?! ?\\^|[23]\\b)',
  'g',
);
const WITHOUT_UNIT =
  /\b(?:base|length|height|width|side)\s+(?:(?:length|is|of|labell?ed|with|as)\s+){0,3}(\d+(?:\.\d+)?[a-z]?|[a-z])(?:\s?([-+])\s?(\d+))?(?=\s*(?:[,.]|$|and\b|squares\b|units\b))/gi;
const CLAUSES = /[,;]\s|\.\s|\n|\band\b(?! (?:an? )?(?:\d|star|[a-z]\b))/;

function roleIn(words: string): Role | undefined {
  return ROLES.find(([, spelling]) => spelling.test(words))?.[0];
}

/** Lengths in different units are not read, and nor are lengths that have no unit beside some that do. */
export function lengthsIn(text: string): { lengths: Length[]; unit?: Unit } {
  const units = new Set([...text.matchAll(WITH_UNIT)].map(([, , unit = '']) => unitNamed(unit)));
  if (units.size > 1) giveUp();
  const [unit] = units;

  const lengths = text.split(CLAUSES).flatMap((clause) => {
    const found = [...clause.matchAll(unit ? WITH_UNIT : WITHOUT_UNIT)];
    let from = 0;
    let role: Role | undefined;
    return found.map((match): Length => {
      const end = match.index + match[0].length;
      // "5 cm wide" names its role after it, and "height 5 cm" before.
      const [suffix = ''] = /^ (?:long|wide|high|tall)\b/.exec(clause.slice(end)) ?? [];
      role =
        roleIn(suffix) ??
        roleIn(clause.slice(from, end)) ??
        role ??
        (found.length === 1 ? roleIn(clause) : undefined);
      from = end + suffix.length;
      return {
        size: unit ? sizeWithUnit(match) : (exprOf(match.slice(1).join('')) ?? giveUp()),
        role: role ?? 'any',
      };
    });
  });
  return { lengths, unit };
}

function sizeWithUnit([all, number]: RegExpMatchArray): Expr {
  const { expr } = numberOf(number);
  return /√|root/i.test(all) ? root(expr) : expr;
}

export function sizesOf(lengths: Length[], ...roles: Role[]): Expr[] {
  return lengths.filter(({ role }) => roles.includes(role)).map(({ size }) => size);
}

/** From the radius or the diameter, whichever is given. */
export function radiusOf(lengths: Length[]): { radius: Expr; given: Length } {
  const given =
    only(lengths.filter(({ role }) => role === 'radius' || role === 'diameter')) ?? giveUp();
  if (given.role === 'radius') return { radius: given.size, given };
  return {
    radius: decimalIfExact((rationalValue(given.size) ?? giveUp()).over(Rational.of(2n))),
    given,
  };
}

/** "Area of a square, side 9 cm" has no verb, and asks for what it opens with. */
const HEADLINE =
  /^(?:the )?(?=(?:area|perimeter|circumference|volume|surface area) of (?!.*(?:\b(?:is|was|are|equals|find|what|work|calculate)\b|[.?] |\n|=(?! ?[?□]?$))))/i;

/** In "circumference of a circle 20 cm, radius?", what it opens with is given. */
const ASKS_AT_END = /[a-z]{4} ?=? ?[?□]$/i;

/** The sentence that asks for a measure. */
export function askingForMeasure(text: string): string {
  return askingPart(ASKS_AT_END.test(text) ? text : text.replace(HEADLINE, 'Find the '));
}

export const LENGTH_WORDS = 'length width height long wide high tall measure dimension unit shape';
