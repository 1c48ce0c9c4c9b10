import {
  clearFraction,
  moveTerm,
  quotientExpr,
  undoCoefficient,
  withTerm,
} from '../../../maths/moves/equations';
import { readEquation, scaleSides, type Sides } from '../../../maths/moves/openings';
import { operation, opposite, phrase, relation } from '../../../maths/notation/build';
import { maths } from '../../../maths/notation/template';
import { isSum } from '../../../maths/notation/tree';
import { hasLetters } from '../../../maths/notation/walk';
import { Rational } from '../../../maths/number/rational';
import { asQuantity } from '../../../maths/value/quantity';
import {
  degreeOf,
  isConstant,
  negatedTerm,
  withCoefficient,
  type Term,
} from '../../../maths/value/term';
import { asTerms, termExpr, termsExpr } from '../../../maths/value/written-term';
import { ending, on, type Ask, type Misconception, type Rule } from '../misconception';
import { fillTheBox } from '../posing';
import { small, term } from '../questions';
import { missingOneSide, missingSomeTerms } from './part-scaled';
import { solve } from './posing';

/** The two terms of `ax + b = c`, where the left side is just that. */
function twoStep({ left, right }: Sides): { scaled: Term; number: Term } | null {
  const terms = asTerms(left) ?? [];
  const [scaled, number] = [terms.find((one) => degreeOf(one) === 1), terms.find(isConstant)];
  return terms.length === 2 && scaled && number && asQuantity(right) ? { scaled, number } : null;
}

/** Scales the unknown's term and the right side so that the unknown stands alone, but forgets the number. */
function scalingTwoOfThree(applies: (coefficient: Rational) => boolean): Rule {
  return on(readEquation, (sides) => {
    const parts = twoStep(sides);
    if (!parts || !applies(parts.scaled.coefficient)) return null;
    const { coefficient } = parts.scaled;
    const right = coefficient.isWhole
      ? maths`${sides.right} ÷ ${coefficient}`
      : maths`${sides.right} × ${Rational.ONE.over(coefficient)}`;
    return relation(
      termsExpr([withCoefficient(parts.scaled, Rational.ONE), parts.number]),
      sides.sign,
      right,
    );
  });
}

const twoStepEquation: Ask = (random) => {
  const a = random.int(2, 5);
  const b = a * random.int(1, 3) * random.pick([1, -1]);
  return solve(`${a}x${term(b)} = ${a * random.int(7, 12) + b}`);
};
const oneStepEquation: Ask = (random) => {
  const a = random.int(2, 6);
  return solve(`${a}x = ${a * random.pick([2, 4, 5, 8, 10])}`);
};

