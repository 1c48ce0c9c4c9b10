import { LimitError } from '../../domain/input-error';
import { spend } from '../number/effort';
import { gcd, splitSquare } from '../number/integers';
import { Rational } from '../number/rational';

const MAX_POWER = 1_000;

/** A number times letters, such as `-3x^2y`, or times a surd, such as `2√3`. */
export interface Term {
  coefficient: Rational;
  /** Each letter's power. No power is 0. */
  powers: Readonly<Record<string, number>>;
  /** The square-free number under the root sign, or 1. */
  surd: bigint;
  /** Whether the coefficient is to be written as a decimal. */
  isDecimal: boolean;
}

export function constantTerm(coefficient: Rational, isDecimal = false): Term {
  return { coefficient, powers: {}, surd: 1n, isDecimal };
}

export function letterTerm(name: string, exponent = 1): Term {
  return withPowers(constantTerm(Rational.ONE), { [name]: exponent });
}

/** The square root of a value that is not negative: √(3/4) → √3/2. */
export function rootTerm(value: Rational): Term {
  const { outside, inside } = splitSquare(value.top * value.bottom);
  if (value.isZero) return constantTerm(value);
  return { ...constantTerm(Rational.of(outside, value.bottom)), surd: inside };
}

export function withCoefficient(term: Term, coefficient: Rational): Term {
  return { coefficient, powers: term.powers, surd: term.surd, isDecimal: term.isDecimal };
}

export function withPowers(term: Term, given: Readonly<Record<string, number>>): Term {
  const powers: Record<string, number> = {};
  for (const name in given) {
    const exponent = given[name] ?? 0;
    if (Math.abs(exponent) > MAX_POWER) {
      throw new LimitError('A power here is too large: the limit for a letter is 1,000.');
    }
    if (exponent !== 0) powers[name] = exponent;
  }
  return { coefficient: term.coefficient, powers, surd: term.surd, isDecimal: term.isDecimal };
}

export function negatedTerm(term: Term): Term {
  return withCoefficient(term, term.coefficient.negated());
}

export function lettersOf(term: Term): string[] {
  return Object.keys(term.powers).sort();
}

export function isConstant(term: Term): boolean {
  return term.surd === 1n && Object.keys(term.powers).length === 0;
}

export function degreeOf(term: Term): number {
  return Object.values(term.powers).reduce((sum, exponent) => sum + exponent, 0);
}

/** The same for like terms. */
export function kindOf(term: Term): string {
  spend(40);
  const letters = lettersOf(term).map((name) => `${name}${term.powers[name]}`);
  return term.surd === 1n ? letters.join('') : `${letters.join('')}√${term.surd}`;
}

export function termProduct(a: Term, b: Term): Term {
  if (isConstant(a) && !a.isDecimal) return withCoefficient(b, a.coefficient.times(b.coefficient));

  const powers = { ...a.powers };
  for (const [name, exponent] of Object.entries(b.powers)) {
    powers[name] = (powers[name] ?? 0) + exponent;
  }
  const shared = gcd(a.surd, b.surd);
  const product = {
    coefficient: a.coefficient.times(b.coefficient).times(Rational.of(shared)),
    surd: Rational.of((a.surd / shared) * (b.surd / shared)).top,
    isDecimal: a.isDecimal || b.isDecimal,
    powers,
  };
  return withPowers(product, powers);
}

export function termPower(term: Term, exponent: number): Term {
  const toThe = (value: Rational, n: number) => value.toThe(Rational.of(BigInt(n))) as Rational;
  const pairsOfRoots = toThe(Rational.of(term.surd), Math.floor(exponent / 2));
  const raised = {
    ...term,
    coefficient: toThe(term.coefficient, exponent).times(pairsOfRoots),
    surd: exponent % 2 === 0 ? 1n : term.surd,
  };
  const powers = Object.entries(term.powers).map(([name, old]) => [name, old * exponent] as const);
  return withPowers(raised, Object.fromEntries(powers));
}

export function termQuotient(a: Term, b: Term): Term {
  return termProduct(a, termPower(b, -1));
}
