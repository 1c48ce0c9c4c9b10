// Sines, cosines and tangents, of angles in degrees.
import { fraction, root, whole } from '../notation/build';
import type { Call, Expr, Line, TrigRatio } from '../notation/tree';
import { contains } from '../notation/walk';
import { Unworkable } from '../unworkable';
import { approximate } from './approximate';

const TOLERANCE = 1e-12;

const [ZERO, ONE, TWO, THREE] = [whole(0n), whole(1n), whole(2n), whole(3n)];
const SPECIAL_ANGLES = [0, 30, 45, 60, 90];
const SINES = [ZERO, fraction(ONE, TWO), fraction(root(TWO), TWO), fraction(root(THREE), TWO), ONE];
const EXACT_VALUES: Record<TrigRatio, Expr[]> = {
  sin: SINES,
  cos: SINES.toReversed(),
  tan: [ZERO, fraction(root(THREE), THREE), ONE, root(THREE)],
};

export function isTrigonometric(part: Line): part is Call & { name: TrigRatio } {
  return part.kind === 'call' && part.name !== 'abs';
}

export function hasTrigonometry(line: Line): boolean {
  return contains(line, isTrigonometric);
}

/** `cos 30°` → `√3/2`, and `tan^-1(1)` → `45`. Null where only a calculator can say. */
export function exactForm({ name, inside, isInverse }: Call & { name: TrigRatio }): Expr | null {
  const given = approximate(inside);
  const values = EXACT_VALUES[name];
  if (isInverse) {
    const place = values.findIndex((value) => Math.abs(approximate(value) - given) < TOLERANCE);
    const angle = SPECIAL_ANGLES[place];
    return angle === undefined ? null : whole(BigInt(angle));
  }
  if (name === 'tan' && given % 180 === 90) throw new Unworkable('That angle has no tangent.');
  return values[SPECIAL_ANGLES.indexOf(given)] ?? null;
}
