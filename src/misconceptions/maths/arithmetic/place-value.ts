import { divide, multiply } from '../../../maths/moves/arithmetic';
import { standardForm, toStandardForm } from '../../../maths/moves/conversions';
import { valueDigit } from '../../../maths/moves/place-value';
import { decimal, whole } from '../../../maths/notation/build';
import { maths } from '../../../maths/notation/template';
import type { Expr } from '../../../maths/notation/tree';
import { decimalText, leadingPlace, powerOfTen } from '../../../maths/number/decimal';
import { tenTo } from '../../../maths/number/integers';
import { Rational } from '../../../maths/number/rational';
import type { Quantity } from '../../../maths/value/quantity';
import { exprFrom } from '../from-notation';
import {
  on,
  type Ask,
  type Misconception,
  type Outcome,
  type Posed,
  type Rule,
} from '../misconception';
import { workOut, writeAs } from '../posing';
import { decimalNumber, small } from '../questions';
import { eitherWay, isPlain, partsOf, spelt } from '../shapes';

/** How many zeros 10, 100 or 1000 has, and 0 for any other number. */
function zerosIn({ form, top }: Quantity): number {
  return form === 'whole' && /^10+$/.test(String(top)) ? String(top).length - 1 : 0;
}

/** Rules for multiplying and for dividing by a power of ten. `shift` is the power that it should scale by. */
function onScaling(rule: (number: Quantity, shift: number) => Outcome<Expr>): Rule[] {
  return [
    on(
      multiply,
      eitherWay(
        (number, scale) => isPlain(number) && zerosIn(scale) > 0 && rule(number, zerosIn(scale)),
      ),
    ),
    on(
      divide,
      ({ left, right }) => isPlain(left) && zerosIn(right) > 0 && rule(left, -zerosIn(right)),
    ),
  ];
}

function valueOfDigit(digit: string, number: string): Posed {
  return {
    question: `Find the value of the ${digit} in ${number}`,
    task: { goal: { kind: 'digit-value', digit, number: exprFrom(number) } },
  };
}

const timesPowerOfTen: Ask = (random) =>
  workOut(`${decimalNumber(random, 2, 1, 40)} × ${random.pick([10, 100])}`);
const scaling: Ask = (random) =>
  workOut(
    `${decimalNumber(random, 1, 11, 89)} ${random.pick(['×', '÷'])} ${random.pick([10, 100, 1000])}`,
  );

const smallInStandardForm: Ask = (random) =>
  writeAs('standard', `0.00${random.int(1, 9)}0${random.int(1, 9)}`);

