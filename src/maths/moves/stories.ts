import { phrase, whole } from '../notation/build';
import type { Expr, Line } from '../notation/tree';
import type { Remainder, Story } from '../task/goal';
import { defineMove, defineOpening, stage } from './move';

/** The calculation behind a story, which a student has to find before working it out. */
export const planCalculation = defineOpening<{ expr: Expr; story?: Story }>('plan-calculation');

export interface Division {
  quotient: bigint;
  left: bigint;
  divisor: bigint;
  way: Remainder;
}

const REMAINDER_NOTES: Record<Remainder, string> = {
  'round up': 'What is left over needs one more.',
  'round down': 'What is left over is not enough for another.',
  'left over': 'The question asks for what is left over.',
};

export function settledAs(way: Remainder, { quotient, left }: Division): Expr {
  if (way === 'left over') return whole(left);
  return whole(way === 'round up' && left > 0n ? quotient + 1n : quotient);
}

export const settleRemainder = defineMove<Division, Line>('settle-remainder', (division) => [
  stage(phrase(`${division.quotient} remainder ${division.left}`), 'Divide, and see what is left.'),
  stage(settledAs(division.way, division), REMAINDER_NOTES[division.way]),
]);
