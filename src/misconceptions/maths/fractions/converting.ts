import { toDecimal, toFraction, toPercentage } from '../../../maths/moves/conversions';
import { decimal, percent, wholeFraction } from '../../../maths/notation/build';
import { decimalValue } from '../../../maths/number/decimal';
import { Rational } from '../../../maths/number/rational';
import { asQuantity } from '../../../maths/value/quantity';
import { on, type Ask, type Misconception, type Rule } from '../misconception';
import { writeAs } from '../posing';
import { properFraction, small } from '../questions';
import { isPlain, partsOf, spelt } from '../shapes';

function onFractionToDecimal(digits: (top: bigint, bottom: bigint) => string): Rule {
  return on(toDecimal, ({ expr }) => {
    const number = asQuantity(expr);
    return expr.kind === 'fraction' && number && spelt(digits(number.top, number.bottom));
  });
}

const makeDecimal: Ask = (random) => writeAs('decimal', properFraction(random, [4, 5, 8, 20, 25]));

export const CONVERTING: Misconception[] = [
  {
    id: 'fraction-bar-is-a-point',
    picture: 'number-line',
    belief: 'The line in a fraction is the same as a decimal point.',
    symptom:
      'Swaps the fraction bar for a decimal point, so numerator and denominator become a decimal or percentage.',
    step: 'Write the top, a point, and then the bottom.',
    feedback: 'The line means divide. 3/8 is less than one whole, so its decimal starts with 0.',
    teacherNote: 'Ask whether 3/8 is more or less than 1, and read the bar as “divided by”.',
    rules: [
      onFractionToDecimal((top, bottom) => `${top}.${bottom}`),
      on(toFraction, (number) => {
        if (!isPlain(number) || number.places === 0) return null;
        const [wholes, decimals] = partsOf(number);
        return wholes > 0n && BigInt(decimals) > 0n && wholeFraction(wholes, BigInt(decimals));
      }),
      on(
        toPercentage,
        ({ form, top, bottom }) =>
          form === 'fraction' && top > 0n && percent(spelt(`${top}.${bottom}`)),
      ),
    ],
    ask: makeDecimal,
    examples: [
      ['Write 3/8 as a decimal', '3.8'],
      ['Write 1.4 as a fraction', '1/4'],
      ['Write 3/8 as a percentage', '3.8%'],
    ],
    nearMisses: ['Write 0.4 as a fraction'],
    frequency: 'common',
  },
  {
    id: 'fraction-digits-side-by-side',
    picture: 'hundred-square',
    belief:
      "A fraction's decimal or percentage is made by writing its top and bottom side by side.",
    symptom: 'Runs numerator and denominator together as the digits of a decimal or percentage.',
    step: 'Write the top and the bottom next to each other.',
    feedback:
      'The digits of a fraction are not the digits of its decimal. Divide the top by the bottom, or make the bottom 100.',
    teacherNote:
      'Compare the fraction and the decimal with one half, and then convert through tenths.',
    rules: [
      onFractionToDecimal((top, bottom) => `0.${top}${bottom}`),
      on(
        toPercentage,
        ({ form, top, bottom }) =>
          form === 'fraction' && top > 0n && percent(spelt(`${top}${bottom}`)),
      ),
      on(
        toPercentage,
        ({ form, top, bottom }) =>
          form === 'fraction' &&
          top > 0n &&
          percent(decimal(decimalValue(`0.${top}${bottom}`).times(Rational.HUNDRED))),
      ),
    ],
    ask: makeDecimal,
    examples: [
      ['Write 4/5 as a decimal', '0.45'],
      ['Write 4/5 as a percentage', '45%'],
      ['Write 3/25 as a percentage', '32.5%'],
    ],
    nearMisses: ['Write 0.45 as a percentage'],
  },
  {
    id: 'top-goes-after-the-point',
    picture: 'hundred-square',
    belief: "A fraction's decimal is its top, written after the point.",
    symptom: 'Makes a decimal of “0.” and the numerator, with the fraction’s denominator unused.',
    step: 'Write the top after the point.',
    feedback:
      'That works only when the bottom is 10 or 100. Change the fraction to tenths or hundredths first.',
    teacherNote: 'Ask whether 3/10, 3/20 and 3/50 can all be the same decimal.',
    rules: [onFractionToDecimal((top) => `0.${top}`)],
    ask: makeDecimal,
    examples: [['Write 3/20 as a decimal', '0.3']],
    nearMisses: ['Write 3/10 as a decimal'],
  },
  {
    id: 'bottom-goes-after-the-point',
    picture: 'hundred-square',
    belief: 'The digits after the point are the bottom of the fraction, so 1/4 is 0.4.',
    symptom: 'Makes a decimal of “0.” and the fraction’s denominator.',
    step: 'Match the bottom with the digits after the point.',
    feedback:
      '0.4 is four tenths, and 1/4 is one whole cut into four. A bigger bottom makes a fraction smaller, but a bigger digit makes a decimal larger.',
    teacherNote: 'Shade a quarter of a hundred square, and count the hundredths.',
    rules: [
      onFractionToDecimal((_, bottom) => `0.${bottom}`),
      on(
        toFraction,
        (number) =>
          isPlain(number) &&
          number.top > 0n &&
          number.top < number.bottom &&
          wholeFraction(1n, number.top),
      ),
    ],
    ask: makeDecimal,
    examples: [
      ['Write 1/4 as a decimal', '0.4'],
      ['Write 0.6 as a fraction', '1/6'],
    ],
    nearMisses: ['Write 0.4 as a percentage'],
  },
  {
    id: 'divides-bottom-by-top',
    picture: 'number-line',
    belief: 'A fraction means its bottom divided by its top.',
    symptom: 'Evaluates a fraction upside down, dividing its numerator into its denominator.',
    step: 'Divide the bottom by the top.',
    feedback: 'It is the top that gets shared. 4/20 is 4 ÷ 20, which is less than one.',
    teacherNote:
      'Decide first whether the decimal must be below 1, and share 4 pizzas between 20 people.',
    rules: [
      on(
        toDecimal,
        ({ form, top, bottom }) => form === 'fraction' && decimal(Rational.of(bottom, top)),
      ),
      on(
        toPercentage,
        ({ form, top, bottom }) =>
          form === 'fraction' && percent(decimal(Rational.of(100n * bottom, top))),
      ),
    ],
    ask: (random) => writeAs('decimal', `${random.pick([1, 2, 4])}/${random.pick([5, 25, 50])}`),
    examples: [['Write 4/20 as a decimal', '5']],
    nearMisses: ['Write 4/4 as a decimal'],
  },
  {
    id: 'every-decimal-is-tenths',
    picture: 'hundred-square',
    belief: 'The digits after the point always count tenths.',
    symptom: 'Converts any decimal to a fraction with a denominator of 10.',
    step: 'Put the digits over 10.',
    feedback:
      "The last digit's column gives the bottom: tenths for one place, hundredths for two, and thousandths for three.",
    teacherNote: 'Name the last column of the decimal aloud: 0.07 is seven hundredths.',
    rules: [
      on(
        toFraction,
        (number) => isPlain(number) && number.places > 1 && wholeFraction(number.top, 10n),
      ),
    ],
    ask: (random) => writeAs('fraction', `0.0${small(random)}`),
    examples: [['Write 0.09 as a fraction', '9/10']],
    nearMisses: ['Write 0.7 as a fraction'],
  },
  {
    id: 'every-decimal-is-hundredths',
    picture: 'hundred-square',
    belief: 'The digits after the point always count hundredths.',
    symptom: 'Converts any decimal to a fraction with a denominator of 100.',
    step: 'Put the digits over 100.',
    feedback:
      "The last digit's column gives the bottom. 0.7 is seven tenths, which is seventy hundredths.",
    teacherNote: 'Shade 0.7 and 0.07 on hundred squares, side by side.',
    rules: [
      on(
        toFraction,
        (number) => isPlain(number) && number.places > 0 && wholeFraction(number.top, 100n),
      ),
    ],
    ask: (random) => writeAs('fraction', `0.${small(random)}`),
    examples: [['Write 0.7 as a fraction', '7/100']],
    nearMisses: ['Write 0.09 as a fraction'],
  },
];
