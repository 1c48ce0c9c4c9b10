import { phrase, simplest } from '../notation/build';
import type { Line, Phrase } from '../notation/tree';
import { Rational } from '../number/rational';
import { print } from '../print/print';
import { gradientOf, type WrittenLine } from '../value/linear-equation';
import type { Point } from '../value/point';
import { fromCoefficients, highestFirst } from '../value/polynomial';
import { termsExpr } from '../value/written-term';
import { defineMove, stage } from './move';

export function lineWith(gradient: Rational, intercept: Rational): Phrase {
  const terms = highestFirst(fromCoefficients([intercept, gradient], 'x'));
  return phrase(`y = ${print(termsExpr(terms))}`);
}

export function uprightLine(x: Rational): Phrase {
  return phrase(`x = ${print(simplest(x))}`);
}

export const readGradient = defineMove<WrittenLine>('read-gradient', (line) => [
  stage(
    simplest(gradientOf(line)),
    'With y on its own, the gradient is the number that multiplies x.',
  ),
]);

export const readIntercept = defineMove<WrittenLine>('read-intercept', ({ b, c }) => [
  stage(simplest(c.over(b)), 'With y on its own, the intercept is the number without x.'),
]);

export const parallelGradient = defineMove<Rational>('parallel-gradient', (gradient) => [
  stage(simplest(gradient), 'Parallel lines have the same gradient.'),
]);

export const perpendicularGradient = defineMove<Rational>('perpendicular-gradient', (gradient) => [
  stage(
    simplest(Rational.ONE.over(gradient).negated()),
    'The gradients of perpendicular lines multiply to give −1.',
  ),
]);

export const lineThroughPoint = defineMove<{ gradient: Rational; point: Point }, Line>(
  'line-through-point',
  ({ gradient, point }) => [
    stage(
      lineWith(gradient, point.y.minus(gradient.times(point.x))),
      'Put the point into y = mx + c to find c.',
    ),
  ],
);

/** `fixed` is the coordinate that is the same all along the line. */
export const lineAlongAxis = defineMove<{ fixed: keyof Point; at: Rational }, Line>(
  'line-along-axis',
  ({ fixed, at }) => [
    stage(
      fixed === 'x' ? uprightLine(at) : lineWith(Rational.ZERO, at),
      `Every point on the line has the same ${fixed} value.`,
    ),
  ],
);
