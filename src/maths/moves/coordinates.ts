import { fraction, operation } from '../notation/build';
import { maths } from '../notation/template';
import type { Expr, Line, Phrase } from '../notation/tree';
import { Rational } from '../number/rational';
import { pointAt, type Point } from '../value/point';
import { decimalIfExact } from '../value/quantity';
import { defineMove, stage } from './move';

export interface Segment {
  from: Point;
  to: Point;
}

const TWO = Rational.of(2n);

/** Applies the same calculation to the two x values and to the two y values. */
export function eachWay(
  { from, to }: Segment,
  join: (a: Rational, b: Rational) => Rational,
): Phrase {
  return pointAt(join(from.x, to.x), join(from.y, to.y));
}

export function changeIn(axis: keyof Point, { from, to }: Segment): Expr {
  return operation(decimalIfExact(to[axis]), '-', decimalIfExact(from[axis]));
}

export const findMidpoint = defineMove<Segment, Line>('find-midpoint', (ends) => [
  stage(
    eachWay(ends, (a, b) => a.plus(b).over(TWO)),
    'Find the mean of the x values, and the mean of the y values.',
  ),
]);

export const findGradient = defineMove<Segment>('find-gradient', (ends) => [
  stage(
    fraction(changeIn('y', ends), changeIn('x', ends)),
    'Divide the change in y by the change in x.',
  ),
]);

export const findDistance = defineMove<Segment>('find-distance', (ends) => [
  stage(
    maths`√((${changeIn('x', ends)})^2 + (${changeIn('y', ends)})^2)`,
    'The two changes are the short sides of a right-angled triangle.',
  ),
]);

/** Two ends of the straight line that all the points are on. */
export function lineThrough([from, ...rest]: Point[]): Segment | null {
  const to = rest.at(-1);
  if (!from || !to) return null;
  const isOnLine = ({ x, y }: Point) =>
    y
      .minus(from.y)
      .times(to.x.minus(from.x))
      .equals(to.y.minus(from.y).times(x.minus(from.x)));
  return rest.every(isOnLine) ? { from, to } : null;
}
