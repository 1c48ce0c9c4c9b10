// The lengths that a question states, each with what it is the length of.
import { root } from '../notation/build';
import type { Expr } from '../notation/tree';
import { unitNamed, type Unit } from '../read/units';
import { exprOf, notUnderstood, numberOf, pattern } from './phrases';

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
  '(?:(?:the )?square root of |√ ?\\(?)?#\\)? ?((?:mm|cm|km|m|(?:centi|milli|kilo)?met(?:re|er)s?)\\b)(?! ?\\^|[23]\\b)',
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
  if (units.size > 1) notUnderstood();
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
        size: unit ? sizeWithUnit(match) : (exprOf(match.slice(1).join('')) ?? notUnderstood()),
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

const MANY_SHAPES =
  /compound|composite|made (?:up|from|of)|joined|cut|removed|\bnet\b|similar|enlarge|semi|sector|quarter|\bhalf\b|thirds?\b(?! side)|double|twice|\b(?:rectangles|triangles|cubes|cuboids|circles|shapes)\b|\bshaded (?!face)|formula|scale factor/i;

export function isOneShape(text: string): boolean {
  return !MANY_SHAPES.test(text);
}
