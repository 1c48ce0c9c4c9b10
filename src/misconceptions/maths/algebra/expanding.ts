import { distribute } from '../../../maths/moves/algebra';
import { stage } from '../../../maths/moves/move';
import { crossProducts, type Polynomial } from '../../../maths/value/polynomial';
import {
  constantTerm,
  isConstant,
  negatedTerm,
  termProduct,
  withCoefficient,
  type Term,
} from '../../../maths/value/term';
import { termsExpr } from '../../../maths/value/written-term';
import { on, type Ask, type Misconception, type Rule } from '../misconception';
import { plusOrMinus, small } from '../questions';
import { expand, expandAndSimplify } from './posing';

/** A rule for one bracket, given the term outside, the first term inside, and the others. */
function onBracket(rule: (outside: Term, first: Term, rest: Term[]) => Polynomial | false): Rule {
  return on(distribute, ({ outside, inside: [first, ...rest] }) => {
    const terms = first && rule(outside, first, rest);
    return terms ? termsExpr(terms) : null;
  });
}

const oneBracket: Ask = (random) =>
  expand(`${small(random)}(${random.int(2, 5)}x ${plusOrMinus(random)})`);

export const EXPANDING: Misconception[] = [
  {
    id: 'multiplies-only-the-first-term',
    picture: 'area-grid',
    belief: 'What is outside a bracket multiplies only the first term inside.',
    symptom: 'Expands a bracket by multiplying only the first term.',
    step: 'Multiply the first term, and copy the rest.',
    feedback:
      '3(x + 2) is three lots of the whole bracket: three xs and three 2s. Every term inside is multiplied.',
    teacherNote: 'Write 3(x + 2) as three copies of the bracket, or use a grid.',
    rules: [onBracket((outside, first, rest) => [termProduct(outside, first), ...rest])],
    ask: oneBracket,
    examples: [
      ['Expand 3(x + 2)', '3x + 2'],
      ['Solve 2(x + 3) = 11', 'x = 4'],
    ],
    nearMisses: ['Expand 3x + 2'],
    frequency: 'common',
  },
  {
    id: 'multiplies-only-the-last-term',
    picture: 'area-grid',
    belief: 'What is outside a bracket multiplies only the last term inside.',
    symptom: 'Expands a bracket by multiplying only the second term.',
    step: 'Copy the first term, and multiply the last.',
    feedback:
      'Every term inside is multiplied, including a letter on its own. Draw an arrow from the outside to each one.',
    teacherNote: 'Use a grid with a cell for each term, and check by substituting.',
    rules: [onBracket((outside, first, rest) => [first, ...crossProducts([outside], rest)])],
    ask: oneBracket,
    examples: [['Expand 3(x + 2)', 'x + 6']],
    nearMisses: ['Expand x + 3 × 2'],
  },
  {
    id: 'outside-is-added-to-the-number',
    picture: 'area-grid',
    belief: 'The number outside a bracket multiplies the letter but is added to the number.',
    symptom: 'Expands a bracket by adding the outside number to what is inside.',
    step: 'Multiply the letter term, and add the two numbers.',
    feedback: 'The number outside multiplies every term, the plain numbers too.',
    teacherNote: 'Write the multiplication in each cell of a grid before working it out.',
    rules: [
      onBracket((outside, first, rest) => {
        if (!isConstant(outside) || !outside.coefficient.isPositive) return false;
        return [first, ...rest].map((one) =>
          isConstant(one)
            ? constantTerm(one.coefficient.plus(outside.coefficient))
            : termProduct(outside, one),
        );
      }),
      on(distribute, ({ outside, inside: [first, last, third] }) => {
        if (
          !first ||
          !last ||
          third ||
          !isConstant(outside) ||
          !isConstant(last) ||
          !outside.coefficient.isPositive
        )
          return null;
        const added = (one: Term) =>
          withCoefficient(one, one.coefficient.plus(outside.coefficient));
        const toBoth = stage(
          termsExpr([added(first), added(last)]),
          'Add the number outside to both numbers inside.',
        );
        if (!last.coefficient.isNegative) return toBoth;
        const keepingSign = termsExpr([termProduct(outside, first), negatedTerm(added(last))]);
        return [
          toBoth,
          stage(keepingSign, 'Multiply the letter, subtract the numbers, and keep the minus.'),
        ];
      }),
    ],
    ask: (random) => expand(`${small(random)}(${random.int(2, 5)}x + ${small(random)})`),
    examples: [
      ['Expand 5(2k + 3)', '10k + 8'],
      ['Expand 5(x - 2)', '5x - 3'],
    ],
    nearMisses: ['Expand 2(2c + 2)'],
  },
  {
    id: 'minus-reaches-only-the-first-term',
    picture: 'balance',
    belief: 'A minus sign outside a bracket changes the sign of the first term only.',
    symptom:
      'Expands a bracket with a negative outside, and does not change the sign of the second term.',
    step: 'Change the first sign, and keep the others.',
    feedback: 'The whole bracket is being taken away, so every term in it changes sign.',
    teacherNote:
      'Put the minus sign in the heading of the grid with its number, and check by substituting.',
    rules: [
      onBracket(
        (outside, first, rest) =>
          outside.coefficient.isNegative && [
            termProduct(outside, first),
            ...crossProducts([negatedTerm(outside)], rest),
          ],
      ),
    ],
    ask: (random) =>
      expandAndSimplify(`${random.int(6, 9)}x - ${random.int(2, 5)}(x + ${small(random)})`),
    examples: [
      ['Expand -2(x + 3)', '-2x + 6'],
      ['Simplify 8x - (5x - 9)', '3x - 9'],
    ],
    nearMisses: ['Expand 2(x - 3)'],
    frequency: 'common',
  },
  {
    id: 'minus-outside-is-dropped',
    picture: 'area-grid',
    belief: 'A minus sign outside a bracket can be left out when expanding.',
    symptom: 'Expands as though the negative multiplier in front of the bracket were positive.',
    step: 'Multiply by the number without its minus sign.',
    feedback:
      'The minus sign is part of the number outside. Multiply each term by the negative number.',
    teacherNote: 'Ring the multiplier together with its sign before starting.',
    rules: [
      onBracket(
        (outside, first, rest) =>
          outside.coefficient.isNegative && crossProducts([negatedTerm(outside)], [first, ...rest]),
      ),
    ],
    ask: (random) => expand(`-${small(random)}(x ${plusOrMinus(random)})`),
    examples: [['Expand -3(x - 2)', '3x - 6']],
    nearMisses: ['Expand 3(x - 2)'],
  },
  {
    id: 'minus-inside-is-dropped',
    picture: 'area-grid',
    belief: 'Expanding a bracket turns the signs inside it into pluses.',
    symptom: 'Expands as though a subtraction within the bracket were an addition.',
    step: 'Multiply the sizes, and add them all.',
    feedback:
      'Each term keeps its sign when it is multiplied by a positive number. 3 × (−2) is −6.',
    teacherNote: 'Treat x − 2 as x and −2 in the headings of a grid.',
    rules: [
      onBracket((outside, first, rest) => {
        const sizes = [outside, first, ...rest].map((one) =>
          withCoefficient(one, one.coefficient.abs()),
        );
        return crossProducts(sizes.slice(0, 1), sizes.slice(1));
      }),
    ],
    ask: (random) => expand(`${small(random)}(${random.int(2, 5)}x - ${small(random)})`),
    examples: [['Expand 3(x - 2)', '3x + 6']],
    nearMisses: ['Expand 3(x + 2)'],
  },
];
