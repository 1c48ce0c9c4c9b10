import {
  cancel,
  combineFractions,
  distribute,
  divideTerms,
  multiplyBrackets,
  multiplyTerms,
  raiseBracket,
  raiseTerm,
  type FractionPair,
} from '../moves/algebra';
import { divide, multiply, partOf } from '../moves/arithmetic';
import type { Chance } from '../moves/move';
import { raise, type IndexPair } from '../moves/powers';
import { opposite, whole } from '../notation/build';
import type { Expr, Operator } from '../notation/tree';
import { hasLetters, withoutBrackets } from '../notation/walk';
import { Rational } from '../number/rational';
import { Unworkable } from '../unworkable';
import { asQuantity, type Quantity } from '../value/quantity';
import { asTerm, asTerms } from '../value/written-term';

/** The move that multiplies or divides two parts that are themselves worked out. */
export function productMove(left: Expr, operator: Operator, right: Expr): Chance<Expr> {
  const [a, b] = [asQuantity(left), asQuantity(right)];
  if (a && b) {
    if (operator === 'of') return partOf({ left: a, right: b });
    return (operator === '÷' ? divide : multiply)({ left: a, right: b });
  }
  if (isAlgebraicFraction(left) || isAlgebraicFraction(right)) {
    return fractionsMove(left, operator === '÷' ? '÷' : '×', right);
  }

  const [first, second] = [asTerms(left), asTerms(right)];
  if (!first || !second) throw new Unworkable();
  const [x, y] = [first, second].map((terms) => (terms.length === 1 ? terms[0] : undefined));
  if (operator === '÷') {
    return x && y ? divideTerms({ left: x, right: y }) : cancel({ top: left, bottom: right });
  }
  if (x && y) return multiplyTerms({ left: x, right: y });
  if (x) return distribute({ outside: x, inside: second });
  if (y) return distribute({ outside: y, inside: first });
  return multiplyBrackets({ left: first, right: second });
}

export function powerMove(base: Expr, exponent: Expr): Chance<Expr> {
  const [number, index] = [asQuantity(base), asQuantity(exponent)];
  if (number && index) return raise({ base: number, exponent: index });

  const terms = asTerms(base);
  if (!terms?.[0] || !index?.value.isWhole) throw new Unworkable();
  const count = Number(index.value.top);
  if (terms.length === 1) return raiseTerm({ base: terms[0], exponent: count });
  if (count < 0) throw new Unworkable();
  return raiseBracket({ inside: terms, exponent: count });
}

export function isFraction(expr: Expr): boolean {
  return (expr.kind === 'negative' ? expr.inside : expr).kind === 'fraction';
}

/** `x/2` is just a term, but `2/x` and `(x + 1)/2` are handled as fractions. */
export function isAlgebraicFraction(expr: Expr): boolean {
  const size = expr.kind === 'negative' ? expr.inside : expr;
  return (
    size.kind === 'fraction' &&
    (hasLetters(size.bottom) || asTerm(size) === null) &&
    !asQuantity(size)
  );
}

export function fractionsMove(
  left: Expr,
  operator: FractionPair['operator'],
  right: Expr,
): Chance<Expr> {
  const [a, b] = topAndBottom(left);
  const [c, d] = topAndBottom(right);
  return combineFractions({ operator, a, b, c, d });
}

export function topAndBottom(expr: Expr): [top: Expr, bottom: Expr] {
  if (expr.kind === 'fraction') return [expr.top, expr.bottom];
  if (expr.kind !== 'negative' || expr.inside.kind !== 'fraction') return [expr, whole(1n)];
  return [opposite(expr.inside.top), expr.inside.bottom];
}

/** `2^3 × 2^4`, `2^5 ÷ 2` or `(2^3)^4` */
export function asIndexPair(left: Expr, law: IndexPair['law'], right: Expr): IndexPair | null {
  const first = asPower(left);
  if (!first) return null;
  if (law === '^') {
    const second = asQuantity(right);
    return second && first.isWritten
      ? { law, base: first.base, first: first.index, second: second.value }
      : null;
  }
  const second = asPower(right);
  if (!second?.base.value.equals(first.base.value) || !(first.isWritten || second.isWritten))
    return null;
  return { law, base: first.base, first: first.index, second: second.index };
}

function asPower(expr: Expr): { base: Quantity; index: Rational; isWritten: boolean } | null {
  const bare = withoutBrackets(expr);
  const isWritten = bare.kind === 'power';
  const base = asQuantity(isWritten ? withoutBrackets(bare.base) : bare);
  const index = isWritten ? asQuantity(bare.exponent)?.value : Rational.ONE;
  return base && index ? { base, index, isWritten } : null;
}
