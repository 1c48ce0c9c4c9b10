// Small pieces for drawing fresh questions.
import type { Random } from '../../domain/random';
import { gcd } from '../../maths/number/integers';
import type { Ask } from './misconception';
import { workOut } from './posing';

/** Top and bottom of a proper fraction in lowest terms. */
export function fractionParts(
  random: Random,
  bottoms = [2, 3, 4, 5, 6, 7, 8, 9, 10],
): [number, number] {
  const bottom = random.pick(bottoms);
  const tops = Array.from({ length: bottom - 1 }, (_, index) => index + 1);
  return [random.pick(tops.filter((top) => gcd(BigInt(top), BigInt(bottom)) === 1n)), bottom];
}

export function properFraction(random: Random, bottoms?: number[]): string {
  return fractionParts(random, bottoms).join('/');
}

export function mixedNumber(random: Random, low = 1, high = 5): string {
  return `${random.int(low, high)} ${properFraction(random, [3, 4, 5, 6, 8])}`;
}

/** A decimal with exactly this many places, and a whole part between the bounds. */
export function decimalNumber(random: Random, places: number, low = 0, high = 9): string {
  const digits = Array.from({ length: places - 1 }, () => random.int(0, 9));
  return `${random.int(low, high)}.${digits.join('')}${random.int(1, 9)}`;
}

/** From 2 to 9. */
export function small(random: Random): number {
  return random.int(2, 9);
}

/** `+ 4` or `- 4` */
export function plusOrMinus(random: Random): string {
  return `${random.pick(['+', '-'])} ${small(random)}`;
}

/** A coefficient as it is written in a sum: `+ x`, `- 3x`. */
export function term(coefficient: number, letter = ''): string {
  const size = Math.abs(coefficient) === 1 && letter ? '' : Math.abs(coefficient);
  return coefficient === 0 ? '' : ` ${coefficient < 0 ? '-' : '+'} ${size}${letter}`;
}

export function wholeNumbers(
  operator: string,
  [a, b]: [number, number],
  [c, d]: [number, number],
): Ask {
  return (random) => workOut(`${random.int(a, b)} ${operator} ${random.int(c, d)}`);
}

/** Two different fractions, the larger first. */
export function twoFractions(operator: string): Ask {
  return (random) => {
    const pair = [fractionParts(random), fractionParts(random, [3, 4, 5, 6, 12])];
    const [first, second] = pair
      .sort(([a, b], [c, d]) => c * b - a * d)
      .map((one) => one.join('/'));
    return workOut(`${first} ${operator} ${first === second ? '1/20' : second}`);
  };
}

/** From -9 to 9, but not -1, 0 or 1. */
export function signedSmall(random: Random): number {
  return random.pick([-1, 1]) * small(random);
}

/** Whole numbers in this range, all different. */
export function different(random: Random, count: number, low: number, high: number): number[] {
  const all = Array.from({ length: high - low + 1 }, (_, index) => low + index);
  return random.shuffle(all).slice(0, count);
}
