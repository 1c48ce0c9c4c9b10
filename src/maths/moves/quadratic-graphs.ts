import { letter, list, relation, simplest } from '../notation/build';
import type { Line } from '../notation/tree';
import { Rational } from '../number/rational';
import { pointAt } from '../value/point';
import { defineMove, stage } from './move';
import { uprightLine } from './straight-lines';

/** The graph of a(x + p)² + q. */
export const findTurningPoint = defineMove<{ p: Rational; q: Rational }, Line>(
  'find-turning-point',
  ({ p, q }) => [stage(pointAt(p.negated(), q), 'The curve turns where the squared bracket is 0.')],
);

export const findLineOfSymmetry = defineMove<{ p: Rational; q: Rational }, Line>(
  'find-line-of-symmetry',
  ({ p }) => [
    stage(
      uprightLine(p.negated()),
      'The line of symmetry is upright, and goes through the turning point.',
    ),
  ],
);

export interface Region {
  name: string;
  low: Rational;
  high: Rational;
  /** Whether the solution lies between the two roots. */
  isBetween: boolean;
  isStrict: boolean;
}

export function regionLine({ name, low, high, isBetween, isStrict }: Region): Line {
  const [below, above] = isStrict ? (['<', '>'] as const) : (['≤', '≥'] as const);
  const [x, from, to] = [letter(name), simplest(low), simplest(high)];
  if (isBetween) return { kind: 'relation', sides: [from, x, to], signs: [below, below] };
  return list([relation(x, below, from), relation(x, above, to)], 'or');
}

export const chooseRegion = defineMove<Region, Line>('choose-region', (region) => [
  stage(regionLine(region), 'Test a number between the roots, or sketch the curve.'),
]);
