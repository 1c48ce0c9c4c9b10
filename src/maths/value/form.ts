import type { Expr, Line } from '../notation/tree';
import { isSum } from '../notation/tree';
import {
  contains,
  factorsIn,
  hasLetters,
  rewrite,
  summandsOf,
  withoutBrackets,
} from '../notation/walk';
import { gcd } from '../number/integers';
import { Rational } from '../number/rational';
import { sharesFactor } from './cancel';
import { polynomialValue } from './exact-value';
import { factorise } from './factorise';
import { likeGroups } from './polynomial';
import { asQuantity, type Quantity } from './quantity';
import { isConstant } from './term';
import { asTerm, asTerms } from './written-term';

const TEN = Rational.of(10n);

function sizeOf(expr: Expr): Expr {
  const bare = withoutBrackets(expr);
  return bare.kind === 'negative' ? withoutBrackets(bare.inside) : bare;
}

/** As `asQuantity`, allowing for `(-3)` and `3/-4`. */
export function asWrittenNumber(expr: Expr): Quantity | null {
  const bare = withoutBrackets(expr);
  const size = sizeOf(bare);
  if (size.kind !== 'fraction') return asQuantity(bare);
  return asQuantity({ ...size, top: sizeOf(size.top), bottom: sizeOf(size.bottom) });
}

export function isInLowestTerms({ form, top, bottom, expr }: Quantity): boolean {
  if (form !== 'fraction' && form !== 'mixed') return true;
  const size = sizeOf(expr);
  return (
    gcd(top, bottom) === 1n && bottom !== 1n && (size.kind !== 'mixed' || size.top < size.bottom)
  );
}

/** `a × 10^n`, with any a. */
export function asTimesPowerOfTen(expr: Expr): Quantity | null {
  if (expr.kind !== 'operation' || expr.operator !== '×' || expr.right.kind !== 'power')
    return null;
  const { base, exponent } = expr.right;
  return asQuantity(base)?.value.is(10n) && asQuantity(exponent) ? asQuantity(expr.left) : null;
}

export function isStandardForm(expr: Expr): boolean {
  const size = asTimesPowerOfTen(expr)?.value.abs();
  return size !== undefined && size.compare(Rational.ONE) >= 0 && size.compare(TEN) < 0;
}

export function isPowerOfNumber(expr: Expr): boolean {
  const size = sizeOf(expr);
  if (size.kind === 'fraction')
    return asQuantity(size.top) !== null && isPowerOfNumber(size.bottom);
  return size.kind === 'power' && [size.base, size.exponent].every((part) => asWrittenNumber(part));
}

function isBracketedSum(part: Line): boolean {
  return part.kind === 'brackets' && isSum(withoutBrackets(part.inside));
}

/** No brackets are left, and each product has been worked out. */
export function isExpanded(expr: Expr): boolean {
  const bare = withoutBrackets(expr);
  if (bare.kind === 'fraction' && !hasLetters(bare.bottom)) return isExpanded(bare.top);
  return summandsOf(bare).every((summand) => isTidyTerm(rewrite(summand.expr, withoutFirstPower)));
}

/** A binomial expansion often keeps its x^1. */
function withoutFirstPower(part: Expr): Expr | null {
  const isFirstPower = part.kind === 'power' && asQuantity(part.exponent)?.value.is(1n);
  return isFirstPower && part.base.kind === 'letter' ? part.base : null;
}

/** Allows for `3*x`, which is how many students type 3x. */
function isTidyTerm(expr: Expr): boolean {
  if (asTerm(withoutBrackets(expr))) return true;
  const [first, ...rest] = factorsIn(sizeOf(expr)).map(withoutBrackets);
  if (!first || rest.length === 0) return false;
  const sideBySide = rest.reduce(
    (left, right) => ({ kind: 'operation', operator: 'next-to', left, right }),
    first,
  );
  return asTerm(sideBySide) !== null;
}

/** Expanded, with no like terms, no term of 0, and no fraction left to cancel. */
export function isCollected(expr: Expr): boolean {
  const bare = withoutBrackets(expr);
  if (!isExpanded(bare) || bare.kind === 'fraction') return asTerm(bare) !== null;
  const summands = summandsOf(bare).map((summand) => summand.expr);
  const terms = summands.flatMap((summand) => polynomialValue(summand) ?? []);
  const isCancelled = (part: Expr) => {
    const number = asQuantity(part);
    return !number || isInLowestTerms(number);
  };
  return likeGroups(terms).length === summands.length && summands.every(isCancelled);
}

export function isCancelledFraction(expr: Expr): boolean {
  const size = sizeOf(expr);
  if (size.kind !== 'fraction') return false;
  const isNested = [size.top, size.bottom].some((part) =>
    contains(part, ({ kind }) => kind === 'fraction'),
  );
  const [top, bottom] = [polynomialValue(size.top), polynomialValue(size.bottom)];
  if (isNested || !top || !bottom || sharesFactor(top, bottom)) return false;
  return [size.top, size.bottom].every(
    (part) => isCollected(part) || contains(part, isBracketedSum),
  );
}

export function isProductOfBrackets(expr: Expr): boolean {
  const factors = factorsIn(sizeOf(expr));
  const hasBracket = factors.some((factor) =>
    isBracketedSum(factor.kind === 'power' ? factor.base : factor),
  );
  return hasBracket && (factors.length > 1 || factors[0]?.kind === 'power');
}

/** No bracket has a factor left in it. */
export function isFullyFactorised(expr: Expr): boolean {
  return factorsIn(sizeOf(expr)).every((factor) => {
    const inside = sizeOf(factor.kind === 'power' ? factor.base : factor);
    const terms = isSum(inside) ? (asTerms(inside) ?? polynomialValue(inside)) : null;
    if (!terms) return true;
    if (!isCollected(inside)) return false;
    const { outside, brackets } = factorise(terms);
    return brackets.length === 1 && isConstant(outside) && outside.coefficient.abs().is(1n);
  });
}
