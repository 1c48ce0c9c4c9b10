import { operation, ratio, simplest } from '../notation/build';
import { maths } from '../notation/template';
import type { Ratio } from '../notation/tree';
import { commonFactor, totalOf } from '../value/polynomial';
import { decimalIfExact, type Quantity } from '../value/quantity';
import { constantTerm } from '../value/term';
import { defineMove, stage } from './move';

export const simplifyRatio = defineMove<Quantity[], Ratio>('simplify-ratio', (parts) => {
  const common = commonFactor(parts.map(({ value }) => constantTerm(value))).coefficient;
  const result = ratio(parts.map(({ value }) => simplest(value.over(common))));
  return [stage(result, 'Divide every part by their highest common factor.')];
});

export interface Sharing {
  amount: Quantity;
  parts: Quantity[];
}

export const share = defineMove<Sharing, Ratio>('share', ({ amount, parts }) => {
  const total = totalOf(parts.map(({ value }) => value));
  const onePart = amount.value.over(total);
  return [
    stage(
      ratio(parts.map((part) => maths`${amount} ÷ ${total} × ${part}`)),
      'Divide by the total number of parts, then multiply by each share.',
    ),
    stage(ratio(parts.map(({ value }) => decimalIfExact(onePart.times(value)))), 'Work it out.'),
  ];
});

export interface Change {
  sign: '+' | '-';
  amount: Quantity;
  rate: Quantity;
}

export const changeByPercentage = defineMove<Change>(
  'change-by-percentage',
  ({ sign, amount, rate }) => [
    stage(
      operation(amount.expr, sign, maths`${rate} of ${amount}`),
      'The change is a percentage of the amount.',
    ),
  ],
);
