import type { Random } from '../../../domain/random';
import { multiplyTerms } from '../../../maths/moves/algebra';
import { readExpression } from '../../../maths/moves/openings';
import { takeRoot } from '../../../maths/moves/powers';
import { operation, phrase, root } from '../../../maths/notation/build';
import { maths } from '../../../maths/notation/template';
import { isSum } from '../../../maths/notation/tree';
import { factorsOf, splitSquare } from '../../../maths/number/integers';
import { asQuantity } from '../../../maths/value/quantity';
import { isConstant } from '../../../maths/value/term';
import { ending, on, type Misconception } from '../misconception';
import { simplify } from '../posing';

const squareFree = (random: Random) => random.pick([2, 3, 5, 7]);

export const SURDS: Misconception[] = [
  {
    id: 'whole-number-goes-under-the-root',
    belief: 'A whole number that multiplies a root can go under the root as it is.',
    symptom: 'Multiplies a surd by an integer by multiplying the number under the root.',
    step: 'Multiply the number under the root by the whole number.',
    feedback:
      'Under a square root, a number has to be squared: 3 is √9. Otherwise leave it in front.',
    teacherNote: 'Estimate both: 3 × √2 is a little over 4, and √6 is less than 3.',
    rules: [
      on(
        multiplyTerms,
        ({ left, right }) =>
          isConstant(left) &&
          left.surd === 1n &&
          right.surd > 1n &&
          left.coefficient.isPositive &&
          root(maths`${left.coefficient} × ${right.surd}`),
      ),
      on(
        readExpression,
        (expr) =>
          expr.kind === 'operation' &&
          expr.operator === '×' &&
          expr.right.kind === 'root' &&
          asQuantity(expr.left) &&
          root(operation(expr.left, '×', expr.right.inside)),
      ),
    ],
    ask: (random) => simplify(`${random.int(2, 9)} × √${squareFree(random)}`),
    examples: [['Simplify 9 × √3', '√27']],
    nearMisses: ['Simplify √2 × √3'],
  },
  {
    id: 'surd-parts-change-places',
    belief: 'In a simplified surd, it does not matter which number is under the root.',
    symptom: 'Simplifies a surd with the numbers inside and outside the root the wrong way round.',
    step: 'Swap the number in front with the number under the root.',
    feedback:
      'The root of the square factor goes in front. What is left over stays under the root.',
    teacherNote: 'Square the answer to check that it gives the number under the original root.',
    rules: [
      on(takeRoot, ({ inside, index }) => {
        const { outside, inside: left } = splitSquare(inside.top);
        return (
          index === 2 &&
          inside.form === 'whole' &&
          outside > 1n &&
          left > 1n &&
          maths`${left} × √${outside}`
        );
      }),
    ],
    ask: (random) => simplify(`√${random.pick([4, 9, 25]) * random.pick([6, 7, 11])}`),
    examples: [['Simplify √75', '3√5']],
    nearMisses: ['Simplify √49'],
    frequency: 'rare',
  },
  {
    id: 'any-square-simplifies-a-surd',
    belief: 'A surd is simplified once any square factor has been taken out.',
    symptom: 'Takes a smaller square out of a surd, and leaves another inside.',
    step: 'Take out the first square that goes in.',
    feedback:
      'Look again at the number under the root. If a square still divides it, there is more to take out.',
    teacherNote:
      'List the square factors of the number, and compare the answers that each one leads to.',
    rules: [
      on(takeRoot, ({ inside, index }) => {
        if (index !== 2 || inside.form !== 'whole' || inside.top < 2n) return null;
        const partial = factorsOf(splitSquare(inside.top).outside).slice(1, -1).slice(0, 6);
        return partial.map((outside) => ending(maths`${outside}√${inside.top / outside ** 2n}`));
      }),
    ],
    ask: (random) => simplify(`√${random.pick([16, 36]) * squareFree(random)}`),
    examples: [['Simplify √72', '2√18']],
    nearMisses: ['Simplify √12'],
    formOnly: true,
  },
  {
    id: 'different-roots-never-combine',
    belief: 'Roots of different numbers can never be added.',
    symptom: 'Leaves a sum of surds as it is, without simplifying each one first.',
    step: 'The numbers under the roots differ, so nothing can be done.',
    feedback:
      'Simplify each root first. Different numbers can turn out to be multiples of the same root.',
    teacherNote: 'Simplify √8 and √18 separately, and then ask for their sum.',
    rules: [
      on(
        readExpression,
        (expr) =>
          isSum(expr) &&
          expr.left.kind === 'root' &&
          expr.right.kind === 'root' &&
          ending(phrase('cannot be simplified')),
      ),
    ],
    ask: (random) => {
      const shared = squareFree(random);
      return simplify(`√${4 * shared} + √${random.pick([9, 25]) * shared}`);
    },
    examples: [['Simplify √8 + √18', 'cannot be simplified']],
    nearMisses: ['Simplify √8 × √18'],
  },
];
