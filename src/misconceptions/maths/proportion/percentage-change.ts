import {
  changeBetween,
  changeRepeatedly,
  findOriginal,
  findPercentageChange,
  multiplierFor,
} from '../../../maths/moves/percentage-change';
import { maths } from '../../../maths/notation/template';
import { problem } from '../../../maths/task/task';
import { totalOf } from '../../../maths/value/polynomial';
import { exprFrom, quantityFrom, unitFrom, valueFrom } from '../from-notation';
import { on, type Ask, type Misconception } from '../misconception';
import { small } from '../questions';

const fromTo: Ask = (random) => {
  const before = 20 * random.int(2, 10);
  const after = (before * random.pick([125, 150, 160, 200])) / 100;
  return {
    question: `A price rises from £${before} to £${after}. What is the percentage increase?`,
    task: problem(
      'percentage-change',
      { before: quantityFrom(before), after: quantityFrom(after) },
      { notation: 'percentage', percentSignGiven: true },
    ),
  };
};

const twoChanges: Ask = (random) => {
  const start = 100 * small(random);
  const rates = [`${10 * random.int(1, 5)}%`, `${10 * random.int(1, 2)}%`];
  const input = { start: exprFrom(start), rates: rates.map(valueFrom) };
  return {
    question: `A price of £${start} is increased by ${rates[0]}, and then increased by ${rates[1]}. What is the final price?`,
    task: problem('change-repeatedly', input, { unit: unitFrom('£') }),
  };
};

export const PERCENTAGE_CHANGE: Misconception[] = [
  {
    id: 'change-is-a-share-of-the-new-amount',
    picture: 'ratio-bars',
    belief: 'A percentage change is measured against the new amount.',
    symptom: 'Divides by the new amount, and not the original, for a percentage change.',
    step: 'Divide the change by the new amount.',
    feedback: 'A change is always compared with where it started. Divide by the original amount.',
    teacherNote: 'Draw the original as the 100% bar, with the change added to its end.',
    rules: [
      on(
        findPercentageChange,
        ({ before, after }) => maths`${changeBetween(before, after)} ÷ ${after} × 100`,
      ),
    ],
    ask: fromTo,
    examples: [['A price rises from £40 to £50. What is the percentage increase?', '20%']],
    nearMisses: ['Increase 40 by 25%'],
    frequency: 'common',
    sameAs: { mae: 'MaE29' },
  },
  {
    id: 'difference-is-the-percentage',
    picture: 'ratio-bars',
    belief: 'The percentage change is the difference between the two amounts.',
    symptom: 'Gives the actual difference as the percentage change.',
    step: 'Give the difference as the percentage.',
    feedback:
      'A rise of £10 is a lot on £20 and very little on £2000. Divide the change by the original amount.',
    teacherNote: 'Compare the same rise on a cheap item and on a dear one.',
    rules: [on(findPercentageChange, ({ before, after }) => changeBetween(before, after))],
    ask: fromTo,
    examples: [['A price rises from £40 to £50. What is the percentage increase?', '10%']],
    nearMisses: ['A price rises from £100 to £150. What is the percentage increase?'],
  },
  {
    id: 'new-share-is-the-change',
    picture: 'ratio-bars',
    belief: 'The percentage change is the new amount as a percentage of the old one.',
    symptom: 'Gives the multiplier as a percentage, without comparing it with 100%.',
    step: 'Write the new amount as a percentage of the old.',
    feedback: 'That is how much there is now. The change is how far that is from 100%.',
    teacherNote: 'Ask what the same method gives for a price that has not changed at all.',
    rules: [on(findPercentageChange, ({ before, after }) => maths`${after} ÷ ${before} × 100`)],
    ask: fromTo,
    examples: [['A price falls from £40 to £30. What is the percentage decrease?', '75%']],
    nearMisses: ['A price falls from £40 to £20. What is the percentage decrease?'],
  },
  {
    id: 'change-is-undone-by-its-opposite',
    picture: 'ratio-bars',
    belief: 'A percentage change is undone by the same percentage the other way.',
    symptom: 'Takes the percentage of the new amount in a reverse percentage problem.',
    step: 'Apply the opposite change to the new amount.',
    feedback:
      'The percentage was of the original amount, not of the new one. Divide by the multiplier to go back.',
    teacherNote: 'Take 50% off 100, add 50% to the result, and ask why it is not 100 again.',
    rules: [
      on(findOriginal, ({ after, rate }) => maths`${after} × ${multiplierFor(rate.negated())}`),
    ],
    ask: (random) => {
      const rate = random.pick([10, 20, 25, 40]);
      const after = ((100 - rate) * random.int(2, 12)) / 5;
      const input = { after: quantityFrom(after), rate: valueFrom(`-${rate}%`) };
      return {
        question: `After a decrease of ${rate}%, a price is £${after}. What was the original price?`,
        task: problem('find-original', input, { unit: unitFrom('£') }),
      };
    },
    examples: [['After a decrease of 20%, a price is £40. What was the original price?', '48']],
    nearMisses: ['Increase 40 by 20%'],
    frequency: 'common',
    sameAs: { mae: 'MaE30' },
  },
  {
    id: 'percentage-changes-add-up',
    picture: 'ratio-bars',
    belief: 'Two percentage changes in a row can be added together.',
    symptom: 'In a repeated percentage change, takes each percentage from the original amount.',
    step: 'Add the percentages, and apply them to the original.',
    feedback:
      'The second change acts on the new amount, not on the original. Do them one after the other.',
    teacherNote: 'Work through 100 with each change in turn, and then multiply the multipliers.',
    rules: [
      on(
        changeRepeatedly,
        ({ start, rates }) => maths`${start} × ${multiplierFor(totalOf(rates))}`,
      ),
    ],
    ask: twoChanges,
    examples: [
      [
        'A price of £300 is increased by 40%, and then increased by 10%. What is the final price?',
        '450',
      ],
    ],
    nearMisses: ['Increase 200 by 60%'],
    frequency: 'common',
  },
  {
    id: 'second-change-acts-on-the-first',
    picture: 'ratio-bars',
    belief: 'A second percentage change is a percentage of the first change.',
    symptom: 'Applies a repeated percentage to the earlier increase only.',
    step: 'Take the second percentage of the first change.',
    feedback:
      'The second change acts on the whole new amount: the start and the first change together.',
    teacherNote: 'Draw the bar after the first change, and call all of it 100%.',
    rules: [
      on(
        changeRepeatedly,
        ({ start, rates: [first, second, third] }) =>
          first &&
          second &&
          !third &&
          maths`${start} × ${multiplierFor(first.plus(first.abs().times(second)))}`,
      ),
    ],
    ask: twoChanges,
    examples: [
      [
        'A price of £200 is increased by 50% and then increased by 20%. What is the new price?',
        '320',
      ],
    ],
    nearMisses: ['Increase 200 by 50%'],
    frequency: 'rare',
  },
];
