import {
  decimal,
  percent,
  signed,
  simplest,
  simplestMixed,
  wholeFraction,
} from '../notation/build';
import { maths } from '../notation/template';
import type { Expr } from '../notation/tree';
import { leadingPlace, placesNeeded, powerOfTen } from '../number/decimal';
import { abs, gcd } from '../number/integers';
import { Rational } from '../number/rational';
import { isFractional, type Quantity } from '../value/quantity';
import { defineMove, stage } from './move';

export const toPercentage = defineMove<Quantity>('to-percentage', (number) => {
  const count = number.value.times(Rational.HUNDRED);
  const result = percent(placesNeeded(count) === null ? simplestMixed(count) : decimal(count));
  if (number.form === 'percent') return [stage(result, 'It is a percentage already.')];
  return [stage(maths`${number} × 100%`, 'One whole is 100%.'), stage(result, 'Work it out.')];
});

export const toDecimal = defineMove<Quantity>('to-decimal', (number) => {
  const result = stage(decimal(number.value), 'Work it out.');
  if (number.expr.kind === 'percent') {
    return [stage(maths`${number.expr.inside} ÷ 100`, 'Per cent means “out of 100”.'), result];
  }
  if (!isFractional(number)) return [result];
  return [stage(maths`${number.top} ÷ ${number.bottom}`, 'Divide the top by the bottom.'), result];
});

export const toFraction = defineMove<Quantity>('to-fraction', (number) => {
  const result = stage(simplest(number.value), 'Simplify.');
  if (number.form === 'whole') return [result];
  const note =
    number.form === 'percent' ? 'Per cent means “out of 100”.' : 'Write it as so many equal parts.';
  return [stage(wholeFraction(number.top, number.bottom), note), result];
});

export const toMixed = defineMove<Quantity>('to-mixed', ({ value }) => [
  stage(simplestMixed(value), 'Divide to count the wholes. The remainder stays over the bottom.'),
]);

export const toImproper = defineMove<Quantity>('to-improper', (number) => {
  const { expr, top, bottom, value } = number;
  if (expr.kind !== 'mixed') return [stage(simplest(value), 'Write it as one fraction.')];
  const parts = maths`(${expr.whole} × ${bottom} + ${expr.top})/${bottom}`;
  return [
    stage(parts, 'Turn the wholes into parts, and add the extra parts.'),
    stage(wholeFraction(top, bottom), 'Work it out.'),
  ];
});

export function standardForm(value: Rational, exponent = leadingPlace(value)): Expr {
  return maths`${decimal(value.over(powerOfTen(exponent)))} × 10^${BigInt(exponent)}`;
}

export const toStandardForm = defineMove<Quantity>('to-standard-form', ({ value }) => [
  stage(
    standardForm(value),
    'Put the point after the first significant figure, and count the places.',
  ),
]);

export const simplifyFraction = defineMove<Quantity>(
  'simplify-fraction',
  ({ form, top, bottom, value }) => {
    const common = gcd(top, bottom);
    const note = 'Divide the top and the bottom by their highest common factor.';
    if (form === 'mixed') return [stage(simplestMixed(value), note)];
    if (common === 1n) return [stage(simplest(value), 'Write it as simply as possible.')];
    const dividing = maths`(${abs(top)} ÷ ${common})/(${bottom} ÷ ${common})`;
    return [
      stage(signed(value.isNegative, dividing), note),
      stage(simplest(value), 'Work it out.'),
    ];
  },
);

export const findReciprocal = defineMove<Quantity>('find-reciprocal', ({ top, bottom }) => [
  stage(simplest(Rational.of(bottom, top)), 'Write it as a fraction, and turn that over.'),
]);
