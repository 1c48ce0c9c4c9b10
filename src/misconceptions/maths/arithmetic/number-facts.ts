import type { Random } from '../../../domain/random';
import { stage } from '../../../maths/moves/move';
import {
  findBound,
  findFigure,
  findMultiple,
  readRoman,
  writeInDigits,
} from '../../../maths/moves/number-facts';
import { hasProperty } from '../../../maths/moves/number-properties';
import { decimal, whole } from '../../../maths/notation/build';
import { maths } from '../../../maths/notation/template';
import { Rational } from '../../../maths/number/rational';
import { SMALL_NUMBERS } from '../../../maths/read/number-words';
import type { NamedClaim } from '../../../maths/task/claim';
import { problem } from '../../../maths/task/task';
import { exprFrom, valueFrom } from '../from-notation';
import { on, type Ask, type Misconception, type Posed } from '../misconception';
import { decimalNumber, small } from '../questions';
import { onProperty } from './properties';

function choose(
  random: Random,
  name: 'factor' | 'prime' | 'cube',
  numbers: number[],
  of?: number,
): Posed {
  const what = of ? `a ${name} of ${of}` : `a ${name} number`;
  const property = { name, of: of ? [BigInt(of)] : [] };
  const shuffled = random.shuffle(numbers);
  const choices = shuffled.map((n): NamedClaim => ({
    name: String(n),
    claim: { kind: 'has-property', n: BigInt(n), property, isDenied: false },
  }));
  return {
    question: `Which of these is ${what}: ${shuffled.join(', ')}?`,
    task: problem('which-holds', { choices, wantsFalse: false }),
  };
}

const SPOKEN_TENS = ['twenty', 'thirty', 'forty', 'fifty', 'sixty'];
const spoken: Ask = (random) => {
  const [tens, ones] = [random.int(2, 6), small(random)];
  return {
    question: `Write ${SPOKEN_TENS[tens - 2]} thousand and ${SMALL_NUMBERS[ones]} in digits`,
    task: problem('write-in-digits', [BigInt(tens * 10_000), BigInt(ones)], { wantsDigits: true }),
  };
};
const ROMAN = { I: 1n, V: 5n, X: 10n, L: 50n, C: 100n, D: 500n };
const bound =
  (which: 'lower' | 'upper'): Ask =>
  (random) => {
    const number = decimalNumber(random, 1, 2, 9);
    return {
      question: `A number is ${number}, rounded to 1 decimal place. What is its ${which} bound?`,
      task: problem('find-bound', {
        value: valueFrom(number),
        unit: valueFrom(0.1),
        side: valueFrom(which === 'lower' ? -1 : 1),
      }),
    };
  };

