import { meaningOf } from '../compare/meaning';
import { withValues } from '../moves/algebra';
import { defineMove, stage } from '../moves/move';
import { relation, whole } from '../notation/build';
import type { Expr, Line } from '../notation/tree';
import { Rational } from '../number/rational';
import { print } from '../print/print';
import { rationalValue } from '../value/exact-value';
import { reduce } from '../work/reduce';
import { solve } from '../work/solve';
import { wholeLine } from '../work/work';
import { asQuadratic, type Square } from './completing-the-square';
import { notUnderstood, only, pattern, relationsIn } from './phrases';
import { ANSWER_IS_POINT, pointAt, somePoints } from './points';
import { byMove, problem, type Topic } from './problem';
import { ANSWER_IS_LINE, uprightLine } from './straight-lines';

const ZERO = Rational.ZERO;

/** The graph of a(x + p)² + q. */
export const findTurningPoint = defineMove<{ p: Rational; q: Rational }, Line>(({ p, q }) => [
  stage(pointAt(p.negated(), q), 'The curve turns where the squared bracket is 0.'),
]);

export const findLineOfSymmetry = defineMove<{ p: Rational; q: Rational }, Line>(({ p }) => [
  stage(
    uprightLine(p.negated()),
    'The line of symmetry is upright, and goes through the turning point.',
  ),
]);

/** The graph of y = …, when that is a quadratic in x. */
function curveIn(text: string): { curve: Expr; square: Square } | null {
  const [left, curve] = only(relationsIn(text))?.sides ?? [];
  const square = left?.kind === 'letter' && curve && asQuadratic(curve);
  return square && curve ? { curve, square } : null;
}

/** The values in a solution, smallest first. */
export function rootsOf(solution: Line): Rational[] {
  const meaning = meaningOf(solution);
  if (meaning.kind !== 'values') notUnderstood();
  return meaning.values
    .map((value) => rationalValue(value) ?? notUnderstood())
    .sort((a, b) => a.compare(b));
}

const CROSSING = pattern(
  'where does .{0,60}?(?:cross|intercept|intersect|cut|meet) the ([xy]) ?-? ?axis',
);

export const QUADRATIC_GRAPHS: Topic = {
  mentions: /turning point|minimum point|vertex|line of symmetry|where does/i,

  read({ text }) {
    const { curve, square } = curveIn(text) ?? notUnderstood();
    const { a, c, p } = square;
    const vertex = { p, q: c.minus(a.times(p).times(p)) };
    const graph = `y = ${print(curve)}`;
    if (/what is the equation of (?:the|its) line of symmetry/i.test(text)) {
      return byMove(
        `Find the line of symmetry of ${graph}`,
        findLineOfSymmetry(vertex),
        ANSWER_IS_LINE,
      );
    }
    if (
      /(?:what (?:is|are)|find) the (?:co-?ordinates of the )?(?:turning point|minimum point|vertex)/i.test(
        text,
      )
    ) {
      return byMove(
        `Find the turning point of ${graph}`,
        findTurningPoint(vertex),
        ANSWER_IS_POINT,
      );
    }

    const axis = CROSSING.exec(text)?.[1]?.toLowerCase();
    if (!axis) return null;
    return problem(
      `Find where ${graph} meets the ${axis}-axis`,
      (work) => {
        if (axis === 'y') {
          const atZero = withValues(curve, new Map([['x', whole(0n)]]));
          work.show(atZero, 'On the y-axis, x is 0.');
          return pointAt(ZERO, rationalValue(reduce(atZero, work, wholeLine)) ?? notUnderstood());
        }
        const equation = relation(curve, '=', whole(0n));
        work.show(equation, 'On the x-axis, y is 0.');
        return somePoints(rootsOf(solve(equation, 'x', {}, work)).map((x) => ({ x, y: ZERO })));
      },
      ANSWER_IS_POINT,
    );
  },
};
