import { operation, simplest, whole, wholeFraction } from '../notation/build';
import { maths } from '../notation/template';
import type { Expr } from '../notation/tree';
import { lcm } from '../number/integers';
import { Rational } from '../number/rational';
import { operate } from '../value/exact-value';
import { decimalIfExact, isFractional, writtenLike, type Quantity } from '../value/quantity';
import { defineMove, stage, type Stage } from './move';

export interface Pair {
  left: Quantity;
  right: Quantity;
}

export const add = defineMove<Pair>('add', (pair) => addOrSubtract(pair, '+', 'Add'));
export const subtract = defineMove<Pair>('subtract', (pair) =>
  addOrSubtract(pair, '-', 'Subtract'),
);

function addOrSubtract(pair: Pair, sign: '+' | '-', verb: string): Stage<Expr>[] {
  const { left, right } = pair;
  const value = operate(left.value, sign, right.value);
  if (!hasFraction(pair)) {
    const result = stage(writtenLike(value, left, right), `${verb}.`);
    if (!right.value.isNegative) return [result];
    const turned = operation(
      left.expr,
      sign === '+' ? '-' : '+',
      writtenLike(right.value.abs(), right),
    );
    const note =
      sign === '+' ? 'Adding a negative is subtracting.' : 'Subtracting a negative is adding.';
    return [stage(turned, note), stage(result.maths, 'Work it out.')];
  }

  const bottom = lcm(left.bottom, right.bottom);
  const over = (number: Rational) => wholeFraction(number.times(Rational.of(bottom)).top, bottom);
  return [
    ...asImproper(pair, sign),
    stage(operation(over(left.value), sign, over(right.value)), 'Give both the same bottom.'),
    stage(over(value), `${verb} the tops. The bottom stays the same.`),
  ];
}

export const multiply = defineMove<Pair>('multiply', (pair) => {
  const { left, right } = pair;
  if (!hasFraction(pair)) {
    return [stage(writtenLike(left.value.times(right.value), left, right), 'Multiply.')];
  }
  return [...asImproper(pair, '×'), ...multiplyAcross(left, right)];
});

export const divide = defineMove<Pair>('divide', (pair) => {
  const { left, right } = pair;
  const value = left.value.over(right.value);
  if (!hasFraction(pair)) return [stage(decimalIfExact(value), 'Divide.')];

  const flipped = { top: right.bottom, bottom: right.top };
  const product = operation(
    left.form === 'whole' ? left.expr : asFraction(left),
    '×',
    asFraction(flipped),
  );
  return [
    ...asImproper(pair, '÷'),
    stage(product, 'Dividing by a number is multiplying by its reciprocal.'),
    ...multiplyAcross(left, flipped),
  ];
});

/** `3/5 of 30` and `20% of 80` */
export const partOf = defineMove<Pair>('part-of', ({ left, right }) => {
  const result = stage(writtenLike(left.value.times(right.value), right), 'Work it out.');
  if (left.form === 'percent') {
    const rate = simplest(left.value.times(Rational.HUNDRED));
    const count = left.expr.kind === 'percent' ? left.expr.inside : rate;
    return [stage(maths`${right} ÷ 100 × ${count}`, 'Find 1%, then multiply.'), result];
  }
  if (!isFractional(left)) return [result];
  const steps = maths`${right} ÷ ${left.bottom} × ${left.top}`;
  return [stage(steps, 'Divide by the bottom, then multiply by the top.'), result];
});

function hasFraction({ left, right }: Pair): boolean {
  return isFractional(left) || isFractional(right);
}

type Parts = Pick<Quantity, 'top' | 'bottom'>;

function asFraction({ top, bottom }: Parts): Expr {
  return wholeFraction(top, bottom);
}

function asImproper({ left, right }: Pair, sign: '+' | '-' | '×' | '÷'): Stage<Expr>[] {
  if (left.form !== 'mixed' && right.form !== 'mixed') return [];
  const [a, b] = [left, right].map((one) => (one.form === 'mixed' ? asFraction(one) : one.expr));
  return [
    stage(operation(a as Expr, sign, b as Expr), 'Write mixed numbers as improper fractions.'),
  ];
}

function multiplyAcross(a: Parts, b: Parts): Stage<Expr>[] {
  const bottoms = [a.bottom, b.bottom].filter((bottom) => bottom !== 1n).map(whole);
  const [first = whole(1n), second] = bottoms;
  const below = second ? operation(first, '×', second) : first;
  return [
    stage(maths`(${a.top} × ${b.top})/${below}`, 'Multiply the tops, and multiply the bottoms.'),
    stage(wholeFraction(a.top * b.top, a.bottom * b.bottom), 'Work it out.'),
  ];
}
