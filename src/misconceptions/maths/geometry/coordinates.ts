import { changeIn, eachWay, findGradient, findMidpoint } from '../../../maths/moves/coordinates';
import { stage } from '../../../maths/moves/move';
import { yesOrNo } from '../../../maths/moves/number-properties';
import { findLineOfSymmetry } from '../../../maths/moves/quadratic-graphs';
import {
  lineAlongAxis,
  lineThroughPoint,
  lineWith,
  parallelGradient,
  perpendicularGradient,
  readGradient,
  readIntercept,
  uprightLine,
} from '../../../maths/moves/straight-lines';
import { findVector, translate } from '../../../maths/moves/transformations';
import { glanceAtLines } from '../../../maths/moves/verdicts';
import { fraction, simplest } from '../../../maths/notation/build';
import { Rational } from '../../../maths/number/rational';
import { giveUp } from '../../../maths/unworkable';
import { asWrittenLine, gradientOf, type WrittenLine } from '../../../maths/value/linear-equation';
import { pointAt } from '../../../maths/value/point';
import { decimalIfExact } from '../../../maths/value/quantity';
import { dispute, type Said } from '../disputes';
import { relationFrom } from '../from-notation';
import { on, type Misconception } from '../misconception';
import { plusOrMinus, signedSmall, small } from '../questions';
import {
  alongAxis,
  gradient,
  gradientOfLine,
  midpoint,
  related,
  throughPoint,
} from './coordinate-questions';

const TWO = Rational.of(2n);

function areParallel(...equations: [string, string]): Said {
  const [first, second] = equations.map((one) => asWrittenLine(relationFrom(one)) ?? giveUp()) as [
    WrittenLine,
    WrittenLine,
  ];
  return [
    `${equations.join(' and ')} are parallel`,
    { kind: 'lines', first, second, areParallel: true },
  ];
}

