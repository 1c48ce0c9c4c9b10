import { multiplyBrackets, multiplyTerms, raiseBracket } from '../../../maths/moves/algebra';
import { readExpression } from '../../../maths/moves/openings';
import { brackets, operation, power } from '../../../maths/notation/build';
import { maths } from '../../../maths/notation/template';
import { isSum, type Expr } from '../../../maths/notation/tree';
import { hasLetters, mapChildren, withoutBrackets } from '../../../maths/notation/walk';
import { collected, crossProducts, type Polynomial } from '../../../maths/value/polynomial';
import {
  constantTerm,
  isConstant,
  negatedTerm,
  termPower,
  termProduct,
  withCoefficient,
  type Term,
} from '../../../maths/value/term';
import { termExpr, termsExpr } from '../../../maths/value/written-term';
import { ending, on, type Ask, type Misconception, type Rule } from '../misconception';
import { plusOrMinus, small } from '../questions';
import { expandAndSimplify } from './posing';

/** Rules for (a + b)(c + d), written as two brackets or as a square. */
function onTwoBrackets(
  rule: (a: Term, b: Term, c: Term, d: Term) => Polynomial | false,
): [Rule, Rule] {
  const apply = ([a, b, third]: Polynomial, [c, d, other]: Polynomial) => {
    const terms = a && b && c && d && !third && !other && rule(a, b, c, d);
    return terms ? termsExpr(terms) : null;
  };
  return [
    on(multiplyBrackets, ({ left, right }) => apply(left, right)),
    on(raiseBracket, ({ inside, exponent }) => exponent === 2 && apply(inside, inside)),
  ];
}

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

const twoBrackets: Ask = (random) =>
  expandAndSimplify(`(x + ${small(random)})(x + ${small(random)})`);
const squaredBracket: Ask = (random) => expandAndSimplify(`(x ${plusOrMinus(random)})^2`);

