import { round, roundingOf, toUnit, type Rounding } from '../../../maths/moves/place-value';
import { decimal } from '../../../maths/notation/build';
import type { Expr } from '../../../maths/notation/tree';
import { leadingPlace, powerOfTen, roundTo, truncateTo } from '../../../maths/number/decimal';
import { Rational } from '../../../maths/number/rational';
import { on, type Ask, type Misconception } from '../misconception';
import { roundToFigures, roundToNearest, roundToPlaces } from '../posing';
import { decimalNumber, small } from '../questions';

const TEN = Rational.of(10n);

function awayFromZero({ value, unit }: Rounding): Rational {
  return truncateTo(value, unit).plus(value.isNegative ? unit.negated() : unit);
}

function goesUp({ value, unit }: Rounding): boolean {
  return !roundTo(value, unit).equals(truncateTo(value, unit));
}

function roundedTo(value: Rational, unit: Rational): Expr {
  return toUnit(roundTo(value, unit), unit);
}

const toPlaces: Ask = (random) =>
  roundToPlaces(decimalNumber(random, 3, 1, 60), random.pick([1, 2]));
const toNearest: Ask = (random) => roundToNearest(random.int(1111, 8888), random.pick([10, 100]));

export const ROUNDING: Misconception[] = [
  {
    id: 'rounding-chops',
    picture: 'number-line',
    belief: 'Rounding means cutting off the digits that are not wanted.',
    symptom: 'Rounds down when they should round up.',
    step: 'Cut off the extra digits.',
    feedback:
      'Look at the first digit that you drop. If it is 5 or more, the number is nearer the next one up.',
    teacherNote: 'Mark the number between its two neighbours on a line, and ask which is nearer.',
    rules: [on(round, ({ value, unit }) => toUnit(truncateTo(value, unit), unit))],
    ask: toPlaces,
    examples: [['Round 27.48 to 1 decimal place', '27.4']],
    nearMisses: ['Round 27.43 to 1 decimal place'],
    frequency: 'common',
  },
  {
    id: 'always-rounds-up',
    picture: 'number-line',
    belief: 'Rounding always goes up to the next number.',
    symptom: 'Rounds up when they should round down.',
    step: 'Go up to the next one.',
    feedback:
      'Rounding goes to the nearer neighbour. If the first digit that you drop is 4 or less, that is the one below.',
    teacherNote: 'Avoid “round up” as the name for rounding, and mark the halfway point each time.',
    rules: [on(round, (rounding) => toUnit(awayFromZero(rounding), rounding.unit))],
    ask: toNearest,
    examples: [['Round 324 to the nearest 10', '330']],
    nearMisses: ['Round 458 to the nearest 10'],
  },
  {
    id: 'five-rounds-down',
    picture: 'number-line',
    belief: 'A next digit of 5 is not enough to round up.',
    symptom: 'Sends a halfway value, with a 5 as its deciding digit, down when rounding.',
    step: 'The next digit is only 5, so stay.',
    feedback: 'A next digit of 5 means halfway or beyond, and that rounds up.',
    teacherNote: 'Say plainly that halfway going up is a convention, and practise on exact halves.',
    rules: [
      on(round, ({ value, unit }) => {
        const down = truncateTo(value, unit);
        return value.minus(down).abs().over(unit).times(TEN).wholePart === 5n && toUnit(down, unit);
      }),
    ],
    ask: (random) => roundToPlaces(`${decimalNumber(random, 1, 1, 60)}5`, 1),
    examples: [['Round 3.45 to 1 decimal place', '3.4']],
    nearMisses: ['Round 3.47 to 1 decimal place'],
  },
  {
    id: 'rounding-down-lowers-the-digit',
    picture: 'number-line',
    belief: 'Rounding down means taking one off the last digit that is kept.',
    symptom: 'Reduces the last digit by one when rounding down.',
    step: 'Round down by taking one off.',
    feedback:
      'Rounding down keeps that digit as it is. 34 lies between 30 and 40, so it cannot round to 20.',
    teacherNote: 'Find the two neighbours first: 34 lies between 30 and 40, so 20 is not a choice.',
    rules: [
      on(round, (rounding) => {
        const lowered = truncateTo(rounding.value, rounding.unit).minus(rounding.unit);
        return !goesUp(rounding) && lowered.isPositive && toUnit(lowered, rounding.unit);
      }),
    ],
    ask: toNearest,
    examples: [['Round 34 to the nearest 10', '20']],
    nearMisses: ['Round 36 to the nearest 10'],
  },
  {
    id: 'rounds-in-a-chain',
    picture: 'number-line',
    belief: 'You round the last digit first, then the one before, and so on.',
    symptom: 'Rounds one digit at a time from the end of the number.',
    step: 'Round one digit at a time, from the right.',
    feedback:
      'Round once, using only the first digit that you drop. 2.46 is nearer to 2 than to 3.',
    teacherNote: 'Place 2.46 on a line from 2 to 3, and look at just one deciding digit.',
    rules: [
      on(round, ({ value, unit }) => {
        const units = [1000n, 100n, 10n, 1n].map((parts) => unit.over(Rational.of(parts)));
        return toUnit(units.reduce(roundTo, value), unit);
      }),
    ],
    ask: (random) => roundToPlaces(`${decimalNumber(random, 1, 1, 60)}4${random.int(5, 9)}`, 1),
    examples: [['Round 2.46 to the nearest whole number', '3']],
    nearMisses: ['Round 2.43 to the nearest whole number'],
  },
  {
    id: 'rounding-up-raises-other-digits',
    picture: 'number-line',
    belief: 'Rounding up raises the digit before the rounded one as well.',
    symptom: 'Changes several place values, or the wrong one, when rounding.',
    step: 'Raise that digit, and the one before it.',
    feedback: 'Only the last digit that you keep goes up. The others change only if it was a 9.',
    teacherNote: 'Write the two neighbours first, and choose between them.',
    rules: [
      on(
        round,
        (rounding) =>
          goesUp(rounding) &&
          toUnit(awayFromZero(rounding).plus(rounding.unit.times(TEN)), rounding.unit),
      ),
    ],
    ask: toPlaces,
    examples: [['Round 58.268 to 1 decimal place', '59.3']],
    nearMisses: ['Round 58.238 to 1 decimal place'],
    frequency: 'rare',
  },
  {
    id: 'nine-rounds-without-carrying',
    picture: 'number-line',
    belief: 'When a 9 rounds up it becomes 0, and the digit before it stays the same.',
    symptom: 'Rounds a 9 up without adding one to the digit on its left.',
    step: 'Turn the 9 into a 0.',
    feedback: '9 and one more is ten, so one is carried into the column to the left.',
    teacherNote: 'Count on in tenths from 4.7, to find the neighbour after 4.9.',
    rules: [
      on(round, (rounding) => {
        const [up, ten] = [awayFromZero(rounding), rounding.unit.times(TEN)];
        return (
          goesUp(rounding) &&
          up.isPositive &&
          up.over(ten).isWhole &&
          toUnit(up.minus(ten), rounding.unit)
        );
      }),
    ],
    ask: (random) => roundToPlaces(`${random.int(1, 60)}.9${random.int(5, 9)}`, 1),
    examples: [['Round 4.97 to 1 decimal place', '4.0']],
    nearMisses: ['Round 4.87 to 1 decimal place'],
  },
  {
    id: 'rounding-drops-placeholders',
    picture: 'number-line',
    belief: 'Digits that are rounded away are left out, even before the decimal point.',
    symptom: 'Leaves out the placeholder zeros after rounding.',
    step: 'Keep only the digits that were asked for.',
    feedback:
      'The rounded number must be about the same size as the one you started with. Fill the dropped columns with zeros.',
    teacherNote: 'Ask whether a crowd of 73,975 is about 7 people.',
    rules: [
      on(
        round,
        ({ value, unit }) =>
          unit.isWhole &&
          unit.top % 10n === 0n &&
          decimal(roundTo(value, unit).over(powerOfTen(leadingPlace(unit)))),
      ),
    ],
    ask: (random) => roundToFigures(random.int(11111, 88888), 2),
    examples: [['Round 73975 to 1 significant figure', '7']],
    nearMisses: ['Round 7.3975 to 1 significant figure'],
  },
  {
    id: 'rounds-one-column-too-far',
    picture: 'number-line',
    belief: 'The rounding happens one column to the left of the one that was named.',
    symptom: 'Keeps one digit too few, so the rounding is coarser than the accuracy asked for.',
    step: 'Round in the column to the left.',
    feedback:
      'Find the named column first, and underline its digit. That is the last digit that you keep.',
    teacherNote: 'Count in the unit that is asked for, to find the neighbours on each side.',
    rules: [on(round, ({ value, unit }) => roundedTo(value, unit.times(TEN)))],
    ask: toNearest,
    examples: [['Round 824 to the nearest 10', '800']],
    nearMisses: ['Round 698 to the nearest 10'],
  },
  {
    id: 'rounds-one-column-too-late',
    picture: 'number-line',
    belief: 'The digit that decides the rounding is kept as well.',
    symptom: 'Keeps one digit too many, so the rounding is finer than the accuracy asked for.',
    step: 'Round in the column to the right.',
    feedback:
      'The digit after the named column only decides whether to go up. It is not part of the answer.',
    teacherNote:
      'Underline the column that is to be kept, and check that the answer is a multiple of the unit.',
    rules: [on(round, ({ value, unit }) => roundedTo(value, unit.over(TEN)))],
    ask: (random) => roundToNearest(random.int(11111, 88888), random.pick([100, 1000])),
    examples: [['Round 1651 to the nearest 100', '1650']],
    nearMisses: ['Round 1702 to the nearest 100'],
  },
  {
    id: 'figures-taken-as-places',
    picture: 'number-line',
    belief: 'Significant figures are the same as decimal places.',
    symptom: 'Rounds to decimal places when asked for significant figures.',
    step: 'Count from the decimal point.',
    feedback:
      'Significant figures are counted from the first digit that is not 0, wherever the point is.',
    teacherNote:
      'Round one number to places and to figures, side by side, marking where each count starts.',
    rules: [
      on(
        round,
        ({ value, accuracy }) =>
          accuracy.kind === 'figures' && roundedTo(value, powerOfTen(-accuracy.count)),
      ),
    ],
    ask: (random) => roundToFigures(decimalNumber(random, 3, 11, 89), random.int(2, 3)),
    examples: [['Round 45.628 to 1 significant figure', '45.6']],
    nearMisses: ['Round 0.628 to 2 significant figures'],
    frequency: 'common',
  },
  {
    id: 'places-taken-as-figures',
    picture: 'number-line',
    belief: 'Decimal places are counted from the first digit that is not 0.',
    symptom: 'Rounds to significant figures when asked for decimal places.',
    step: 'Count from the first digit that is not 0.',
    feedback: 'Decimal places are counted from the point, and zeros count too.',
    teacherNote:
      'Count places from the point, zeros included, and draw a line after the last one kept.',
    rules: [
      on(
        round,
        ({ value, accuracy }) =>
          accuracy.kind === 'places' &&
          roundedTo(value, roundingOf(value, { ...accuracy, kind: 'figures' }).unit),
      ),
    ],
    ask: (random) => roundToPlaces(`0.0${random.int(111, 889)}`, 2),
    examples: [['Round 0.008461 to 2 decimal places', '0.0085']],
    nearMisses: ['Round 0.753 to 2 decimal places'],
  },
  {
    id: 'leading-zeros-are-significant',
    picture: 'number-line',
    belief: 'Zeros at the start of a decimal count as significant figures.',
    symptom: 'Counts leading zeros as significant figures.',
    step: 'Count every digit, starting with the 0 before the point.',
    feedback:
      'Zeros at the start only show how small the number is. Begin counting at the first digit that is not 0.',
    teacherNote: 'Write 37 mm as 0.037 m: the zeros appear, but the measurement is no more exact.',
    rules: [
      on(
        round,
        ({ value, accuracy }) =>
          accuracy.kind === 'figures' &&
          leadingPlace(value) < 0 &&
          roundedTo(value, powerOfTen(1 - accuracy.count)),
      ),
    ],
    ask: (random) => roundToFigures(`0.0${random.int(1111, 8889)}`, 3),
    examples: [['Round 0.03738 to 3 significant figures', '0.04']],
    nearMisses: ['Round 3.738 to 3 significant figures'],
  },
  {
    id: 'always-rounds-to-one-figure',
    picture: 'number-line',
    belief: 'Rounding always leaves one digit, followed by zeros.',
    symptom: 'Rounds to the leading digit, whatever accuracy is asked for.',
    step: 'Round to the first digit.',
    feedback:
      'The question names the column to round to. Every digit to the left of that column stays.',
    teacherNote:
      'Round one number to the nearest ten, hundred and thousand, each on its own number line.',
    rules: [
      on(round, ({ value, unit }) => {
        const first = powerOfTen(leadingPlace(value));
        return first.compare(unit.times(TEN)) > 0 && roundedTo(value, first);
      }),
    ],
    ask: toNearest,
    examples: [['Round 6284 to the nearest 10', '6000']],
    nearMisses: ['Round 62 to the nearest 10'],
  },
  {
    id: 'rounds-to-the-halfway-mark',
    picture: 'number-line',
    belief: 'A number can be rounded to the nearest 5, 50 or 500 when that looks neater.',
    symptom: 'Gives a halfway value as the rounded number.',
    step: 'Go to the nearest number that ends in 5 or 50.',
    feedback:
      'The halfway value only helps you decide. The answer is one of the two multiples on either side of your number.',
    teacherNote: 'List the two multiples that the number lies between before choosing.',
    rules: [
      on(
        round,
        ({ value, unit }) =>
          unit.isWhole &&
          unit.top % 10n === 0n &&
          [unit.times(Rational.of(5n)), unit.over(Rational.of(2n))]
            .filter((half) => !roundTo(value, half).over(half.plus(half)).isWhole)
            .map((half) => roundedTo(value, half)),
      ),
    ],
    ask: toNearest,
    examples: [['Round 738 to the nearest 10', '750']],
    nearMisses: ['Round 702 to the nearest 10'],
    frequency: 'rare',
  },
  {
    id: 'nearest-multiple-is-its-column',
    picture: 'number-line',
    belief: 'Rounding to the nearest 20 or 0.05 is the same as rounding to that column.',
    symptom: 'Rounds to a place value, and not to a multiple of the given number.',
    step: 'Round to the column that the number is in.',
    feedback:
      'The answer has to be a multiple of the number that was named. Count in those steps to find the two nearest.',
    teacherNote: 'Mark a number line in steps of the given size, and place the number on it.',
    rules: [
      on(round, ({ value, unit }) => {
        const column = powerOfTen(leadingPlace(unit));
        return !column.equals(unit) && roundedTo(value, column);
      }),
    ],
    ask: (random) => roundToNearest(random.int(111, 888), random.pick([20, 50])),
    examples: [['Round 732 to the nearest 50', '730']],
    nearMisses: ['Round 732 to the nearest 10'],
  },
  {
    id: 'rounding-raises-the-wholes',
    picture: 'number-line',
    belief: 'Rounding a decimal up adds one to its whole part.',
    symptom: 'Cuts off the unwanted decimals, and raises a digit before the point.',
    step: 'Cut off the extra digits, and add one to the whole number.',
    feedback:
      'Only the last digit that you keep goes up. The whole part changes only if a 9 carries into it.',
    teacherNote:
      'Ask how far the answer is from the number: it should be no more than half of the last place.',
    rules: [
      on(round, (rounding) => {
        const { value, unit } = rounding;
        if (unit.isWhole || !value.isPositive || !goesUp(rounding)) return null;
        return toUnit(truncateTo(value, unit).plus(Rational.ONE), unit);
      }),
    ],
    ask: toPlaces,
    examples: [['Round 37.261 to 1 decimal place', '38.2']],
    nearMisses: ['Round 37.21 to 1 decimal place'],
    frequency: 'rare',
  },
  {
    id: 'rounding-drops-last-zeros',
    belief: 'A zero at the end of a rounded decimal can be left off.',
    symptom: 'Gives fewer decimal places than were asked for when the last is a zero.',
    step: 'Leave off the zero at the end.',
    feedback: 'The last zero shows how accurately the number was rounded, so it stays.',
    teacherNote: 'Compare what 6 cm and 6.0 cm each say about a measured length.',
    rules: [on(round, ({ value, unit }) => !unit.isWhole && decimal(roundTo(value, unit)))],
    ask: (random) => roundToPlaces(`${small(random)}.9${random.int(5, 9)}`, 1),
    examples: [['Round 7.96 to 1 decimal place', '8']],
    nearMisses: ['Round 7.46 to 1 decimal place'],
    formOnly: true,
  },
];
