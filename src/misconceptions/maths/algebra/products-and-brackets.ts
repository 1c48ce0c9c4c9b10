import {
  combineFractions,
  factoriseTerms,
  multiplyBrackets,
  multiplyTerms,
  raiseBracket,
} from '../../../maths/moves/algebra';
import { applied, inverseOf, undoMachine } from '../../../maths/moves/machines';
import { brackets, letter, productOf } from '../../../maths/notation/build';
import { maths } from '../../../maths/notation/template';
import type { Expr } from '../../../maths/notation/tree';
import { factorise } from '../../../maths/value/factorise';
import { coefficientsIn, crossProducts, type Polynomial } from '../../../maths/value/polynomial';
import {
  degreeOf,
  isConstant,
  lettersOf,
  negatedTerm,
  termProduct,
  withCoefficient,
  type Term,
} from '../../../maths/value/term';
import { termExpr, termsExpr } from '../../../maths/value/written-term';
import { on, type Misconception } from '../misconception';
import { plusOrMinus, small } from '../questions';

const isLinear = (terms: Polynomial) => terms.length === 2 && isConstant(terms[1] as Term);

function withLastSignChanged(left: Polynomial, right: Polynomial): Expr | false {
  const products = crossProducts(left, right);
  const hasNegative = [left, right].some((terms) => terms[1]?.coefficient.isNegative);
  return (
    isLinear(left) &&
    isLinear(right) &&
    hasNegative &&
    termsExpr(products.with(-1, negatedTerm(products.at(-1) as Term)))
  );
}

export const PRODUCTS_AND_BRACKETS: Misconception[] = [
  {
    id: 'last-product-has-the-wrong-sign',
    belief:
      'When brackets are multiplied, the sign of a product need not follow the signs of its two numbers.',
    symptom:
      'Multiplies a positive by a negative and gets a positive, or two negatives and gets a negative.',
    step: 'Give the product of a negative the wrong sign.',
    feedback:
      'Each number keeps the sign in front of it. A negative times a positive is negative, and two negatives make a positive.',
    teacherNote: 'Use a grid, with each term’s sign written in its heading.',
    rules: [
      on(multiplyBrackets, ({ left, right }) => withLastSignChanged(left, right)),
      on(
        raiseBracket,
        ({ inside, exponent }) => exponent === 2 && withLastSignChanged(inside, inside),
      ),
      on(
        multiplyTerms,
        ({ left, right }) =>
          [left, right].some(({ coefficient }) => coefficient.isNegative) &&
          termExpr(negatedTerm(termProduct(left, right))),
      ),
    ],
    ask: (random) => `Expand and simplify (x ${plusOrMinus(random)})(x - ${small(random)})`,
    examples: [['Expand and simplify (x + 5)(x - 4)', 'x^2 + x + 20']],
    nearMisses: ['Expand and simplify (x + 5)(x + 4)'],
    frequency: 'common',
  },
  {
    id: 'every-quadratic-has-two-brackets',
    belief: 'Every quadratic factorises into two brackets, even one with no number term.',
    symptom: 'Tries to factorise a quadratic with no constant term into double brackets.',
    step: 'Factorise it into two brackets, as if the x term were a number.',
    feedback: 'Both terms have an x in them, so x is a common factor. It needs only one bracket.',
    teacherNote:
      'Make “is there a common factor?” the first question of all factorising, and expand to check.',
    rules: [
      on(factoriseTerms, (terms) => {
        const name = lettersOf(terms[0] as Term)[0] ?? '';
        const [c, b, a, higher] = coefficientsIn(terms, name) ?? [];
        if (!c?.isZero || !b || !a?.is(1n) || higher) return null;
        const [x, size] = [letter(name), b.abs().root(2) ?? b.abs()];
        return [maths`(${x} + ${size})(${x} - ${size})`, maths`(${x} + ${size})(${x} + ${size})`];
      }),
    ],
    ask: (random) => `Factorise x^2 ${random.pick(['+', '-'])} ${random.int(2, 6) ** 2}x`,
    examples: [['Factorise x^2 + 4x', '(x + 2)(x + 2)']],
    nearMisses: ['Factorise x^2 - 4'],
  },
  {
    id: 'leading-number-goes-in-both-brackets',
    belief: 'The number in front of x² goes in front of x in both brackets.',
    symptom: 'Factorising a quadratic, puts the coefficient of x squared in both brackets.',
    step: 'Start both brackets with the coefficient of x².',
    feedback: 'The first terms multiply together, so 3x × 3x gives 9x². For 3x², use 3x and x.',
    teacherNote: 'Check the first terms by multiplying them, before looking for the numbers.',
    rules: [
      on(factoriseTerms, (terms) => {
        const { brackets: pair } = factorise(terms);
        const [lead] = terms as [Term];
        const starts = pair.map(([first]) => first as Term);
        return (
          pair.length === 2 &&
          degreeOf(lead) === 2 &&
          productOf(
            pair.map((bracket, index) =>
              brackets(
                termsExpr(
                  bracket.with(0, withCoefficient(starts[index] as Term, lead.coefficient)),
                ),
              ),
            ),
            'next-to',
          )
        );
      }),
    ],
    ask: (random) => {
      const [a, p] = [random.pick([2, 3, 5]), random.int(2, 6)];
      return `Factorise ${a}x^2 + ${a * p + 1}x + ${p}`;
    },
    examples: [['Factorise 3x^2 + 5x + 2', '(3x + 2)(3x + 1)']],
    nearMisses: ['Factorise x^2 + 5x + 6'],
  },
  {
    id: 'dividing-reaches-only-the-last-term',
    belief: 'When a formula is rearranged, dividing a side divides only its last term.',
    symptom: 'Misreads the order of operations in an algebraic expression when rearranging.',
    step: 'Divide without brackets round the whole side.',
    feedback:
      'The whole side has to be divided. Put it in brackets, or over one long fraction bar.',
    teacherNote: 'Write every division as a fraction bar, and test the formula with numbers.',
    rules: [
      on(undoMachine, ({ value, actions }) => {
        const [first, second, third] = actions.map(inverseOf).toReversed();
        return (
          first &&
          'by' in first &&
          '+-'.includes(first.kind) &&
          second?.kind === '÷' &&
          !third &&
          applied(value, [{ ...first, by: applied(first.by, [second]) }])
        );
      }),
    ],
    ask: (random) => `Make x the subject of y = ${small(random)}x ${plusOrMinus(random)}`,
    examples: [['Make x the subject of y = 3x - 5', 'x = y + 5/3']],
    nearMisses: ['Make x the subject of y = x - 5'],
  },
  {
    id: 'fractions-multiply-like-they-add',
    belief: 'Fractions are multiplied by finding a common denominator and adding.',
    symptom: 'Multiplies fractions with the method for adding them.',
    step: 'Use the method for adding fractions.',
    feedback:
      'Multiplying needs no common denominator. Multiply the tops, and multiply the bottoms.',
    teacherNote: 'Mix the four operations in one exercise, and have pupils name the method first.',
    rules: [
      on(
        combineFractions,
        ({ operator, a, b, c, d }) =>
          operator === '×' && maths`(${a} × ${d} + ${c} × ${b})/(${b} × ${d})`,
      ),
    ],
    ask: (random) => `Simplify ${small(random)}/x × ${small(random)}/y`,
    examples: [['Simplify 1/s × 2/t', '(t + 2s)/(st)']],
    nearMisses: ['Simplify 1/s + 2/t'],
  },
];
