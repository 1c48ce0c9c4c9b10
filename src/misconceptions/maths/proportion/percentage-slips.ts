import { partOf, type Pair } from '../../../maths/moves/arithmetic';
import { toPercentage } from '../../../maths/moves/conversions';
import { operation, percent, simplest, whole } from '../../../maths/notation/build';
import { maths } from '../../../maths/notation/template';
import { Rational } from '../../../maths/number/rational';
import { on, type Ask, type Misconception } from '../misconception';
import { find, writeAs } from '../posing';
import { properFraction } from '../questions';

const ofAmount: Ask = (random) => find(`${5 * random.int(3, 9)}% of ${20 * random.int(2, 9)}`);
const isPercentOf = ({ left }: Pair) => left.form === 'percent';

export const PERCENTAGE_SLIPS: Misconception[] = [
  {
    id: 'per-cent-of-means-added-on',
    belief: 'A percentage of an amount is the amount with that percentage added on.',
    symptom: 'Finds the percentage, and then adds it to the original amount.',
    step: 'Add the percentage to the amount.',
    feedback:
      '“20% of” is just that part. You add it on only when the question asks for an increase.',
    teacherNote: 'Draw one bar, and mark “of”, “off” and “increase by” on it.',
    rules: [
      on(
        partOf,
        (pair) => isPercentOf(pair) && maths`${pair.right} + ${pair.left} of ${pair.right}`,
      ),
    ],
    ask: ofAmount,
    examples: [['Find 20% of 80', '96']],
    nearMisses: ['Find 1/5 of 80'],
  },
  {
    id: 'per-cent-is-added-or-taken-as-a-number',
    belief: 'A percentage of an amount is found by adding or subtracting the two numbers.',
    symptom: 'Adds or subtracts the two values in place of finding the percentage.',
    step: 'Add or subtract the number in the percentage.',
    feedback:
      'A percentage is a share of the amount, so it depends on how big the amount is. Find 10% or 1% first.',
    teacherNote: 'Find 20% of £10 and of £1000, and compare the two.',
    rules: [
      on(
        partOf,
        (pair) =>
          isPercentOf(pair) &&
          (['+', '-'] as const).map((sign) =>
            operation(pair.right.expr, sign, simplest(pair.left.value.times(Rational.HUNDRED))),
          ),
      ),
    ],
    ask: ofAmount,
    examples: [['Find 4% of 200', '204']],
    nearMisses: ['Find 1/5 of 80'],
    frequency: 'rare',
  },
  {
    id: 'top-is-doubled-for-a-percentage',
    belief: 'A fraction becomes a percentage by doubling its numerator.',
    symptom: 'Turns any fraction into a percentage by doubling the numerator.',
    step: 'Double the top.',
    feedback:
      'Doubling works only for fiftieths. Find what turns the bottom into 100, and do that to the top.',
    teacherNote: 'Convert 7/50, 7/25 and 7/20 side by side, writing each over 100.',
    rules: [on(toPercentage, ({ form, top }) => form === 'fraction' && percent(whole(2n * top)))],
    ask: (random) => writeAs('percentage', properFraction(random, [20, 25])),
    examples: [['Write 6/25 as a percentage', '12%']],
    nearMisses: ['Write 6/50 as a percentage'],
    frequency: 'rare',
  },
];
