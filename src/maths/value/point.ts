import { phrase } from '../notation/build';
import type { Phrase } from '../notation/tree';
import { Rational } from '../number/rational';
import { written } from '../print/written';

export interface Point {
  x: Rational;
  y: Rational;
}

export function showPoint({ x, y }: Point): string {
  return `(${written(x)}, ${written(y)})`;
}

export function pointAt(x: Rational, y: Rational): Phrase {
  const point = { x, y };
  return { kind: 'phrase', meaning: showPoint(point), point };
}

/** In order from left to right, so that any order of writing them is the same answer. */
export function somePoints(points: Point[]): Phrase {
  const shown = points.toSorted((a, b) => a.x.compare(b.x) || a.y.compare(b.y)).map(showPoint);
  return phrase([...new Set(shown)].join(' and '));
}

export const ORIGIN: Point = { x: Rational.ZERO, y: Rational.ZERO };
