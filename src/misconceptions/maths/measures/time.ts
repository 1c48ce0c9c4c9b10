import { only } from '../../../domain/only';
import { clockFace, clockTime, countOnTime, timeBetween } from '../../../maths/moves/clock-times';
import { stage } from '../../../maths/moves/move';
import { converting, convertUnits, factorBetween } from '../../../maths/moves/units';
import { decimal, whole } from '../../../maths/notation/build';
import { Rational } from '../../../maths/number/rational';
import type { Unit } from '../../../maths/read/units';
import { problem } from '../../../maths/task/task';
import { giveUp } from '../../../maths/unworkable';
import { on, type Ask, type Misconception } from '../misconception';
import { small } from '../questions';
import { convert } from './posing';

const inHoursAndMinutes = (minutes: number) => Math.trunc(minutes / 60) * 100 + (minutes % 60);
const arrival: Ask = (random) => {
  const [minutes, hour, hours] = [5 * random.int(1, 5), random.int(10, 11), random.int(3, 6)];
  return {
    question: `A train leaves at ${clockFace(hour, minutes).meaning} and takes ${hours} hours. What time does it arrive?`,
    task: problem('count-on-time', { start: 60 * hour + minutes, length: 60 * hours }),
  };
};
const isHoursToMinutes = (a: Unit, b: Unit) => factorBetween(a, b).is(60n);