export const COORDINATE_BELIEFS: Misconception[] = [
  {
    id: 'midpoint-halves-the-difference',
    picture: 'axes',
    belief: 'A midpoint is half of the difference between two points.',
    symptom: 'Calculates a midpoint as half of the difference between the coordinates.',
    step: 'Subtract the coordinates, and halve.',
    feedback:
      'Half the difference is how far it is to the middle, not where the middle is. Add the coordinates, and then halve.',
    teacherNote:
      'Find the number halfway between 10 and 16 on a number line, and compare it with half of the gap.',
    rules: [
      on(findMidpoint, (ends) => [
        eachWay(ends, (a, b) => b.minus(a).over(TWO)),
        eachWay(ends, (a, b) => b.minus(a).abs().over(TWO)),
      ]),
    ],
    ask: midpoint,
    examples: [['Find the midpoint of (2, 4) and (8, 10)', '(3, 3)']],
    nearMisses: ['Find the midpoint of (0, 0) and (8, 10)'],
    frequency: 'common',
  },
  {
    id: 'midpoint-is-not-halved',
    picture: 'axes',
    belief: 'A midpoint is the sum of the two points.',
    symptom: 'Adds the coordinates for a midpoint, and never halves them.',
    step: 'Add the coordinates, and do not divide by 2.',
    feedback:
      'The midpoint is the average of the ends, so halve each sum. It has to lie between them.',
    teacherNote: 'Plot the answer with the two ends, and ask whether it is between them.',
    rules: [on(findMidpoint, (ends) => eachWay(ends, (a, b) => a.plus(b)))],
    ask: midpoint,
    examples: [['Find the midpoint of (2, 4) and (8, 10)', '(10, 14)']],
    nearMisses: ['Find the midpoint of (-2, -4) and (2, 4)'],
  },
  {
    id: 'swaps-x-and-y',
    picture: 'axes',
    belief: 'The first coordinate is the distance up, and the second is the distance across.',
    symptom: 'Mixes up the horizontal and vertical numbers of a coordinate or a column vector.',
    step: 'Write the y value first.',
    feedback: 'Coordinates and vectors go across first, and then up: x before y.',
    teacherNote:
      'Plot (2, 5) and (5, 2) together, and have pupils direct each other to hidden points.',
    rules: [
      on(findMidpoint, ({ from, to }) =>
        pointAt(from.y.plus(to.y).over(TWO), from.x.plus(to.x).over(TWO)),
      ),
      on(findVector, ({ from, to }) => pointAt(to.y.minus(from.y), to.x.minus(from.x))),
      on(translate, ({ point, by }) => pointAt(point.x.plus(by.y), point.y.plus(by.x))),
    ],
    ask: midpoint,
    examples: [['Find the midpoint of (2, 4) and (8, 10)', '(7, 5)']],
    nearMisses: ['Find the midpoint of (2, 2) and (8, 8)'],
    frequency: 'rare',
    sameAs: { mae: 'MaE43' },
  },
  {
    id: 'gradient-is-run-over-rise',
    picture: 'axes',
    belief: 'A gradient is the change in x divided by the change in y.',
    symptom: 'Inverts a gradient, with the horizontal change on top and the vertical change below.',
    step: 'Divide the change in x by the change in y.',
    feedback:
      'The gradient is how far the line goes up for each 1 across, so the change in y goes on top.',
    teacherNote:
      'Compare a steep line with a shallow one: the steep one must get the larger number.',
    rules: [
      on(findGradient, (ends) => fraction(changeIn('x', ends), changeIn('y', ends))),
      on(readGradient, ({ a, b }) => !b.abs().is(1n) && simplest(b.over(a))),
    ],
    ask: gradient,
    examples: [['Find the gradient of the line through (1, 2) and (3, 10)', '1/4']],
    nearMisses: ['Find the gradient of the line through (1, 2) and (3, 4)'],
    frequency: 'common',
  },
  {
    id: 'gradient-from-one-point',
    picture: 'axes',
    belief: 'A gradient is a point’s y coordinate divided by its x coordinate.',
    symptom: 'Calculates a gradient from one point, as its y coordinate over its x coordinate.',
    step: 'Divide one point’s y by its x.',
    feedback: 'That works only for a line through the origin. Use the changes between two points.',
    teacherNote:
      'Work out y ÷ x for several points on y = 2x + 3, and then the change between each pair.',
    rules: [
      on(findGradient, ({ from, to }) =>
        [to, from]
          .filter(({ x }) => !x.isZero)
          .map(({ x, y }) => fraction(decimalIfExact(y), decimalIfExact(x))),
      ),
    ],
    ask: gradient,
    examples: [['Find the gradient of the line through (1, 5) and (3, 9)', '3']],
    nearMisses: ['Find the gradient of the line through (1, 2) and (3, 6)'],
    sameAs: { mae: 'MaE38' },
  },
  {
    id: 'gradient-is-always-positive',
    picture: 'axes',
    belief: 'A gradient measures steepness, so it has no sign.',
    symptom: 'Leaves the negative sign off the gradient of a line that slopes down.',
    step: 'Leave out the minus sign.',
    feedback: 'A line that goes down from left to right has a negative gradient.',
    teacherNote: 'Decide the sign from a sketch before calculating the size.',
    rules: [
      on(findGradient, ({ from, to }) =>
        decimalIfExact(to.y.minus(from.y).over(to.x.minus(from.x)).abs()),
      ),
      on(readGradient, (written) => simplest(gradientOf(written).abs())),
    ],
    ask: gradient,
    examples: [['Find the gradient of the line through (1, 9) and (3, 5)', '2']],
    nearMisses: ['Find the gradient of the line through (1, 5) and (3, 9)'],
    sameAs: { mae: 'MaE40' },
  },
  {
    id: 'gradient-read-without-rearranging',
    picture: 'axes',
    belief:
      'The number in front of x is the gradient, however the equation of the line is arranged.',
    symptom:
      'Reads a gradient off the x coefficient before rearranging the equation to make y the subject.',
    step: 'Read the number off without getting y on its own.',
    feedback:
      'The number with x is the gradient only when the equation starts “y =”. Rearrange it first.',
    teacherNote: 'Plot 2y = 6x + 4 from a table, and measure its gradient.',
    rules: [
      on(readGradient, ({ writtenX }) => simplest(writtenX)),
      on(readIntercept, ({ writtenNumber }) => simplest(writtenNumber)),
      on(
        readGradient,
        ({ a, b }) =>
          !b.abs().is(1n) &&
          stage(
            simplest(b.isNegative ? a : a.negated()),
            'Move the x term across, but leave the number in front of y.',
          ),
      ),
    ],
    ask: (random) =>
      gradientOfLine(`${small(random)}x + ${random.int(2, 5)}y = ${random.int(10, 30)}`),
    examples: [
      ['What is the gradient of 6x + 5y = 8?', '6'],
      ['What is the gradient of 2x + 5y = 7?', '-2'],
    ],
    nearMisses: ['What is the gradient of y = 4x + 5?'],
    frequency: 'common',
  },
  {
    id: 'swaps-gradient-and-intercept',
    picture: 'axes',
    belief: 'In y = mx + c, m is where the line crosses the y-axis and c is its gradient.',
    symptom: 'Mixes up the gradient m and the y-intercept c in y = mx + c.',
    step: 'Take the gradient and the intercept the other way round.',
    feedback:
      'The number that multiplies x is the gradient. The number on its own is where the line crosses the y-axis.',
    teacherNote:
      'Change one number at a time in a graphing tool, and include lines written as y = 5 − 2x.',
    rules: [
      on(readGradient, ({ b, c }) => simplest(c.over(b))),
      on(readIntercept, (written) => simplest(gradientOf(written))),
      on(lineThroughPoint, ({ gradient: m, point }) =>
        lineWith(point.y.minus(m.times(point.x)), m),
      ),
    ],
    ask: (random) => gradientOfLine(`y = ${signedSmall(random)}x ${plusOrMinus(random)}`),
    examples: [['What is the gradient of y = 5 - 2x?', '5']],
    nearMisses: ['What is the gradient of y = 3x + 3?'],
    frequency: 'common',
    sameAs: { mae: 'MaE41' },
  },
  {
    id: 'intercept-is-any-y-value',
    picture: 'axes',
    belief: 'The c in y = mx + c is the y coordinate of any point on the line.',
    symptom: 'Uses the y value of a given coordinate as c in y = mx + c.',
    step: 'Use the point’s y value as c.',
    feedback:
      'c is the y value where x is 0. Put the point’s x and y into the equation to find it.',
    teacherNote: 'Sketch the line from the point back to the y-axis, a step at a time.',
    rules: [on(lineThroughPoint, ({ gradient: m, point }) => lineWith(m, point.y))],
    ask: throughPoint,
    examples: [
      ['A line has gradient 4 and passes through (1, 9). What is its equation?', 'y = 4x + 9'],
    ],
    nearMisses: ['A line has gradient 4 and passes through (0, 9). What is its equation?'],
    frequency: 'common',
  },
  {
    id: 'swaps-horizontal-and-vertical-lines',
    picture: 'axes',
    belief: 'The line x = 3 runs along the x direction, and y = 3 along the y direction.',
    symptom: 'Mixes up the equations of horizontal and vertical lines.',
    step: 'Name the line after the axis that it runs along.',
    feedback:
      'A line is named by what stays the same. On a horizontal line every point has the same y, so it is “y =”.',
    teacherNote: 'List three points on the line, and ask which coordinate never changes.',
    rules: [
      on(lineAlongAxis, ({ fixed, at }) =>
        fixed === 'y' ? uprightLine(at) : lineWith(Rational.ZERO, at),
      ),
      on(findLineOfSymmetry, ({ p }) => lineWith(Rational.ZERO, p.negated())),
    ],
    ask: alongAxis,
    examples: [['Find the equation of the line through (1, 4) and (5, 4)', 'x = 4']],
    nearMisses: ['Find the equation of the line through (1, 4) and (2, 6)'],
    frequency: 'common',
  },
  {
    id: 'every-line-has-an-x-term',
    picture: 'axes',
    belief: 'The equation of a horizontal or vertical line has both x and y in it.',
    symptom: 'Includes both variables in the equation of a horizontal or vertical line.',
    step: 'Multiply x by the number.',
    feedback:
      'y = 4x slopes, because y changes with x. If y is 4 whatever x is, the equation is just y = 4.',
    teacherNote: 'Make tables for y = 4 and y = 4x side by side, and plot both.',
    rules: [
      on(
        lineAlongAxis,
        ({ at }) =>
          !at.isZero && [
            lineWith(at, Rational.ZERO),
            lineWith(Rational.ONE.over(at), Rational.ZERO),
          ],
      ),
    ],
    ask: alongAxis,
    examples: [['Find the equation of the line through (1, 4) and (5, 4)', 'y = 4x']],
    nearMisses: ['Find the equation of the line through (1, 4) and (2, 8)'],
  },
  {
    id: 'parallel-gradient-changes',
    picture: 'axes',
    belief: 'A parallel line has the opposite gradient, or the negative reciprocal.',
    symptom: 'Gives parallel lines gradients of opposite signs, or gradients that multiply to −1.',
    step: 'Change the gradient.',
    feedback: 'Parallel lines slope in exactly the same way, so their gradients are equal.',
    teacherNote: 'Plot a family of lines that differ only in c.',
    rules: [
      on(
        parallelGradient,
        (m) => !m.isZero && [m.negated(), Rational.ONE.over(m).negated()].map(simplest),
      ),
    ],
    ask: related('parallel'),
    examples: [['What is the gradient of a line parallel to y = 5x + 1?', '-5']],
    nearMisses: ['What is the gradient of y = 5x + 1?'],
  },
  {
    id: 'perpendicular-gradient-is-half-changed',
    picture: 'axes',
    belief: 'A perpendicular gradient is the reciprocal of the gradient, or its negative.',
    symptom:
      'Gives perpendicular lines gradients that are reciprocals with the same sign, or just negatives.',
    step: 'Turn the gradient over or change its sign, but not both.',
    feedback: 'Do both: turn it over and change its sign. The two gradients multiply to give −1.',
    teacherNote:
      'Rotate a gradient triangle through a right angle, and read off the new rise and run.',
    rules: [on(perpendicularGradient, (m) => [Rational.ONE.over(m), m.negated(), m].map(simplest))],
    ask: related('perpendicular'),
    examples: [['What is the gradient of a line perpendicular to y = 3x - 2?', '1/3']],
    nearMisses: ['What is the gradient of a line parallel to y = 3x - 2?'],
    frequency: 'common',
  },
  {
    id: 'same-intercept-means-parallel',
    belief: 'Lines that cross the y-axis at the same place are parallel.',
    symptom: 'Judges whether lines are parallel from their constant terms.',
    step: 'Compare the numbers at the end.',
    feedback:
      'Those lines meet at that point. Parallel lines have the same gradient, and never meet.',
    teacherNote: 'Plot one family with a fixed m, and another with a fixed c.',
    rules: [
      on(glanceAtLines, ([first, second]) => {
        const isShared = first.c.over(first.b).equals(second.c.over(second.b));
        return [
          yesOrNo(isShared),
          isShared ? yesOrNo(true) : yesOrNo(gradientOf(first).equals(gradientOf(second))),
        ];
      }),
    ],
    ask: (random) => {
      const [m, c] = [small(random), small(random)];
      const line = `y = ${m}x + ${c}`;
      return dispute(random, [
        areParallel(line, `y = ${m}x - ${c}`),
        areParallel(line, `y = ${m + 1}x + ${c}`),
      ]);
    },
    examples: [
      [
        'Ada says y = 2x + 1 and y = 2x + 4 are parallel. Ben says y = 2x + 1 and y = 5x + 1 are parallel. Who is correct?',
        'Only Ben',
      ],
    ],
    nearMisses: ['What is the gradient of y = 2x + 1?'],
  },
];
