import { defineMove, stage, type Move } from '../moves/move';
import { extremesOf, totalExpr } from '../moves/statistics';
import { sumOf } from '../notation/build';
import { maths } from '../notation/template';
import type { Expr } from '../notation/tree';
import type { Quantity } from '../value/quantity';
import { present } from '../work/calculate';
import { settle } from '../work/reduce';
import { wholeLine } from '../work/work';
import { askingPart, notUnderstood, numberOf, numbersIn, only, pattern } from './phrases';
import { problem, type Topic } from './problem';
import type { Wording } from './wording';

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
  return only(rows) ?? notUnderstood();
}

export const totalFrequency = defineMove<Tally>(({ counts }) => [
  stage(totalExpr(counts), 'Add up the frequencies.'),
]);

export const meanFromTable = defineMove<Tally>((tally) => [
  stage(
    maths`${weightedTotal(tally)} ÷ ${totalExpr(tally.counts)}`,
    'Multiply each value by its frequency, and divide the total by the total frequency.',
  ),
]);

export const modeFromTable = defineMove<Tally>((tally) => [
  stage(
    (tally.values[modalRow(tally)] ?? notUnderstood()).expr,
    'Find the value with the highest frequency.',
  ),
]);

const TYPED = pattern(
  'values? (?:are )?((?:\\d[\\d.]*,? (?:and )?){2,12})(?:with|have|and) frequencies ((?:\\d+,? ?(?:and )?){2,12})',
);
const COUNTS_THEM_ALL =
  /total frequency|how many (?:people|students|pupils|children|matches|games)\b(?!.*(?:more|fewer|less|least|most|own|ha[dv]e|scored?|\d))/i;

function tallyOf({ text, table }: Wording): Tally | null {
  const [, values, counts] = TYPED.exec(text) ?? [];
  if (values && counts) return { values: numbersIn(values), counts: numbersIn(counts) };

  const [heading, ...rows] = table;
  if (heading?.length !== 2 || !/frequency/i.test(heading[1] ?? '') || rows.length < 2) return null;
  const isNumeric = rows.every(([value = '']) => /^[\d.]+$/.test(value));
  return {
    values: isNumeric ? rows.map(([value]) => numberOf(value)) : [],
    counts: rows.map(([, count]) => numberOf(count)),
  };
}

export const FREQUENCY_TABLES: Topic = {
  mentions: /frequenc|mean|mod(?:e|al)|how many/i,

  read(wording) {
    const tally = tallyOf(wording);
    if (!tally) return null;
    const asked = askingPart(wording.text);
    const hasValues = tally.values.length === tally.counts.length;
    const ask = (what: string, move: Move<Tally>) =>
      problem(`Find the ${what} from the frequency table`, (work, task) =>
        // These have too many sums to search for slips in.
        present(settle(work.do(move(tally), wholeLine), work, wholeLine), task, work, wholeLine),
      );

    if (/\b(?:if|which|column|represent)\b/i.test(asked)) return null;
    if (hasValues && /\bmean\b/i.test(asked)) return ask('mean', meanFromTable);
    if (hasValues && /\bmod(?:e|al)\b/i.test(asked)) return ask('mode', modeFromTable);
    const countsAll =
      COUNTS_THEM_ALL.test(asked) ||
      (tally.values.length === 0 && /altogether|in total/i.test(asked));
    return countsAll ? ask('total frequency', totalFrequency) : null;
  },
};
