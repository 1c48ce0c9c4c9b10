// Points, and journeys between them, in tidied words.
import { ORIGIN, type Point } from '../value/point';
import { pattern, valueOf } from './pattern';

export const POINT_SOURCE = '\\( ?# ?[,;] ?# ?\\)';
const POINT = pattern(POINT_SOURCE, 'g');
const STEPS = pattern(
  '# (?:squares? |units? )?(?:to the )?(left|right|up|down)(?! \\d)|(left|right|up|down) #',
  'g',
);

export function pointOf(x: string | undefined, y: string | undefined): Point {
  return { x: valueOf(x), y: valueOf(y) };
}

/** Each distinct point, in order, with its text. */
export function pointsIn(text: string): (Point & { text: string })[] {
  const distinct = new Map(
    [...text.matchAll(POINT)].map((match) => [`${match[1]} ${match[2]}`, match]),
  );
  return [...distinct.values()].map(([found, x, y]) => ({ ...pointOf(x, y), text: found }));
}

export function withoutPoints(text: string): string {
  return text.replace(POINT, ' ');
}

/** "5 left and 3 up" */
export function journeyIn(text: string): { by: Point; text: string } | null {
  const steps = [...withoutPoints(text).matchAll(STEPS)];
  const by = { ...ORIGIN };
  for (const [, size, way, wayFirst, sizeAfter] of steps) {
    const direction = (way ?? wayFirst ?? '').toLowerCase();
    const axis = direction === 'left' || direction === 'right' ? 'x' : 'y';
    const distance = valueOf(size ?? sizeAfter);
    const goesBack = direction === 'left' || direction === 'down';
    by[axis] = by[axis].plus(goesBack ? distance.negated() : distance);
  }
  return steps.length > 0 ? { by, text: steps.map(([step]) => step).join(' ') } : null;
}