export const EXPANDING_TWO_BRACKETS: Misconception[] = [
  {
    id: 'power-goes-to-each-term',
    picture: 'area-grid',
    belief: 'A power outside a bracket is applied to each term inside.',
    symptom: 'Squares a bracket by squaring each term separately.',
    step: 'Raise each term to the power.',
    feedback:
      'Squaring means multiplying the whole bracket by itself. Write it out twice, and you get four products.',
    teacherNote: 'Draw the square of side x + 3, and find the two missing rectangles.',
    rules: [
      on(raiseBracket, ({ inside, exponent }) => {
        const keepingSign = (one: Term) => {
          const raised = termPower(withCoefficient(one, one.coefficient.abs()), exponent);
          return one.coefficient.isNegative ? negatedTerm(raised) : raised;
        };
        return [
          termsExpr(inside.map((one) => termPower(one, exponent))),
          termsExpr(inside.map(keepingSign)),
        ];
      }),
      on(readExpression, (expr) => {
        const sum = expr.kind === 'power' ? withoutBrackets(expr.base) : expr;
        if (expr.kind !== 'power' || !isSum(sum) || hasLetters(sum)) return null;
        return mapChildren(sum, (side) => power(side, expr.exponent));
      }),
    ],
    ask: squaredBracket,
    examples: [
      ['Expand (x + 3)^2', 'x^2 + 9'],
      ['(3 + 4)^2', '25'],
    ],
    nearMisses: ['Expand (3x)^2'],
    frequency: 'common',
    sameAs: { mae: 'MaE04' },
  },
  {
    id: 'squaring-a-bracket-doubles-it',
    picture: 'area-grid',
    belief: 'Squaring a bracket multiplies it by 2.',
    symptom: 'Multiplies a bracket by 2 in place of squaring it.',
    step: 'Multiply the bracket by the power.',
    feedback: 'Squaring multiplies the bracket by itself, not by 2. Write the bracket out twice.',
    teacherNote: 'Write the bracket out twice, side by side, as the first line.',
    rules: [
      on(raiseBracket, ({ inside, exponent }) => maths`${BigInt(exponent)}(${termsExpr(inside)})`),
    ],
    ask: squaredBracket,
    examples: [['Expand (x + 3)^2', '2x + 6']],
    nearMisses: ['Expand 2(x + 3)'],
  },
  {
    id: 'multiplies-firsts-and-lasts-only',
    picture: 'area-grid',
    belief: 'To multiply two brackets, you multiply their first terms and their last terms.',
    symptom:
      'Expands double brackets by multiplying only the first pair and the last pair of terms.',
    step: 'Multiply the firsts, and multiply the lasts.',
    feedback:
      'Each term in one bracket multiplies each term in the other. A grid shows all four products.',
    teacherNote: 'Try the method on 12 × 15, and then fill all four cells of a grid.',
    rules: [onTwoBrackets((a, b, c, d) => [termProduct(a, c), termProduct(b, d)])[0]],
    ask: twoBrackets,
    examples: [['Expand (x + 2)(x + 5)', 'x^2 + 10']],
    nearMisses: ['Expand (x + 2)(x - 2)'],
    frequency: 'common',
  },
  {
    id: 'last-terms-are-added',
    picture: 'area-grid',
    belief: 'When two brackets are multiplied, their two numbers are added to make the last term.',
    symptom: 'Expands double brackets, and ends with the sum of their two numbers as the constant.',
    step: 'Add the two numbers for the last term.',
    feedback: 'The two numbers are added to get the x term. The last term is their product.',
    teacherNote: 'In a grid, every cell is a product, including the last.',
    rules: [
      ...onTwoBrackets(
        (a, b, c, d) =>
          isConstant(b) &&
          isConstant(d) && [
            termProduct(a, c),
            termProduct(a, d),
            termProduct(b, c),
            ...collected([b, d]),
          ],
      ),
      ...onTwoBrackets((a, b, c, d) => {
        if (!isConstant(b) || !isConstant(d) || !b.coefficient.times(d.coefficient).isNegative)
          return false;
        const sizes = b.coefficient.abs().plus(d.coefficient.abs());
        return [
          termProduct(a, c),
          termProduct(a, d),
          termProduct(b, c),
          constantTerm(sizes.negated()),
        ];
      }),
    ],
    ask: twoBrackets,
    examples: [
      ['Expand (x + 2)(x + 5)', 'x^2 + 7x + 7'],
      ['Expand (x + 6)(x - 2)', 'x^2 + 4x - 8'],
    ],
    nearMisses: ['Expand (x + 2)(x + 2)'],
  },
  {
    id: 'sum-and-product-change-places',
    picture: 'area-grid',
    belief:
      "When two brackets are multiplied, the numbers' product goes with x and their sum goes last.",
    symptom:
      'Expands double brackets with the product of their numbers on the x term, and the sum as the constant.',
    step: 'Multiply the numbers for the x term, and add them for the last.',
    feedback:
      'The last term comes from number times number. The x term comes from the two products that have one x each.',
    teacherNote:
      'Expand in full until pupils see for themselves where the sum and the product arise.',
    rules: onTwoBrackets((a, b, c, d) => {
      const isSimple =
        isConstant(b) && isConstant(d) && a.coefficient.is(1n) && c.coefficient.is(1n);
      return (
        isSimple && [termProduct(a, c), termProduct(a, termProduct(b, d)), ...collected([b, d])]
      );
    }),
    ask: twoBrackets,
    examples: [['Expand (x + 2)(x + 5)', 'x^2 + 10x + 7']],
    nearMisses: ['Expand (x + 2)(x + 2)'],
  },
  {
    id: 'brackets-side-by-side-are-added',
    picture: 'area-grid',
    belief: 'Two brackets side by side are added.',
    symptom: 'Adds two brackets in place of multiplying them.',
    step: 'Add the two brackets.',
    feedback:
      'With no sign between them, brackets are multiplied. Each term in one multiplies each term in the other.',
    teacherNote:
      'Treat the brackets as the sides of a rectangle, and contrast its area with its perimeter.',
    rules: [on(multiplyBrackets, ({ left, right }) => termsExpr([...left, ...right]))],
    ask: twoBrackets,
    examples: [['Expand (x + 2)(x + 5)', '2x + 7']],
    nearMisses: ['Simplify (x + 2) + (x + 5)'],
    frequency: 'rare',
  },
  {
    id: 'writing-out-is-expanding',
    belief: 'A squared bracket is expanded by writing the bracket twice.',
    symptom: 'Rewrites a squared bracket as two brackets, and does not multiply them out.',
    step: 'Write the bracket twice, and stop.',
    feedback: 'That is the first step. An expanded answer has no brackets left in it.',
    teacherNote: 'Follow the two brackets with a grid, and fill in all four cells.',
    rules: [
      on(raiseBracket, ({ inside, exponent }) => {
        const bracket = brackets(termsExpr(inside));
        return exponent === 2 && ending(operation(bracket, 'next-to', bracket));
      }),
    ],
    ask: squaredBracket,
    examples: [['Expand (x + 3)^2', '(x + 3)(x + 3)']],
    nearMisses: ['Expand 2(x + 3)'],
    frequency: 'rare',
    formOnly: true,
  },
  {
    id: 'last-product-has-the-wrong-sign',
    picture: 'area-grid',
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
