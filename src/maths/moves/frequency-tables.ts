import { only } from '../../domain/only';
import { sumOf } from '../notation/build';
import { maths } from '../notation/template';
import type { Expr } from '../notation/tree';
import { giveUp } from '../unworkable';
import type { Quantity } from '../value/quantity';
import { defineMove, stage } from './move';
import { extremesOf, totalExpr } from './statistics';

export interface Tally {
  values: Quantity[];
  counts: Quantity[];
}

/** The sum of each value times its frequency. */
export function weightedTotal({ values, counts }: Tally): Expr {
  return sumOf(values.map((value, row) => maths`${value} × ${counts[row] as Quantity}`));
}

/** The value in the row with the highest frequency. */
export function modalRow({ counts }: Tally): number {
  const { greatest } = extremesOf(counts);
  const rows = counts.flatMap(({ value }, row) => (value.equals(greatest.value) ? [row] : []));
  return only(rows) ?? giveUp();
}

export const totalFrequency = defineMove<Tally>('total-frequency', ({ counts }) => [
  stage(totalExpr(counts), 'Add up the frequencies.'),
]);

export const meanFromTable = defineMove<Tally>('mean-from-table', (tally) => [
  stage(
    maths`${weightedTotal(tally)} ÷ ${totalExpr(tally.counts)}`,
    'Multiply each value by its frequency, and divide the total by the total frequency.',
  ),
]);

export const modeFromTable = defineMove<Tally>('mode-from-table', (tally) => [
  stage(
    (tally.values[modalRow(tally)] ?? giveUp()).expr,
    'Find the value with the highest frequency.',
  ),
]);
