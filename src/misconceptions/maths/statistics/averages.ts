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
import { whole } from '../../../maths/notation/build';
import { maths } from '../../../maths/notation/template';
import type { Expr } from '../../../maths/notation/tree';
import { on, type Ask, type Misconception } from '../misconception';
import { small } from '../questions';

function onlyMode(data: Data): Expr | null {
  const { modes, count } = modesOf(data);
  return count > 1 && modes.length === 1 ? totalExpr(modes) : null;
}

/** Numbers in no order, of which one appears twice. Their mean is whole, unless `extra` adds to them. */
function findThe(statistic: string, extra: number[] = []): Ask {
  return (random) => {
    const [repeated = 1, a = 2, b = 3] = random.shuffle([1, 2, 3, 4, 5, 6, 7, 8, 9]);
    const total = 2 * repeated + a + b;
    const last = 10 + ((5 - (total % 5)) % 5) + random.pick([0, 5]);
    return `Find the ${statistic} of ${random.shuffle([repeated, repeated, a, b, last, ...extra]).join(', ')}`;
  };
}

export const AVERAGES: Misconception[] = [
  {
    id: 'mean-is-the-total',
    belief: 'The mean is the total of the numbers.',
    step: 'Add them up, and stop.',
    feedback:
      'The mean is what each would be if the total were shared equally. Divide by how many numbers there are.',
    rules: [on(findMean, totalExpr)],
    ask: findThe('mean'),
    examples: [['Find the mean of 1, 4, 7, 9, 9', '30']],
    nearMisses: ['Find the median of 1, 4, 7, 9, 9'],
  },
  {
    id: 'mean-is-the-middle',
    belief: 'The mean is the middle number.',
    step: 'Find the middle number.',
    feedback:
      'The middle number is the median. For the mean, add the numbers and divide by how many there are.',
    rules: [on(findMean, (data) => middleExpr(inOrder(data)))],
    ask: findThe('mean'),
    examples: [['Find the mean of 1, 4, 7, 9, 9', '7']],
    nearMisses: ['Find the mean of 2, 4, 6'],
  },
  {
    id: 'any-average-is-the-mode',
    belief: 'The mean and the median are the number that appears most often.',
    step: 'Find the number that appears most often.',
    feedback:
      'The commonest number is the mode. The mean shares the total equally, and the median is in the middle.',
    rules: [on(findMean, onlyMode), on(findMedian, onlyMode)],
    ask: findThe('mean'),
    examples: [['Find the mean of 1, 4, 7, 9, 9', '9']],
    nearMisses: ['Find the mode of 1, 4, 7, 9, 9'],
  },
  {
    id: 'any-average-is-the-mean',
    belief: 'The median and the mode are found by adding up and dividing.',
    step: 'Add them up, and divide.',
    feedback:
      'Adding and dividing gives the mean. The median is in the middle, and the mode is the commonest.',
    rules: [on(findMedian, meanExpr), on(findMode, meanExpr)],
    ask: findThe('median'),
    examples: [['Find the median of 2, 2, 4, 7, 10', '5']],
    nearMisses: ['Find the median of 2, 4, 6'],
  },
  {
    id: 'mean-always-halves',
    belief: 'To find a mean, you add the numbers and divide by 2.',
    step: 'Add them up, and halve.',
    feedback: 'Divide by how many numbers there are. That is 2 only when there are two of them.',
    rules: [on(findMean, (data) => maths`${totalExpr(data)} ÷ 2`)],
    ask: findThe('mean'),
    examples: [['Find the mean of 1, 4, 7, 9, 9', '15']],
    nearMisses: ['Find the mean of 4, 10'],
    frequency: 'rare',
  },
  {
    id: 'zeros-do-not-count',
    belief: 'A value of 0 is not counted as one of the numbers.',
    step: 'Leave out the zeros.',
    feedback: 'A 0 adds nothing to the total, but it is still a result. Count it when you divide.',
    rules: [
      on(findMean, (data) => {
        const others = data.filter(({ value }) => !value.isZero);
        return others.length > 0 && meanExpr(others);
      }),
    ],
    ask: (random) => {
      const [a, b] = [small(random), small(random)];
      return `Find the mean of ${random.shuffle([0, a, b, 12 * random.int(2, 3) - a - b]).join(', ')}`;
    },
    examples: [['Find the mean of 0, 3, 4, 5', '4']],
    nearMisses: ['Find the mean of 3, 4, 5'],
  },
  {
    id: 'median-without-ordering',
    belief: 'The median is the middle of the list as it is written.',
    step: 'Find the middle of the list as it stands.',
    feedback:
      'Put the numbers in order of size first. The median has as many below it as above it.',
    rules: [on(findMedian, middleExpr)],
    ask: findThe('median'),
    examples: [['Find the median of 7, 2, 9, 4, 5', '9']],
    nearMisses: ['Find the median of 2, 4, 5, 7, 9'],
    frequency: 'common',
  },
  {
    id: 'median-is-one-of-the-middle-pair',
    belief: 'When two numbers share the middle, either one of them is the median.',
    step: 'Choose one of the two middle numbers.',
    feedback: 'With two numbers in the middle, the median is halfway between them.',
    rules: [on(findMedian, (data) => middleOf(inOrder(data)).map(({ expr }) => expr))],
    ask: findThe('median', [20]),
    examples: [['Find the median of 2, 4, 8, 9', '4']],
    nearMisses: ['Find the median of 2, 4, 8'],
  },
  {
    id: 'median-is-halfway-between-the-ends',
    belief: 'The median is halfway between the smallest and the largest number.',
    step: 'Go halfway between the two ends.',
    feedback:
      'The median is the middle of the list, not of the number line. Cross numbers off from both ends until you reach it.',
    rules: [on(findMedian, (data) => meanExpr(Object.values(extremesOf(data))))],
    ask: findThe('median'),
    examples: [['Find the median of 2, 2, 4, 7, 10', '6']],
    nearMisses: ['Find the median of 2, 6, 10'],
  },
  {
    id: 'mode-is-the-frequency',
    belief: 'The mode is how many times the commonest number appears.',
    step: 'Count how often the commonest number appears.',
    feedback: 'Counting finds which number is commonest. The mode is that number itself.',
    rules: [on(findMode, (data) => modesOf(data).count > 1 && whole(BigInt(modesOf(data).count)))],
    ask: findThe('mode'),
    examples: [['Find the mode of 5, 7, 7, 7, 9', '3']],
    nearMisses: ['Find the mode of 3, 3, 3, 5, 9'],
  },
  {
    id: 'mode-is-the-largest',
    belief: 'The mode is the largest number, because it is “the most”.',
    step: 'Pick the largest number.',
    feedback: 'The mode is the number that appears most often, however small it is.',
    rules: [on(findMode, (data) => extremesOf(data).greatest.expr)],
    ask: findThe('mode'),
    examples: [['Find the mode of 5, 7, 7, 9', '9']],
    nearMisses: ['Find the mode of 5, 7, 9, 9'],
  },
  {
    id: 'only-one-mode',
    belief: 'A list can have only one mode.',
    step: 'Choose one of the commonest numbers.',
    feedback: 'When numbers tie for the commonest, each of them is a mode.',
    rules: [
      on(findMode, (data) => {
        const { modes, count } = modesOf(data);
        return count > 1 && modes.map(({ expr }) => expr);
      }),
    ],
    ask: (random) => {
      const [a, b, c] = random.shuffle([1, 2, 3, 4, 5, 6, 7, 8, 9]);
      return `Find the mode of ${random.shuffle([a, a, b, b, c]).join(', ')}`;
    },
    examples: [['Find the mode of 1, 1, 4, 7, 7', '1']],
    nearMisses: ['Find the mode of 1, 1, 4, 7'],
  },
  {
    id: 'range-is-last-minus-first',
    belief: 'The range is the gap between the first and last numbers in the list.',
    step: 'Find the gap between the first and the last.',
    feedback:
      'The range is the gap between the smallest and the largest, wherever they are in the list.',
    rules: [
      on(findRange, (data) => {
        const { least, greatest } = extremesOf([...data.slice(0, 1), ...data.slice(-1)]);
        return maths`${greatest} - ${least}`;
      }),
    ],
    ask: findThe('range'),
    examples: [['Find the range of 5, 19, 6, 2', '3']],
    nearMisses: ['Find the range of 2, 5, 6, 19'],
  },
  {
    id: 'range-is-the-largest',
    belief: 'The range is the largest number.',
    step: 'Pick the largest number.',
    feedback: 'The range says how spread out the numbers are. Take the smallest from the largest.',
    rules: [on(findRange, (data) => extremesOf(data).greatest.expr)],
    ask: findThe('range'),
    examples: [['Find the range of 5, 19, 6, 2', '19']],
    nearMisses: ['Find the range of 5, 19, 6, 0'],
  },
  {
    id: 'range-adds-the-ends',
    belief: 'The range is the largest number plus the smallest.',
    step: 'Add the largest and the smallest.',
    feedback: 'The range is the distance from the smallest to the largest, so subtract.',
    rules: [on(findRange, (data) => totalExpr(Object.values(extremesOf(data))))],
    ask: findThe('range'),
    examples: [['Find the range of 5, 19, 6, 2', '21']],
    nearMisses: ['Find the range of 5, 19, 6, 0'],
  },
];
