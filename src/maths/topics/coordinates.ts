import { defineMove, stage } from '../moves/move';
import { fraction, operation } from '../notation/build';
import { maths } from '../notation/template';
import type { Expr, Line, Phrase } from '../notation/tree';
import { Rational } from '../number/rational';
import { print } from '../print/print';
import { decimalIfExact } from '../value/quantity';
import { wholeLine } from '../work/work';
import { askingPart, notUnderstood, pattern } from './phrases';
import { ANSWER_IS_POINT, pointAt, pointsIn, showPoint, type Point } from './points';
import { byCalculation, byMove, problem, type Topic } from './problem';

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

export const findMidpoint = defineMove<Segment, Line>((ends) => [
  stage(
    eachWay(ends, (a, b) => a.plus(b).over(TWO)),
    'Find the mean of the x values, and the mean of the y values.',
  ),
]);

export const findGradient = defineMove<Segment>((ends) => [
  stage(
    fraction(changeIn('y', ends), changeIn('x', ends)),
    'Divide the change in y by the change in x.',
  ),
]);

export const findDistance = defineMove<Segment>((ends) => [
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

const WANTS = (what: string) =>
  pattern(`(?:what (?:is|are)|find|work out|calculate) the (?:co-?ordinates of the )?(?:${what})`);
const WANTS_MIDPOINT = WANTS('mid-?point');
const WANTS_PART = pattern('what is the ([xy])[- ](?:value|co-?ordinate) of the mid-?point');
const WANTS_GRADIENT = pattern(
  '(?:what is|find|work out|calculate|estimate for) the (?:gradient|slope)|y ?= ?mx ?\\+ ?c ?, what is the value of m',
);
const WANTS_DISTANCE = WANTS('distance|length of the line');

export const COORDINATES: Topic = {
  mentions: /mid-?point|gradient|slope|distance|length of the line|mx/i,

  read({ text: question, all }) {
    const text = askingPart(question);
    const points = pointsIn(all);
    const ends = lineThrough(points);
    if (!ends || /parallel|perpendicular|travel|2 (?:straight )?lines/i.test(all)) return null;
    const between = `${showPoint(ends.from)} and ${showPoint(ends.to)}`;

    if (WANTS_GRADIENT.test(text) && (!/curve/i.test(all) || /tangent/i.test(all))) {
      return byCalculation(`Find the gradient between ${between}`, findGradient(ends));
    }
    if (points.length !== 2) return null;
    if (WANTS_DISTANCE.test(text))
      return byCalculation(`Find the distance between ${between}`, findDistance(ends));
    if (WANTS_MIDPOINT.test(text))
      return byMove(`Find the midpoint of ${between}`, findMidpoint(ends), ANSWER_IS_POINT);

    const axis = WANTS_PART.exec(text)?.[1]?.toLowerCase() as keyof Point | undefined;
    if (!axis) return null;
    return problem(`Find the ${axis} value of the midpoint of ${between}`, (work) => {
      const [midpoint] = pointsIn(print(work.do(findMidpoint(ends), wholeLine)));
      return decimalIfExact((midpoint ?? notUnderstood())[axis]);
    });
  },
};