export const PLACE_VALUE: Misconception[] = [
  {
    id: 'digit-is-its-face-value',
    picture: 'place-value',
    belief: 'A digit is worth the same wherever it stands.',
    symptom: 'Gives the digit itself, and not the value of its place value column.',
    step: 'Read off the digit.',
    feedback:
      "A digit's column says what it counts: ones, tens, hundreds or tenths. The 3 in 435 counts three tens.",
    teacherNote:
      'Pull numbers apart with arrow cards, and ask for the digit and its value as two questions.',
    rules: [on(valueDigit, ({ digit }) => whole(digit))],
    ask: (random) => {
      const digits = random.shuffle([1, 2, 3, 4, 5, 6, 7, 8, 9]).slice(0, 5);
      return valueOfDigit(`${digits[random.int(0, 3)]}`, digits.join(''));
    },
    examples: [['Find the value of the 8 in 58214', '8']],
    nearMisses: ['Find the value of the 5 in 43075'],
  },
  {
    id: 'columns-mirror-round-the-point',
    picture: 'place-value',
    belief: 'The columns after the point start with “oneths”, and tenths come second.',
    symptom:
      'Names a decimal place value as if there were a “oneths” column, so tenths and hundredths are one out.',
    step: 'Count oneths, tenths, hundredths.',
    feedback:
      'The ones column is the centre, not the point. The first column after the point is tenths.',
    teacherNote:
      'Show that the columns are symmetrical about the ones, and that there is no “oneths” column.',
    rules: [
      on(
        valueDigit,
        ({ digit, place }) => place < 0 && decimal(Rational.of(digit).times(powerOfTen(place + 1))),
      ),
    ],
    ask: (random) => {
      const [first, ...rest] = random.shuffle([1, 2, 3, 4, 5, 6, 7, 8, 9]).slice(0, 4);
      return valueOfDigit(`${rest[random.int(1, 2)]}`, `${first}.${rest.join('')}`);
    },
    examples: [['Find the value of the 7 in 2.47', '0.7']],
    nearMisses: ['Find the value of the 2 in 2.47'],
  },
  {
    id: 'times-ten-adds-a-zero',
    picture: 'place-value',
    belief: 'To multiply any number by 10, you put a zero on the end.',
    symptom: 'Adds a zero to the end of a decimal to multiply it by 10.',
    step: 'Put the zeros on the end.',
    feedback:
      '3.40 is the same size as 3.4. Multiplying by 10 moves every digit one column to the left.',
    teacherNote:
      'Slide digits along a place-value chart, and compare 3.4 with 3.40 on a number line.',
    rules: onScaling(
      ({ value, places }, shift) => shift > 0 && places > 0 && decimal(value, places + shift),
    ),
    ask: timesPowerOfTen,
    examples: [['3.4 × 10', '3.40']],
    nearMisses: ['34 × 10'],
    frequency: 'common',
  },
  {
    id: 'scales-only-the-whole-part',
    picture: 'place-value',
    belief: 'Multiplying a decimal by 10 or 100 changes only the part before the point.',
    symptom: 'Multiplies or divides only one part of a decimal by a power of 10.',
    step: 'Multiply the whole part, and keep the decimal part.',
    feedback: 'Every digit gets ten times bigger, so tenths become ones and cross over the point.',
    teacherNote: 'Multiply £3.40 by 10 with coins, so that the pence have to be multiplied too.',
    rules: onScaling((number, shift) => {
      const [wholes, decimals] = partsOf(number);
      return (
        shift > 0 && wholes > 0n && decimals !== '' && spelt(`${wholes * tenTo(shift)}.${decimals}`)
      );
    }),
    ask: timesPowerOfTen,
    examples: [['3.4 × 10', '30.4']],
    nearMisses: ['34 × 10'],
  },
  {
    id: 'moves-digits-the-wrong-way',
    picture: 'place-value',
    belief: 'Multiplying by 10 moves digits to the right, and dividing moves them to the left.',
    symptom:
      'Moves the decimal point in the wrong direction when multiplying or dividing by a power of 10.',
    step: 'Move the digits the other way.',
    feedback:
      'Multiplying by 10, 100 or 1000 makes a number bigger, and dividing makes it smaller. Decide which before you move anything.',
    teacherNote: 'Ask “bigger or smaller?” first, and move the digits rather than the point.',
    rules: onScaling(({ value }, shift) => decimal(value.times(powerOfTen(-shift)))),
    ask: scaling,
    examples: [['67.5 ÷ 10', '675']],
    nearMisses: ['43.2 ÷ 2'],
  },
  {
    id: 'moves-a-place-for-each-digit',
    picture: 'place-value',
    belief: 'Digits move one place for each digit of 10, 100 or 1000, counting the 1.',
    symptom:
      'Multiplying or dividing by a power of 10, gets an answer 10 times too big or too small.',
    step: 'Move one place for each digit.',
    feedback:
      'Count only the zeros. Each zero is one multiplication by ten, so 100 moves the digits two places.',
    teacherNote: 'Write 100 as 10 × 10, and make one move for each ten.',
    rules: onScaling(({ value }, shift) =>
      decimal(value.times(powerOfTen(shift + Math.sign(shift)))),
    ),
    ask: scaling,
    examples: [['67.5 ÷ 10', '0.675']],
    nearMisses: ['43.2 ÷ 2'],
  },
  {
    id: 'standard-form-power-has-wrong-sign',
    belief:
      'In standard form, the power of ten says how to get from the number to the short version.',
    symptom: 'Gives the power of 10 the wrong sign in standard form.',
    step: 'Count the places, and take the sign from the way that the point moved.',
    feedback:
      'The power has to rebuild the number. Large numbers need a positive power, and numbers below 1 need a negative one.',
    teacherNote:
      'Sort numbers into large and small first, and convert each answer back to check it.',
    rules: [
      on(toStandardForm, ({ value }) => {
        const place = leadingPlace(value);
        return maths`${decimal(value.over(powerOfTen(place)))} × 10^${BigInt(-place)}`;
      }),
    ],
    ask: (random) =>
      writeAs('standard', `0.${'0'.repeat(random.int(1, 4))}${small(random)}${small(random)}`),
    examples: [['Write 0.00812 in standard form', '8.12 × 10^3']],
    nearMisses: ['Write 5.06 in standard form'],
  },
  {
    id: 'standard-form-counts-zeros',
    belief: 'In standard form, the power of ten is the number of zeros.',
    symptom: 'Counts the zeros to find the power of 10 in standard form.',
    step: 'Count the zeros to get the power.',
    feedback:
      'The power counts the columns that the first digit moves to reach the ones, whatever digits are in them.',
    teacherNote:
      'Use numbers such as 45000 and 45100, which have different zeros and the same power.',
    rules: [
      on(toStandardForm, ({ value }) => {
        const place = leadingPlace(value);
        const zeros = place < 0 ? place + 1 : (/0*$/.exec(decimalText(value))?.[0].length ?? 0);
        return (
          zeros !== 0 && maths`${decimal(value.over(powerOfTen(place)))} × 10^${BigInt(zeros)}`
        );
      }),
    ],
    ask: (random) =>
      writeAs('standard', `${small(random)}${small(random)}${'0'.repeat(random.int(2, 5))}`),
    examples: [['Write 45000 in standard form', '4.5 × 10^3']],
    nearMisses: ['Write 4000 in standard form'],
  },
  {
    id: 'dividing-slips-in-zeros',
    picture: 'place-value',
    belief: 'To divide a decimal by 10, you put a zero in after the point.',
    symptom: 'Divides only the digits after the point by a power of ten, and keeps the whole part.',
    step: 'Put a zero in after the point for each ten.',
    feedback:
      'Dividing by ten makes every digit worth a tenth as much, so the digits before the point move too.',
    teacherNote: 'Estimate first: a tenth of a little over 40 is a little over 4.',
    rules: [
      ...onScaling((number, shift) => {
        const [wholes, decimals] = partsOf(number);
        return (
          shift < 0 &&
          wholes > 0n &&
          decimals !== '' &&
          spelt(`${wholes}.${'0'.repeat(-shift)}${decimals}`)
        );
      }),
    ],
    ask: scaling,
    examples: [['57.3 ÷ 10', '57.03']],
    nearMisses: ['570 ÷ 10'],
  },
  {
    id: 'moves-one-place-too-few',
    picture: 'place-value',
    belief: 'Digits move one place fewer than there are zeros in 100 or 1000.',
    symptom: 'Multiplies or divides by a power of ten, and is out by a factor of ten.',
    step: 'Move the digits, and stop one place short.',
    feedback:
      'Each zero in 100 or 1000 is one more factor of ten, and moves the digits one more place.',
    teacherNote: 'Do it as ten, then ten, then ten, and write down each result.',
    rules: [
      ...onScaling(
        ({ value }, shift) =>
          Math.abs(shift) > 1 && decimal(value.times(powerOfTen(shift - Math.sign(shift)))),
      ),
    ],
    ask: scaling,
    examples: [['57.3 ÷ 1000', '0.573']],
    nearMisses: ['57.3 ÷ 10'],
    frequency: 'rare',
  },
  {
    id: 'digit-is-one-column-out',
    picture: 'place-value',
    belief:
      'A digit’s value is found by counting its place from the right, and writing that many zeros.',
    symptom: 'Reads a digit as belonging to the next column up.',
    step: 'Count the digit’s place, and write that many zeros.',
    feedback: 'The ones column has no zeros after it. Count only the digits to the right of yours.',
    teacherNote:
      'Head the columns ones, tens, hundreds, and replace every other digit with a zero.',
    rules: [on(valueDigit, ({ digit, place }) => place > 0 && whole(digit * tenTo(place + 1)))],
    ask: (random) =>
      valueOfDigit('9', `${random.int(1, 8)}9${random.int(1, 8)}0${random.int(1, 8)}`),
    examples: [['Find the value of the 6 in 46210', '60000']],
    nearMisses: ['Find the value of the 6 in 4216'],
  },
  {
    id: 'standard-form-drops-inner-zeros',
    belief: 'In standard form every zero is left out, even one between other digits.',
    symptom: 'Loses a zero from between the significant figures when changing to standard form.',
    step: 'Leave out all the zeros.',
    feedback: 'A zero between two digits holds a column open, so it has to stay.',
    teacherNote: 'Turn the answer back into an ordinary number, and compare it with the question.',
    rules: [
      on(toStandardForm, ({ value }) => {
        if (!value.isPositive) return null;
        const [first, ...rest] = decimalText(value).replace(/\D|0/g, '');
        return (
          rest.length > 0 &&
          maths`${spelt(`${first}.${rest.join('')}`)} × 10^${BigInt(leadingPlace(value))}`
        );
      }),
    ],
    ask: smallInStandardForm,
    examples: [['Write 0.00704 in standard form', '7.4 × 10^-3']],
    nearMisses: ['Write 0.0074 in standard form'],
  },
  {
    id: 'standard-form-counts-all-digits',
    belief: 'In standard form, the power of ten is the number of digits or of decimal places.',
    symptom: 'Takes the index in standard form from the length of the number.',
    step: 'Count all the digits to get the power.',
    feedback: 'The power counts how many places the first digit moves to reach the ones column.',
    teacherNote: 'Mark the first significant figure, and count its jumps to the ones column.',
    rules: [
      on(toStandardForm, ({ value, places }) => {
        const place = leadingPlace(value);
        const count = place < 0 ? -places : place + 1;
        return maths`${decimal(value.over(powerOfTen(place)))} × 10^${BigInt(count)}`;
      }),
    ],
    ask: smallInStandardForm,
    examples: [
      ['Write 0.00704 in standard form', '7.04 × 10^-5'],
      ['Write 45200 in standard form', '4.52 × 10^5'],
    ],
    nearMisses: ['Write 0.007 in standard form'],
  },
  {
    id: 'standard-form-starts-anywhere',
    belief: 'Any number times a power of ten is in standard form.',
    symptom: 'Writes a first number that is not between 1 and 10 in standard form.',
    step: 'Write some number times a power of ten.',
    feedback:
      'In standard form, the first number has exactly one digit before the point, and that digit is not 0.',
    teacherNote:
      'Write one number in three ways with powers of ten, and ask why a single agreed way is useful.',
    rules: [
      on(toStandardForm, ({ value }) =>
        [-1, 1, -2].map((shift) => standardForm(value, leadingPlace(value) + shift)),
      ),
    ],
    ask: smallInStandardForm,
    examples: [['Write 45000 in standard form', '45 × 10^3']],
    nearMisses: ['45 × 1000'],
    formOnly: true,
  },
];
