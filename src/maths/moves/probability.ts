import { operation, percent, whole, wholeFraction } from '../notation/build';
import { maths } from '../notation/template';
import type { Expr } from '../notation/tree';
import type { Quantity } from '../value/quantity';
import { defineMove, stage } from './move';

/** Picking one thing. `taken` says whether one that was removed first was of the wanted kind. */
export interface Draw {
  wanted: bigint;
  total: bigint;
  kinds: bigint;
  taken?: 'wanted' | 'other';
}

export function afterTaking({ wanted, total, taken }: Draw): [wanted: bigint, total: bigint] {
  return [taken === 'wanted' ? wanted - 1n : wanted, taken ? total - 1n : total];
}

export const pickOne = defineMove<Draw>('pick-one', (pick) => [
  stage(wholeFraction(...afterTaking(pick)), 'Put the ways it can happen over all of the ways.'),
]);

export const findComplement = defineMove<Quantity>('find-complement', (chance) => [
  stage(
    operation(chance.form === 'percent' ? percent(whole(100n)) : whole(1n), '-', chance.expr),
    'It happens or it does not, so the two add up to 1.',
  ),
]);

export const bothHappen = defineMove<[Expr, Expr]>('both-happen', ([a, b]) => [
  stage(maths`${a} × ${b}`, 'Multiply the two probabilities.'),
]);
