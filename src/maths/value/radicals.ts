// Sums of terms whose powers may be fractions: 3x√x + ∛2. Letters are taken to be positive.
import { MAX_TERMS, tooManyTerms } from '../limits';
import { isSum, type Expr, type Line } from '../notation/tree';
import { contains, hasLetters, withoutBrackets } from '../notation/walk';
import { factorsOf } from '../number/integers';
import { Rational } from '../number/rational';
import { giveUp } from '../unworkable';
import { asQuantity } from './quantity';

/** `factorsOf` is complete up to here. */
const LARGEST_UNDER_ROOT = 100_000_000n;
const MINUS_ONE = Rational.of(-1n);

export interface Radical {
  coefficient: Rational;
  /** By letter, or by a prime's digits. A prime's power is between 0 and 1. */
  powers: ReadonlyMap<string, Rational>;
}

/** Whether it has a root or a power that whole powers and square roots of numbers cannot hold. */
export function hasRadicals(line: Line): boolean {
  return contains(line, (part) => {
    if (part.kind === 'fraction') return isSurdSum(part.bottom);
    if (part.kind === 'root') return isBeyondSurds(part.inside, part.index);
    if (part.kind !== 'power') return false;
    const index = asQuantity(part.exponent)?.value;
    if (!index) return hasLetters(part.exponent);
    return !index.isWhole && isBeyondSurds(part.base, Number(index.bottom));
  });
}

function isSurdSum(expr: Expr): boolean {
  return isSum(expr) && contains(expr, ({ kind }) => kind === 'root');
}

function isBeyondSurds(inside: Expr, index: number): boolean {
  if (hasLetters(inside)) return true;
  return index > 2 && asQuantity(withoutBrackets(inside))?.value.root(index) === null;
}

export function isPrimeName(name: string): boolean {
  return /^\d/.test(name);
}

/** The collected terms. @throws Unworkable for a root of a sum, or a letter in a power. */
export function radicalsOf(expr: Expr): Radical[] {
  const number = asQuantity(expr);
  if (number) return collected([constant(number.value)]);
  switch (expr.kind) {
    case 'letter':
      return [{ coefficient: Rational.ONE, powers: new Map([[expr.name, Rational.ONE]]) }];
    case 'brackets':
      return radicalsOf(expr.inside);
    case 'negative':
      return negated(radicalsOf(expr.inside));
    case 'root':
      return raised(radicalsOf(expr.inside), Rational.of(1n, BigInt(expr.index)));
    case 'power':
      return raised(radicalsOf(expr.base), valueOf(radicalsOf(expr.exponent)));
    case 'fraction':
      return product(radicalsOf(expr.top), inverse(radicalsOf(expr.bottom)));
    case 'operation': {
      const [left, right] = [radicalsOf(expr.left), radicalsOf(expr.right)];
      if (expr.operator === '+') return collected([...left, ...right]);
      if (expr.operator === '-') return collected([...left, ...negated(right)]);
      return product(left, expr.operator === '÷' ? inverse(right) : right);
    }
    default:
      return giveUp();
  }
}

function constant(coefficient: Rational): Radical {
  return { coefficient, powers: new Map() };
}

function valueOf([first, second]: Radical[]): Rational {
  if (second || first?.powers.size) giveUp();
  return first?.coefficient ?? Rational.ZERO;
}

function negated(terms: Radical[]): Radical[] {
  return product(terms, [constant(MINUS_ONE)]);
}

/** Adds up the powers of each base, and moves whole powers of primes into the coefficient. */
function termOf(number: Rational, factors: [string, Rational][]): Radical {
  const totals = new Map<string, Rational>();
  for (const [name, power] of factors)
    totals.set(name, power.plus(totals.get(name) ?? Rational.ZERO));

  let coefficient = number;
  const powers = new Map<string, Rational>();
  for (const [name, total] of [...totals].sort(([a], [b]) => (a < b ? -1 : 1))) {
    const wholes = isPrimeName(name) ? floorOf(total) : Rational.ZERO;
    if (!wholes.isZero) {
      coefficient = coefficient.times(Rational.of(BigInt(name)).toThe(wholes) ?? giveUp());
    }
    if (!total.equals(wholes)) powers.set(name, total.minus(wholes));
  }
  return { coefficient, powers };
}

export function floorOf(value: Rational): Rational {
  return Rational.of(value.wholePart - (value.isNegative && !value.isWhole ? 1n : 0n));
}

function collected(terms: Radical[]): Radical[] {
  const byKind = new Map<string, Radical>();
  for (const { coefficient, powers } of terms) {
    const kind = [...powers].map(([name, { top, bottom }]) => `${name}^${top}/${bottom}`).join();
    const before = byKind.get(kind)?.coefficient ?? Rational.ZERO;
    byKind.set(kind, { coefficient: before.plus(coefficient), powers });
  }
  return [...byKind.values()].filter(({ coefficient }) => !coefficient.isZero);
}

function product(left: Radical[], right: Radical[]): Radical[] {
  if (left.length * right.length > MAX_TERMS) throw tooManyTerms();
  const times = (a: Radical, b: Radical) =>
    termOf(a.coefficient.times(b.coefficient), [...a.powers, ...b.powers]);
  return collected(left.flatMap((a) => right.map((b) => times(a, b))));
}

/** A sum of two square roots is rationalised with its conjugate. */
function inverse(terms: Radical[]): Radical[] {
  const [first, second, third] = terms;
  if (!first || third) giveUp();
  if (!second) return [raisedTerm(first, MINUS_ONE)];
  const conjugate = [first, ...negated([second])];
  const rationalised = product(terms, conjugate);
  return rationalised.length === 1 ? product(conjugate, inverse(rationalised)) : giveUp();
}

function raised(terms: Radical[], index: Rational): Radical[] {
  const [first, second] = terms;
  if (!first) return index.isPositive ? [] : giveUp();
  if (!second) return [raisedTerm(first, index)];
  if (!index.isWhole) giveUp();
  if (index.isNegative) return raised(inverse(terms), index.negated());
  if (index.top >= MAX_TERMS) throw tooManyTerms();

  let result = [constant(Rational.ONE)];
  for (let count = 0n; count < index.top; count++) result = product(result, terms);
  return result;
}

function raisedTerm({ coefficient, powers }: Radical, index: Rational): Radical {
  const scaled = (factors: [string, Rational][]) =>
    factors.map(([name, power]): [string, Rational] => [name, power.times(index)]);
  const exact = coefficient.toThe(index);
  if (exact) return termOf(exact, scaled([...powers]));

  const sign = (coefficient.isNegative ? MINUS_ONE.toThe(index) : Rational.ONE) ?? giveUp();
  const primes = [
    ...primesOf(coefficient.abs().top, Rational.ONE),
    ...primesOf(coefficient.bottom, MINUS_ONE),
  ];
  return termOf(sign, scaled([...primes, ...powers]));
}

/** Each prime factor, as often as it divides the number. */
function primesOf(number: bigint, power: Rational): [string, Rational][] {
  if (number > LARGEST_UNDER_ROOT) giveUp();
  const primes: [string, Rational][] = [];
  let rest = number;
  for (const factor of factorsOf(number).slice(1)) {
    for (; rest % factor === 0n; rest /= factor) primes.push([String(factor), power]);
  }
  return primes;
}
