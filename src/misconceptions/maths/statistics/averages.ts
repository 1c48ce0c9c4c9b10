import { modeFromTable } from '../../../maths/moves/frequency-tables';
import { stage } from '../../../maths/moves/move';
import {
  extremesOf,
  findMean,
  findMedian,
  findMode,
  findRange,
  inOrder,
  meanExpr,
  middleExpr,
  middleOf,
  modesOf,
  totalExpr,
  type Data,
} from '../../../maths/moves/statistics';
import { phrase, whole } from '../../../maths/notation/build';
import { maths } from '../../../maths/notation/template';
import type { Expr } from '../../../maths/notation/tree';
import type { Statistic } from '../../../maths/task/goal';
import { on, type Ask, type Misconception, type Posed } from '../misconception';
import { withStatistic } from '../posing';
import { small } from '../questions';

function onlyMode(data: Data): Expr | null {
  const { modes, count } = modesOf(data);
  return count > 1 && modes.length === 1 ? totalExpr(modes) : null;
}

/** Numbers in no order, of which one appears twice. Their mean is whole, unless `extra` adds to them. */
function ofList(statistic: Statistic, data: number[]): Posed {
  return withStatistic(`Find the ${statistic} of ${data.join(', ')}`, statistic, data);
}

function findThe(statistic: Statistic, extra: number[] = []): Ask {
  return (random) => {
    const [repeated = 1, a = 2, b = 3] = random.shuffle([1, 2, 3, 4, 5, 6, 7, 8, 9]);
    const total = 2 * repeated + a + b;
    const last = 10 + ((5 - (total % 5)) % 5) + random.pick([0, 5]);
    return ofList(statistic, random.shuffle([repeated, repeated, a, b, last, ...extra]));
  };
}

