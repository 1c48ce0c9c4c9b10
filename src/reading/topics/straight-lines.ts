import { only } from '../../domain/only';
import { lineThrough } from '../../maths/moves/coordinates';
import { whole } from '../../maths/notation/build';
import { Rational } from '../../maths/number/rational';
import { pattern, valueOf } from '../../maths/read/pattern';
import { pointsIn } from '../../maths/read/points';
import { solving } from '../../maths/task/goal';
import { problem, type Task } from '../../maths/task/task';
import { giveUp } from '../../maths/unworkable';
import { asWrittenLine, gradientOf } from '../../maths/value/linear-equation';
import type { Point } from '../../maths/value/point';
import { askingPart, relationsIn } from '../phrases';
import type { Proposal, Topic } from '../proposal';
import { vocabulary } from '../vocabulary';
import type { Wording } from '../wording';
import { GRID_WORDS } from './coordinates';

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
const INTERCEPT_VALUE = pattern(
  '(?:what is|find) the ([xy])[- ](?:value|coordinate) (?:of|for) the \\1[- ]intercept',
);
const AXIS = pattern('equation of the ([xy]) ?-? ?axis');
const ALONG_AXIS = pattern(
  '(vertical|horizontal) line (?:that )?(?:going|goes|passing|passes) through (?:# on the [xy] ?-?axis|the [xy] ?-?axis at #)',
);

export const STRAIGHT_LINES: Topic = {
  mentions: /equation|gradient|slope|intercept/i,
  knows: vocabulary(`${GRID_WORDS} equation graph`),

  read(wording) {
    return WANTS_EQUATION.test(askingPart(wording.text))
      ? equationAsked(wording)
      : partAsked(wording.text);
  },
};

function alongAxis(fixed: keyof Point, at: Rational): Task {
  return problem('line-along-axis', { fixed, at });
}

function equationAsked({ text, all }: Wording): Proposal | null {
  const [named, axis] = AXIS.exec(text) ?? [];
  if (axis) return { task: alongAxis(/x/i.test(axis) ? 'y' : 'x', Rational.ZERO), used: [named] };
  const [described, direction, at, atAxis] = ALONG_AXIS.exec(all) ?? [];
  if (direction) {
    return {
      task: alongAxis(/^v/i.test(direction) ? 'x' : 'y', valueOf(at ?? atAxis)),
      used: [described],
    };
  }

  const found = pointsIn(all);
  const points = found.map(({ x, y }) => ({ x, y }));
  const [stated, given] = GRADIENT.exec(all) ?? [];
  const used = [stated, ...found.map((point) => point.text)];
  const through = (gradient: Rational, point: Point) => ({
    task: problem('line-through-point', { gradient, point }),
    used,
  });
  if (given) return through(valueOf(given), only(points) ?? giveUp());

  const { from, to } = lineThrough(points) ?? giveUp();
  if (from.x.equals(to.x)) return { task: alongAxis('x', from.x), used };
  if (from.y.equals(to.y)) return { task: alongAxis('y', from.y), used };
  return through(to.y.minus(from.y).over(to.x.minus(from.x)), to);
}

function partAsked(text: string): Proposal | null {
  const [related] = /parallel|perpendicular/i.exec(text) ?? [];
  const line = asWrittenLine(only(relationsIn(text)));
  const [stated, given] = GRADIENT.exec(text) ?? [];
  const [wantsGradient] = WANTS_GRADIENT.exec(text) ?? [];

  if (related && wantsGradient && (line || given)) {
    const method = /^pa/i.test(related) ? 'parallel-gradient' : 'perpendicular-gradient';
    const task = problem(method, line ? gradientOf(line) : valueOf(given));
    return { task, used: [related, wantsGradient, line?.equation ?? stated] };
  }
  if (!line) return null;
  const [wantsValue, axis = ''] = INTERCEPT_VALUE.exec(text) ?? [];
  if (wantsValue) {
    const onAxis = new Map([[axis === 'x' ? 'y' : 'x', whole(0n)]]);
    return { task: solving(line.equation, axis, onAxis), used: [wantsValue, line.equation] };
  }
  if (wantsGradient)
    return { task: problem('read-gradient', line), used: [wantsGradient, line.equation] };
  const [wantsIntercept] = WANTS_INTERCEPT.exec(text) ?? [];
  return wantsIntercept
    ? { task: problem('read-intercept', line), used: [wantsIntercept, line.equation] }
    : null;
}
