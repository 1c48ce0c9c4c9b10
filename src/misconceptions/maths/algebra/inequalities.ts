import { signHolds } from '../../../maths/moves/comparing';
import { quotientExpr, swapSides, undoCoefficient } from '../../../maths/moves/equations';
import { yesOrNo } from '../../../maths/moves/number-properties';
import { readEquation } from '../../../maths/moves/openings';
import { testEnd } from '../../../maths/moves/verdicts';
import { relation, whole } from '../../../maths/notation/build';
import { reversed } from '../../../maths/notation/tree';
import { rationalValue } from '../../../maths/value/exact-value';
import { dispute, type Said } from '../disputes';
import { exprFrom, relationFrom } from '../from-notation';
import { on, type Ask, type Misconception } from '../misconception';
import { small } from '../questions';
import { solve } from './posing';

const positive: Ask = (random) => {
  const [a, b] = [random.int(2, 5), small(random)];
  return solve(`${a}x + ${b} ${random.pick(['<', '>'])} ${a * small(random) + b}`);
};

export const INEQUALITIES: Misconception[] = [
  {
    id: 'negative-keeps-the-inequality',
    picture: 'number-line',
    belief: 'An inequality sign stays the same when both sides are divided by a negative number.',
    symptom:
      'Multiplies or divides an inequality by a negative number without changing its direction.',
    step: 'Divide, and keep the sign as it is.',
    feedback:
      'Negatives are in the opposite order: 2 < 3, but −2 > −3. Dividing by a negative turns the sign round.',
    teacherNote: 'Multiply 2 < 3 by −1 on a number line, and test a value from every solution.',
    rules: [
      on(
        undoCoefficient,
        ({ coefficient, target, sign, value }) =>
          sign !== '=' &&
          coefficient.value.isNegative &&
          relation(target, sign, quotientExpr(value, coefficient.expr)),
      ),
    ],
    ask: (random) => {
      const a = random.int(2, 6);
      return solve(`-${a}x ${random.pick(['<', '>'])} ${a * small(random)}`);
    },
    examples: [['Solve -2x < 6', 'x < -3']],
    nearMisses: ['Solve 2x < -6'],
    frequency: 'common',
  },
  {
    id: 'any-negative-turns-the-inequality',
    picture: 'number-line',
    belief: 'An inequality sign turns round whenever there is a negative number in the division.',
    symptom: 'Flips an inequality sign although the divisor is positive.',
    step: 'There is a negative number, so turn the sign round.',
    feedback:
      'Only the number that you divide by matters. If that is positive, the sign stays as it is.',
    teacherNote: 'Sort examples by the sign of the divisor alone, and test a value.',
    rules: [
      on(undoCoefficient, ({ coefficient, target, sign, value }) => {
        const isTurned = sign !== '=' && coefficient.value.isPositive && value.kind === 'negative';
        return isTurned && relation(target, reversed(sign), quotientExpr(value, coefficient.expr));
      }),
    ],
    ask: (random) => {
      const a = random.int(2, 6);
      return solve(`${a}x ${random.pick(['<', '>'])} -${a * small(random)}`);
    },
    examples: [['Solve 2x < -6', 'x > -3']],
    nearMisses: ['Solve 2x < 6'],
  },
  {
    id: 'sides-swap-but-the-sign-stays',
    picture: 'number-line',
    belief: 'The two sides of an inequality can change places, as they can in an equation.',
    symptom:
      'Swaps the sides of an inequality without reversing the greater than or less than symbol.',
    step: 'Swap the sides, and keep the sign.',
    feedback:
      'The wide end of the sign faces the larger side. If the sides swap, the sign turns round with them.',
    teacherNote: 'Read each inequality aloud from both ends.',
    rules: [on(swapSides, ({ left, sign, right }) => sign !== '=' && relation(right, sign, left))],
    ask: (random) => solve(`${random.int(10, 20)} ${random.pick(['<', '>'])} x + ${small(random)}`),
    examples: [['Solve 7 > x + 2', 'x > 5']],
    nearMisses: ['Solve x + 2 < 7'],
  },
  {
    id: 'inequality-has-one-answer',
    picture: 'number-line',
    belief: 'An inequality is solved by one number, like an equation.',
    symptom: 'Replaces an inequality symbol with an equals sign.',
    step: 'Treat the sign as an equals sign.',
    feedback:
      'That number is only the boundary. Every number on one side of it works, so the answer keeps an inequality sign.',
    teacherNote: 'Ask for three different numbers that work, and show them all on a number line.',
    rules: [
      on(readEquation, ({ left, sign, right }) => sign !== '=' && relation(left, '=', right)),
    ],
    ask: positive,
    examples: [['Solve 2x > 8', 'x = 4']],
    nearMisses: ['Solve 2x = 8'],
  },
  {
    id: 'inequalities-are-whole-numbers',
    picture: 'number-line',
    belief: 'Only whole numbers can satisfy an inequality.',
    symptom: 'Rounds the boundary of an inequality to an integer.',
    step: 'Divide, and go to the next whole number.',
    feedback: 'x > 3 includes 3.1 and 3.01 too, unless the question asks for integers.',
    teacherNote: 'Ask for a solution closer to the boundary, and then a closer one.',
    rules: [
      on(undoCoefficient, ({ coefficient, target, sign, value }) => {
        const bound =
          sign !== '=' &&
          coefficient.value.isPositive &&
          rationalValue(value)?.over(coefficient.value);
        if (!bound || bound.isWhole || bound.isNegative) return null;
        return relation(target, sign, whole(bound.wholePart + ('>≥'.includes(sign) ? 1n : 0n)));
      }),
    ],
    ask: (random) => solve(`2x > ${2 * small(random) + 1}`),
    examples: [['Solve 2x > 9', 'x > 5']],
    nearMisses: ['Solve 2x > 8'],
  },
  {
    id: 'strict-and-inclusive-are-the-same',
    belief: 'The signs < and ≤, and open and filled circles, mean the same.',
    symptom: 'Includes the end of a strict inequality, or leaves out the end of an inclusive one.',
    step: 'Take no notice of the line under the sign.',
    feedback: '≤ and a filled circle include the end number. < and an open circle leave it out.',
    teacherNote: 'Ask of every inequality whether the boundary itself works.',
    rules: [on(testEnd, (sign) => yesOrNo(!signHolds(sign, '=')))],
    ask: (random) => {
      const [times, end] = [small(random), small(random)];
      const inequality = `${times}x < ${times * end}`;
      const couldBe = (value: number): Said => [
        `x could be ${value}`,
        {
          kind: 'solves',
          relation: relationFrom(inequality),
          unknown: 'x',
          bindings: new Map(),
          value: exprFrom(value),
        },
      ];
      return dispute(
        random,
        [couldBe(end), couldBe(end - 1)],
        `Here is an inequality: ${inequality}. `,
      );
    },
    examples: [
      [
        'Here is an inequality: 3x < 12. Ada says x could be 4. Ben says x could be 3. Who is correct?',
        'Both',
      ],
    ],
    nearMisses: ['Solve 3x < 12'],
  },
];
