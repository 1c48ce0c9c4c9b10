import { fraction, signed } from '../notation/build';
import type { Expr } from '../notation/tree';
import { Rational } from '../number/rational';
import { exactValue } from './exact-value';
import { factorise, factorisedExpr, samePolynomial, type Factorised } from './factorise';
import { product, type Polynomial } from './polynomial';
import {
  constantTerm,
  negatedTerm,
  termProduct,
  termQuotient,
  withPowers,
  type Term,
} from './term';
import { termsExpr } from './written-term';

/** The expression as one fraction in lowest terms, or as a sum of terms if nothing is left below. */
export function cancelled(expr: Expr): Expr | null {
  const value = exactValue(expr);
  if (!value) return null;
  if (value.top.length === 0) return termsExpr([]);

  const left = withoutSharedBrackets(factorise(value.top), factorise(value.bottom));
  const below = denominatorOf(left.outside);
  const above = termProduct(left.outside, below);
  const top = left.above.reduce(product, [above]);
  if (left.below.length === 0 && samePolynomial([below], [constantTerm(Rational.ONE)])) {
    return termsExpr(top);
  }

  const isNegative = top.every((term) => term.coefficient.isNegative);
  const bottom = factorisedExpr({ outside: below, brackets: left.below });
  return signed(isNegative, fraction(termsExpr(isNegative ? top.map(negatedTerm) : top), bottom));
}

/** Whether the top and bottom still have a factor in common. */
export function sharesFactor(top: Polynomial, bottom: Polynomial): boolean {
  const [above, below] = [factorise(top), factorise(bottom)];
  const left = withoutSharedBrackets(above, below);
  const denominator = denominatorOf(left.outside);
  const isUnchanged = [denominator, negatedTerm(denominator)].some((term) => {
    return samePolynomial([term], [below.outside]);
  });
  return left.below.length < below.brackets.length || !isUnchanged;
}

function withoutSharedBrackets(top: Factorised, bottom: Factorised) {
  let outside = termQuotient(top.outside, bottom.outside);
  const above = [...top.brackets];
  const below = bottom.brackets.filter((bracket) => {
    const same = above.findIndex((other) => samePolynomial(other, bracket));
    const turned = above.findIndex((other) => samePolynomial(other, bracket.map(negatedTerm)));
    if (same < 0 && turned < 0) return true;
    if (same < 0) outside = negatedTerm(outside);
    above.splice(same < 0 ? turned : same, 1);
    return false;
  });
  return { outside, above, below };
}

/** 3y/(2x) → 2x */
function denominatorOf({ coefficient, powers }: Term): Term {
  const below = Object.entries(powers).map(([name, n]) => [name, Math.max(-n, 0)] as const);
  return withPowers(constantTerm(Rational.of(coefficient.bottom)), Object.fromEntries(below));
}
