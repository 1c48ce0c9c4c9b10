import { MAX_TERMS, tooManyTerms } from '../limits';
import { gcd, lcm } from '../number/integers';
import { Rational } from '../number/rational';
import {
  constantTerm,
  degreeOf,
  kindOf,
  lettersOf,
  letterTerm,
  negatedTerm,
  termProduct,
  withCoefficient,
  withPowers,
  type Term,
} from './term';

/** A sum of terms. The empty sum is 0. */
export type Polynomial = readonly Term[];

export const ONE: Polynomial = [constantTerm(Rational.ONE)];

/** Like terms together, in order of first appearance. */
export function likeGroups(terms: Polynomial): [Term, ...Term[]][] {
  const groups = new Map<string, [Term, ...Term[]]>();
  for (const term of terms) {
    const kind = kindOf(term);
    const group = groups.get(kind);
    if (group) group.push(term);
    else groups.set(kind, [term]);
  }
  return [...groups.values()];
}

export function totalOf(values: readonly Rational[]): Rational {
  return values.reduce((sum, value) => sum.plus(value), Rational.ZERO);
}

export function collected(terms: Polynomial): Term[] {
  const sums = likeGroups(terms).map((group): Term => {
    const [first, second] = group;
    if (!second) return first;
    const coefficient = totalOf(group.map((term) => term.coefficient));
    return {
      coefficient,
      powers: first.powers,
      surd: first.surd,
      isDecimal: group.some((term) => term.isDecimal),
    };
  });
  return sums.filter((term) => !term.coefficient.isZero);
}

export function highestFirst(terms: Polynomial): Term[] {
  return [...terms].sort((a, b) => degreeOf(b) - degreeOf(a));
}

export function difference(a: Polynomial, b: Polynomial): Term[] {
  return collected([...a, ...b.map(negatedTerm)]);
}

/** Every term of one times every term of the other, not collected. */
export function crossProducts(a: Polynomial, b: Polynomial): Term[] {
  const products: Term[] = [];
  for (const left of a) for (const right of b) products.push(termProduct(left, right));
  return products;
}

export function product(a: Polynomial, b: Polynomial): Polynomial {
  if (a === ONE) return b;
  if (b === ONE) return a;
  const terms = collected(crossProducts(a, b));
  if (terms.length > MAX_TERMS) throw tooManyTerms();
  return terms;
}

export function raised(base: Polynomial, exponent: number): Polynomial {
  if (exponent >= MAX_TERMS) throw tooManyTerms();
  let result = ONE;
  for (let count = 0; count < exponent; count++) result = product(result, base);
  return result;
}

/** The largest term that divides them all, with a positive coefficient. */
export function commonFactor(terms: Polynomial): Term {
  const top = terms.reduce((common, term) => gcd(common, term.coefficient.top), 0n);
  const bottom = terms.reduce((common, term) => lcm(common, term.coefficient.bottom), 1n);
  const powers: Record<string, number> = {};
  for (const name of new Set(terms.flatMap(lettersOf))) {
    powers[name] = Math.min(...terms.map((term) => term.powers[name] ?? 0));
  }
  return withPowers(constantTerm(Rational.of(top || 1n, bottom)), powers);
}

/** `3x^2 - 1` → [-1, 0, 3]. Null if anything but whole powers of this letter appears. */
export function coefficientsIn(terms: Polynomial, name: string): Rational[] | null {
  const byPower: Rational[] = [];
  for (const term of terms) {
    const exponent = term.powers[name] ?? 0;
    const hasOthers = term.surd > 1n || lettersOf(term).some((other) => other !== name);
    if (hasOthers || exponent < 0) return null;
    while (byPower.length <= exponent) byPower.push(Rational.ZERO);
    byPower[exponent] = term.coefficient.plus(byPower[exponent] ?? Rational.ZERO);
  }
  return byPower;
}

/** [-1, 0, 3] → `3x^2 - 1` */
export function fromCoefficients(byPower: readonly Rational[], name: string): Term[] {
  const terms = byPower.map((value, exponent) =>
    withCoefficient(letterTerm(name, exponent), value),
  );
  return terms.filter((term) => !term.coefficient.isZero).reverse();
}
