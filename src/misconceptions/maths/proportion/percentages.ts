import { partOf } from '../../../maths/moves/arithmetic';
import { toDecimal, toFraction, toPercentage } from '../../../maths/moves/conversions';
import { changeByPercentage } from '../../../maths/moves/proportion';
import { decimal, operation, percent, simplest, whole } from '../../../maths/notation/build';
import { maths } from '../../../maths/notation/template';
import type { Expr } from '../../../maths/notation/tree';
import { leadingPlace, powerOfTen } from '../../../maths/number/decimal';
import { Rational } from '../../../maths/number/rational';
import { decimalIfExact, type Quantity } from '../../../maths/value/quantity';
import { exprFrom } from '../from-notation';
import { on, type Ask, type Misconception, type Rule } from '../misconception';
import { find, writeAs } from '../posing';
import { decimalNumber, properFraction, small } from '../questions';
import { isPlain } from '../shapes';

/** The 20 of 20%. */
function countOf({ form, value }: Quantity): Rational | null {
  return form === 'percent' ? value.times(Rational.HUNDRED) : null;
}

function onDecimalToPercentage(times: Rational): Rule {
  return on(
    toPercentage,
    (number) => isPlain(number) && percent(decimal(number.value.times(times))),
  );
}

/** Rules for a student who takes n% to be worth `worth(n)`, wherever it is used. */
function onPercentWorth(worth: (count: Rational) => Rational): Rule[] {
  const converted = (write: (value: Rational) => Expr) => (number: Quantity) => {
    const count = countOf(number);
    return count && write(worth(count));
  };
  return [
    on(toDecimal, converted(decimal)),
    on(toFraction, converted(simplest)),
    on(partOf, ({ left, right }) => {
      const rate = converted(decimalIfExact)(left);
      return rate && maths`${rate} × ${right}`;
    }),
  ];
}

const makePercentage: Ask = (random) =>
  writeAs('percentage', decimalNumber(random, random.int(1, 2), 0, 0));
const percentageOf: Ask = (random) =>
  find(`${random.pick([4, 5, 20, 25, 40])}% of ${random.int(2, 9) * 40}`);
const change: Ask = (random) => {
  const direction = random.pick(['increase', 'decrease'] as const);
  const amount = random.int(3, 12) * 20;
  const rate = `${random.pick([5, 10, 20, 25, 30])}%`;
  return {
    question: `${direction === 'increase' ? 'Increase' : 'Decrease'} ${amount} by ${rate}`,
    task: { goal: { kind: 'change', direction, amount: exprFrom(amount), rate: exprFrom(rate) } },
  };
};

