import { ratio, whole } from '../notation/build';
import { maths } from '../notation/template';
import type { Expr, Ratio } from '../notation/tree';
import { Rational } from '../number/rational';
import type { Quantity } from '../value/quantity';
import { defineMove, stage } from './move';

/** One of the two shares, both together, or the gap between them. */
export type Portion = 0 | 1 | 'total' | 'difference';

export interface RatioProblem {
  parts: [Rational, Rational];
  amount: Expr;
  known: Portion;
  wanted: Portion;
}

export function partsIn(portion: Portion, [a, b]: [Rational, Rational]): Rational {
  if (portion === 'total') return a.plus(b);
  if (portion === 'difference') return a.minus(b).abs();
  return portion === 0 ? a : b;
}

export function scaledShare({ parts, amount, known, wanted }: RatioProblem): Expr {
  return maths`${amount} ÷ ${partsIn(known, parts)} × ${partsIn(wanted, parts)}`;
}

export const useRatio = defineMove<RatioProblem>('use-ratio', (sharing) => [
  stage(scaledShare(sharing), 'Find one part, then multiply by the parts that you want.'),
]);

/** `own` is the share that is asked about. */
export const ratioAsFraction = defineMove<{ own: Rational; other: Rational }>(
  'ratio-as-fraction',
  ({ own, other }) => [
    stage(maths`${own}/${own.plus(other)}`, 'Put its parts over all of the parts.'),
  ],
);

export const fractionAsRatio = defineMove<Quantity, Ratio>(
  'fraction-as-ratio',
  ({ top, bottom }) => [
    stage(
      ratio([whole(top), whole(bottom - top)]),
      'Compare its parts with the parts that are left.',
    ),
  ],
);

/** Two counts, in the order that is asked for. */
export const writeRatio = defineMove<[Expr, Expr], Ratio>('write-ratio', (counts) => [
  stage(ratio(counts), 'Write the two counts in the order of the words.'),
]);
