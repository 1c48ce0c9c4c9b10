import {
  decimal,
  fraction,
  letter,
  power,
  productOf,
  root,
  signed,
  sumOf,
  whole,
} from '../notation/build';
import { isSum, type Expr } from '../notation/tree';
import { summandsOf } from '../notation/walk';
import { placesNeeded } from '../number/decimal';
import { abs, gcd } from '../number/integers';
import { asQuantity } from './quantity';
import {
  constantTerm,
  isConstant,
  lettersOf,
  letterTerm,
  negatedTerm,
  rootTerm,
  termProduct,
  termQuotient,
  type Term,
} from './term';

/** Reads a term that needs no tidying: `3xy` and `x/2` are terms, but `3 × x` and `xx` are not. */
export function asTerm(expr: Expr): Term | null {
  const quantity = asQuantity(expr);
  if (quantity) return constantTerm(quantity.value, quantity.form === 'decimal');

  switch (expr.kind) {
    case 'letter':
      return letterTerm(expr.name);
    case 'power': {
      const exponent = asQuantity(expr.exponent);
      const isPlain =
        exponent?.form === 'whole' && !exponent.value.isZero && !exponent.value.is(1n);
      if (expr.base.kind !== 'letter' || !isPlain) return null;
      return letterTerm(expr.base.name, Number(exponent.top));
    }
    case 'root': {
      const inside = expr.index === 2 ? asQuantity(expr.inside) : null;
      if (inside?.form !== 'whole' || inside.top < 2n) return null;
      const term = rootTerm(inside.value);
      return term.surd === inside.top ? term : null;
    }
    case 'negative': {
      const term = asTerm(expr.inside);
      return term && !term.coefficient.isNegative ? negatedTerm(term) : null;
    }
    case 'fraction':
      return tidyQuotient(asTerm(expr.top), asTerm(expr.bottom));
    case 'operation':
      return expr.operator === 'next-to' ? tidyProduct(expr.left, asTerm(expr.right)) : null;
    default:
      return null;
  }
}

function sharesLetter(a: Term, b: Term): boolean {
  return Object.keys(a.powers).some((name) => name in b.powers);
}

function tidyProduct(left: Expr, right: Term | null): Term | null {
  if (!right || isConstant(right) || !right.coefficient.is(1n)) return null;
  const isBracketedFraction = left.kind === 'brackets' && left.inside.kind === 'fraction';
  const first = asTerm(isBracketedFraction ? left.inside : left);
  if (!first || sharesLetter(first, right) || (first.surd > 1n && right.surd > 1n)) return null;
  return termProduct(first, right);
}

function tidyQuotient(top: Term | null, bottom: Term | null): Term | null {
  if (!top || !bottom || bottom.surd > 1n || sharesLetter(top, bottom)) return null;
  const [above, below] = [top.coefficient, bottom.coefficient];
  const cancelled = above.isWhole && below.isWhole && gcd(above.top, below.top) === 1n;
  if (!cancelled || !below.isPositive || (isConstant(bottom) && below.is(1n))) return null;
  return termQuotient(top, bottom);
}

/** Reads a sum of tidy terms as written, with like terms left apart. */
export function asTerms(expr: Expr): Term[] | null {
  if (!isSum(expr)) {
    const only = asTerm(expr);
    return only && [only];
  }
  const terms: Term[] = [];
  for (const summand of summandsOf(expr)) {
    const term = asTerm(summand.expr);
    if (!term) return null;
    terms.push(summand.sign === '-' ? negatedTerm(term) : term);
  }
  return terms;
}

export function termExpr(term: Term): Expr {
  const { coefficient, powers, surd } = term;
  if (coefficient.isZero) return whole(0n);

  const raised = (name: string) => {
    const exponent = Math.abs(powers[name] ?? 0);
    return exponent === 1 ? letter(name) : power(letter(name), whole(BigInt(exponent)));
  };
  const names = lettersOf(term);
  const above = names.filter((name) => (powers[name] ?? 0) > 0).map(raised);
  const below = names.filter((name) => (powers[name] ?? 0) < 0).map(raised);
  if (surd > 1n) above.push(root(whole(surd)));

  if (term.isDecimal && !coefficient.isWhole && placesNeeded(coefficient) !== null) {
    above.unshift(decimal(coefficient.abs()));
  } else {
    if (abs(coefficient.top) !== 1n) above.unshift(whole(abs(coefficient.top)));
    if (!coefficient.isWhole) below.unshift(whole(coefficient.bottom));
  }
  const top = productOf(above, 'next-to');
  const size = below.length > 0 ? fraction(top, productOf(below, 'next-to')) : top;
  return signed(coefficient.isNegative, size);
}

export function termsExpr(terms: readonly Term[]): Expr {
  return sumOf(terms.map(termExpr));
}
