import {
  meanFromTable,
  modeFromTable,
  totalFrequency,
  weightedTotal,
  type Tally,
} from '../../../maths/moves/frequency-tables';
import { extremesOf, meanExpr, modesOf, totalExpr } from '../../../maths/moves/statistics';
import { whole } from '../../../maths/notation/build';
import { maths } from '../../../maths/notation/template';
import { problem } from '../../../maths/task/task';
import { quantityFrom } from '../from-notation';
import { on, type Ask, type Misconception } from '../misconception';
import { different } from '../questions';

const METHODS = {
  mean: 'mean-from-table',
  mode: 'mode-from-table',
  'total frequency': 'total-frequency',
} as const;
const table =
  (what: keyof typeof METHODS): Ask =>
  (random) => {
    const [values, counts] = [[1, 2, 3, 4], different(random, 4, 5, 14)];
    return {
      question: `The values ${values.join(', ')} have frequencies ${counts.join(', ')}. Find the ${what}.`,
      task: problem(METHODS[what], {
        values: values.map(quantityFrom),
        counts: counts.map(quantityFrom),
      }),
    };
  };
const rowsOf = ({ counts }: Tally) => whole(BigInt(counts.length));

export const FREQUENCY_TABLE_BELIEFS: Misconception[] = [
  {
    id: 'table-mean-divides-by-the-rows',
    belief: 'The mean from a frequency table is the total divided by the number of rows.',
    symptom:
      'Finds the mean of a frequency table by dividing the total by the number of groups, or by the sum of the categories.',
    step: 'Divide the total by the number of rows.',
    feedback: 'Each row stands for several pieces of data. Divide by the total frequency.',
    teacherNote: 'Write the table out as a full list once, and count its items.',
    rules: [
      on(meanFromTable, (tally) =>
        [rowsOf(tally), totalExpr(tally.values)].map(
          (divisor) => maths`${weightedTotal(tally)} ÷ ${divisor}`,
        ),
      ),
    ],
    ask: table('mean'),
    examples: [['The values 1, 2, 3 have frequencies 5, 2, 1. Find the mean.', '4']],
    nearMisses: ['The values 1, 2, 3 have frequencies 5, 2, 1. Find the mode.'],
    frequency: 'common',
  },
  {
    id: 'table-mean-uses-one-column',
    belief: 'The mean from a frequency table is the mean of one of its columns.',
    symptom: 'Finds the mean of just the categories, or just the frequencies, in a table.',
    step: 'Find the mean of just one column.',
    feedback:
      'Each value counts as many times as its frequency. Multiply the two columns together first.',
    teacherNote:
      'Ask what the data were before they were tallied, and add a value × frequency column.',
    rules: [on(meanFromTable, ({ values, counts }) => [meanExpr(values), meanExpr(counts)])],
    ask: table('mean'),
    examples: [['The values 1, 2, 3 have frequencies 5, 2, 1. Find the mean.', '2']],
    nearMisses: ['The values 1, 2, 3 have frequencies 5, 2, 1. Find the mode.'],
  },
  {
    id: 'table-mode-is-a-frequency',
    belief: 'The mode of a frequency table is one of its frequencies.',
    symptom: 'Gives a frequency as the mode of a table, and not the value or the group.',
    step: 'Give the highest frequency, or the one that repeats.',
    feedback: 'The highest frequency points to the mode. The mode itself is the value in that row.',
    teacherNote: 'Answer in a sentence about the context: “most people have 0 pets”.',
    rules: [
      on(modeFromTable, ({ counts }) => {
        const { modes, count } = modesOf(counts);
        return [extremesOf(counts).greatest, ...(count > 1 ? modes : [])].map(({ expr }) => expr);
      }),
    ],
    ask: table('mode'),
    examples: [['The values 1, 2, 3 have frequencies 5, 9, 4. Find the mode.', '9']],
    nearMisses: ['The values 1, 2, 3 have frequencies 5, 9, 4. Find the mean.'],
    frequency: 'common',
  },
  {
    id: 'total-frequency-from-the-values',
    belief:
      'The number of pieces of data is the number of rows in a table, or the sum of its values.',
    symptom: 'Finds the total frequency of a table by counting rows or adding the categories.',
    step: 'Count the rows, or add the value column.',
    feedback: 'The frequencies say how many there are in each row. Add up the frequency column.',
    teacherNote: 'Collect data from the class, and check the total frequency against the register.',
    rules: [
      on(totalFrequency, (tally) =>
        tally.values.length > 0
          ? [rowsOf(tally), totalExpr(tally.values), weightedTotal(tally)]
          : rowsOf(tally),
      ),
    ],
    ask: table('total frequency'),
    examples: [['The values 1, 2, 3 have frequencies 5, 9, 4. Find the total frequency.', '3']],
    nearMisses: ['The values 1, 2, 3 have frequencies 5, 9, 4. Find the mode.'],
  },
];
