import { defineMove, stage } from '../moves/move';
import { phrase, simplest } from '../notation/build';
import type { Line, Phrase } from '../notation/tree';
import { Rational } from '../number/rational';
import { print } from '../print/print';
import type { Task } from '../question/task';
import { readPlain } from '../read/read-maths';
import { unlessStuck } from '../unworkable';
import { polynomialValue } from '../value/exact-value';
import { fromCoefficients, highestFirst } from '../value/polynomial';
import { lettersOf } from '../value/term';
import { termsExpr } from '../value/written-term';
import { lineThrough } from './coordinates';
import {
  askingPart,
  countNumbers,
  exprOf,
  notUnderstood,
  only,
  pattern,
  relationsIn,
  valueOf,
  written,
} from './phrases';
import { pointsIn, showPoint, type Point } from './points';
import { byMove, type Topic } from './problem';
import { asLinearEquation, type LinearEquation } from './simultaneous';
import type { Wording } from './wording';

const XY = ['x', 'y'];

export function lineWith(gradient: Rational, intercept: Rational): Phrase {
  const terms = highestFirst(fromCoefficients([intercept, gradient], 'x'));
  return phrase(`y = ${print(termsExpr(terms))}`);
}

export function uprightLine(x: Rational): Phrase {
  return phrase(`x = ${print(simplest(x))}`);
}

export function asStraightLine(line: Line | null | undefined): LinearEquation | null {
  const equation = line?.kind === 'relation' ? asLinearEquation(line, XY) : null;
  return equation && !(equation.a.isZero && equation.b.isZero) ? equation : null;
}

export function gradientOf({ a, b }: LinearEquation): Rational {
  return a.over(b).negated();
}

/** However it is arranged, an equation of the same line is the same answer. */
export function readLine(plain: string): Line | null {
  return unlessStuck(() => {
    const readings = readPlain(plain, {});
    const written = readings.kind === 'read' ? readings.readings[0] : null;
    const line = asStraightLine(written);
    if (!line) return written?.kind === 'relation' ? phrase(print(written)) : null;
    return line.b.isZero
      ? uprightLine(line.c.over(line.a))
      : lineWith(gradientOf(line), line.c.over(line.b));
  });
}

export const ANSWER_IS_LINE = { readAnswer: readLine };

/** A line's equation, with the coefficient of x and the number as they were written. */
export interface WrittenLine extends LinearEquation {
  writtenX: Rational;
  writtenNumber: Rational;
}

export function asWrittenLine(line: Line | null | undefined): WrittenLine | null {
  const equation = asStraightLine(line);
  if (!equation || line?.kind !== 'relation') return null;
  const terms = line.sides.flatMap((side) => polynomialValue(side) ?? []);
  const of = (name?: string) =>
    terms.find((term) => lettersOf(term)[0] === name)?.coefficient ?? Rational.ZERO;
  return { ...equation, writtenX: of('x'), writtenNumber: of(undefined) };
}

export const readGradient = defineMove<WrittenLine>((line) => [
  stage(
    simplest(gradientOf(line)),
    'With y on its own, the gradient is the number that multiplies x.',
  ),
]);

export const readIntercept = defineMove<WrittenLine>(({ b, c }) => [
  stage(simplest(c.over(b)), 'With y on its own, the intercept is the number without x.'),
]);

export const parallelGradient = defineMove<Rational>((gradient) => [
  stage(simplest(gradient), 'Parallel lines have the same gradient.'),
]);

export const perpendicularGradient = defineMove<Rational>((gradient) => [
  stage(
    simplest(Rational.ONE.over(gradient).negated()),
    'The gradients of perpendicular lines multiply to give −1.',
  ),
]);

export const lineThroughPoint = defineMove<{ gradient: Rational; point: Point }, Line>(
  ({ gradient, point }) => [
    stage(
      lineWith(gradient, point.y.minus(gradient.times(point.x))),
      'Put the point into y = mx + c to find c.',
    ),
  ],
);

