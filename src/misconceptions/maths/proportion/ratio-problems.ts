import { sizeOfNumber } from '../../../maths/moves/comparing';
import {
  fractionAsRatio,
  partsIn,
  ratioAsFraction,
  scaledShare,
  useRatio,
  writeRatio,
  type Portion,
} from '../../../maths/moves/ratios';
import { scaleDirectly, scaleInversely, useSpeed } from '../../../maths/moves/scaling';
import { plus } from '../../../maths/moves/sequences';
import { phrase, ratio, simplest, whole } from '../../../maths/notation/build';
import { maths } from '../../../maths/notation/template';
import { totalOf } from '../../../maths/value/polynomial';
import { ending, on, type Misconception } from '../misconception';
import {
  asFraction,
  fromDifference,
  journey,
  oneShare,
  priced,
  totalFromShare,
  workers,
} from './ratio-questions';

const other = (portion: Portion): Portion => (portion === 0 ? 1 : 0);
const isShare = (portion: Portion) => portion === 0 || portion === 1;

export const RATIO_PROBLEM_BELIEFS: Misconception[] = [
  {
    id: 'given-amount-is-the-total',
    picture: 'ratio-bars',
    belief: 'The amount in a ratio question is always the total that is shared.',
    symptom:
      'In a ratio question, treats the one side or the difference that is given as the total.',
    step: 'Divide the amount by all of the parts.',
    feedback:
      'Check what the amount is. If it is one share, or the gap between the shares, divide it by just those parts.',
    teacherNote: 'Draw the bars first, and bracket the part that the given amount belongs to.',
    rules: [
      on(
        useRatio,
        (sharing) => sharing.known !== 'total' && scaledShare({ ...sharing, known: 'total' }),
      ),
      on(
        useRatio,
        (sharing) =>
          isShare(sharing.known) &&
          isShare(sharing.wanted) &&
          scaledShare({ ...sharing, known: 'total', wanted: sharing.known }),
      ),
    ],
    ask: oneShare,
    examples: [
      ['The ratio of cats to dogs is 3 : 7. There are 30 cats. How many dogs are there?', '21'],
    ],
    nearMisses: [
      'The ratio of cats to dogs is 3 : 7. There are 30 in total. How many dogs are there?',
    ],
    frequency: 'common',
  },
  {
    id: 'given-amount-is-one-part',
    picture: 'ratio-bars',
    belief: 'The amount in a ratio question is the size of one part.',
    symptom:
      'In a ratio or proportion question, multiplies up the given amount without dividing to find one part.',
    step: 'Multiply the amount without dividing it first.',
    feedback: 'The amount covers several parts. Divide to find one part before you multiply.',
    teacherNote:
      'Write the amount across all the boxes that it covers, and ask what goes in each box.',
    rules: [
      on(
        useRatio,
        ({ amount, parts: both, wanted }) => maths`${amount} × ${partsIn(wanted, both)}`,
      ),
      on(scaleDirectly, ({ amount, to }) => maths`${amount} × ${to}`),
    ],
    ask: oneShare,
    examples: [
      ['The ratio of cats to dogs is 3 : 4. There are 12 cats. How many dogs are there?', '48'],
    ],
    nearMisses: ['The ratio of cats to dogs is 1 : 4. There are 12 cats. How many dogs are there?'],
  },
  {
    id: 'stops-at-one-part',
    picture: 'ratio-bars',
    belief: 'A ratio or proportion problem is finished once one part has been found.',
    symptom: 'Finds one part of a ratio, or the unit price, but does not multiply up.',
    step: 'Find one part, and do not multiply up.',
    feedback:
      'That is the value of one part. Multiply it by the number of parts that the question asks about.',
    teacherNote:
      'Have pupils underline what is asked for, and label each line of working with what it finds.',
    rules: [
      on(useRatio, ({ amount, parts: both, known }) => maths`${amount} ÷ ${partsIn(known, both)}`),
      on(scaleDirectly, ({ from, amount }) => maths`${amount} ÷ ${from}`),
    ],
    ask: priced,
    examples: [['12 pens cost 96p. How much do 5 pens cost?', '8']],
    nearMisses: ['12 pens cost 96p. How much does one pen cost?'],
    sameAs: { mae: 'MaE27' },
  },
  {
    id: 'ratio-sides-are-swapped',
    picture: 'ratio-bars',
    belief: 'The numbers of a ratio can go with either quantity.',
    symptom: 'Matches each quantity to the other one’s side of the ratio.',
    step: 'Match the numbers to the wrong quantities.',
    feedback:
      'The order matters. The first number of the ratio goes with the first thing that is named.',
    teacherNote: 'Write the names above the numbers of the ratio before doing anything else.',
    rules: [
      on(useRatio, (sharing) =>
        scaledShare({ ...sharing, parts: [sharing.parts[1], sharing.parts[0]] }),
      ),
      on(ratioAsFraction, ({ own, other: rest }) => maths`${rest}/${own.plus(rest)}`),
      on(writeRatio, (counts) => ratio(counts.toReversed())),
      on(fractionAsRatio, ({ top, bottom }) => ratio([whole(bottom - top), whole(top)])),
    ],
    ask: oneShare,
    examples: [
      ['The ratio of cats to dogs is 3 : 2. There are 60 cats. How many dogs are there?', '90'],
    ],
    nearMisses: [
      'The ratio of cats to dogs is 3 : 2. There are 60 in total. How many more cats than dogs are there?',
    ],
    frequency: 'common',
  },
  {
    id: 'proportion-by-adding',
    picture: 'ratio-bars',
    belief: 'Two quantities stay in proportion when the same amount is added to both.',
    symptom:
      'Adds or subtracts the same value in place of scaling, in direct proportion, ratio or similar shapes.',
    step: 'Add the same difference, in place of multiplying.',
    feedback:
      'Proportion keeps the same multiplier, not the same difference. Double one quantity, and the other doubles too.',
    teacherNote: 'Mix squash at 1 : 2 and at 9 : 10, and taste. Then use a double number line.',
    rules: [
      on(
        useRatio,
        ({ amount, parts: both, known, wanted }) =>
          isShare(known) && plus(amount, partsIn(wanted, both).minus(partsIn(known, both))),
      ),
      on(scaleDirectly, ({ from, amount, to }) => maths`${amount} + (${to} - ${from})`),
    ],
    ask: oneShare,
    examples: [
      ['The ratio of cats to dogs is 3 : 5. There are 15 cats. How many dogs are there?', '17'],
    ],
    nearMisses: ['The ratio of cats to dogs is 3 : 5. There are 3 cats. How many dogs are there?'],
    frequency: 'common',
    sameAs: { mae: 'MaE23' },
  },
  {
    id: 'difference-is-one-share',
    picture: 'ratio-bars',
    belief: 'The gap between two shares is the size of one of the shares.',
    symptom:
      'Treats “how much more” in a ratio problem as one person’s whole share, and not as a difference.',
    step: 'Treat the difference as one share.',
    feedback:
      'The gap belongs to the extra parts that one share has. Divide it by the difference between the ratio’s numbers.',
    teacherNote: 'Line the two bars up, one above the other, so that the extra boxes stick out.',
    rules: [
      on(
        useRatio,
        (sharing) =>
          sharing.known === 'difference' &&
          ([0, 1] as const).map((known) => scaledShare({ ...sharing, known })),
      ),
    ],
    ask: fromDifference,
    examples: [
      [
        'The ratio of cats to dogs is 9 : 5. There are 36 more cats than dogs. How many dogs are there?',
        '20',
      ],
    ],
    nearMisses: ['The ratio of cats to dogs is 9 : 5. There are 36 cats. How many dogs are there?'],
  },
  {
    id: 'gives-a-share-for-the-total',
    picture: 'ratio-bars',
    belief: 'A ratio question always asks for the other share.',
    symptom: 'Finds one side of a ratio when asked for the total.',
    step: 'Find the other share, and stop.',
    feedback:
      'The question asks for both shares together. Add them, or use the total number of parts.',
    teacherNote: 'Add a Total column to every ratio table.',
    rules: [
      on(
        useRatio,
        (sharing) =>
          sharing.wanted === 'total' &&
          isShare(sharing.known) &&
          scaledShare({ ...sharing, wanted: other(sharing.known) }),
      ),
    ],
    ask: totalFromShare,
    examples: [
      ['The ratio of cats to dogs is 5 : 2. There are 70 cats. How many are there in total?', '28'],
    ],
    nearMisses: ['The ratio of cats to dogs is 5 : 2. There are 70 cats. How many dogs are there?'],
  },
  {
    id: 'part-to-part-is-part-to-whole',
    picture: 'ratio-bars',
    belief: 'The ratio a : b and the fraction a/b describe the same share of the whole.',
    symptom:
      'Converting between a ratio and a fraction, mixes up the other side of the ratio with the total.',
    step: 'Use the other part in place of the whole.',
    feedback:
      'A ratio compares one part with the other part. A fraction compares one part with both parts together.',
    teacherNote:
      'Colour a strip in the ratio 2 : 3, and name each colour as a fraction of the strip.',
    rules: [
      on(ratioAsFraction, ({ own, other: rest }) => maths`${own}/${rest}`),
      on(fractionAsRatio, ({ top, bottom }) => ratio([whole(top), whole(bottom)])),
      on(writeRatio, ([a, b]) => {
        const total = simplest(totalOf([a, b].map(sizeOfNumber)));
        return [a, b].map((count) => ratio([count, total]));
      }),
    ],
    ask: asFraction,
    examples: [
      ['The ratio of juice to water is 2 : 5. What fraction of the drink is juice?', '2/5'],
    ],
    nearMisses: ['Simplify the ratio 4 : 10'],
    frequency: 'common',
    sameAs: { mae: 'MaE26' },
  },
  {
    id: 'scales-the-wrong-way',
    picture: 'ratio-bars',
    belief:
      'In a proportion, it does not matter which number you divide by and which you multiply by.',
    symptom: 'Divides in place of multiplying by the scale factor in a proportion problem.',
    step: 'Divide and multiply by the wrong numbers.',
    feedback:
      'Decide first whether the answer should be larger or smaller. Divide to find one, and then multiply.',
    teacherNote:
      'Set the four numbers out in a table with headings, and draw the multiplier as an arrow.',
    rules: [on(scaleDirectly, ({ from, amount, to }) => maths`${amount} ÷ ${to} × ${from}`)],
    ask: priced,
    examples: [['4 pens cost 60p. How much do 6 pens cost?', '40']],
    nearMisses: ['Work out 60 ÷ 4 × 6'],
    sameAs: { mae: 'MaE25' },
  },
  {
    id: 'inverse-proportion-is-direct',
    picture: 'area-grid',
    belief: 'More workers take more time, in the same proportion.',
    symptom: 'Confuses inverse proportion with direct proportion.',
    step: 'Scale the time in the same way as the workers.',
    feedback:
      'More workers share the same job, so it takes less time. Twice the workers take half as long.',
    teacherNote:
      'Ask for “longer or shorter?” first, and find the total amount of work in worker-days.',
    rules: [on(scaleInversely, ({ from, amount, to }) => maths`${amount} ÷ ${from} × ${to}`)],
    ask: workers,
    examples: [['4 workers take 6 days. How long would 8 workers take?', '12']],
    nearMisses: ['4 pens cost 60p. How much do 8 pens cost?'],
    frequency: 'common',
  },
  {
    id: 'speed-formula-is-rearranged-wrongly',
    picture: 'ratio-bars',
    belief: 'Speed, distance and time can be multiplied or divided in any order.',
    symptom: 'Calculates speed as distance times time, or as time divided by distance.',
    step: 'Multiply in place of dividing, or divide the wrong way round.',
    feedback:
      'Speed is the distance covered in one unit of time, so it is distance ÷ time. The unit tells you: km per hour.',
    teacherNote:
      'Read the unit aloud as “kilometres in each hour”, and use a double number line in place of a formula triangle.',
    rules: [
      on(useSpeed, ({ wanted, a, b }) =>
        wanted === 'distance' ? maths`${a} ÷ ${b}` : [maths`${a} × ${b}`, maths`${b} ÷ ${a}`],
      ),
    ],
    ask: journey,
    examples: [['A car travels 120 km in 2 hours. What is its speed?', '240']],
    nearMisses: ['Work out 120 ÷ 2'],
    frequency: 'common',
  },
  {
    id: 'ratio-needs-an-amount',
    belief: 'A ratio says nothing about fractions until the total amount is known.',
    symptom: 'Cannot turn a ratio into a fraction without a quantity to share.',
    step: 'There is no total, so it cannot be done.',
    feedback:
      'The parts of the ratio make a total of their own, and the fraction is the same for any amount.',
    teacherNote: 'Try the ratio with three different totals, and simplify the fraction each time.',
    rules: [on(ratioAsFraction, () => ending(phrase('not enough information')))],
    ask: asFraction,
    examples: [
      [
        'The ratio of juice to water is 2 : 5. What fraction of the drink is juice?',
        'not enough information',
      ],
    ],
    nearMisses: ['Share 60 in the ratio 2 : 3'],
    frequency: 'rare',
  },
];
