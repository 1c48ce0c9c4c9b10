import type { Line, Phrase } from '../notation/tree';
import { Rational } from '../number/rational';
import { pointAt, type Point } from '../value/point';
import { eachWay, type Segment } from './coordinates';
import { defineMove, stage } from './move';

/** `x = at`, `y = at`, or one of the two diagonals. */
export type Mirror = { fixed: keyof Point; at: Rational } | { fixed: 'y = x' | 'y = -x' };

export function reflected({ x, y }: Point, mirror: Mirror): Phrase {
  switch (mirror.fixed) {
    case 'y = x':
      return pointAt(y, x);
    case 'y = -x':
      return pointAt(y.negated(), x.negated());
    case 'x':
      return pointAt(mirror.at.plus(mirror.at).minus(x), y);
    case 'y':
      return pointAt(x, mirror.at.plus(mirror.at).minus(y));
  }
}

export const reflect = defineMove<{ point: Point; mirror: Mirror }, Line>(
  'reflect',
  ({ point, mirror }) => [
    stage(
      reflected(point, mirror),
      'Go straight to the mirror line, and the same distance beyond it.',
    ),
  ],
);

export const translate = defineMove<{ point: Point; by: Point }, Line>(
  'translate',
  ({ point, by }) => [
    stage(
      pointAt(point.x.plus(by.x), point.y.plus(by.y)),
      'The first number moves it across, and the second moves it up.',
    ),
  ],
);

export const findVector = defineMove<Segment, Line>('find-vector', (ends) => [
  stage(
    eachWay(ends, (from, to) => to.minus(from)),
    'Take the start from the end: across first, then up.',
  ),
]);

export interface Turn {
  point: Point;
  centre: Point;
  /** Anticlockwise. */
  quarters: number;
}

export function rotated({ point, centre, quarters }: Turn): Phrase {
  let [x, y] = [point.x.minus(centre.x), point.y.minus(centre.y)];
  for (let turn = 0; turn < ((quarters % 4) + 4) % 4; turn++) [x, y] = [y.negated(), x];
  return pointAt(centre.x.plus(x), centre.y.plus(y));
}

export const rotate = defineMove<Turn, Line>('rotate', (turn) => [
  stage(rotated(turn), 'Turn the journey from the centre to the point.'),
]);

export const enlarge = defineMove<{ point: Point; centre: Point; scale: Rational }, Line>(
  'enlarge',
  ({ point, centre, scale }) => [
    stage(
      eachWay({ from: centre, to: point }, (from, to) => from.plus(to.minus(from).times(scale))),
      'Multiply the journey from the centre by the scale factor.',
    ),
  ],
);
