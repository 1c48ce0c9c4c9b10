import { distribute, multiplyBrackets, multiplyTerms } from '../../../maths/moves/algebra';
import { add, subtract } from '../../../maths/moves/arithmetic';
import { readExpression } from '../../../maths/moves/openings';
import { raise } from '../../../maths/moves/powers';
import {
  brackets,
  negative,
  operation,
  phrase,
  power,
  signed,
} from '../../../maths/notation/build';
import { maths } from '../../../maths/notation/template';
import type { Expr, Line } from '../../../maths/notation/tree';
import { contains, rewrite, withoutBrackets } from '../../../maths/notation/walk';
import type { Quantity } from '../../../maths/value/quantity';
import { negatedTerm, termProduct, type Term } from '../../../maths/value/term';
import { termExpr, termsExpr } from '../../../maths/value/written-term';
import { ending, on, type Ask, type Misconception, type Rule } from '../misconception';
import { workOut } from '../posing';
import { small, wholeNumbers } from '../questions';
import { ARITHMETIC } from '../shapes';

function sizeOf({ expr }: Quantity): Expr {
  return expr.kind === 'negative' ? expr.inside : expr;
}

/** Rules for multiplying and dividing that get the size right, and choose the sign by `isNegative`. */
function withSignRule(applies: (negatives: number) => boolean, isNegative: boolean): Rule[] {
  return (['×', '÷'] as const).map((sign) =>
    on(ARITHMETIC[sign], ({ left, right }) => {
      const negatives = [left, right].filter(({ value }) => value.isNegative).length;
      return applies(negatives) && signed(isNegative, operation(sizeOf(left), sign, sizeOf(right)));
    }),
  );
}

/** A term's product with another, except that two negatives stay negative. */
function keepingMinus(a: Term, b: Term): Term {
  const product = termProduct(a, b);
  return a.coefficient.isNegative && b.coefficient.isNegative ? negatedTerm(product) : product;
}

const fromNegative: Ask = (random) => workOut(`-${random.int(5, 15)} + ${random.int(2, 12)}`);

