// Writing terms that have fractional powers, and judging whether they are written simply.
import {
  fraction,
  letter,
  power,
  productOf,
  root,
  signed,
  simplest,
  sumOf,
  whole,
} from '../notation/build';
import { isSum, type Expr, type Line } from '../notation/tree';
import { childrenOf, contains, hasLetters, summandsOf, withoutBrackets } from '../notation/walk';
import { abs, lcm } from '../number/integers';
import { Rational } from '../number/rational';
import { giveUp, unlessStuck } from '../unworkable';
import { asWrittenNumber, isCollected, isInLowestTerms } from './form';
import { floorOf, isPrimeName, radicalsOf, type Radical } from './radicals';

const HIGHEST_ROOT = 100n;

/** `x√x` or `x^(3/2)`. */
export type RadicalStyle = 'root' | 'power';

export function hasFractionalPower(line: Line): boolean {
  return contains(
    line,
    (part) => part.kind === 'power' && asWrittenNumber(part.exponent)?.value.isWhole === false,
  );
}

export function radicalsExpr(terms: Radical[], style: RadicalStyle): Expr {
  return sumOf(terms.map((term) => radicalExpr(term, style)));
}

function radicalExpr({ coefficient, powers }: Radical, style: RadicalStyle): Expr {
  const above = abs(coefficient.top) === 1n ? [] : [whole(abs(coefficient.top))];
  const below = coefficient.isWhole ? [] : [whole(coefficient.bottom)];
  const underRoot: [string, Rational][] = [];
  for (const [name, total] of powers) {
    const outside = style === 'root' ? floorOf(total) : total;
    if (!outside.isZero) (outside.isNegative ? below : above).push(powerOf(name, outside.abs()));
    if (!outside.equals(total)) underRoot.push([name, total.minus(outside)]);
  }
  if (underRoot.length > 0) above.push(oneRoot(underRoot));

  const top = productOf(above, 'next-to');
  const size = below.length > 0 ? fraction(top, productOf(below, 'next-to')) : top;
  return signed(coefficient.isNegative, size);
}

function powerOf(name: string, index: Rational): Expr {
  const base = isPrimeName(name) ? whole(BigInt(name)) : letter(name);
  return index.is(1n) ? base : power(base, simplest(index));
}

/** 2^(1/2) and x^(1/2) → √(2x) */
function oneRoot(factors: [string, Rational][]): Expr {
  const index = factors.reduce((common, [, { bottom }]) => lcm(common, bottom), 1n);
  if (index > HIGHEST_ROOT) giveUp();
  let number = Rational.ONE;
  const letters: Expr[] = [];
  for (const [name, part] of factors) {
    const count = part.times(Rational.of(index));
    if (isPrimeName(name))
      number = number.times(Rational.of(BigInt(name)).toThe(count) ?? giveUp());
    else letters.push(powerOf(name, count));
  }
  const inside = number.is(1n) ? letters : [simplest(number), ...letters];
  return root(productOf(inside, 'next-to'), Number(index));
}

/** Like terms are collected, nothing can come out of a root, and every power is worked out. */
export function isSimplestRadical(expr: Expr): boolean {
  if (contains(expr, isUnfinished)) return false;
  const terms = unlessStuck(() => radicalsOf(expr));
  const summands = summandsOf(withoutBrackets(expr));
  if (terms && summands.length > Math.max(terms.length, 1)) return false;
  // A product such as 2(1 + √x) is as simple as its expansion.
  if (summands.length === 1 && terms && terms.length > 1) return sumsIn(expr) === 1;
  return summands.every((summand) => !repeatsBase(summand.expr));
}

/** A sum under a power or a fraction bar counts twice, as it still has to be multiplied out. */
function sumsIn(expr: Expr): number {
  if (isSum(expr)) return 1;
  const [first = 0, second = 0] = childrenOf(expr).map((part) => sumsIn(part as Expr));
  if (expr.kind === 'power') return 2 * first;
  return first + (expr.kind === 'fraction' ? 2 * second : second);
}

function isUnfinished(part: Line): boolean {
  if (part.kind === 'root') {
    const [term, other] = unlessStuck(() => radicalsOf(part)) ?? [];
    if (!term || other) return false;
    const powers = [...term.powers.values()];
    return !term.coefficient.abs().is(1n) || powers.some(({ wholePart }) => wholePart !== 0n);
  }
  if (part.kind !== 'power') return false;
  if (contains(part.base, ({ kind }) => kind === 'power')) return true;
  const index = asWrittenNumber(part.exponent);
  return index
    ? !isInLowestTerms(index)
    : !hasLetters(part.exponent) || !isCollected(part.exponent);
}

/** `x^2 × x^(1/2)` and `√2 × √x` can be joined, but `x√x` cannot. */
function repeatsBase(term: Expr): boolean {
  const bases: string[] = [];
  const visit = (part: Line): void => {
    if (part.kind === 'letter') bases.push(part.name);
    else if (part.kind === 'root')
      bases.push(hasLetters(part) ? `√${part.index}` : `√${part.index}n`);
    else if (part.kind !== 'power') childrenOf(part).forEach(visit);
    else if (part.base.kind === 'number') bases.push(part.base.text);
    else visit(part.base);
  };
  visit(term);
  return new Set(bases).size < bases.length;
}
