// Fresh questions on transformations.
import type { Inputs } from '../../../maths/task/problem';
import { problem } from '../../../maths/task/task';
import { showPoint, type Point } from '../../../maths/value/point';
import { valueFrom } from '../from-notation';
import type { Ask, Posed } from '../misconception';
import { pointFrom, somePoint, twoPoints } from './points';

function reflection(point: Point, named: string, mirror: Inputs['reflect']['mirror']): Posed {
  return {
    question: `Reflect the point ${showPoint(point)} in the ${named}`,
    task: problem('reflect', { point, mirror }),
  };
}

export const inAxis: Ask = (random) => {
  const [point, axis] = [somePoint(random), random.pick(['x', 'y'])];
  return reflection(point, `${axis}-axis`, { fixed: axis === 'x' ? 'y' : 'x', at: valueFrom(0) });
};

export const inLine: Ask = (random) => {
  const point = somePoint(random);
  const fixed = random.pick(['x', 'y'] as const);
  const at = random.pick([1, -1]);
  return reflection(point, `line ${fixed} = ${at}`, { fixed, at: valueFrom(at) });
};

export const inDiagonal: Ask = (random) => {
  const point = somePoint(random);
  const fixed = random.pick(['y = x', 'y = -x'] as const);
  return reflection(point, `line ${fixed}`, { fixed });
};

export const vectorBetween: Ask = (random) => {
  const { from, to } = twoPoints(random);
  return {
    question: `Find the vector from ${showPoint(from)} to ${showPoint(to)}`,
    task: problem('find-vector', { from, to }),
  };
};

export const turn: Ask = (random) => {
  const [point, centre] = [somePoint(random), pointFrom(1, 1)];
  const way = random.pick(['clockwise', 'anticlockwise']);
  return {
    question: `Rotate the point ${showPoint(point)} by 90° ${way} about ${showPoint(centre)}`,
    task: problem('rotate', { point, centre, quarters: way === 'clockwise' ? -1 : 1 }),
  };
};

export const enlargement: Ask = (random) => {
  const [point, centre] = [somePoint(random), pointFrom(1, 0)];
  const scale = random.int(2, 4);
  return {
    question: `Enlarge the point ${showPoint(point)} by scale factor ${scale} with centre ${showPoint(centre)}`,
    task: problem('enlarge', { point, centre, scale: valueFrom(scale) }),
  };
};
