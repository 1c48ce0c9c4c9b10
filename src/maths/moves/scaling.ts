import { operation } from '../notation/build';
import { maths } from '../notation/template';
import type { Expr } from '../notation/tree';
import { defineMove, stage } from './move';

/** `from` of one thing go with `amount` of another. How much goes with `to`? */
export interface Scaled {
  from: Expr;
  amount: Expr;
  to: Expr;
}

export const scaleDirectly = defineMove<Scaled>('scale-directly', ({ from, amount, to }) => [
  stage(maths`${amount} ÷ ${from} × ${to}`, 'Find what goes with one, then multiply.'),
]);

export const scaleInversely = defineMove<Scaled>('scale-inversely', ({ from, amount, to }) => [
  stage(maths`${amount} × ${from} ÷ ${to}`, 'Find how long one would take, then share that out.'),
]);

/** The two that are known, in the order in which the right method combines them. */
export const useSpeed = defineMove<{ wanted: 'speed' | 'distance' | 'time'; a: Expr; b: Expr }>(
  'use-speed',
  ({ wanted, a, b }) => [
    stage(operation(a, wanted === 'distance' ? '×' : '÷', b), 'Distance is speed times time.'),
  ],
);
