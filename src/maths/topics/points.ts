import { phrase } from '../notation/build';
import type { Line, Phrase } from '../notation/tree';
import { Rational } from '../number/rational';
import { unlessStuck } from '../unworkable';
import { pattern, valueOf, written } from './phrases';
import { tidied } from './wording';

export interface Point {
  x: Rational;
  y: Rational;
}

const POINT_SOURCE = '\\( ?# ?[,;] ?# ?\\)';
const POINT = pattern(POINT_SOURCE, 'g');
// A column vector arrives as two lines in brackets.
const POINT_ANSWER = pattern('^(?:[a-z] ?=? ?)?[([]? ?\\+?#(?: ?[,;] ?| )\\+?# ?[)\\]]?$');

export function pointPattern(source: string): RegExp {
  return pattern(source.replace(/POINT/g, POINT_SOURCE));
}

export function pointOf(x: string | undefined, y: string | undefined): Point {
  return { x: valueOf(x), y: valueOf(y) };
}

/** Each distinct point, in order. */
export function pointsIn(text: string): Point[] {
  const points = [...text.matchAll(POINT)].map(([, x, y]) => pointOf(x, y));
  return [...new Map(points.map((point) => [showPoint(point), point])).values()];
}

export function withoutPoints(text: string): string {
  return text.replace(POINT, ' ');
}

export function showPoint({ x, y }: Point): string {
  return `(${written(x)}, ${written(y)})`;
}

export function pointAt(x: Rational, y: Rational): Phrase {
  return phrase(showPoint({ x, y }));
}

/** In order from left to right, so that any order of writing them is the same answer. */
export function somePoints(points: Point[]): Phrase {
  const shown = points.toSorted((a, b) => a.x.compare(b.x) || a.y.compare(b.y)).map(showPoint);
  return phrase([...new Set(shown)].join(' and '));
}

/** Reads one point or vector, or several points. */
export function readPoints(plain: string): Line | null {
  const text = tidied(plain, plain.includes(';') ? { decimal: 'comma' } : {});
  return unlessStuck(() => {
    const [, x, y] = POINT_ANSWER.exec(text) ?? [];
    if (x) return somePoints([pointOf(x, y)]);
    const points = pointsIn(text);
    return points.length > 0 && /^(?:\s|,|and|or)*$/.test(withoutPoints(text))
      ? somePoints(points)
      : null;
  });
}

export const ANSWER_IS_POINT = { readAnswer: readPoints };
