// The moves that say yes or no to a claim.
import type { Phrase, RelationSign } from '../notation/tree';
import { Rational } from '../number/rational';
import type { Unit } from '../read/units';
import type { WrittenLine } from '../value/linear-equation';
import type { Polynomial } from '../value/polynomial';
import { isSequenceOfKind, type SequenceKind } from '../value/sequence-kinds';
import { termQuotient, type Term } from '../value/term';
import { signHolds } from './comparing';
import { defineMove, defineOpening, stage } from './move';
import { yesOrNo } from './number-properties';

export const testSequence = defineMove<{ terms: Rational[]; kind: SequenceKind }, Phrase>(
  'test-sequence',
  ({ terms, kind }) => [
    stage(yesOrNo(isSequenceOfKind(terms, kind)), 'Look at how each term leads to the next.'),
  ],
);

export function dividesTerm(factor: Term, term: Term): boolean {
  const { coefficient, powers } = termQuotient(term, factor);
  return coefficient.isWhole && Object.values(powers).every((power) => power > 0);
}

/** Whether it is a factor of all these terms. */
export const testFactor = defineMove<{ factor: Term; terms: Polynomial }, Phrase>(
  'test-factor',
  ({ factor, terms }) => [
    stage(
      yesOrNo(terms.every((term) => dividesTerm(factor, term))),
      'Try dividing every term by it.',
    ),
  ],
);

export function measureOf(unit: Unit): string {
  return unit.measure.replace('miles', 'length');
}

export const testUnit = defineMove<{ unit: Unit; measure: string }, Phrase>(
  'test-unit',
  ({ unit, measure }) => [
    stage(yesOrNo(measureOf(unit) === measure), 'Think what the unit measures.'),
  ],
);

/** Whether an inequality with this sign takes in the number at its end. */
export const testEnd = defineMove<RelationSign, Phrase>('test-end', (sign) => [
  stage(yesOrNo(signHolds(sign, '=')), 'Only ≤ and ≥ include the end itself.'),
]);

/** Two lines that may be parallel, before their gradients are read. */
export const glanceAtLines = defineOpening<[WrittenLine, WrittenLine], Phrase>('glance-at-lines');
