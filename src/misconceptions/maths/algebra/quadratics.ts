import { splitProduct, undoSquare, useFormula } from '../../../maths/moves/equations';
import { readEquation, scaleSides } from '../../../maths/moves/openings';
import { list, relation, root, signed, whole } from '../../../maths/notation/build';
import { maths } from '../../../maths/notation/template';
import { isSum } from '../../../maths/notation/tree';
import { factorsIn, hasLetters, withoutBrackets } from '../../../maths/notation/walk';
import { asQuantity } from '../../../maths/value/quantity';
import { on, type Ask, type Misconception } from '../misconception';
import { withoutSharedFactor } from './part-scaled';
import { solve, solveToPlaces } from './posing';

const squareEquals: Ask = (random) => solve(`x^2 = ${(2 * random.int(2, 10)) ** 2}`);

export const QUADRATICS: Misconception[] = [
  {
    id: 'square-has-one-root',
    belief: 'Only a positive number can be squared to give a positive number.',
    symptom: 'Undoes a square, and misses the negative root.',
    step: 'Take just the positive square root.',
    feedback: 'A negative times a negative is positive too. Both 3 and −3 square to give 9.',
    teacherNote: 'Draw y = x² and the line y = 9, and count where they meet.',
    rules: [on(undoSquare, ({ base, value }) => relation(base, '=', root(value.expr)))],
    ask: squareEquals,
    examples: [['Solve x^2 = 9', 'x = 3']],
    nearMisses: ['Solve x^3 = 27'],
    frequency: 'common',
  },
  {
    id: 'halves-to-undo-a-square',
    belief: 'A square is undone by dividing by 2.',
    symptom: 'Halves as the inverse of squaring.',
    step: 'Halve the other side.',
    feedback: 'x² is x times x, not 2 times x. Undo it with a square root.',
    teacherNote: 'Substitute the answer back, and contrast x² = 36 with 2x = 36.',
    rules: [on(undoSquare, ({ base, value }) => relation(base, '=', maths`${value} ÷ 2`))],
    ask: squareEquals,
    examples: [['Solve x^2 = 36', 'x = 18']],
    nearMisses: ['Solve 2x = 36'],
  },
  {
    id: 'roots-are-the-numbers-in-the-brackets',
    belief:
      'The solutions of a factorised quadratic are the numbers in its brackets, signs and all.',
    symptom:
      'Gives the constants in the factorised form as a quadratic’s solutions or roots, without swapping their signs.',
    step: 'Read the numbers out of the brackets.',
    feedback: 'A solution makes its bracket equal 0. For x + 3, that is −3.',
    teacherNote: 'Have each bracket written as its own equation, equal to 0, and solved.',
    rules: [
      on(splitProduct, (factors) => {
        const cases = factors.map((factor) => {
          if (!isSum(factor) || hasLetters(factor.right)) return relation(factor, '=', whole(0n));
          return relation(factor.left, '=', signed(factor.operator === '-', factor.right));
        });
        return list(cases, 'or');
      }),
    ],
    ask: (random) => solve(`(x + ${random.int(1, 4)})(x - ${random.int(5, 9)}) = 0`),
    examples: [['Solve (x + 4)(x - 3) = 0', 'x = 4 or x = -3']],
    nearMisses: ['Solve (x + 4)(x - 4) = 0'],
    frequency: 'common',
  },
  {
    id: 'divides-by-the-unknown',
    belief: 'Both sides can be divided by the unknown without losing anything.',
    symptom: 'Divides a quadratic equation by the variable, and loses the solution 0.',
    step: 'Divide both sides by the letter.',
    feedback:
      'The letter might be 0, and you cannot divide by 0. Factorise instead, and 0 appears as a solution.',
    teacherNote: 'Try x = 0 in the original equation, and then factorise in place of dividing.',
    rules: [
      on(splitProduct, (factors) => {
        const others = factors.filter(({ kind }) => kind !== 'letter');
        return (
          others.length > 0 &&
          list(
            others.map((factor) => relation(factor, '=', whole(0n))),
            'or',
          )
        );
      }),
      on(scaleSides, withoutSharedFactor),
    ],
    ask: (random) => solve(`x^2 = ${random.int(2, 15)}x`),
    examples: [['Solve x^2 = 4x', 'x = 4']],
    nearMisses: ['Solve x^2 = 4'],
    frequency: 'common',
  },
  {
    id: 'any-product-splits',
    belief: 'If two brackets multiply to give a number, one of them equals that number.',
    symptom:
      'Solves a factorised quadratic that is not equal to 0 by setting each bracket equal to the number.',
    step: 'Set each bracket equal to the other side.',
    feedback:
      'That works only for 0. Many pairs multiply to give 6, so expand and rearrange until one side is 0.',
    teacherNote:
      'List pairs that multiply to give 6 and pairs that multiply to give 0, and compare the lists.',
    rules: [
      on(readEquation, ({ left, sign, right }) => {
        const factors = factorsIn(left).map(withoutBrackets);
        if (
          sign !== '=' ||
          factors.length !== 2 ||
          !factors.every(hasLetters) ||
          !asQuantity(right)
        )
          return null;
        return list(
          factors.map((factor) => relation(factor, '=', right)),
          'or',
        );
      }),
    ],
    ask: (random) => {
      const [p, q, x] = [random.int(1, 2), random.int(3, 5), random.int(1, 3)];
      return solve(`(x + ${p})(x + ${q}) = ${(x + p) * (x + q)}`);
    },
    examples: [['Solve (x + 1)(x + 2) = 6', 'x = 5 or x = 4']],
    nearMisses: ['Solve (x + 1)(x + 2) = 0'],
  },
  {
    id: 'formula-keeps-the-sign-of-b',
    belief: 'The quadratic formula starts with b as it appears in the equation.',
    symptom: 'Misremembers the quadratic formula, using b in place of −b.',
    step: 'Put b into the formula without changing its sign.',
    feedback: 'The formula starts with −b, the opposite of b. If b is negative, that is positive.',
    teacherNote: 'List a, b and c with their signs, and substitute them in brackets.',
    rules: [
      on(useFormula, ({ byPower, unknown }) => {
        const reflected = byPower.map((value, index) => (index === 1 ? value.negated() : value));
        return useFormula({ byPower: reflected, unknown }).correct().at(-1)?.maths;
      }),
    ],
    ask: (random) => solveToPlaces(`x^2 - ${random.int(3, 9)}x + 1 = 0`, 2),
    examples: [['Solve x^2 - 3x + 1 = 0 to 2 decimal places', 'x = -0.38 or x = -2.62']],
    nearMisses: ['Solve x^2 - 5 = 0 to 2 decimal places'],
  },
];
