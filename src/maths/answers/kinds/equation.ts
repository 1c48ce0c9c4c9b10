import { operation } from '../../notation/build';
import { isExpr, reversed, type Expr, type Line, type Relation } from '../../notation/tree';
import { isUnknown, lettersIn } from '../../notation/walk';
import { readPlain } from '../../read/read-maths';
import { approximate } from '../../value/approximate';
import { exactValue } from '../../value/exact-value';
import { samePolynomial } from '../../value/factorise';
import { product } from '../../value/polynomial';
import { sameValue } from '../../value/same-value';
import { INCORRECT, rightUnless, says, type Kind } from '../kind';
import { inSameLetter } from './expression';

const WANTS_SUBJECT =
  /subject|rearrange|\b(?:solve|expression)\b.{0,40}\bfor [a-z]\b|in terms of|y ?= ?[a-z] ?x|(?:slope|gradient).intercept/i;
const LABEL = /^(?:[fgh](?:\^\{?-1\}?)?\s?\(x\)|[a-z][a-z ]*[a-z]{2})(?=\s*=)/i;
const IS_GRAPH = /\b(?:line|curve|graph|axis|tangent|asymptote|circle)\b/i;

/** A line, a curve, a region or a formula, however it is arranged: `2x - y = 7`, `y > 2x + 1`. */
export const EQUATION: Kind = {
  name: 'an equation',
  of: (line) => (line.kind === 'phrase' ? undefined : { line }),

  read(text, asked, like) {
    // Undoing a square gives ±, and school formulae keep the positive root. Either is right.
    const symbols = text.replace(/(?<=^|=\s?)±(?=\s?√)|°/g, '');
    const name = (like && subjectOf(like.line)?.name) ?? 'y';
    const named = symbols.replace(LABEL, (label) => (like || label.includes('(') ? name : label));
    const read = readPlain(named, asked);
    if (read.kind === 'unreadable') return [];
    const isWanted = (line: Line) => line.kind === 'relation' || (like && isExpr(line));
    // In a line's equation, 1/2x is half of x.
    const readings = says(asked, /\bline\b/i) ? read.readings.slice(0, 1) : read.readings;
    return readings.filter(isWanted).map((line) => ({ line: withoutWorking(line) }));
  },

  compare(given, { line: wanted }, asked) {
    const line = subjectOf(wanted) ? given.line : inSameLetter(given.line, wanted, asked);
    if (wanted.kind !== 'relation') return INCORRECT;
    const subject = subjectOf(wanted);
    if (isExpr(line)) {
      if (!subject || !sameValue(line, subject.value)) return INCORRECT;
      return rightUnless(says(asked, IS_GRAPH) && `An equation needs its “${subject.name} =”.`);
    }
    if (line.kind !== 'relation') return INCORRECT;
    const own = subjectOf(line);
    if (subject && own?.name === subject.name) {
      return sameValue(own.value, subject.value) ? rightUnless(null) : INCORRECT;
    }
    if (!sameRelation(line, wanted)) return INCORRECT;
    const fault = `That is true, but ${subject?.name} is not on its own yet.`;
    return rightUnless(subject && says(asked, WANTS_SUBJECT) && fault);
  },
};

/** `y = 2(x + 1) = 2x + 2` ends in its answer. */
function withoutWorking(line: Line): Line {
  if (line.kind !== 'relation' || line.signs.some((sign) => sign !== '=')) return line;
  return { ...line, sides: [line.sides[0], line.sides.at(-1)] as Expr[], signs: ['='] };
}

function subjectOf(line: Line): { name: string; value: Expr } | undefined {
  if (line.kind !== 'relation' || line.signs.join() !== '=') return undefined;
  const subject = line.sides.find(isUnknown);
  const value = line.sides.find((side) => side !== subject);
  if (!subject || !value || lettersIn(value).has(subject.name)) return undefined;
  return { name: subject.name, value };
}

/** With everything on one side, one is a multiple of the other. */
function sameRelation(a: Relation, b: Relation): boolean {
  const isAlike = (sides: Expr[], signs: string[]) =>
    signs.join() === b.signs.join() && sides.every((one, i) => sameValue(one, b.sides[i] as Expr));
  if (isAlike(a.sides, a.signs)) return true;
  if (isAlike(a.sides.toReversed(), a.signs.map(reversed).reverse())) return true;
  if (a.signs.length + b.signs.length > 2) return false;

  const isEquation = b.signs[0] === '=';
  const [one, other] = [a, b].map(({ sides: [left, right] }) => {
    return operation(left as Expr, '-', right as Expr);
  }) as [Expr, Expr];
  const [x, y] = [one, other].map((side) => withNoFractions(side, isEquation));
  if (!x?.[0] || !y) return false;
  const isMultiple = y.some((term) => {
    const [p, q] = [
      { ...term, powers: {} },
      { ...x[0], powers: {} },
    ] as (typeof term)[];
    return p && q && samePolynomial(product(x, [p]), product(y, [q]));
  });
  if (!isMultiple) return false;

  const sample = (name: string) => Math.sqrt(name.charCodeAt(0));
  const isTurned = approximate(one, sample) * approximate(other, sample) < 0;
  return (isTurned ? a.signs.map(reversed) : a.signs)[0] === b.signs[0];
}

/** `y - 6/x` → `xy - 6`. An inequality may not be multiplied by a letter. */
function withNoFractions(side: Expr, isEquation: boolean) {
  const terms = exactValue(side)?.top;
  if (!terms || !isEquation) return terms;
  const powers: Record<string, number> = {};
  for (const term of terms) {
    for (const [name, power] of Object.entries(term.powers)) {
      if (power < 0) powers[name] = Math.max(powers[name] ?? 0, -power);
    }
  }
  return terms[0] && product(terms, [{ ...terms[0], powers }]);
}
