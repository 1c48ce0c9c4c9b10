import { brackets, negative, power, productOf, whole } from '../notation/build';
import type { Expr } from '../notation/tree';
import { factorsOf } from '../number/integers';
import { Rational } from '../number/rational';
import {
  coefficientsIn,
  collected,
  commonFactor,
  difference,
  fromCoefficients,
  highestFirst,
  product,
  type Polynomial,
} from './polynomial';
import {
  constantTerm,
  degreeOf,
  isConstant,
  lettersOf,
  letterTerm,
  negatedTerm,
  termProduct,
  termQuotient,
  withPowers,
  type Term,
} from './term';
import { termExpr, termsExpr } from './written-term';

const MAX_ROOTS_TRIED = 5_000;

export interface Factorised {
  outside: Term;
  brackets: Polynomial[];
}

/** By the school methods: common factor, two squares or cubes, quadratics, the factor theorem and pairing. */
export function factorise(terms: Polynomial): Factorised {
  const [first, second] = terms;
  if (!first || !second) return { outside: first ?? constantTerm(Rational.ZERO), brackets: [] };

  // -2x - 4 is -2(x + 2), but 4 - 2x stays 2(2 - x).
  const common = commonFactor(terms);
  const isUpsideDown =
    terms.length > 2
      ? highestFirst(terms)[0]?.coefficient.isNegative
      : terms.every((term) => term.coefficient.isNegative);
  const outside = isUpsideDown ? negatedTerm(common) : common;
  const inside = terms.map((term) => termQuotient(term, outside));

  const split =
    twoSquares(inside) ??
    byRoot(inside) ??
    twoCubes(inside) ??
    asQuadratic(inside) ??
    byPairing(inside);
  if (!split) return { outside, brackets: [inside] };
  const parts = split.map(factorise);
  return {
    outside: parts.map((part) => part.outside).reduce(termProduct, outside),
    brackets: parts.flatMap((part) => part.brackets),
  };
}

export function samePolynomial(a: Polynomial, b: Polynomial): boolean {
  return difference(a, b).length === 0;
}

export function factorisedExpr({ outside, brackets: all }: Factorised): Expr {
  const distinct = all.filter(
    (one, i) => all.findIndex((other) => samePolynomial(one, other)) === i,
  );
  const factors = distinct.map((one) => {
    const count = all.filter((other) => samePolynomial(one, other)).length;
    const bracket = brackets(termsExpr(one));
    return count > 1 ? power(bracket, whole(BigInt(count))) : bracket;
  });
  if (factors.length === 0) return termExpr(outside);

  const size = outside.coefficient.isNegative ? negatedTerm(outside) : outside;
  if (!isConstant(size) || !size.coefficient.is(1n)) factors.unshift(termExpr(size));
  const expr = productOf(factors, 'next-to');
  if (outside.coefficient.isNegative) return negative(expr);
  return expr.kind === 'brackets' ? expr.inside : expr;
}

/** 9x^2 → 3x */
export function squareRootOfTerm(term: Term): Term | null {
  return exactRoot(term, 2);
}

function exactRoot(term: Term, index: number): Term | null {
  const coefficient = term.surd === 1n ? term.coefficient.root(index) : null;
  const powers = Object.entries(term.powers).map(([name, n]) => [name, n / index] as const);
  if (!coefficient || !powers.every(([, n]) => Number.isInteger(n))) return null;
  return withPowers({ ...term, coefficient }, Object.fromEntries(powers));
}

/** The a and b of a² - b². */
export function asTwoSquares(terms: Polynomial): [Term, Term] | null {
  const added = terms.find((term) => term.coefficient.isPositive);
  const taken = terms.find((term) => term.coefficient.isNegative);
  if (terms.length !== 2 || !added || !taken) return null;
  const [a, b] = [squareRootOfTerm(added), squareRootOfTerm(negatedTerm(taken))];
  return a && b && [a, b];
}