export const TIME: Misconception[] = [
  {
    id: 'hour-has-a-hundred-minutes',
    picture: 'ratio-bars',
    belief: 'An hour has 100 minutes, so times work like decimals.',
    symptom: 'Works as if an hour had 100 minutes.',
    step: 'Count 100 minutes to the hour.',
    feedback:
      'An hour has 60 minutes. Half an hour is 0.5 hours but 30 minutes, and the clock moves on an hour after 59 minutes.',
    teacherNote:
      'Use a time line that bridges through the next whole hour, and compare 1.5 hours with 1 hour 50 minutes.',
    rules: [
      on(
        convertUnits,
        (conversion) =>
          conversion.amounts.some(({ unit }) => isHoursToMinutes(unit, conversion.to)) &&
          converting(conversion, () => Rational.HUNDRED),
      ),
      on(countOnTime, ({ start, length }) => {
        const digits = inHoursAndMinutes(start) + inHoursAndMinutes(length);
        return digits > 0 && clockFace(Math.floor(digits / 100), digits % 100);
      }),
      on(timeBetween, ({ start, end }) =>
        whole(BigInt(inHoursAndMinutes(end) - inHoursAndMinutes(start))),
      ),
    ],
    ask: (random) =>
      convert('minutes', [random.int(1, 4), 'hours'], [random.int(11, 55), 'minutes']),
    examples: [
      ['Convert 0.2 hours to minutes', '20'],
      ['A film starts at 10:45 and lasts 40 minutes. What time does it end?', '10:85'],
      ['How many minutes is it from 09:40 to 10:15?', '75'],
    ],
    nearMisses: ['How many minutes is it from 09:10 to 09:35?'],
    frequency: 'common',
  },
  {
    id: 'minutes-go-after-the-point',
    picture: 'ratio-bars',
    belief: 'The minutes left over from whole hours are the digits after the decimal point.',
    symptom: 'Writes minutes as the decimal part of an hour, as if it had 100 minutes.',
    step: 'Write the spare minutes after the point.',
    feedback:
      'The digits after the point are tenths and hundredths of an hour. 30 minutes is half an hour, which is 0.5.',
    teacherNote: 'Convert through a fraction of 60 first: 15 minutes is 15/60, a quarter, 0.25.',
    rules: [
      on(convertUnits, ({ amounts, to }) => {
        const { number, unit } = only(amounts) ?? giveUp();
        const applies = unit.symbol === 'min' && to.symbol === 'h' && number.form === 'whole';
        return applies && decimal(Rational.of(BigInt(inHoursAndMinutes(Number(number.top))), 100n));
      }),
    ],
    ask: (random) =>
      convert('hours', [60 * random.int(1, 4) + random.pick([12, 15, 30, 45]), 'minutes']),
    examples: [['Convert 90 minutes to hours', '1.3']],
    nearMisses: ['Convert 120 minutes to hours'],
  },
  {
    id: 'time-converts-in-one-step',
    picture: 'ratio-bars',
    belief: 'Any two units of time are 60 apart, or a unit between them can be skipped.',
    symptom: 'Converts between hours and minutes when asked for hours and seconds.',
    step: 'Multiply or divide by 60 just once.',
    feedback:
      'Go one unit at a time: 60 seconds in a minute, 60 minutes in an hour, 24 hours in a day and 7 days in a week.',
    teacherNote:
      'Have pupils write the whole chain of units, with the factor on each arrow, before they calculate.',
    rules: [
      on(
        convertUnits,
        (conversion) =>
          conversion.to.measure === 'time' && converting(conversion, () => Rational.of(60n)),
      ),
      on(convertUnits, (conversion) => {
        const { unit } = only(conversion.amounts) ?? giveUp();
        const right = factorBetween(unit, conversion.to);
        const short =
          conversion.to.measure === 'time'
            ? [60n, 7n].map((step) => right.over(Rational.of(step)))
            : [];
        return short
          .filter((factor) => factor.isWhole && !factor.is(1n) && !factor.is(60n))
          .map((factor) =>
            stage(
              converting(conversion, () => factor),
              'Miss out one of the units on the way.',
            ),
          );
      }),
    ],
    ask: (random) => convert('seconds', [random.int(2, 12), 'hours']),
    examples: [
      ['Convert 2 hours to seconds', '120'],
      ['Convert 2 days to seconds', '2880'],
    ],
    nearMisses: ['Convert 2 hours to minutes'],
  },
  {
    id: 'day-has-twelve-hours',
    picture: 'ratio-bars',
    belief: 'A day has 12 hours, as on a clock face.',
    symptom: 'Works as if a day had 12 hours.',
    step: 'Count 12 hours to the day.',
    feedback:
      'The hour hand goes round twice in a day, once before noon and once after. That is 24 hours.',
    teacherNote:
      'Draw a whole day as one line, from midnight to midnight, with both clocks marked on it.',
    rules: [
      on(convertUnits, (conversion) => {
        const crossesDay = (from: Unit, to: Unit) =>
          /days|weeks/.test(from.symbol) !== /days|weeks/.test(to.symbol);
        return (
          conversion.amounts.every(({ unit }) => crossesDay(unit, conversion.to)) &&
          converting(conversion, (from, to) => factorBetween(from, to).over(Rational.of(2n)))
        );
      }),
    ],
    ask: (random) => convert('hours', [random.int(2, 12), 'days']),
    examples: [['Convert 3 days to hours', '36']],
    nearMisses: ['Convert 3 weeks to days'],
    frequency: 'rare',
  },
  {
    id: 'afternoon-starts-again-at-zero',
    belief: 'On the 24-hour clock, the hours start again after noon.',
    symptom: 'Writes an afternoon time as a morning time on the 24 hour clock.',
    step: 'Start the hours again after 12.',
    feedback:
      'The 24-hour clock keeps counting: after 12:59 comes 13:00. 01:00 is in the middle of the night.',
    teacherNote: 'Read real timetables, and match each afternoon time to its p.m. time.',
    rules: [
      on(
        countOnTime,
        ({ start, length }) =>
          start + length >= 13 * 60 &&
          start + length < 22 * 60 &&
          clockTime(start + length - 12 * 60),
      ),
    ],
    ask: arrival,
    examples: [['A train leaves at 10:20 and takes 3 hours. What time does it arrive?', '01:20']],
    nearMisses: ['A train leaves at 08:20 and takes 3 hours. What time does it arrive?'],
  },
  {
    id: 'time-units-go-in-tens',
    picture: 'ratio-bars',
    belief: 'Units of time go up in tens or hundreds, like metric units.',
    symptom: 'Converts between hours, minutes and seconds with a power of ten.',
    step: 'Convert as if time were metric.',
    feedback: 'Time is not metric. There are 60 seconds in a minute, and 60 minutes in an hour.',
    teacherNote: 'Use a clock face to find half and a tenth of an hour in minutes.',
    rules: [
      on(convertUnits, (conversion) => {
        const { amounts, to } = conversion;
        if (to.measure !== 'time') return null;
        // A hundred minutes to the hour is a belief of its own.
        const factors = amounts.some(({ unit }) => isHoursToMinutes(unit, to))
          ? [10n]
          : [10n, 100n, 1000n];
        return factors.map((factor) => converting(conversion, () => Rational.of(factor)));
      }),
    ],
    ask: (random) => convert('minutes', [small(random), 'hours']),
    examples: [['Convert 0.4 hours to minutes', '4']],
    nearMisses: ['Convert 3 kg to grams'],
  },
  {
    id: 'fraction-of-an-hour-is-its-bottom',
    picture: 'ratio-bars',
    belief: 'One fifth of an hour is five minutes.',
    symptom: 'Reads the denominator of a fraction of an hour as a number of minutes.',
    step: 'Use the bottom of the fraction as the minutes.',
    feedback: 'The bottom says how many equal parts to share 60 minutes into.',
    teacherNote:
      'Compare a half and a quarter of an hour, which everyone knows, with 2 and 4 minutes.',
    rules: [
      on(convertUnits, ({ amounts, to }) => {
        const { number } = only(amounts) ?? giveUp();
        return (
          to.measure === 'time' &&
          number.form === 'fraction' &&
          number.top === 1n &&
          whole(number.bottom)
        );
      }),
    ],
    ask: (random) => convert('minutes', [`1/${random.pick([3, 4, 5, 6, 10, 12])}`, 'hours']),
    examples: [['Convert 1/5 hours to minutes', '5']],
    nearMisses: ['Convert 5 hours to minutes'],
  },
];