export const AVERAGES: Misconception[] = [
  {
    id: 'mean-is-the-total',
    picture: 'number-line',
    belief: 'The mean is the total of the numbers.',
    symptom: 'Adds up the numbers for the mean, but does not divide.',
    step: 'Add them up, and stop.',
    feedback:
      'The mean is what each would be if the total were shared equally. Divide by how many numbers there are.',
    teacherNote: 'Level off towers of cubes, and check that the mean lies within the data.',
    rules: [on(findMean, totalExpr)],
    ask: findThe('mean'),
    examples: [['Find the mean of 2, 3, 8, 11, 11', '35']],
    nearMisses: ['Find the median of 2, 3, 8, 11, 11'],
  },
  {
    id: 'mean-is-the-middle',
    picture: 'number-line',
    belief: 'The mean is the middle number.',
    symptom: 'Gives the median when asked for the mean.',
    step: 'Find the middle number.',
    feedback:
      'The middle number is the median. For the mean, add the numbers and divide by how many there are.',
    teacherNote: 'Find all three averages for data with one very large value, and compare them.',
    rules: [on(findMean, (data) => middleExpr(inOrder(data)))],
    ask: findThe('mean'),
    examples: [['Find the mean of 2, 3, 8, 11, 11', '8']],
    nearMisses: ['Find the mean of 2, 4, 6'],
  },
  {
    id: 'any-average-is-the-mode',
    picture: 'number-line',
    belief: 'The mean and the median are the number that appears most often.',
    symptom: 'Gives the mode when asked for the mean or the median.',
    step: 'Find the number that appears most often.',
    feedback:
      'The commonest number is the mode. The mean shares the total equally, and the median is in the middle.',
    teacherNote:
      'Use one data set in which the three averages differ, and tie each name to its method.',
    rules: [on(findMean, onlyMode), on(findMedian, onlyMode)],
    ask: findThe('mean'),
    examples: [['Find the mean of 2, 3, 8, 11, 11', '11']],
    nearMisses: ['Find the mode of 2, 3, 8, 11, 11'],
  },
  {
    id: 'any-average-is-the-mean',
    picture: 'number-line',
    belief: 'The median and the mode are found by adding up and dividing.',
    symptom: 'Gives the mean when asked for the median or the mode.',
    step: 'Add them up, and divide.',
    feedback:
      'Adding and dividing gives the mean. The median is in the middle, and the mode is the commonest.',
    teacherNote: 'Line pupils up by height to find the median, with no arithmetic at all.',
    rules: [on(findMedian, meanExpr), on(findMode, meanExpr)],
    ask: findThe('median'),
    examples: [['Find the median of 3, 3, 5, 9, 15', '7']],
    nearMisses: ['Find the median of 2, 4, 6'],
  },
  {
    id: 'mean-always-halves',
    picture: 'number-line',
    belief: 'To find a mean, you add the numbers and divide by 2.',
    symptom: 'Finds the mean by dividing the total by 2.',
    step: 'Add them up, and halve.',
    feedback: 'Divide by how many numbers there are. That is 2 only when there are two of them.',
    teacherNote: 'Share a total fairly between five people, and ask what to divide by.',
    rules: [on(findMean, (data) => maths`${totalExpr(data)} ÷ 2`)],
    ask: findThe('mean'),
    examples: [['Find the mean of 2, 3, 8, 11, 11', '17.5']],
    nearMisses: ['Find the mean of 4, 10'],
    frequency: 'rare',
  },
  {
    id: 'zeros-do-not-count',
    picture: 'number-line',
    belief: 'A value of 0 is not counted as one of the numbers.',
    symptom: 'Does not count the zeros in the data when dividing for the mean.',
    step: 'Leave out the zeros.',
    feedback: 'A 0 adds nothing to the total, but it is still a result. Count it when you divide.',
    teacherNote: 'Ask whether a match with no goals should lower a team’s average.',
    rules: [
      on(findMean, (data) => {
        const others = data.filter(({ value }) => !value.isZero);
        return others.length > 0 && meanExpr(others);
      }),
    ],
    ask: (random) => {
      const [a, b] = [small(random), small(random)];
      return ofList('mean', random.shuffle([0, a, b, 12 * random.int(2, 3) - a - b]));
    },
    examples: [['Find the mean of 0, 3, 4, 5', '4']],
    nearMisses: ['Find the mean of 3, 4, 5'],
  },
  {
    id: 'median-without-ordering',
    picture: 'number-line',
    belief: 'The median is the middle of the list as it is written.',
    symptom: 'Finds the median without putting the data in numerical order.',
    step: 'Find the middle of the list as it stands.',
    feedback:
      'Put the numbers in order of size first. The median has as many below it as above it.',
    teacherNote: 'Shuffle the same cards twice, and ask whether the median can change.',
    rules: [on(findMedian, middleExpr)],
    ask: findThe('median'),
    examples: [['Find the median of 7, 2, 9, 4, 5', '9']],
    nearMisses: ['Find the median of 2, 4, 5, 7, 9'],
    frequency: 'common',
  },
  {
    id: 'median-is-one-of-the-middle-pair',
    picture: 'number-line',
    belief: 'When two numbers share the middle, either one of them is the median.',
    symptom:
      'With an even number of values, gives a middle value as the median and not their midpoint.',
    step: 'Choose one of the two middle numbers.',
    feedback: 'With two numbers in the middle, the median is halfway between them.',
    teacherNote:
      'Fold an ordered strip of values in half, and see that the crease falls between two.',
    rules: [on(findMedian, (data) => middleOf(inOrder(data)).map(({ expr }) => expr))],
    ask: findThe('median', [20]),
    examples: [['Find the median of 2, 4, 8, 9', '4']],
    nearMisses: ['Find the median of 2, 4, 8'],
  },
  {
    id: 'median-is-halfway-between-the-ends',
    picture: 'number-line',
    belief: 'The median is halfway between the smallest and the largest number.',
    symptom: 'Finds the median as the midpoint of the smallest and largest values.',
    step: 'Go halfway between the two ends.',
    feedback:
      'The median is the middle of the list, not of the number line. Cross numbers off from both ends until you reach it.',
    teacherNote: 'Change just the largest value, and see that the middle one stays where it is.',
    rules: [on(findMedian, (data) => meanExpr(Object.values(extremesOf(data))))],
    ask: findThe('median'),
    examples: [['Find the median of 3, 3, 5, 9, 15', '9']],
    nearMisses: ['Find the median of 2, 6, 10'],
  },
  {
    id: 'mode-is-the-frequency',
    picture: 'number-line',
    belief: 'The mode is how many times the commonest number appears.',
    symptom: 'Gives the frequency as the mode, and not the value.',
    step: 'Count how often the commonest number appears.',
    feedback: 'Counting finds which number is commonest. The mode is that number itself.',
    teacherNote: 'Find the mode of colours first, where the answer cannot be a count.',
    rules: [on(findMode, (data) => modesOf(data).count > 1 && whole(BigInt(modesOf(data).count)))],
    ask: findThe('mode'),
    examples: [['Find the mode of 5, 7, 7, 7, 9', '3']],
    nearMisses: ['Find the mode of 3, 3, 3, 5, 9'],
  },
  {
    id: 'mode-is-the-largest',
    picture: 'number-line',
    belief: 'The mode is the largest number, because it is “the most”.',
    symptom: 'Gives the highest number as the mode.',
    step: 'Pick the largest number.',
    feedback: 'The mode is the number that appears most often, however small it is.',
    teacherNote: 'Tally the data, and say “most often” rather than “most”.',
    rules: [
      on(findMode, (data) => extremesOf(data).greatest.expr),
      on(modeFromTable, ({ values }) => extremesOf(values).greatest.expr),
    ],
    ask: findThe('mode'),
    examples: [['Find the mode of 5, 7, 7, 9', '9']],
    nearMisses: ['Find the mode of 5, 7, 9, 9'],
  },
  {
    id: 'only-one-mode',
    picture: 'number-line',
    belief: 'A list can have only one mode.',
    symptom: 'Gives just one mode when the data have two.',
    step: 'Choose one of the commonest numbers.',
    feedback: 'When numbers tie for the commonest, each of them is a mode.',
    teacherNote: 'Draw a bar chart that has two tallest bars.',
    rules: [
      on(findMode, (data) => {
        const { modes, count } = modesOf(data);
        return count > 1 && modes.map(({ expr }) => expr);
      }),
      on(findMode, (data) => {
        const { modes, count } = modesOf(data);
        return (
          count > 1 &&
          modes.length > 1 && [
            stage(meanExpr(modes), 'Go halfway between the two modes.'),
            stage(phrase('no mode'), 'Two numbers tie, so neither is the mode.'),
          ]
        );
      }),
    ],
    ask: (random) => {
      const [a = 1, b = 2, c = 3] = random.shuffle([1, 2, 3, 4, 5, 6, 7, 8, 9]);
      return ofList('mode', random.shuffle([a, a, b, b, c]));
    },
    examples: [
      ['Find the mode of 1, 1, 4, 7, 7', '1'],
      ['Find the mode of 2, 2, 5, 9, 9', 'no mode'],
    ],
    nearMisses: ['Find the mode of 1, 1, 4, 7'],
  },
  {
    id: 'range-is-last-minus-first',
    picture: 'number-line',
    belief: 'The range is the gap between the first and last numbers in the list.',
    symptom: 'Finds the range from the first and last numbers, without ordering the data.',
    step: 'Find the gap between the first and the last.',
    feedback:
      'The range is the gap between the smallest and the largest, wherever they are in the list.',
    teacherNote: 'Ring the largest and the smallest values, or put the data in order first.',
    rules: [
      on(findRange, (data) => {
        const { least, greatest } = extremesOf([...data.slice(0, 1), ...data.slice(-1)]);
        return maths`${greatest} - ${least}`;
      }),
    ],
    ask: findThe('range'),
    examples: [['Find the range of 7, 16, 9, 3', '4']],
    nearMisses: ['Find the range of 2, 5, 6, 19'],
  },
  {
    id: 'range-is-the-largest',
    picture: 'number-line',
    belief: 'The range is the largest number.',
    symptom: 'Gives the largest number as the range.',
    step: 'Pick the largest number.',
    feedback: 'The range says how spread out the numbers are. Take the smallest from the largest.',
    teacherNote: 'Mark the data on a line, and measure from one end to the other.',
    rules: [on(findRange, (data) => extremesOf(data).greatest.expr)],
    ask: findThe('range'),
    examples: [['Find the range of 7, 16, 9, 3', '16']],
    nearMisses: ['Find the range of 5, 19, 6, 0'],
  },
  {
    id: 'range-adds-the-ends',
    picture: 'number-line',
    belief: 'The range is the largest number plus the smallest.',
    symptom: 'Adds the largest and smallest numbers to find the range.',
    step: 'Add the largest and the smallest.',
    feedback: 'The range is the distance from the smallest to the largest, so subtract.',
    teacherNote: 'Compare two sets with the same spread, one of small numbers and one of large.',
    rules: [on(findRange, (data) => totalExpr(Object.values(extremesOf(data))))],
    ask: findThe('range'),
    examples: [['Find the range of 7, 16, 9, 3', '19']],
    nearMisses: ['Find the range of 5, 19, 6, 0'],
  },
  {
    id: 'median-is-always-between-two',
    picture: 'number-line',
    belief: 'A median is always halfway between two numbers.',
    symptom: 'Averages the middle value with its neighbour, though the list has an odd length.',
    step: 'Go halfway between the middle number and the next.',
    feedback: 'With an odd number of values, one is exactly in the middle, and that is the median.',
    teacherNote: 'Cross off one number from each end at a time, and see what is left.',
    rules: [
      on(findMedian, (data) => {
        const middle = (data.length - 1) / 2;
        return (
          Number.isInteger(middle) &&
          middle > 0 &&
          [middle, middle - 1].map((start) => meanExpr(inOrder(data).slice(start, start + 2)))
        );
      }),
    ],
    ask: findThe('median'),
    examples: [['Find the median of 1, 3, 4, 8, 9', '6']],
    nearMisses: ['Find the median of 1, 4, 8, 9'],
    frequency: 'rare',
  },
  {
    id: 'middle-pair-is-not-halved',
    picture: 'number-line',
    belief: 'When two numbers share the middle, the median is their sum.',
    symptom: 'Adds the two central values for a median, and does not halve.',
    step: 'Add the two middle numbers.',
    feedback: 'The median lies between the two middle numbers, so their sum has to be halved.',
    teacherNote: 'Mark the two numbers and the answer on a number line.',
    rules: [on(findMedian, (data) => data.length % 2 === 0 && totalExpr(middleOf(inOrder(data))))],
    ask: findThe('median', [20]),
    examples: [['Find the median of 2, 4, 8, 9', '12']],
    nearMisses: ['Find the median of 2, 4, 8'],
    frequency: 'rare',
  },
  {
    id: 'range-ignores-negatives',
    picture: 'number-line',
    belief: 'A negative number cannot be the smallest value in a range.',
    symptom: 'Leaves negative values out, or drops their signs, when finding a range.',
    step: 'Use only the numbers that are not negative.',
    feedback:
      'A negative number is smaller than any positive one, so the range reaches down to it.',
    teacherNote: 'Mark all the values on a number line, and measure from end to end.',
    rules: [
      on(findRange, (data) => {
        const others = data.filter(({ value }) => !value.isNegative);
        if (others.length < 2) return null;
        const { least, greatest } = extremesOf(others);
        return maths`${greatest} - ${least}`;
      }),
    ],
    ask: findThe('range', [-4]),
    examples: [['Find the range of 3, -5, 12, 7', '9']],
    nearMisses: ['Find the range of 3, 5, 12, 7'],
  },
  {
    id: 'median-is-its-position',
    picture: 'number-line',
    belief: 'The median is the number that says where the middle of the list is.',
    symptom: 'Answers with how far along the list the median is.',
    step: 'Work out where the middle is, and stop.',
    feedback:
      'That tells you which value to look at. Put the list in order, and count along to it.',
    teacherNote: 'Line up five students by height, and ask whether the median height is 3.',
    rules: [on(findMedian, (data) => maths`(${BigInt(data.length)} + 1) ÷ 2`)],
    ask: findThe('median'),
    examples: [['Find the median of 12, 15, 19, 20, 26', '3']],
    nearMisses: ['Find the median of 1, 2, 3, 8, 9'],
    frequency: 'rare',
  },
];