export const NEGATIVES: Misconception[] = [
  {
    id: 'subtraction-has-no-order',
    picture: 'number-line',
    belief: 'A subtraction gives the gap between two numbers, so its answer is never negative.',
    symptom: 'Treats subtraction as commutative, and subtracts in the wrong order.',
    step: 'Take the smaller number from the larger.',
    feedback: 'Order matters. If you take away more than you have, you go below zero.',
    teacherNote: 'Start at 3 on a number line and go down 8, and then start at 8 and go down 3.',
    rules: [
      on(
        subtract,
        ({ left, right }) =>
          !left.value.isNegative &&
          left.value.compare(right.value) < 0 &&
          maths`${right} - ${left}`,
      ),
    ],
    ask: wholeNumbers('-', [2, 9], [10, 19]),
    examples: [['3 - 8', '5']],
    nearMisses: ['8 - 3'],
    frequency: 'common',
    sameAs: { mae: 'MaE33' },
  },
  {
    id: 'two-negatives-add-to-a-positive',
    picture: 'number-line',
    belief: 'Two minus signs always make a plus, even when two negative amounts are put together.',
    symptom: 'Adds two negatives, or subtracts from a negative, and gets a positive answer.',
    step: 'Two minuses make a plus.',
    feedback:
      'That rule is for multiplying, and for subtracting a negative. Going down 5 and then down 3 more leaves you further below zero.',
    teacherNote:
      'Use debts or falling temperatures, and keep the rule about two negatives for multiplying.',
    rules: [
      on(
        add,
        ({ left, right }) =>
          left.value.isNegative &&
          right.value.isNegative &&
          maths`${sizeOf(left)} + ${sizeOf(right)}`,
      ),
      on(
        subtract,
        ({ left, right }) =>
          left.value.isNegative && right.value.isPositive && maths`${sizeOf(left)} + ${right}`,
      ),
    ],
    ask: (random) => workOut(`-${small(random)} - ${random.int(2, 12)}`),
    examples: [
      ['-5 - 3', '8'],
      ['-3 + (-5)', '8'],
    ],
    nearMisses: ['-5 × (-3)'],
    frequency: 'common',
    sameAs: { mae: 'MaE19' },
  },
  {
    id: 'subtracting-a-negative-subtracts',
    picture: 'number-line',
    belief: 'Subtracting always makes a number smaller, even when what is subtracted is negative.',
    symptom:
      'Subtracting a negative number, subtracts its absolute value and does not add the inverse.',
    step: 'Take away the number, whatever its sign.',
    feedback:
      'Taking away a debt leaves you better off. Subtracting a negative number is the same as adding.',
    teacherNote:
      'Continue the pattern 6 − 2, 6 − 1, 6 − 0, 6 − (−1), and remove negative counters from a pile.',
    rules: [
      on(
        subtract,
        ({ left, right }) => right.value.isNegative && maths`${left} - ${sizeOf(right)}`,
      ),
    ],
    ask: (random) => workOut(`${random.int(3, 15)} - (-${small(random)})`),
    examples: [['6 - (-8)', '-2']],
    nearMisses: ['6 + (-8)'],
    frequency: 'common',
  },
  {
    id: 'adding-a-negative-adds',
    picture: 'number-line',
    belief: 'Adding always makes a number bigger, even when what is added is negative.',
    symptom: 'Adds a negative number as if it were positive, so the answer increases.',
    step: 'Add the number, whatever its sign.',
    feedback:
      'Adding a debt leaves you worse off. Adding a negative number is the same as subtracting.',
    teacherNote: 'Use two-colour counters, where each positive and negative pair makes zero.',
    rules: [
      on(add, ({ left, right }) => right.value.isNegative && maths`${left} + ${sizeOf(right)}`),
    ],
    ask: (random) => workOut(`${random.int(3, 15)} + (-${small(random)})`),
    examples: [
      ['7 + (-3)', '10'],
      ['-9 + (-4)', '-5'],
    ],
    nearMisses: ['7 - (-3)'],
  },
  {
    id: 'minus-sign-waits-outside',
    picture: 'number-line',
    belief: 'A minus sign at the start is put aside, and goes back on the answer.',
    symptom:
      'Works with the absolute values and then puts a negative sign on the answer, counting the wrong way on the number line.',
    step: 'Work without the first minus sign, then put it back.',
    feedback:
      'The minus sign belongs to the first number only. Start there on a number line: adding moves right, and subtracting moves left.',
    teacherNote:
      'Mark the starting number on a line, and let the operation give only the direction.',
    rules: (['+', '-'] as const).map((sign) =>
      on(
        ARITHMETIC[sign],
        ({ left, right }) =>
          left.value.isNegative &&
          right.value.isPositive &&
          negative(brackets(operation(sizeOf(left), sign, right.expr))),
      ),
    ),
    ask: fromNegative,
    examples: [
      ['-8 + 3', '-11'],
      ['-5 - 3', '-2'],
    ],
    nearMisses: ['-8 × 3'],
    frequency: 'common',
  },
  {
    id: 'ignores-the-first-minus-sign',
    picture: 'number-line',
    belief: 'A minus sign in front of the first number makes no difference.',
    symptom: 'Ignores a negative sign when adding or subtracting.',
    step: 'Leave out the first minus sign.',
    feedback:
      '−8 and 8 are different numbers, on opposite sides of zero. Start from the one that the question gives.',
    teacherNote: 'Read −8 as “negative eight”, and find it on a number line before moving.',
    rules: (['+', '-'] as const).map((sign) =>
      on(
        ARITHMETIC[sign],
        ({ left, right }) => left.value.isNegative && operation(sizeOf(left), sign, right.expr),
      ),
    ),
    ask: fromNegative,
    examples: [
      ['-8 + 3', '11'],
      ['-8 - 3', '5'],
    ],
    nearMisses: ['8 - 3'],
  },
  {
    id: 'mixed-signs-take-the-wrong-sign',
    picture: 'number-line',
    belief:
      'When a positive and a negative are put together, the answer takes the sign of the smaller one.',
    symptom: 'Adds a positive and a negative number, and gives the answer the wrong sign.',
    step: 'Find the gap, and use the sign of the smaller number.',
    feedback: 'The larger amount wins. If you owe 8 and pay back 6, you are still in debt.',
    teacherNote: 'Ask whether the move is long enough to pass zero, before working out the size.',
    rules: [
      on(
        add,
        ({ left, right }) =>
          left.value.times(right.value).isNegative && negative(brackets(maths`${left} + ${right}`)),
      ),
      on(
        subtract,
        ({ left, right }) =>
          left.value.isNegative &&
          right.value.isNegative &&
          negative(brackets(maths`${left} + ${sizeOf(right)}`)),
      ),
    ],
    ask: fromNegative,
    examples: [
      ['-8 + 6', '2'],
      ['-6 - (-8)', '-2'],
    ],
    nearMisses: ['-8 - 6'],
    sameAs: { mae: 'MaE18' },
  },
  {
    id: 'counts-the-starting-number',
    picture: 'number-line',
    belief: 'When counting along a number line, the number that you start on is the first step.',
    symptom: 'Lands one short on a number line, having counted where it began as a step.',
    step: 'Count on, saying the starting number first.',
    feedback: 'Count the jumps, not the numbers. The first jump lands on the next number along.',
    teacherNote: 'Count the jumps and not the marks, as on a board game.',
    rules: [
      on(add, ({ left, right }) => {
        const isCounted =
          left.form === 'whole' && right.form === 'whole' && right.top > 1n && right.top < 10n;
        return isCounted && left.value.isNegative && maths`${left} + ${right} - 1`;
      }),
    ],
    ask: (random) => workOut(`-${random.int(6, 15)} + ${random.int(2, 5)}`),
    examples: [['-8 + 3', '-6']],
    nearMisses: ['8 + 3'],
    frequency: 'rare',
    limits:
      'Only counting on from a negative number, since being one out fits too many other slips.',
  },
  {
    id: 'negative-times-negative-is-negative',
    picture: 'number-line',
    belief: 'Multiplying or dividing two negative numbers gives a negative.',
    symptom: 'Multiplies or divides two negatives and gets a negative answer.',
    step: 'Both are negative, so the answer is negative.',
    feedback:
      'Multiplying by a negative reverses the sign. Reversing a negative makes it positive.',
    teacherNote:
      'Continue a times table downwards through zero, and let the pattern give the sign.',
    rules: [
      ...withSignRule((negatives) => negatives === 2, true),
      on(multiplyTerms, ({ left, right }) => termExpr(keepingMinus(left, right))),
      on(multiplyBrackets, ({ left, right }) =>
        termsExpr(left.flatMap((a) => right.map((b) => keepingMinus(a, b)))),
      ),
      on(distribute, ({ outside, inside }) =>
        termsExpr(inside.map((one) => keepingMinus(outside, one))),
      ),
    ],
    ask: (random) => workOut(`-${small(random)} × (-${small(random)})`),
    examples: [
      ['-4 × (-3)', '-12'],
      ['Expand (x - 3)(x - 2)', 'x^2 - 5x - 6'],
    ],
    nearMisses: ['-4 × 3'],
    frequency: 'common',
  },
  {
    id: 'one-negative-gives-a-positive',
    picture: 'number-line',
    belief: 'Multiplying or dividing a positive and a negative gives a positive.',
    symptom:
      'Leaves the minus off a product or quotient that has exactly one negative number in it.',
    step: 'Work with the sizes, and leave the sign off.',
    feedback:
      'Three lots of −5 is three debts of 5, which is still a debt. One negative sign makes the answer negative.',
    teacherNote: 'Write 3 × (−5) as three debts of 5.',
    rules: withSignRule((negatives) => negatives === 1, false),
    ask: (random) => workOut(`${small(random)} × (-${small(random)})`),
    examples: [
      ['3 × (-5)', '15'],
      ['12 ÷ (-4)', '3'],
    ],
    nearMisses: ['-3 × (-5)'],
  },
  {
    id: 'minus-sign-is-part-of-the-base',
    belief: 'A minus sign in front of a power is raised to the power too.',
    symptom:
      'Squares the negative sign too when there are no brackets, and gets a positive answer.',
    step: 'Raise the minus sign along with the number.',
    feedback:
      'A power acts only on what it touches. Without brackets, square first and apply the minus sign afterwards.',
    teacherNote:
      'Compare −4², (−4)² and 0 − 4² on a calculator, and discuss what is being squared.',
    rules: [
      on(readExpression, (expr) => {
        const isNegatedPower = (part: Line) =>
          part.kind === 'negative' && part.inside.kind === 'power';
        return (
          contains(expr, isNegatedPower) &&
          rewrite(expr, (part) => {
            if (part.kind !== 'negative' || part.inside.kind !== 'power') return null;
            return power(negative(withoutBrackets(part.inside.base)), part.inside.exponent);
          })
        );
      }),
    ],
    ask: (random) => workOut(`-${random.int(2, 12)}^2`),
    examples: [['-4^2', '16']],
    nearMisses: ['(-4)^2'],
  },
  {
    id: 'power-of-a-negative-stays-negative',
    belief: 'Any power of a negative number is negative.',
    symptom: 'Squares a negative number and gets a negative answer.',
    step: 'Raise the number, and keep the minus sign in front.',
    feedback:
      'Write the power out as a multiplication. Each pair of negative signs makes a positive.',
    teacherNote:
      'Write the power out as a product, with brackets round each negative, and count the signs.',
    rules: [
      on(
        raise,
        ({ base, exponent }) =>
          base.value.isNegative && negative(power(sizeOf(base), exponent.expr)),
      ),
    ],
    ask: (random) => workOut(`(-${random.int(2, 12)})^2`),
    examples: [
      ['(-3)^2', '-9'],
      ['Work out x^2 + 1 when x = -3', '-8'],
    ],
    nearMisses: ['(-2)^3'],
  },
  {
    id: 'smaller-cannot-lose-larger',
    picture: 'number-line',
    belief: 'A larger number cannot be taken from a smaller one.',
    symptom: 'Calls a subtraction impossible because it would go below zero.',
    step: 'There is not enough to take that much away.',
    feedback: 'The number line goes on below zero, so any number can be taken from any other.',
    teacherNote: 'Start at 3 on a thermometer, and let the temperature fall by 5 degrees.',
    rules: [
      on(
        subtract,
        ({ left, right }) =>
          !left.value.isNegative &&
          left.value.compare(right.value) < 0 &&
          ending(phrase('no solution')),
      ),
    ],
    ask: (random) => workOut(`${small(random)} - ${random.int(11, 30)}`),
    examples: [['3 - 8', 'impossible']],
    nearMisses: ['8 - 3'],
    frequency: 'rare',
  },
];
