// What both sides become when multiplying or dividing them does not reach everything.
import type { SideScaling } from '../../../maths/moves/openings';
import { fraction, operation, opposite, relation, sumOf } from '../../../maths/notation/build';
import { reversed, type Expr, type Line } from '../../../maths/notation/tree';
import { contains, hasLetters, withoutBrackets } from '../../../maths/notation/walk';
import { cancelled } from '../../../maths/value/cancel';
import { polynomialValue, rationalValue } from '../../../maths/value/exact-value';

export function missingOneSide(scaling: SideScaling): Line[] {
  if (hasLetters(scaling.by)) return [];
  return [missing(scaling, scaling.left), missing(scaling, scaling.right)];
}

/** Any one term of a sum is missed, or, in clearing fractions, every term that is not a fraction. */
export function missingSomeTerms(scaling: SideScaling): Line[] {
  const { left, right, operator, by } = scaling;
  const inSums = [left, right].filter((terms) => terms.length > 1).flat();
  if (hasLetters(by) || inSums.length === 0) return [];
  const lines = inSums.map((term) => missing(scaling, [term]));
  const wholes = [...left, ...right].filter((term) => !contains(term, isDivision));
  return operator === '×' ? [...lines, missing(scaling, wholes)] : lines;
}

/** Both sides without a factor that has the unknown in it. */
export function withoutSharedFactor({ left, sign, right, operator, by }: SideScaling): Line | null {
  if (operator !== '÷' || !hasLetters(by)) return null;
  const sides = [sumOf(left), sumOf(right)];
  // Leaving out a bracket of a product that equals 0 is not dividing.
  if (by.kind !== 'letter' && !sides.every(hasLetters)) return null;
  const [first, second] = sides.map((side) => {
    return rationalValue(side)?.isZero ? side : cancelled(fraction(side, by));
  });
  if (!first || !second || !polynomialValue(first) || !polynomialValue(second)) return null;
  return relation(first, sign, second);
}

function isDivision(part: Line): boolean {
  return part.kind === 'fraction' || (part.kind === 'operation' && part.operator === '÷');
}

function missing({ left, sign, right, operator, by }: SideScaling, missed: Expr[]): Line {
  const scaled = (term: Expr): Expr => {
    if (term.kind === 'negative') return opposite(scaled(term.inside));
    return operator === '×' ? operation(by, '×', term) : fraction(withoutBrackets(term), by);
  };
  const side = (terms: Expr[]) => sumOf(terms.map((it) => (missed.includes(it) ? it : scaled(it))));
  return relation(side(left), by.kind === 'negative' ? reversed(sign) : sign, side(right));
}
