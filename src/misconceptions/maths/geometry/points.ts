// Points for fresh questions.
import type { Random } from '../../../domain/random';
import type { Segment } from '../../../maths/moves/coordinates';
import { showPoint, type Point } from '../../../maths/value/point';
import { valueFrom } from '../from-notation';
import { different } from '../questions';

export function pointFrom(x: number, y: number): Point {
  return { x: valueFrom(x), y: valueFrom(y) };
}

/** Away from the axes and the diagonals. */
export function somePoint(random: Random): Point {
  const [x = 2, y = 3] = different(random, 2, 2, 9);
  return pointFrom(x * random.pick([1, 1, -1]), y * random.pick([1, 1, -1]));
}

export function twoPoints(random: Random): Segment {
  const [from, to] = [somePoint(random), somePoint(random)];
  return showPoint(from) === showPoint(to) ? twoPoints(random) : { from, to };
}
