import { operation, whole } from '../notation/build';
import { maths } from '../notation/template';
import type { Expr } from '../notation/tree';
import { defineMove, stage } from './move';

export type Figure = 'straight line' | 'point' | 'triangle' | 'quadrilateral';

export const ANGLE_TOTALS: Record<Figure, bigint> = {
  'straight line': 180n,
  point: 360n,
  triangle: 180n,
  quadrilateral: 360n,
};

export interface AngleSum {
  figure: Figure;
  known: Expr[];
  /** How many times the unknown appears: 3 for y and 2y. */
  shares: bigint;
}

export function leftOver({ known, shares }: AngleSum, total: bigint): Expr {
  const rest = known.reduce((left, angle) => operation(left, '-', angle), whole(total));
  return shares === 1n ? rest : maths`${rest} ÷ ${shares}`;
}

export const missingAngle = defineMove<AngleSum>('missing-angle', (sum) => [
  stage(
    leftOver(sum, ANGLE_TOTALS[sum.figure]),
    `These angles add up to ${ANGLE_TOTALS[sum.figure]}°.`,
  ),
]);

export type Pairing = 'vertically opposite' | 'alternate' | 'corresponding' | 'co-interior';

export const pairedAngle = defineMove<{ pairing: Pairing; angle: Expr }>(
  'paired-angle',
  ({ pairing, angle }) => [
    pairing === 'co-interior'
      ? stage(maths`180 - ${angle}`, 'Co-interior angles add up to 180°.')
      : stage(angle, `The two angles are ${pairing}, so they are equal.`),
  ],
);

/** With `each`, one angle of a regular polygon, and otherwise their sum. */
export const interiorAngles = defineMove<{ sides: bigint; each: boolean }>(
  'interior-angles',
  ({ sides, each }) => {
    const total = maths`(${sides} - 2) × 180`;
    return [
      stage(
        each ? maths`${total} ÷ ${sides}` : total,
        'It splits into two fewer triangles than it has sides.',
      ),
    ];
  },
);

export const exteriorAngle = defineMove<{ sides: bigint }>('exterior-angle', ({ sides }) => [
  stage(maths`360 ÷ ${sides}`, 'The exterior angles share one full turn.'),
]);
