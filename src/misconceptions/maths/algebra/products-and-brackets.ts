import { multiplyBrackets, multiplyTerms, raiseBracket } from '../../../maths/moves/algebra';
import type { Expr } from '../../../maths/notation/tree';
import { crossProducts, type Polynomial } from '../../../maths/value/polynomial';
import { isConstant, negatedTerm, termProduct, type Term } from '../../../maths/value/term';
import { termExpr, termsExpr } from '../../../maths/value/written-term';
import { on, type Misconception } from '../misconception';
import { plusOrMinus, small } from '../questions';
import { expandAndSimplify } from './posing';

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
    ask: (random) => expandAndSimplify(`(x ${plusOrMinus(random)})(x - ${small(random)})`),
    examples: [['Expand and simplify (x + 5)(x - 4)', 'x^2 + x + 20']],
    nearMisses: ['Expand and simplify (x + 5)(x + 4)'],
    frequency: 'common',
  },
];
