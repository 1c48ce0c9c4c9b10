import { power, productOf, root, simplest } from '../notation/build';
import { maths } from '../notation/template';
import type { Expr } from '../notation/tree';
import { Rational } from '../number/rational';
import { Unworkable } from '../unworkable';
import { operate, polynomialValue } from '../value/exact-value';
import { writtenLike, type Quantity } from '../value/quantity';
import { termsExpr } from '../value/written-term';
import { defineMove, stage, type Stage } from './move';

const MOST_COPIES_SHOWN = 5n;

export const raise = defineMove<{ base: Quantity; exponent: Quantity }>(
  'raise',
  ({ base, exponent }) => {
    const index = exponent.value;
    const value = base.value.toThe(index);
    let result = value ? writtenLike(value, base) : surd(power(base.expr, exponent.expr));
    if (value && index.isNegative) result = simplest(value);

    if (index.isZero) return [stage(result, 'Any number but 0, to the power 0, is 1.')];
    return [...meaningOfPower(base, index), stage(result, 'Work it out.')];
  },
);

function meaningOfPower(base: Quantity, index: Rational): Stage<Expr>[] {
  if (index.isNegative) {
    return [stage(maths`1/${base}^${index.abs()}`, 'A negative power means “one over”.')];
  }
  if (!index.isWhole) {
    const rooted = root(base.expr, Number(index.bottom));
    const written = index.top === 1n ? rooted : maths`(${rooted})^${index.top}`;
    return [stage(written, 'The bottom of the power is a root.')];
  }
  if (index.top < 2n || index.top > MOST_COPIES_SHOWN) return [];
  const copies = Array.from({ length: Number(index.top) }, () => base.expr);
  return [stage(productOf(copies, '×'), 'The power counts the copies to multiply.')];
}

export const takeRoot = defineMove<{ inside: Quantity; index: number }>(
  'take-root',
  ({ inside, index }) => {
    const value = inside.value.root(index);
    if (value) return [stage(writtenLike(value, inside), 'Find the number whose power this is.')];
    return [stage(surd(root(inside.expr, index)), 'Take the largest square out of the root.')];
  },
);

function surd(expr: Expr): Expr {
  const terms = polynomialValue(expr);
  if (!terms) throw new Unworkable();
  return termsExpr(terms);
}

export interface IndexPair {
  /** `×` and `÷` join two powers of the base. `^` raises a power to a power. */
  law: '×' | '÷' | '^';
  base: Quantity;
  first: Rational;
  second: Rational;
}

export const LAWS = {
  '×': { operator: '+', note: 'To multiply powers of one number, add the powers.' },
  '÷': { operator: '-', note: 'To divide powers of one number, subtract the powers.' },
  '^': { operator: '×', note: 'For a power of a power, multiply the powers.' },
} as const;

export const applyIndexLaw = defineMove<IndexPair>(
  'apply-index-law',
  ({ law, base, first, second }) => {
    const { operator, note } = LAWS[law];
    return [stage(maths`${base}^${operate(first, operator, second)}`, note)];
  },
);
