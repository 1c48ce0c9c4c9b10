import { brackets, fraction, operation, productOf, sumOf } from '../notation/build';
import { maths } from '../notation/template';
import type { Expr } from '../notation/tree';
import { rewrite } from '../notation/walk';
import type { Bindings } from '../task/goal';
import { Unworkable } from '../unworkable';
import { cancelled } from '../value/cancel';
import { factorise, factorisedExpr } from '../value/factorise';
import {
  collected,
  commonFactor,
  crossProducts,
  highestFirst,
  likeGroups,
  product,
  raised,
  type Polynomial,
} from '../value/polynomial';
import { termPower, termProduct, termQuotient, type Term } from '../value/term';
import { termExpr, termsExpr } from '../value/written-term';
import { defineMove, stage } from './move';

const MOST_PRODUCTS_SHOWN = 12;

export interface TermPair {
  left: Term;
  right: Term;
}

export const multiplyTerms = defineMove<TermPair>('multiply-terms', ({ left, right }) => [
  stage(termExpr(termProduct(left, right)), 'Multiply the numbers, then the letters.'),
]);

export const divideTerms = defineMove<TermPair>('divide-terms', ({ left, right }) => [
  stage(termExpr(termQuotient(left, right)), 'Divide the numbers, then the letters.'),
]);

export const raiseTerm = defineMove<{ base: Term; exponent: number }>(
  'raise-term',
  ({ base, exponent }) => [
    stage(termExpr(termPower(base, exponent)), 'Raise each part to the power.'),
  ],
);

/** `outside` is -1 for a bracket with just a minus sign in front. */
export const distribute = defineMove<{ outside: Term; inside: Polynomial }>(
  'distribute',
  ({ outside, inside }) => {
    const result = termsExpr(crossProducts([outside], inside));
    const products = inside.map((term) => operation(termExpr(outside), '×', termExpr(term)));
    return [
      stage(sumOf(products), 'Multiply every term in the bracket by what is outside.'),
      stage(result, 'Work out each product.'),
    ];
  },
);

export const multiplyBrackets = defineMove<{ left: Polynomial; right: Polynomial }>(
  'multiply-brackets',
  ({ left, right }) => [
    stage(
      everyProduct(left, right),
      'Multiply every term in one bracket by every term in the other.',
    ),
  ],
);

export const raiseBracket = defineMove<{ inside: Polynomial; exponent: number }>(
  'raise-bracket',
  ({ inside, exponent }) => {
    if (exponent !== 2)
      return [stage(termsExpr(raised(inside, exponent)), 'Multiply out, a bracket at a time.')];
    const bracket = brackets(termsExpr(inside));
    return [
      stage(productOf([bracket, bracket], 'next-to'), 'Squaring is multiplying by itself.'),
      stage(everyProduct(inside, inside), 'Multiply every term by every term.'),
    ];
  },
);

function everyProduct(left: Polynomial, right: Polynomial): Expr {
  const isShort = left.length * right.length <= MOST_PRODUCTS_SHOWN;
  return termsExpr(isShort ? crossProducts(left, right) : product(left, right));
}

export const collect = defineMove<Polynomial>('collect', (terms) => {
  const hasLikeTerms = likeGroups(terms).length < terms.length;
  const sums = hasLikeTerms ? highestFirst(collected(terms)) : collected(terms);
  return [stage(termsExpr(sums), 'Collect like terms.')];
});

export const factoriseTerms = defineMove<Polynomial>('factorise-terms', (terms) => {
  const factors = factorise(terms);
  const note =
    factors.brackets.length > 1
      ? 'Find the brackets that multiply out to give it.'
      : 'Take out the highest common factor of all the terms.';
  return [stage(factorisedExpr(factors), note)];
});

/** An algebraic fraction, with its top and bottom as they were written. */
export const cancel = defineMove<{ top: Expr; bottom: Expr }>('cancel', ({ top, bottom }) => {
  const result = cancelled(fraction(top, bottom));
  if (!result) throw new Unworkable();
  return [
    stage(result, 'Factorise, and cancel what multiplies the whole top and the whole bottom.'),
  ];
});

/** a/b and c/d, where some part has a letter. */
export interface FractionPair {
  operator: '+' | '-' | '×' | '÷';
  a: Expr;
  b: Expr;
  c: Expr;
  d: Expr;
}

export const combineFractions = defineMove<FractionPair>(
  'combine-fractions',
  ({ operator, a, b, c, d }) => {
    let joined = stage(
      maths`(${a} × ${c})/(${b} × ${d})`,
      'Multiply the tops, and multiply the bottoms.',
    );
    if (operator === '÷') {
      joined = stage(
        maths`(${a} × ${d})/(${b} × ${c})`,
        'Multiply by the reciprocal of the second fraction.',
      );
    } else if (operator !== '×') {
      const top = operation(maths`${a} × ${d}`, operator, maths`${c} × ${b}`);
      joined = stage(maths`${top}/(${b} × ${d})`, 'Put both over a common bottom.');
    }
    const result = cancelled(joined.maths);
    if (!result) throw new Unworkable();
    return [joined, stage(result, 'Simplify.')];
  },
);

export const substitute = defineMove<{ expr: Expr; bindings: Bindings }>(
  'substitute',
  ({ expr, bindings }) => [
    stage(withValues(expr, bindings), 'Put each value in place of its letter.'),
  ],
);

/** `2x` with x = 3 → `2 × 3` */
export function withValues(expr: Expr, bindings: Bindings): Expr {
  return rewrite(expr, (part) => {
    if (part.kind === 'letter') return bindings.get(part.name);
    if (part.kind !== 'operation' || part.operator !== 'next-to') return null;
    const [left, right] = [withValues(part.left, bindings), withValues(part.right, bindings)];
    const staysNextTo = right.kind === 'brackets' || right.kind === 'letter';
    return operation(left, staysNextTo ? 'next-to' : '×', right);
  });
}

export const findCommonFactor = defineMove<Polynomial>('find-common-factor', (terms) => [
  stage(
    termExpr(commonFactor(terms)),
    'Take the numbers’ common factor, and each letter’s lowest power.',
  ),
]);

export function commonMultiple(terms: Polynomial): Term {
  const inverses = terms.map((term) => termPower(term, -1));
  return termPower(commonFactor(inverses), -1);
}

export const findCommonMultiple = defineMove<Polynomial>('find-common-multiple', (terms) => [
  stage(
    termExpr(commonMultiple(terms)),
    'Take the numbers’ common multiple, and each letter’s highest power.',
  ),
]);
