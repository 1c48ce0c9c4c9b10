import { splitAbsolute, takeAbsolute } from '../../../maths/moves/absolute-values';
import { readExpression } from '../../../maths/moves/openings';
import { absolute, list, opposite, relation, sumOf } from '../../../maths/notation/build';
import { isSum, type Expr } from '../../../maths/notation/tree';
import { contains, rewrite, summandsOf } from '../../../maths/notation/walk';
import { approximate } from '../../../maths/value/approximate';
import { on, type Misconception } from '../misconception';
import { workOut } from '../posing';
import { solve } from './posing';

/** `3 - 8` → `3 + 8` */
function allAdded(sum: Expr): Expr {
  return sumOf(summandsOf(sum).map(({ expr }) => (expr.kind === 'negative' ? expr.inside : expr)));
}

function isAbsolute(expr: Expr): expr is Extract<Expr, { kind: 'call' }> {
  return expr.kind === 'call' && expr.name === 'abs';
}

export const ABSOLUTE_VALUES: Misconception[] = [
  {
    id: 'absolute-bars-are-brackets',
    picture: 'number-line',
    belief: 'Absolute value bars work just like brackets.',
    symptom:
      'Ignores absolute value signs, or gives only one solution of an absolute value equation.',
    step: 'Drop the bars.',
    feedback: 'The bars ask for a distance from 0. It is never negative, and two numbers share it.',
    teacherNote: 'Mark both numbers that are 5 from 0 on a number line.',
    rules: [
      on(takeAbsolute, (inside) => inside),
      on(splitAbsolute, ({ inside, sign, other }) => relation(inside, sign, other)),
    ],
    ask: (random) => workOut(`${random.int(10, 20)} + |${random.int(1, 4)} - ${random.int(6, 9)}|`),
    examples: [
      ['Work out |3 - 8|', '-5'],
      ['Solve |x - 2| = 5', 'x = 7'],
    ],
    nearMisses: ['Work out |8 - 3|'],
    frequency: 'common',
  },
  {
    id: 'absolute-value-changes-the-sign',
    picture: 'number-line',
    belief: 'The absolute value of a number is its opposite.',
    symptom: 'Makes a positive number negative when taking its absolute value.',
    step: 'Change the sign.',
    feedback: 'An absolute value is a distance from 0, so a positive number stays as it is.',
    teacherNote: 'Ask how far 6 and -6 each are from 0.',
    rules: [on(takeAbsolute, opposite)],
    ask: (random) => workOut(`|${random.int(11, 20)} - ${random.int(1, 9)}|`),
    examples: [['Work out |6|', '-6']],
    nearMisses: ['Work out |-6|'],
  },
  {
    id: 'absolute-value-removes-every-minus',
    picture: 'number-line',
    belief: 'Absolute value bars turn every minus sign in or before them into a plus.',
    symptom: 'Makes each term positive before working out an absolute value.',
    step: 'Make every sign a plus.',
    feedback: 'Work out what is between the bars first. Only that one result loses its sign.',
    teacherNote: 'Read |3 - 8| as the distance from 8 to 3, and find it on a number line.',
    rules: [
      on(
        readExpression,
        (expr) =>
          contains(expr, ({ kind }) => kind === 'call') &&
          rewrite(expr, (part) => {
            if (part.kind === 'negative' && isAbsolute(part.inside)) return part.inside;
            return isAbsolute(part) && isSum(part.inside) ? absolute(allAdded(part.inside)) : null;
          }),
      ),
      on(
        splitAbsolute,
        ({ inside, sign, other }) =>
          sign === '=' &&
          isSum(inside) &&
          inside.operator === '-' &&
          list(
            [inside, allAdded(inside)].map((side) => relation(side, '=', other)),
            'or',
          ),
      ),
    ],
    ask: (random) => workOut(`|${random.int(2, 9)} - ${random.int(10, 19)}|`),
    examples: [
      ['Work out |3 - 8|', '11'],
      ['Work out -|-4|', '4'],
      ['Solve |x - 2| = 5', 'x = 7 or x = 3'],
    ],
    nearMisses: ['Work out |3 + 8|'],
  },
  {
    id: 'absolute-value-can-be-negative',
    belief: 'An absolute value equation always splits into two, even if it equals a negative.',
    symptom: 'Solves an equation in which an absolute value equals a negative number.',
    step: 'Make one equation for each sign.',
    feedback: 'An absolute value is a distance. Ask first whether it could equal that number.',
    teacherNote: 'Have pupils put both of their answers back between the bars.',
    rules: [
      on(
        splitAbsolute,
        ({ inside, sign, other }) =>
          sign === '=' &&
          approximate(other) < 0 &&
          list(
            [other, opposite(other)].map((side) => relation(inside, '=', side)),
            'or',
          ),
      ),
    ],
    ask: (random) => solve(`|x + ${random.int(1, 9)}| = -${random.int(2, 9)}`),
    examples: [['Solve |x + 1| = -4', 'x = 3 or x = -5']],
    nearMisses: ['Solve |x + 1| = 4'],
  },
];