export const EQUATIONS: Misconception[] = [
  {
    id: 'moves-a-term-without-changing-sign',
    picture: 'balance',
    belief: 'A term keeps its sign when it moves to the other side.',
    symptom:
      'Solving an equation or a missing number problem, uses the same operation and not the inverse.',
    step: 'Move the term across, with the same sign.',
    feedback:
      'A term does not really move: you undo it on both sides. Adding is undone by subtracting, and subtracting by adding.',
    teacherNote:
      'Write the same operation under both sides, in place of talking about moving terms.',
    rules: [on(moveTerm, ({ moved, onto }) => withTerm(onto, moved))],
    ask: twoStepEquation,
    examples: [
      ['Solve x + 5 = 12', 'x = 17'],
      ['Solve 5x = 2x + 21', 'x = 3'],
    ],
    nearMisses: ['Solve 5x = 15'],
    frequency: 'common',
  },
  {
    id: 'changes-one-side-only',
    picture: 'balance',
    belief: 'A term can be removed from one side without touching the other.',
    symptom: 'Does not keep an equation balanced, adding or subtracting on one side only.',
    step: 'Remove the term from this side only.',
    feedback:
      'An equation is a balance. Whatever you take from one side has to be taken from the other too.',
    teacherNote: 'Use a balance, and ask what happens when a weight leaves just one pan.',
    rules: [on(moveTerm, ({ onto }) => onto), on(scaleSides, missingOneSide)],
    ask: twoStepEquation,
    examples: [['Solve 2x + 4 = 10', 'x = 5']],
    nearMisses: ['Solve 2x = 10'],
  },
  {
    id: 'subtracts-the-wrong-way-round',
    picture: 'balance',
    belief: 'When a term crosses over, the other side is taken away from it.',
    symptom: 'Subtracts in the wrong order when solving an equation.',
    step: 'Take the other side away from the term.',
    feedback:
      'You take the same number from both sides, so the other side comes first in the subtraction.',
    teacherNote:
      'Write “− 5” under each side, so that the order is set down, and substitute to check.',
    rules: [
      on(
        moveTerm,
        ({ moved, onto }) => moved.coefficient.isPositive && maths`${termExpr(moved)} - ${onto}`,
      ),
      on(
        moveTerm,
        ({ moved, onto }) =>
          moved.coefficient.isNegative &&
          isConstant(moved) &&
          maths`${termExpr(negatedTerm(moved))} - ${onto}`,
      ),
    ],
    ask: twoStepEquation,
    examples: [
      ['Solve x + 5 = 12', 'x = -7'],
      ['Solve x - 15 = 19', 'x = -4'],
    ],
    nearMisses: ['Solve 5x = 15'],
  },
  {
    id: 'subtracts-the-coefficient',
    picture: 'balance',
    belief: 'The number in front of a letter is removed by subtracting it.',
    symptom: 'Solving an equation, subtracts the coefficient in place of dividing by it.',
    step: 'Take the number in front from both sides.',
    feedback: '3x means 3 times x, and multiplying is undone by dividing.',
    teacherNote: 'Read 3x as 3 times x, and ask what undoes multiplying.',
    rules: [
      on(undoCoefficient, ({ coefficient, target, sign, value }) =>
        relation(target, sign, maths`${value} - ${coefficient}`),
      ),
    ],
    ask: oneStepEquation,
    examples: [['Solve 3x = 12', 'x = 9']],
    nearMisses: ['Solve x + 3 = 12'],
    frequency: 'common',
  },
  {
    id: 'repeats-the-operation',
    picture: 'balance',
    belief:
      'To solve an equation, you do to the other side the multiplying or dividing that you can see.',
    symptom:
      'Solving an equation or a missing number problem, multiplies or divides again and does not use the inverse operation.',
    step: 'Use the same operation on the other side.',
    feedback:
      'Use the opposite operation. Dividing undoes multiplying, and multiplying undoes dividing.',
    teacherNote: 'Draw the function machine, and then its reverse.',
    rules: [
      on(undoCoefficient, ({ coefficient, target, sign, value }) =>
        relation(target, sign, maths`${value} × ${coefficient}`),
      ),
      on(
        clearFraction,
        ({ top, bottom, sign, other }) =>
          !hasLetters(bottom) && relation(top, sign, maths`${other} ÷ ${bottom}`),
      ),
    ],
    ask: (random) => solve(`x/${random.int(2, 5)} = ${random.pick([6, 12, 20, 30])}`),
    examples: [
      ['Solve 3x = 12', 'x = 36'],
      ['Solve x/4 = 8', 'x = 2'],
    ],
    nearMisses: ['Solve x + 3 = 12'],
    frequency: 'common',
  },
  {
    id: 'divides-the-coefficient-by-the-number',
    picture: 'balance',
    belief:
      'The last step of an equation divides the number in front of the letter by the other side.',
    symptom: 'Solving an equation, has the divisor and the dividend the wrong way round.',
    step: 'Divide the number in front by the other side.',
    feedback:
      'Both sides are divided by the number in front of the letter, so that number goes on the bottom, even when it is the larger one.',
    teacherNote: 'Write both sides over the coefficient, and include solutions that are fractions.',
    rules: [
      on(undoCoefficient, ({ coefficient, target, sign, value }) =>
        relation(target, sign, quotientExpr(coefficient.expr, value)),
      ),
    ],
    ask: (random) => {
      const b = random.int(2, 6);
      return solve(`${b * random.int(2, 5)}x = ${b}`);
    },
    examples: [['Solve 20x = 5', 'x = 4']],
    nearMisses: ['Solve 5x = 5'],
  },
  {
    id: 'stops-before-dividing',
    picture: 'balance',
    belief: "An equation is solved once the letter's term is alone, whatever number is in front.",
    symptom:
      'Reaches ax = b in an equation, and gives b as the solution with the coefficient still there.',
    step: 'Read off the other side as the answer.',
    feedback: 'That is the value of several xs. Divide by the number in front to find one.',
    teacherNote: 'Ask what the last line gives the value of: x, or 2x?',
    rules: [
      on(
        undoCoefficient,
        ({ coefficient, target, sign, value }) =>
          !coefficient.value.is(-1n) && relation(target, sign, value),
      ),
    ],
    ask: twoStepEquation,
    examples: [['Solve 2x + 3 = 11', 'x = 8']],
    nearMisses: ['Solve x + 3 = 11'],
  },
  {
    id: 'drops-the-coefficients-minus-sign',
    picture: 'balance',
    belief: "A minus sign in front of the letter's term can be left behind.",
    symptom: 'Solving an equation, ignores the negative sign in front of the variable.',
    step: 'Divide by the number, without its minus sign.',
    feedback:
      'A minus sign belongs to the term after it, so it cannot be dropped. Divide both sides by the negative number.',
    teacherNote:
      'Ring the term with its sign, or add it to both sides so that it becomes positive.',
    rules: [
      on(
        undoCoefficient,
        ({ coefficient, target, sign, value }) =>
          coefficient.value.isNegative &&
          relation(target, sign, quotientExpr(value, opposite(coefficient.expr))),
      ),
    ],
    ask: (random) => {
      const a = random.int(2, 5);
      const b = random.int(20, 30);
      return solve(`${b} - ${a}x = ${b - a * random.int(1, 3)}`);
    },
    examples: [['Solve 10 - 2x = 4', 'x = -3']],
    nearMisses: ['Solve 2x - 10 = 4'],
    frequency: 'common',
  },
  {
    id: 'divides-only-some-terms',
    picture: 'balance',
    belief:
      "Dividing an equation changes the letter's term and the other side, but not the other terms.",
    symptom: 'Divides both sides of an equation, but not every term.',
    step: "Divide the letter's term and the other side.",
    feedback:
      'Dividing a side divides every term on it. It is often easier to deal with the added number first.',
    teacherNote: 'Put brackets round each whole side before dividing it.',
    rules: [
      scalingTwoOfThree((coefficient) => coefficient.isWhole && coefficient.top > 1n),
      on(scaleSides, (scaling) => scaling.operator === '÷' && missingSomeTerms(scaling)),
    ],
    ask: twoStepEquation,
    examples: [['Solve 2x + 4 = 10', 'x = 1']],
    nearMisses: ['Solve 2(x + 4) = 10'],
  },
  {
    id: 'multiplies-only-some-terms',
    picture: 'balance',
    belief:
      'Clearing a fraction multiplies the fraction and the other side, but not the other terms.',
    symptom: 'Multiplies both sides of an equation, but not every term.',
    step: 'Multiply the fraction and the other side.',
    feedback:
      'Multiplying a side multiplies every term on it. It is often easier to deal with the added number first.',
    teacherNote: 'Put brackets round each whole side, and then expand.',
    rules: [
      scalingTwoOfThree((coefficient) => coefficient.top === 1n && !coefficient.isWhole),
      on(scaleSides, (scaling) => scaling.operator === '×' && missingSomeTerms(scaling)),
    ],
    ask: (random) => solve(`x/${random.int(2, 5)} + ${random.int(1, 5)} = ${random.int(6, 12)}`),
    examples: [['Solve x/2 + 3 = 7', 'x = 11']],
    nearMisses: ['Solve (x + 3)/2 = 7'],
  },
  {
    id: 'takes-a-term-out-of-the-fraction',
    picture: 'balance',
    belief: 'A number on top of a fraction can be undone before the fraction is cleared.',
    symptom: 'Solving an equation with a fraction, adds to or subtracts from the numerator first.',
    step: 'Undo the number on top first.',
    feedback:
      'The whole top has been divided, so undo the dividing first. Multiply both sides by the bottom.',
    teacherNote: 'Treat the fraction bar as a bracket, and list what happened to x in order.',
    rules: [
      on(clearFraction, ({ top, bottom, sign, other }) => {
        if (!isSum(top) || !asQuantity(top.right) || hasLetters(bottom)) return null;
        const undone = operation(other, top.operator === '+' ? '-' : '+', top.right);
        return relation(top.left, sign, maths`${bottom} × ${undone}`);
      }),
    ],
    ask: (random) => solve(`(x + ${random.int(1, 5)})/${random.int(2, 5)} = ${random.int(6, 12)}`),
    examples: [['Solve (x + 3)/2 = 7', 'x = 8']],
    nearMisses: ['Solve x/2 + 3 = 7'],
  },
  {
    id: 'unknown-bottom-is-a-product',
    picture: 'balance',
    belief: 'An unknown on the bottom of a fraction is found by multiplying, as one on top is.',
    symptom:
      'Solves an equation with the unknown in the denominator as if it were in the numerator.',
    step: 'Multiply the two numbers.',
    feedback:
      'Multiply both sides by the unknown first. Then it is in an ordinary multiplication, which you undo by dividing.',
    teacherNote: 'Use the fact family of 12 ÷ 4 = 3, or multiply both sides by x first.',
    rules: [
      on(
        clearFraction,
        ({ top, bottom, sign, other }) =>
          !hasLetters(top) &&
          !hasLetters(other) &&
          relation(bottom, sign, maths`${top} × ${other}`),
      ),
    ],
    ask: (random) => {
      const b = random.int(2, 6);
      return solve(`${b * random.int(2, 6)}/x = ${b}`);
    },
    examples: [['Solve 12/x = 3', 'x = 36']],
    nearMisses: ['Solve x/12 = 3'],
  },
  {
    id: 'equals-means-the-answer-comes-next',
    picture: 'balance',
    belief: 'An equals sign means that the answer comes next.',
    symptom: 'Reads the equals sign as “the answer is” in a missing number problem.',
    step: 'Work out the left side, and write it straight after the equals sign.',
    feedback:
      'An equals sign says that the two sides are worth the same. The whole right side has to match the left.',
    teacherNote:
      'Use true-or-false statements such as 7 = 7 and 3 + 4 = 5 + 2, reading = as “is the same as”.',
    rules: [
      on(readEquation, ({ left, sign, right }) => {
        const isCalculation = left.kind === 'operation' && !hasLetters(left);
        return (
          isCalculation &&
          right.kind === 'operation' &&
          right.left.kind === 'letter' &&
          relation(right.left, sign, left)
        );
      }),
    ],
    ask: (random) =>
      fillTheBox(`${random.int(5, 9)} + ${random.int(4, 9)} = □ + ${random.int(2, 7)}`),
    examples: [['8 + 4 = □ + 5', '□ = 12']],
    nearMisses: ['□ = 8 + 4'],
    sameAs: { mae: 'MaE51' },
  },
  {
    id: 'clearing-multiplies-the-top-too',
    picture: 'balance',
    belief: 'When a fraction is cleared, its top is multiplied along with the other side.',
    symptom: 'Removes a denominator, and multiplies the numerator by it as well.',
    step: 'Drop the bottom, and multiply everything by it.',
    feedback:
      'Multiplying the fraction by its bottom only removes the bottom. The top stays as it was.',
    teacherNote: 'Ask what five lots of three fifths make.',
    rules: [
      on(
        clearFraction,
        ({ top, bottom, sign, other }) =>
          !hasLetters(bottom) &&
          relation(maths`${bottom} × ${top}`, sign, maths`${bottom} × ${other}`),
      ),
    ],
    ask: (random) => solve(`(x + ${small(random)})/${random.int(2, 5)} = ${random.int(10, 15)}`),
    examples: [['Solve (x + 3)/4 = 10', 'x = 7']],
    nearMisses: ['Solve 4x = 12'],
    frequency: 'rare',
  },
  {
    id: 'unknown-bottom-has-no-solution',
    belief: 'An equation with its unknown on the bottom of a fraction cannot be solved.',
    symptom: 'Gives up on an equation whose denominator holds the variable.',
    step: 'The letter is on the bottom, so it cannot be done.',
    feedback: 'Multiply both sides by the bottom, and it becomes an ordinary equation.',
    teacherNote: 'Cover the letter, and ask what the top is divided by to give the other side.',
    rules: [on(clearFraction, ({ bottom }) => hasLetters(bottom) && ending(phrase('no solution')))],
    ask: (random) => solve(`${small(random)}/x = ${random.int(10, 20)}`),
    examples: [['Solve 3/x = 12', 'no solution']],
    nearMisses: ['Solve x/3 = 12'],
    frequency: 'rare',
  },
];
