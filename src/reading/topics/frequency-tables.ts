import type { Tally } from '../../maths/moves/frequency-tables';
import { numberOf, pattern } from '../../maths/read/pattern';
import { problem } from '../../maths/task/task';
import { askingPart, numbersIn } from '../phrases';
import type { Proposal, Topic } from '../proposal';
import { vocabulary } from '../vocabulary';
import type { Wording } from '../wording';

const TYPED = pattern(
  'values? (?:are )?((?:\\d[\\d.]*,? (?:and )?){2,12})(?:with|have|and) frequencies ((?:\\d+,? ?(?:and )?){2,12})',
);
const COUNTS_THEM_ALL =
  /total frequency|how many (?:people|students|pupils|children|matches|games)\b/i;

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
  knows: vocabulary('table frequency data result record survey ask information'),

  read(wording) {
    const tally = tallyOf(wording);
    if (!tally) return null;
    const asked = askingPart(wording.text);
    const hasValues = tally.values.length === tally.counts.length;
    const asking = (method: TableMethod, words: string): Proposal => ({
      task: problem(method, tally),
      used: [words, ...(wording.hasTable ? [] : [...tally.values, ...tally.counts])],
      knows: method === 'total-frequency' ? '' : wording.table[0]?.[0],
      usesTable: true,
    });

    if (hasValues && /\bmean\b/i.test(asked)) return asking('mean-from-table', 'mean');
    if (hasValues && /\bmod(?:e|al)\b/i.test(asked)) return asking('mode-from-table', 'mode modal');
    const [counted] = COUNTS_THEM_ALL.exec(asked) ?? [];
    const countsAll = counted ?? (tally.values.length === 0 && /altogether|in total/i.test(asked));
    return countsAll ? asking('total-frequency', `${counted} total altogether`) : null;
  },
};

type TableMethod = 'mean-from-table' | 'mode-from-table' | 'total-frequency';
