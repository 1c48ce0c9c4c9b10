import { operation } from '../notation/build';
import { maths } from '../notation/template';
import type { Expr } from '../notation/tree';
import { placesNeeded } from '../number/decimal';
import { Rational } from '../number/rational';
import { fromCoefficients, highestFirst } from '../value/polynomial';
import { decimalIfExact } from '../value/quantity';
import { differencesOf, type SequenceKind } from '../value/sequence-kinds';
import { termsExpr } from '../value/written-term';
import { withValues } from './algebra';
import { defineMove, stage } from './move';

/** A linear sequence, from one of its terms. */
export interface Linear {
  known: Rational;
  position: Rational;
  step: Rational;
  /** The last term that the question shows. */
  last: Rational;
}

const shown = decimalIfExact;

export function plus(start: Expr, change: Rational): Expr {
  return operation(start, change.isNegative ? '-' : '+', shown(change.abs()));
}

export function linearRule(step: Rational, constant: Rational): Expr {
  const terms = fromCoefficients([constant, step], 'n').map((term) => ({
    ...term,
    isDecimal: placesNeeded(term.coefficient) !== null,
  }));
  return termsExpr(highestFirst(terms));
}

export function zerothTerm({ known, position, step }: Linear): Rational {
  return known.minus(position.times(step));
}

export const nextTerm = defineMove<{ terms: Rational[]; kind: SequenceKind }>(
  'next-term',
  ({ terms, kind }) => {
    const [last, before] = terms.toReversed() as [Rational, Rational];
    const gaps = differencesOf(terms);
    const gap = last.minus(before);
    switch (kind) {
      case 'linear':
        return [stage(plus(shown(last), gap), 'Go on by the same difference.')];
      case 'geometric':
        return [
          stage(maths`${shown(last)} × ${last.over(before)}`, 'Multiply by the same number again.'),
        ];
      case 'fibonacci':
        return [stage(plus(shown(before), last), 'Add the last two terms.')];
      case 'quadratic':
        return [
          stage(
            plus(shown(last), gap.plus(differencesOf(gaps).at(-1) as Rational)),
            'The differences change by the same amount each time.',
          ),
        ];
    }
  },
);

export const findTerm = defineMove<Linear & { wanted: Rational }>(
  'find-term',
  ({ known, position, step, wanted }) => {
    const steps = wanted.minus(position);
    const sign = steps.isNegative === step.isNegative ? '+' : '-';
    return [
      stage(
        operation(shown(known), sign, maths`${steps.abs()} × ${shown(step.abs())}`),
        'Count the steps from a term that you know.',
      ),
    ];
  },
);

export const findRule = defineMove<Linear>('find-rule', (sequence) => [
  stage(
    linearRule(sequence.step, zerothTerm(sequence)),
    'The difference multiplies n. Then add what makes the first term right.',
  ),
]);

export const findPosition = defineMove<Linear & { term: Rational }>(
  'find-position',
  ({ term, ...sequence }) => [
    stage(
      maths`${plus(shown(term), zerothTerm(sequence).negated())} ÷ ${shown(sequence.step)}`,
      'Put the number equal to the nth term, and solve for n.',
    ),
  ],
);

export const useRule = defineMove<{ rule: Expr; position: Expr }>(
  'use-rule',
  ({ rule, position }) => [
    stage(withValues(rule, new Map([['n', position]])), 'Put the position in place of n.'),
  ],
);