function twoSquares(terms: Polynomial): Polynomial[] | null {
  const squares = asTwoSquares(terms);
  return squares && [squares, [squares[0], negatedTerm(squares[1])]];
}

/** a³ + b³ → (a + b)(a² - ab + b²), where b may be negative. */
function twoCubes(terms: Polynomial): Polynomial[] | null {
  const [a, b] = terms.length === 2 ? terms.map((term) => exactRoot(term, 3)) : [];
  if (!a || !b) return null;
  return [
    [a, b],
    [termProduct(a, a), negatedTerm(termProduct(a, b)), termProduct(b, b)],
  ];
}

/** ax² + bxy + cy², where x and y may be any terms: 1, a letter, or x² itself. */
function asQuadratic(terms: Polynomial): Polynomial[] | null {
  if (terms.length !== 3) return null;
  const [name = ''] = lettersOf(highestFirst(terms)[0] as Term);
  const byPower = [...terms].sort((a, b) => (b.powers[name] ?? 0) - (a.powers[name] ?? 0));
  const [first, middle, last] = byPower as [Term, Term, Term];
  const [x, y] = [first, last].map((term) =>
    squareRootOfTerm({ ...term, coefficient: Rational.ONE }),
  );
  if (!x || !y) return null;

  const [a, b, c] = [first.coefficient, middle.coefficient, last.coefficient];
  const gap = discriminant(a, b, c).root(2);
  if (!gap) return null;
  const [one, other] = [b.minus(gap), b.plus(gap)].map((sum) => sum.over(Rational.of(2n)));
  const factors = [
    [
      { ...x, coefficient: a },
      { ...y, coefficient: one as Rational },
    ],
    [x, { ...y, coefficient: (other as Rational).over(a) }],
  ] as const;
  return samePolynomial(product(...factors), terms) ? [...factors] : null;
}

export function discriminant(a: Rational, b: Rational, c: Rational): Rational {
  return b.times(b).minus(Rational.of(4n).times(a).times(c));
}

/** Cubics and above in one letter: find a rational root, and divide by its factor. */
function byRoot(terms: Polynomial): Polynomial[] | null {
  const leading = highestFirst(terms)[0] as Term;
  const [name = ''] = lettersOf(leading);
  const byPower = degreeOf(leading) > 2 ? coefficientsIn(terms, name) : null;
  if (!byPower?.[0] || byPower.length > 7) return null;

  const bottoms = factorsOf(leading.coefficient.top);
  const candidates = factorsOf(byPower[0].top)
    .slice(0, Math.ceil(MAX_ROOTS_TRIED / bottoms.length))
    .flatMap((top) => bottoms.map((bottom) => Rational.of(top, bottom)))
    .flatMap((size) => [size, size.negated()]);
  for (const root of candidates) {
    const quotient = dividedByRoot(byPower, root);
    if (!quotient) continue;
    return [[letterTerm(name), constantTerm(root.negated())], fromCoefficients(quotient, name)];
  }
  return null;
}

/** Synthetic division by (x - root). Null if something is left over. */
function dividedByRoot(byPower: Rational[], root: Rational): Rational[] | null {
  const quotient: Rational[] = [];
  let carried = Rational.ZERO;
  for (const coefficient of [...byPower].reverse()) {
    carried = carried.times(root).plus(coefficient);
    quotient.unshift(carried);
  }
  return carried.isZero ? quotient.slice(1) : null;
}

/** ab + ac + db + dc → (a + d)(b + c) */
function byPairing(terms: Polynomial): Polynomial[] | null {
  const [first, ...others] = terms;
  if (!first || others.length !== 3) return null;
  for (const partner of others) {
    const outside = commonFactor([first, partner]);
    const inside = [first, partner].map((term) => termQuotient(term, outside));
    const rest = commonFactor(others.filter((term) => term !== partner));
    for (const second of [rest, negatedTerm(rest)]) {
      const other = collected([outside, second]);
      if (samePolynomial(product(other, inside), terms)) return [other, inside];
    }
  }
  return null;
}