export const NUMBER_FACT_BELIEFS: Misconception[] = [
  {
    id: 'factor-means-multiple',
    picture: 'hundred-square',
    belief: 'The factors of a number are the numbers in its times table.',
    symptom: 'Mixes up factors with multiples.',
    step: 'Test for a multiple in place of a factor, or the other way round.',
    feedback:
      'Factors divide into a number, so they are no larger than it. Multiples are its times table, so they are no smaller.',
    teacherNote: 'Use one fact, 3 × 4 = 12, to say a sentence with each word.',
    rules: onProperty(['factor', 'multiple'], (n, { name, of }) =>
      hasProperty(n, { name: name === 'factor' ? 'multiple' : 'factor', of }),
    ),
    ask: (random) => {
      const factor = random.int(3, 9);
      return choose(random, 'factor', [factor, 8 * factor, 4 * factor + 1], 4 * factor);
    },
    examples: [['Which of these is a factor of 18: 36, 6, 5?', '36']],
    nearMisses: ['Which of these is a factor of 18: 7, 6, 5?'],
    frequency: 'common',
  },
  {
    id: 'odd-numbers-are-prime',
    picture: 'hundred-square',
    belief: 'Every odd number is prime.',
    symptom: 'Confuses prime numbers with odd numbers.',
    step: 'Take any odd number as prime.',
    feedback: 'A prime has exactly two factors. 9, 15 and 21 are odd, but 3 goes into them all.',
    teacherNote:
      'Try to arrange each number of counters as a rectangle, and sieve a hundred square.',
    rules: onProperty(['prime'], (n) => n % 2n === 1n && n > 1n),
    ask: (random) =>
      choose(random, 'prime', [
        random.pick([9, 15, 21, 27, 33]),
        random.pick([11, 13, 17, 19]),
        2 * random.int(3, 12),
      ]),
    examples: [['Which of these is a prime number: 8, 15, 17?', '15']],
    nearMisses: ['Which of these is a prime number: 8, 14, 17?'],
    frequency: 'common',
  },
  {
    id: 'one-is-prime',
    picture: 'hundred-square',
    belief: '1 is a prime number.',
    symptom: 'Includes 1 among the primes.',
    step: 'Count 1 as prime.',
    feedback: 'A prime has exactly two different factors. 1 has only one, so the first prime is 2.',
    teacherNote: 'Sort numbers by how many factors they have: 1 is in a group of its own.',
    rules: onProperty(['prime'], (n, property) => n === 1n || hasProperty(n, property)),
    ask: (random) =>
      choose(random, 'prime', [1, random.pick([11, 13, 17, 19]), 2 * random.int(3, 12)]),
    examples: [['Which of these is a prime number: 1, 8, 17?', '1']],
    nearMisses: ['Which of these is a prime number: 8, 14, 17?'],
  },
  {
    id: 'powers-are-multiples',
    picture: 'hundred-square',
    belief: 'Cube numbers are multiples of 3, and the powers of a number are its multiples.',
    symptom: 'Confuses powers, such as cube numbers, with multiples.',
    step: 'Test for a multiple.',
    feedback:
      'A power multiplies a number by itself: 2 × 2 × 2 = 8 is a cube. Multiplying by 3 only gives the three times table.',
    teacherNote: 'Build cubes of side 1, 2 and 3, and list powers beside multiples.',
    rules: onProperty(
      ['cube', 'square', 'power'],
      (n, { name, of: [base = name === 'cube' ? 3n : 2n] }) => n % base === 0n,
    ),
    ask: (random) =>
      choose(random, 'cube', [
        random.pick([8, 64, 125]),
        3 * random.int(2, 8),
        random.pick([10, 20, 50]),
      ]),
    examples: [['Which of these is a cube number: 8, 15, 10?', '15']],
    nearMisses: ['Which of these is a cube number: 8, 14, 10?'],
  },
  {
    id: 'swaps-squares-and-cubes',
    picture: 'hundred-square',
    belief: 'Square numbers and cube numbers are the same kind of number.',
    symptom: 'Confuses square numbers with cube numbers.',
    step: 'Test for a square in place of a cube, or the other way round.',
    feedback:
      'A square is a number times itself, like 5 × 5. A cube has three of them, like 5 × 5 × 5.',
    teacherNote: 'Make each from cubes: a flat square, and then a solid cube.',
    rules: onProperty(['cube', 'square'], (n, { name }) =>
      hasProperty(n, { name: name === 'cube' ? 'square' : 'cube', of: [] }),
    ),
    ask: (random) =>
      choose(random, 'cube', [
        random.pick([8, 125]),
        random.pick([16, 25, 49, 100]),
        random.pick([10, 20, 50]),
      ]),
    examples: [['Which of these is a cube number: 8, 100, 10?', '100']],
    nearMisses: ['Which of these is a cube number: 8, 14, 10?'],
  },
  {
    id: 'first-multiple-is-the-double',
    belief: 'The multiples of a number start with its double.',
    symptom: 'Starts the multiples of a number from its double.',
    step: 'Leave the number itself out of its multiples.',
    feedback: 'The first multiple is 1 times the number, which is the number itself.',
    teacherNote: 'Write the times table with its multiplications, starting from 1 ×.',
    rules: [on(findMultiple, ({ of, position }) => maths`${position + 1n} × ${of}`)],
    ask: (random) => {
      const [position, of] = [random.int(4, 9), random.int(6, 15)];
      return {
        question: `What is the ${position}th multiple of ${of}?`,
        task: problem('find-multiple', { of: exprFrom(of), position: BigInt(position) }),
      };
    },
    examples: [['What is the 5th multiple of 15?', '90']],
    nearMisses: ['Work out 5 × 15'],
  },
  {
    id: 'writes-each-spoken-part-in-full',
    belief: 'A number is written by putting down each part as it is spoken.',
    symptom: 'Writes a number in digits with extra zeros, one part after another.',
    step: 'Write each part in full, one after another.',
    feedback:
      'The parts share the same columns. In “two thousand and six”, the 6 takes the place of the last zero: 2006.',
    teacherNote: 'Overlay place-value arrow cards, so that the zeros are covered.',
    rules: [on(writeInDigits, (parts) => parts.length > 1 && whole(BigInt(parts.join(''))))],
    ask: spoken,
    examples: [['Write two thousand and six in digits', '20006']],
    nearMisses: ['Write two thousand in digits'],
  },
  {
    id: 'empty-columns-need-no-zero',
    picture: 'place-value',
    belief: 'A column with nothing in it can be left out of a number.',
    symptom: 'Writes only the non-zero digits of a number, leaving out the placeholders.',
    step: 'Write only the digits that are spoken.',
    feedback: 'A zero holds an empty column open, so that the other digits keep their values.',
    teacherNote: 'Write each number in a place-value grid, and read the result back aloud.',
    rules: [
      on(
        writeInDigits,
        (parts) =>
          parts.length > 1 &&
          whole(BigInt(parts.map((part) => String(part).replace(/(?:000)+$|00$/, '')).join(''))),
      ),
    ],
    ask: spoken,
    examples: [['Write fifty-six thousand and thirteen in digits', '5613']],
    nearMisses: ['Write three hundred and forty-two in digits'],
    frequency: 'common',
  },
  {
    id: 'roman-letters-always-add',
    belief: 'The letters of a Roman numeral are always added.',
    symptom: 'Adds all the letters of a Roman numeral, whatever their order.',
    step: 'Add every letter.',
    feedback: 'A smaller letter in front of a larger one is taken away: IX is 9, and XI is 11.',
    teacherNote: 'Split the numeral into its place values first, such as CC, XL and IX.',
    rules: [
      on(readRoman, (letters) => whole(letters.reduce((sum, value) => sum + value))),
      on(readRoman, (letters) => {
        const taken = letters.filter((value, index) => value < (letters[index + 1] ?? 0n));
        const total = letters.reduce((sum, value) => sum + value);
        return (
          taken.length > 1 &&
          taken.map((value) =>
            stage(whole(total - 2n * value), 'Take one letter away, and add all the others.'),
          )
        );
      }),
    ],
    ask: (random) => {
      const numeral = `${random.pick(['C', 'CC', 'D'])}${random.pick(['XL', 'XC', 'XX'])}${random.pick(['IV', 'IX'])}`;
      const values = [...numeral].map((symbol) => ROMAN[symbol as keyof typeof ROMAN]);
      return { question: `What number is ${numeral}?`, task: problem('read-roman', values) };
    },
    examples: [
      ['What number is CCXLIX?', '271'],
      ['What number is XCIV?', '114'],
    ],
    nearMisses: ['What number is CCXVI?'],
  },
  {
    id: 'figures-start-at-the-point',
    belief: 'Significant figures are counted from the decimal point.',
    symptom: 'Gives a decimal place when asked for a significant figure.',
    step: 'Count from the decimal point.',
    feedback:
      'Significant figures start at the first digit that is not zero, wherever the point is.',
    teacherNote: 'Ask which digit says most about the size of the number.',
    rules: [
      on(findFigure, ({ digits, position }) => {
        const digit = digits.split('.')[1]?.[position - 1];
        return digit !== undefined && whole(BigInt(digit));
      }),
    ],
    ask: (random) => {
      const digits = decimalNumber(random, 3, 11, 99);
      return {
        question: `What is the second significant figure of ${digits}?`,
        task: problem('find-figure', { digits, position: 2 }),
      };
    },
    examples: [['What is the second significant figure of 247.3815?', '8']],
    nearMisses: ['What is the second significant figure of 0.5672?'],
  },
  {
    id: 'bound-is-a-whole-unit-away',
    picture: 'number-line',
    belief: 'The bounds of a rounded number are its two neighbours at the same accuracy.',
    symptom:
      'Finds a bound by adding or subtracting the whole degree of accuracy, and not half of it.',
    step: 'Go a whole unit of rounding away.',
    feedback: 'The neighbour rounds to itself. The change happens halfway to it.',
    teacherNote:
      'Mark the number and both neighbours on a line, and shade everything that rounds to the middle one.',
    rules: [on(findBound, ({ value, unit, side }) => decimal(value.plus(unit.times(side))))],
    ask: bound('lower'),
    examples: [['A number is 3.7, rounded to 1 decimal place. What is its lower bound?', '3.6']],
    nearMisses: ['Round 3.74 to 1 decimal place'],
    frequency: 'common',
  },
  {
    id: 'bound-is-one-digit-further',
    picture: 'number-line',
    belief: 'The bound of a rounded number differs from it by 1 in the next place.',
    symptom: 'Finds a bound without knowing which digits make a number round up or down.',
    step: 'Change the next digit by just 1.',
    feedback:
      'Numbers much further away than that still round to it. Go half of the rounding unit away.',
    teacherNote:
      'Ask for a smaller number that still rounds the same, and then a smaller one again.',
    rules: [
      on(findBound, ({ value, unit, side }) =>
        decimal(value.plus(unit.times(side).over(Rational.of(10n)))),
      ),
    ],
    ask: bound('lower'),
    examples: [['A number is 3.7, rounded to 1 decimal place. What is its lower bound?', '3.69']],
    nearMisses: ['Round 3.74 to 1 decimal place'],
  },
  {
    id: 'first-multiple-is-zero',
    belief: 'The multiples of a number are counted from 0.',
    symptom: 'Gives the multiple before the one that is asked for.',
    step: 'Count 0 as the first multiple.',
    feedback: 'The first multiple is one times the number, and the fifth is five times it.',
    teacherNote: 'Write the times table with each multiplier beside its multiple.',
    rules: [on(findMultiple, ({ of, position }) => maths`${position - 1n} × ${of}`)],
    ask: (random) => {
      const [position, of] = [random.int(4, 9), random.int(6, 15)];
      return {
        question: `What is the ${position}th multiple of ${of}?`,
        task: problem('find-multiple', { of: exprFrom(of), position: BigInt(position) }),
      };
    },
    examples: [['What is the 4th multiple of 12?', '36']],
    nearMisses: ['4 × 12'],
    frequency: 'rare',
  },
  {
    id: 'teens-and-tens-are-swapped',
    picture: 'place-value',
    belief: 'Thirteen and thirty are written in the same way.',
    symptom: 'Writes a number in the teens as the matching multiple of ten.',
    step: 'Write the teen number as so many tens.',
    feedback: 'Thirteen is one ten and three ones, 13. Thirty is three tens, 30.',
    teacherNote: 'Build each pair with ten-sticks, and stress the endings when you say them.',
    rules: [
      on(writeInDigits, (parts) => {
        const total = parts.reduce((sum, part) => sum + part);
        const ending = total % 100n;
        return ending > 12n && ending < 20n && whole(total - ending + (ending - 10n) * 10n);
      }),
    ],
    ask: (random) => {
      const [thousands, teen] = [small(random), random.int(13, 19)];
      return {
        question: `Write ${SMALL_NUMBERS[thousands]} thousand and ${SMALL_NUMBERS[teen]} in digits`,
        task: problem('write-in-digits', [BigInt(thousands * 1000), BigInt(teen)], {
          wantsDigits: true,
        }),
      };
    },
    examples: [['Write two thousand and fourteen in digits', '2040']],
    nearMisses: ['Write two thousand and six in digits'],
    frequency: 'rare',
  },
  {
    id: 'upper-bound-ends-in-four',
    picture: 'number-line',
    belief: 'An upper bound ends in 4, because a 5 would round up.',
    symptom: 'Stops an upper bound one digit short of halfway.',
    step: 'Put a 4 on the end.',
    feedback:
      'Numbers that end in 49 or 499 round down too. The bound is the halfway value that they get close to.',
    teacherNote: 'Ask for a larger number that still rounds down, again and again.',
    rules: [
      on(
        findBound,
        ({ value, unit, side }) =>
          side.isPositive &&
          [Rational.of(4n, 10n), Rational.of(49n, 100n)].map((part) =>
            decimal(value.plus(unit.times(part))),
          ),
      ),
    ],
    ask: bound('upper'),
    examples: [['A number is 3.7, rounded to 1 decimal place. What is its upper bound?', '3.74']],
    nearMisses: ['A number is 3.7, rounded to 1 decimal place. What is its lower bound?'],
    frequency: 'common',
  },
];