/** `fixed` is the coordinate that is the same all along the line. */
export const lineAlongAxis = defineMove<{ fixed: keyof Point; at: Rational }, Line>(
  ({ fixed, at }) => [
    stage(
      fixed === 'x' ? uprightLine(at) : lineWith(Rational.ZERO, at),
      `Every point on the line has the same ${fixed} value.`,
    ),
  ],
);

const GRADIENT = pattern('gradient (?:of |is )?#');
const WANTS_EQUATION = pattern(
  "(?:what is|find|write down|work out) (?:the|it'?s) equation(?! of (?:the|this) (?:curve|circle|mirror|line of))",
);
const WANTS_GRADIENT = pattern(
  "(?:what is|find|write down|work out) (?:the|it'?s) (?:gradient|slope)|have a gradient of\\W*$",
);
const WANTS_INTERCEPT = pattern(
  "(?:what is|find|write down|work out) (?:the|it'?s) y[- ]?intercept",
);
const AXIS = pattern('equation of the ([xy]) ?-? ?axis');
const ALONG_AXIS = pattern(
  '(vertical|horizontal) line (?:that )?(?:going|goes|passing|passes) through (?:# on the [xy] ?-?axis|the [xy] ?-?axis at #)',
);

export const STRAIGHT_LINES: Topic = {
  mentions: /equation|gradient|slope|intercept/i,

  read(wording) {
    if (/curve|circle|quadratic|tangent/i.test(wording.all)) return null;
    return WANTS_EQUATION.test(askingPart(wording.text))
      ? equationAsked(wording)
      : partAsked(wording);
  },
};

function equationAsked({ text, all }: Wording): Task | null {
  const summary = 'Find the equation of the line';
  const alongAxis = (fixed: keyof Point, at: Rational) =>
    byMove(summary, lineAlongAxis({ fixed, at }), ANSWER_IS_LINE);
  const axis = AXIS.exec(text)?.[1]?.toLowerCase();
  if (axis) return alongAxis(axis === 'x' ? 'y' : 'x', Rational.ZERO);
  const [, direction, at, atAxis] = ALONG_AXIS.exec(all) ?? [];
  if (direction) return alongAxis(/^v/i.test(direction) ? 'x' : 'y', valueOf(at ?? atAxis));
  if (/parallel|perpendicular|2 (?:straight )?lines/i.test(all)) return null;

  const points = pointsIn(all);
  const [, given] = GRADIENT.exec(all) ?? [];
  const through = (gradient: Rational, point: Point) =>
    byMove(
      `${summary} through ${showPoint(point)}`,
      lineThroughPoint({ gradient, point }),
      ANSWER_IS_LINE,
    );
  if (given) return points[0] && points.length === 1 ? through(valueOf(given), points[0]) : null;

  const { from, to } = lineThrough(points) ?? notUnderstood();
  if (from.x.equals(to.x)) return alongAxis('x', from.x);
  return from.y.equals(to.y)
    ? alongAxis('y', from.y)
    : through(to.y.minus(from.y).over(to.x.minus(from.x)), to);
}

function partAsked({ text, picture }: Wording): Task | null {
  const [related] = /parallel|perpendicular/i.exec(text) ?? [];
  const equation = only(relationsIn(text));
  const line = asWrittenLine(equation);
  const [, given] = GRADIENT.exec(text) ?? [];
  if (picture || (!line && (!given || countNumbers(text) !== 1))) return null;

  if (related && WANTS_GRADIENT.test(text)) {
    const gradient = line ? gradientOf(line) : valueOf(given);
    const move = /^pa/i.test(related) ? parallelGradient : perpendicularGradient;
    return byMove(
      `Find the gradient of a line ${related.toLowerCase()} to one with gradient ${written(gradient)}`,
      move(gradient),
    );
  }
  if (related || !line || !equation) return null;
  if (WANTS_GRADIENT.test(text))
    return byMove(`Find the gradient of ${print(equation)}`, readGradient(line));
  if (!WANTS_INTERCEPT.test(text)) return null;
  // (0, 3) and 3 are both the intercept.
  const readAnswer = (plain: string) => exprOf(/^\(\s*0\s*[,;](.+)\)$/.exec(plain)?.[1]);
  return byMove(`Find the y-intercept of ${print(equation)}`, readIntercept(line), { readAnswer });
}
