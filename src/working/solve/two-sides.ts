import type { Expr, Line, RelationSign } from '../../maths/notation/tree';
import type { Rational } from '../../maths/number/rational';
import { unlessStuck } from '../../maths/unworkable';
import { polynomialValue } from '../../maths/value/exact-value';
import type { Polynomial } from '../../maths/value/polynomial';
import { kindOf, withCoefficient } from '../../maths/value/term';
import { signedTerms } from '../../methods/algebra-errors/sampling';

export interface TwoSides {
  left: Expr;
  sign: RelationSign;
  right: Expr;
}

export type Pair<Item> = [Item, Item];

export function twoSides(line: Line): TwoSides | null {
  if (line.kind !== 'relation' || line.signs.length !== 1) return null;
  const [left, right] = line.sides as Pair<Expr>;
  return { left, sign: line.signs[0] as RelationSign, right };
}

export function termsOf(expr: Expr): Polynomial | null {
  return unlessStuck(() => polynomialValue(expr));
}

/** Each side, multiplied out and collected. */
export function collectedSides({ left, right }: TwoSides): Pair<Polynomial> | null {
  const [first, second] = [termsOf(left), termsOf(right)];
  return first && second && [first, second];
}

export function scaled(terms: Polynomial, factor: Rational): Polynomial {
  return terms.map((term) => withCoefficient(term, term.coefficient.times(factor)));
}

/** What each term of `from` must be multiplied by to give the like term of `to`. */
export function ratiosBetween(from: Polynomial, to: Polynomial): Rational[] {
  return from.flatMap((term) => {
    const like = to.find((other) => kindOf(other) === kindOf(term));
    return like ? [like.coefficient.over(term.coefficient)] : [];
  });
}

export function writtenTerms({ left, right }: TwoSides): Expr[] {
  return [left, right].flatMap(signedTerms);
}