export const PERCENTAGES: Misconception[] = [
  {
    id: 'percentage-by-times-ten',
    picture: 'hundred-square',
    belief: 'A decimal becomes a percentage when it is multiplied by 10.',
    symptom: 'Converts a decimal to a percentage by multiplying by 10 in place of 100.',
    step: 'Multiply by 10.',
    feedback: 'Per cent means “out of 100”, so one whole is 100%. Multiply by 100.',
    teacherNote: 'Anchor on 0.5 = 50%, and write each decimal as hundredths.',
    rules: [onDecimalToPercentage(Rational.of(10n))],
    ask: makePercentage,
    examples: [
      ['Write 0.09 as a percentage', '0.9%'],
      ['Write 0.6 as a percentage', '6%'],
    ],
    nearMisses: ['Write 7% as a decimal'],
    frequency: 'common',
  },
  {
    id: 'percentage-ignores-zero-after-point',
    picture: 'hundred-square',
    belief: 'Zeros straight after the point make no difference to a percentage.',
    symptom: 'Converts a decimal to a percentage by multiplying by 1000 in place of 100.',
    step: 'Skip the zero after the point.',
    feedback:
      'That zero says that there are no tenths. 0.07 is seven hundredths, and 0.7 is seventy.',
    teacherNote: 'Compare £0.07 with £0.70, in pence.',
    rules: [
      on(toPercentage, (number) => {
        const zeros = -1 - leadingPlace(number.value);
        return (
          isPlain(number) &&
          zeros > 0 &&
          percent(decimal(number.value.times(powerOfTen(zeros + 2))))
        );
      }),
    ],
    ask: (random) => writeAs('percentage', `0.0${random.int(11, 99)}`),
    examples: [['Write 0.09 as a percentage', '90%']],
    nearMisses: ['Write 0.7 as a percentage'],
  },
  {
    id: 'percent-sign-is-only-a-label',
    picture: 'hundred-square',
    belief: 'The % sign can be added or removed without changing the number.',
    symptom: 'Just adds or removes the % sign to convert between a number and a percentage.',
    step: 'Just add or remove the % sign.',
    feedback: 'The % sign means “divided by 100”. 0.6% is tiny, but 0.6 is more than a half.',
    teacherNote: 'Read % as “out of 100” every time, and mark both scales on one number line.',
    rules: [
      onDecimalToPercentage(Rational.ONE),
      on(toPercentage, ({ form, value }) => form === 'fraction' && percent(decimalIfExact(value))),
      ...onPercentWorth((count) => count),
    ],
    ask: makePercentage,
    examples: [
      ['Write 0.6 as a percentage', '0.6%'],
      ['Write 23% as a decimal', '23'],
    ],
    nearMisses: ['Write 0 as a percentage'],
    frequency: 'common',
  },
  {
    id: 'percentage-converted-backwards',
    picture: 'hundred-square',
    belief: 'A decimal becomes a percentage by dividing by 100, and goes back by multiplying.',
    symptom: 'Scales by 100 in the wrong direction between a decimal and a percentage.',
    step: 'Move the digits two places the other way.',
    feedback:
      'A percentage counts hundredths, and there are many of those in a whole. Its number is 100 times the decimal.',
    teacherNote:
      'Start from 1 whole = 100%, and ask whether the number is more or less than a whole.',
    rules: [
      onDecimalToPercentage(Rational.of(1n, 100n)),
      on(toDecimal, (number) => {
        const count = countOf(number);
        return count && decimal(count.times(Rational.HUNDRED));
      }),
    ],
    ask: makePercentage,
    examples: [['Write 4.6 as a percentage', '0.046%']],
    nearMisses: ['Write 0 as a percentage'],
  },
  {
    id: 'per-cent-is-out-of-ten',
    picture: 'hundred-square',
    belief: 'A percentage counts tenths, so 5% is 0.5.',
    symptom: 'Divides a percentage by 10 in place of 100.',
    step: 'Divide the percentage by 10.',
    feedback: 'Per cent means “out of 100”. 5% is five hundredths, which is 0.05.',
    teacherNote: 'Shade 4% and 40% on hundred squares.',
    rules: onPercentWorth((count) => count.over(Rational.of(10n))),
    ask: (random) => writeAs('decimal', `${small(random)}%`),
    examples: [
      ['Write 4% as a decimal', '0.4'],
      ['Find 6% of 300', '180'],
    ],
    nearMisses: ['Write 0.4 as a percentage'],
  },
  {
    id: 'per-cent-is-one-over',
    picture: 'ratio-bars',
    belief: 'Because 10% is one tenth, 20% is one twentieth, and so on.',
    symptom: 'Finds a percentage of an amount by dividing by the percentage.',
    step: 'Divide by the number in the percentage.',
    feedback:
      'That works for 10% only, because 10 × 10 is 100. 20% is 20 out of 100, which is one fifth.',
    teacherNote:
      '10% is the one case in which this works. Ask what dividing by 50 would do for 50%.',
    rules: onPercentWorth((count) => Rational.ONE.over(count)),
    ask: percentageOf,
    examples: [
      ['Find 20% of 60', '3'],
      ['Write 4% as a fraction', '1/4'],
    ],
    nearMisses: ['Find 10% of 80'],
    frequency: 'common',
  },
  {
    id: 'top-is-the-percentage',
    picture: 'hundred-square',
    belief: 'The top of a fraction is its percentage, whatever the bottom is.',
    symptom: 'Turns a fraction into a percentage by adding a % sign to the numerator.',
    step: 'Put a % sign after the top.',
    feedback:
      'A percentage is out of 100. Scale the fraction until its bottom is 100, and then read the top.',
    teacherNote: 'Compare marks of 16 out of 25 and 16 out of 100.',
    rules: [on(toPercentage, ({ form, top }) => form === 'fraction' && percent(whole(top)))],
    ask: (random) => writeAs('percentage', properFraction(random, [10, 20, 25, 50])),
    examples: [['Write 16/25 as a percentage', '16%']],
    nearMisses: ['Write 16/100 as a percentage'],
  },
  {
    id: 'percentage-is-a-fixed-amount',
    picture: 'ratio-bars',
    belief: 'A percentage stands for that many units, whatever it is a percentage of.',
    symptom:
      'Adds or subtracts the percentage as a plain number in a percentage increase or decrease.',
    step: 'Use the percentage as an ordinary number.',
    feedback:
      '20% means 20 for every 100. How much that is depends on the amount that you start with.',
    teacherNote: 'Put 20% on the price of a sweet and of a car.',
    rules: [
      on(partOf, ({ left }) => {
        const count = countOf(left);
        return count && decimalIfExact(count);
      }),
    ],
    ask: change,
    examples: [
      ['Increase 80 by 20%', '100'],
      ['Find 40% of 150', '40'],
    ],
    nearMisses: ['Increase 100 by 20%'],
    frequency: 'common',
  },
  {
    id: 'stops-at-ten-per-cent',
    picture: 'ratio-bars',
    belief: 'Any percentage of an amount is found by dividing by 10.',
    symptom: 'Finds 10% or 1% of an amount, and does not multiply up.',
    step: 'Divide by 10, and stop.',
    feedback:
      'Dividing by 10 finds 10%. Build the percentage that you need from that: 30% is three lots of it.',
    teacherNote: 'Use a ratio table from 100% to 10% and on to the percentage that is wanted.',
    rules: [on(partOf, ({ left, right }) => left.form === 'percent' && maths`${right} ÷ 10`)],
    ask: percentageOf,
    examples: [['Find 30% of 45', '4.5']],
    nearMisses: ['Find 10% of 35'],
    frequency: 'rare',
  },
  {
    id: 'per-cent-of-means-off',
    picture: 'ratio-bars',
    belief: 'A percentage of an amount is what is left after taking that much off.',
    symptom: 'Finds the percentage, and then subtracts it from the original amount.',
    step: 'Take the percentage off the amount.',
    feedback: '“20% of” asks for the part itself. “20% off” asks for what is left.',
    teacherNote: 'Sort shop signs into “of” and “off”, and shade each on a bar.',
    rules: [
      on(
        partOf,
        ({ left, right }) =>
          left.form === 'percent' &&
          left.top < left.bottom &&
          maths`${right} - ${left} of ${right}`,
      ),
    ],
    ask: percentageOf,
    examples: [['Find 20% of 60', '48']],
    nearMisses: ['Find 50% of 80'],
    frequency: 'rare',
  },
  {
    id: 'gives-only-the-change',
    picture: 'ratio-bars',
    belief: 'To increase or decrease by a percentage, you just find that percentage.',
    symptom:
      'Finds the percentage, but forgets to add it to, or subtract it from, the original amount.',
    step: 'Find the percentage, and stop.',
    feedback:
      'That is how much it changes by. Add it to the starting amount, or take it away, to get the new amount.',
    teacherNote:
      'Draw the original bar with the change added, and ask which length the question wants.',
    rules: [on(changeByPercentage, ({ amount, rate }) => maths`${rate} of ${amount}`)],
    ask: change,
    examples: [['Increase 140 by 20%', '28']],
    nearMisses: ['Decrease 160 by 50%'],
  },
  {
    id: 'multiplier-takes-the-digit-as-tenths',
    picture: 'ratio-bars',
    belief: 'The multiplier for a rise of 3% is 1.3.',
    symptom: 'Builds a multiplier from a one-digit percentage as if it were tens of per cent.',
    step: 'Put the digit straight after the point in the multiplier.',
    feedback:
      'A percentage counts hundredths, so one digit goes in the second place after the point.',
    teacherNote:
      'Find 1% first, and compare the size of the change with the one that the multiplier gives.',
    rules: [
      on(changeByPercentage, ({ sign, amount, rate }) => {
        const tenths = rate.value.times(Rational.of(10n));
        return (
          tenths.compare(Rational.ONE) < 0 &&
          maths`${amount} × (${operation(whole(1n), sign, decimal(tenths))})`
        );
      }),
    ],
    ask: change,
    examples: [['Increase 200 by 3%', '260']],
    nearMisses: ['Increase 200 by 30%'],
  },
];
