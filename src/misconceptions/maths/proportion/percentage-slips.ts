import { partOf, type Pair } from '../../../maths/moves/arithmetic';
import { toDecimal, toPercentage } from '../../../maths/moves/conversions';
import {
  decimal,
  operation,
  percent,
  simplest,
  whole,
  wholeFraction,
} from '../../../maths/notation/build';
import { maths } from '../../../maths/notation/template';
import { Rational } from '../../../maths/number/rational';
import { on, type Ask, type Misconception } from '../misconception';
import { find, writeAs } from '../posing';
import { decimalNumber, properFraction } from '../questions';

const ofAmount: Ask = (random) => find(`${5 * random.int(3, 9)}% of ${20 * random.int(2, 9)}`);
const isPercentOf = ({ left }: Pair) => left.form === 'percent';

/** The multipliers that turn 25, 20 and 10 into 100. */
const FAMILIAR = [4n, 5n, 10n];

export const PERCENTAGE_SLIPS: Misconception[] = [
  {
    id: 'per-cent-of-means-added-on',
    picture: 'ratio-bars',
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
    examples: [['Find 20% of 60', '72']],
    nearMisses: ['Find 1/5 of 80'],
  },
  {
    id: 'per-cent-is-added-or-taken-as-a-number',
    picture: 'ratio-bars',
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
    examples: [['Find 6% of 300', '306']],
    nearMisses: ['Find 1/5 of 80'],
    frequency: 'rare',
  },
  {
    id: 'top-is-doubled-for-a-percentage',
    picture: 'hundred-square',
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
  {
    id: 'any-multiplier-makes-hundredths',
    picture: 'number-line',
    belief: 'A multiplier that turns one bottom into 100 will do for another.',
    symptom: 'Scales a numerator by the wrong number on the way to a percentage or a decimal.',
    step: 'Multiply the top by a number that often makes 100.',
    feedback:
      'The top is multiplied by whatever turns this bottom into 100. Check that your multiplier does.',
    teacherNote:
      'Write the equal fraction out in full, with its bottom worked out and not assumed.',
    rules: [
      on(
        toPercentage,
        ({ form, top, bottom }) =>
          form === 'fraction' &&
          bottom < 100n &&
          FAMILIAR.map((times) => percent(whole(top * times))),
      ),
      on(
        toDecimal,
        ({ form, top, bottom }) =>
          form === 'fraction' &&
          bottom >= 20n &&
          FAMILIAR.map((times) => decimal(Rational.of(top * times, 100n))),
      ),
    ],
    ask: (random) => writeAs('percentage', properFraction(random, [20, 50])),
    examples: [['Write 7/25 as a percentage', '35%']],
    nearMisses: ['Write 0.28 as a percentage'],
    frequency: 'rare',
  },
  {
    id: 'percentage-stops-at-a-hundred',
    picture: 'ratio-bars',
    belief: 'Only the part of a percentage above 100 has to be worked out.',
    symptom: 'Finds the extra part of a percentage over 100, and leaves out the whole.',
    step: 'Find just the part above 100%.',
    feedback: '100% is the whole amount, so a larger percentage is the whole amount and some more.',
    teacherNote: 'Draw one full bar for 100%, and a second bar for the rest.',
    rules: [
      on(
        partOf,
        (pair) =>
          isPercentOf(pair) &&
          pair.left.top > pair.left.bottom &&
          maths`(${pair.left} - 100%) of ${pair.right}`,
      ),
    ],
    ask: (random) => find(`${10 * random.int(11, 18)}% of ${20 * random.int(2, 9)}`),
    examples: [['Find 130% of 60', '18']],
    nearMisses: ['Find 30% of 60'],
  },
  {
    id: 'percentage-is-left-as-hundredths',
    belief: 'A fraction over 100 is already written as a percentage.',
    symptom: 'Answers with hundredths where a percentage is wanted.',
    step: 'Write it over 100, and stop.',
    feedback: 'The % sign stands for “over 100”, so a percentage is the top number with that sign.',
    teacherNote: 'Say “hundredths” and “per cent” for the same shaded grid, and write each.',
    rules: [
      on(toPercentage, ({ value }) => {
        const count = value.times(Rational.HUNDRED);
        return count.isWhole && wholeFraction(count.top, 100n);
      }),
    ],
    ask: (random) => writeAs('percentage', decimalNumber(random, 2, 0, 0)),
    examples: [['Write 0.35 as a percentage', '35/100']],
    nearMisses: ['Write 35% as a decimal'],
    frequency: 'rare',
    formOnly: true,
  },
];
