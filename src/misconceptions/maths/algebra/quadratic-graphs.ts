import { nameCrossings } from '../../../maths/moves/openings';
import {
  chooseRegion,
  findLineOfSymmetry,
  findTurningPoint,
  regionLine,
} from '../../../maths/moves/quadratic-graphs';
import { uprightLine } from '../../../maths/moves/straight-lines';
import { letter, relation, simplest } from '../../../maths/notation/build';
import { reversed } from '../../../maths/notation/tree';
import { Rational } from '../../../maths/number/rational';
import { problem } from '../../../maths/task/task';
import { pointAt, somePoints } from '../../../maths/value/point';
import { exprFrom, relationFrom, valueFrom } from '../from-notation';
import { on, type Ask, type Misconception } from '../misconception';
import { small, term } from '../questions';

const turningPoint: Ask = (random) => {
  const signed = () => random.pick([1, -1]) * small(random);
  const [p, q] = [signed(), signed()];
  return {
    question: `What is the turning point of y = (x${term(p)})^2${term(q)}?`,
    task: problem('find-turning-point', { p: valueFrom(p), q: valueFrom(q) }),
  };
};
const inequality =
  (sign: string): Ask =>
  (random) => {
    const maths = `x^2 ${sign} ${random.int(2, 12) ** 2}`;
    return {
      question: `Solve ${maths}`,
      task: problem('quadratic-inequality', relationFrom(maths)),
    };
  };

const crossing =
  (axis: 'x' | 'y'): Ask =>
  (random) => {
    const curve = `(x - ${random.int(2, 5)})(x - ${random.int(6, 9)})`;
    return {
      question: `Where does the curve y = ${curve} cross the ${axis}-axis?`,
      task: problem('cross-axis', { curve: exprFrom(curve), axis }),
    };
  };

export const QUADRATIC_GRAPH_BELIEFS: Misconception[] = [
  {
    id: 'turning-point-keeps-the-bracket-sign',
    picture: 'axes',
    belief: 'The graph of (x + a)² turns at x = a.',
    symptom:
      'Reads the turning point from the completed square form without changing the sign in the bracket.',
    step: 'Read the x value straight from the bracket.',
    feedback: 'The curve turns where the bracket is 0. For (x + 3)², that is at x = −3.',
    teacherNote: 'Tabulate (x + 3)² around −3 and 3, and ask where it is smallest.',
    rules: [
      on(findTurningPoint, ({ p, q }) => pointAt(p, q)),
      on(findLineOfSymmetry, ({ p }) => uprightLine(p)),
    ],
    ask: turningPoint,
    examples: [['What is the turning point of y = (x - 1)^2 + 4?', '(-1, 4)']],
    nearMisses: ['What is the turning point of y = x^2 + 4?'],
    frequency: 'common',
  },
  {
    id: 'turning-point-changes-both-signs',
    picture: 'axes',
    belief: 'Both numbers in a completed square change sign to give the turning point.',
    symptom:
      'Changes the signs of both values in the completed square form to find the turning point.',
    step: 'Change the sign of both numbers.',
    feedback:
      'Only the number in the bracket changes sign. When the bracket is 0, y is just the number at the end.',
    teacherNote:
      'Substitute the x value of the turning point to find y, rather than giving a rule about signs.',
    rules: [on(findTurningPoint, ({ p, q }) => pointAt(p.negated(), q.negated()))],
    ask: turningPoint,
    examples: [['What is the turning point of y = (x - 1)^2 + 4?', '(1, -4)']],
    nearMisses: ['What is the turning point of y = (x - 1)^2?'],
  },
  {
    id: 'quadratic-inequality-takes-the-other-region',
    picture: 'number-line',
    belief:
      'The solution of a quadratic inequality does not depend on where the curve is above or below the axis.',
    symptom:
      'Chooses the interval between the roots of a quadratic inequality in place of the regions outside them, or the reverse.',
    step: 'Take the other side of the roots.',
    feedback:
      'Test a number between the roots. If it works, the solution is between them, and if not, it is outside them.',
    teacherNote: 'Sketch the curve every time, and shade the part that is above or below the axis.',
    rules: [on(chooseRegion, (region) => regionLine({ ...region, isBetween: !region.isBetween }))],
    ask: inequality('>'),
    examples: [['Solve x^2 > 9', '-3 < x < 3']],
    nearMisses: ['Solve 2x > 9'],
    frequency: 'common',
  },
  {
    id: 'quadratic-inequality-has-one-end',
    picture: 'number-line',
    belief:
      'A quadratic inequality is solved by taking the square root of each side, like a linear one.',
    symptom: 'Considers only the positive square root when solving a quadratic inequality.',
    step: 'Keep only the positive root.',
    feedback:
      'Negative numbers have positive squares too, so there is a second boundary below zero.',
    teacherNote: 'Try −10 in x² < 9. Then sketch y = x² with the line y = 9.',
    rules: [
      on(chooseRegion, ({ name, high, isBetween, isStrict }) => {
        const sign = isStrict ? '<' : '≤';
        return relation(letter(name), isBetween ? sign : reversed(sign), simplest(high));
      }),
    ],
    ask: inequality('<'),
    examples: [['Solve x^2 < 16', 'x < 4']],
    nearMisses: ['Solve 2x < 16'],
    frequency: 'common',
  },
  {
    id: 'x-intercepts-make-one-point',
    belief: 'The two roots of a quadratic are the coordinates of one point.',
    symptom: 'Pairs the two roots as an x and a y coordinate.',
    step: 'Put the two roots together as one point.',
    feedback: 'Each root is a separate point on the x-axis, where y is 0.',
    teacherNote: 'Sketch the curve, and label both crossings with both coordinates.',
    rules: [
      on(
        nameCrossings,
        ({ roots: [low, high], axis }) => axis === 'x' && low && high && pointAt(low, high),
      ),
    ],
    ask: crossing('x'),
    examples: [['Where does the curve y = (x - 2)(x - 7) cross the x-axis?', '(2, 7)']],
    nearMisses: ['Solve (x - 2)(x - 7) = 0'],
  },
  {
    id: 'y-intercept-is-where-y-is-zero',
    belief: 'A curve meets the y-axis where y is 0.',
    symptom: 'Solves for the roots when asked for the y-intercept.',
    step: 'Put y equal to 0, and solve.',
    feedback: 'Every point on the y-axis has an x of 0, so put 0 in place of x.',
    teacherNote: 'Mark three points on the y-axis, and ask what their coordinates share.',
    rules: [
      on(
        nameCrossings,
        ({ roots, axis }) =>
          axis === 'y' &&
          roots.length > 0 && [
            somePoints(roots.map((y) => ({ x: Rational.ZERO, y }))),
            somePoints(roots.map((x) => ({ x, y: Rational.ZERO }))),
          ],
      ),
    ],
    ask: crossing('y'),
    examples: [['Where does the curve y = (x - 2)(x - 7) cross the y-axis?', '(0, 2) and (0, 7)']],
    nearMisses: ['Solve (x - 2)(x - 7) = 0'],
  },
];
