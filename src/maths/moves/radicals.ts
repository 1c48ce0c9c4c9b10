import { operation, power, root } from '../notation/build';
import type { Expr } from '../notation/tree';
import { giveUp } from '../unworkable';
import { polynomialValue } from '../value/exact-value';
import { radicalsOf } from '../value/radicals';
import type { Term } from '../value/term';
import { radicalsExpr, type RadicalStyle } from '../value/written-radical';
import { termExpr, termsExpr } from '../value/written-term';
import { defineMove, stage } from './move';
import { LAWS, type IndexPair } from './powers';

/** A root of a term that has letters, or a cube or higher root of a number. */
export const takeRootOfTerm = defineMove<{ inside: Term; index: number }>(
  'take-root-of-term',
  ({ inside, index }) => [
    stage(
      radicalsExpr(radicalsOf(root(termExpr(inside), index)), 'root'),
      'Take out of the root every factor that has an exact root.',
    ),
  ],
);

/** Powers of one base, where an index is a fraction or has a letter. */
export interface PowerPair {
  law: IndexPair['law'];
  base: Expr;
  first: Expr;
  second: Expr;
}

export const joinPowers = defineMove<PowerPair>('join-powers', ({ law, base, first, second }) => {
  const { operator, note } = LAWS[law];
  const index = operation(first, operator, second);
  return [
    stage(power(base, index), note),
    stage(power(base, termsExpr(polynomialValue(index) ?? giveUp())), 'Work out the power.'),
  ];
});

export const combineRadicals = defineMove<{ expr: Expr; style: RadicalStyle }>(
  'combine-radicals',
  ({ expr, style }) => [
    stage(
      radicalsExpr(radicalsOf(expr), style),
      'A root is a power of one over a number. Use the laws of powers, and collect like terms.',
    ),
  ],
);
