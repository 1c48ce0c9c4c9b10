import { add, subtract, type Pair } from '../../../maths/moves/arithmetic';
import { stage, type Stage } from '../../../maths/moves/move';
import { decimal, operation, whole } from '../../../maths/notation/build';
import type { Expr } from '../../../maths/notation/tree';
import { leadingPlace, powerOfTen } from '../../../maths/number/decimal';
import { tenTo } from '../../../maths/number/integers';
import { on, type Misconception } from '../misconception';
import { workOut } from '../posing';
import { wholeNumbers } from '../questions';
import { areWhole, ARITHMETIC, hasDecimal, spelt } from '../shapes';
import { byColumns, bySubtractionColumns, digitsOf, withoutCarries } from './columns';

const MOST_COLUMNS = 7;

/** The number with more digits before its point is slid along, until its first digit is over the other's. */
function firstDigitsInLine(pair: Pair, sign: '+' | '-'): Expr[] {
  const { left, right } = pair;
  const gap = leadingPlace(left.value) - leadingPlace(right.value);
  const [larger, smaller] = gap > 0 ? [left, right] : [right, left];
  if (gap === 0 || larger.top < larger.bottom) return [];
  // A leading 0 may or may not be taken for the first digit.
  const shifts = new Set([
    Math.abs(gap),
    leadingPlace(larger.value) - Math.max(leadingPlace(smaller.value), 0),
  ]);
  return [...shifts].map((shift) => {
    const slid = decimal(larger.value.times(powerOfTen(-shift)));
    return gap > 0 ? operation(slid, sign, right.expr) : operation(left.expr, sign, slid);
  });
}

/** The right answer, but for one exchange between columns that is not recorded. */
function missingOneExchange(pair: Pair, sign: '+' | '-'): Stage<Expr>[] {
  const { left, right } = pair;
  if (!areWhole(pair) || (sign === '-' && left.top < right.top)) return [];
  const exchanges = digitsOf(left.top)
    .slice(1, MOST_COLUMNS)
    .map((_, place) => tenTo(place + 1))
    .filter((column) => {
      const [a, b] = [left.top % column, right.top % column];
      return sign === '+' ? a + b >= column : a < b;
    });
  // With just one exchange, this is the same as missing them all.
  if (exchanges.length < 2) return [];
  return exchanges.map((column) =>
    sign === '+'
      ? stage(whole(left.top + right.top - column), 'Leave out one of the carries.')
      : stage(whole(left.top - right.top + column), 'Borrow once without taking anything away.'),
  );
}

export const ADDING_AND_SUBTRACTING: Misconception[] = [
  {
    id: 'drops-the-carry',
    picture: 'place-value',
    belief: 'When a column adds up to ten or more, only its last digit matters.',
    symptom:
      'Forgets to carry one to the next digit when a column in an addition sums to 10 or more.',
    step: 'Add each column, and carry nothing.',
    feedback:
      'A column total of 13 is 3 here and one more in the next column. Write the small 1 down so that it gets added.',
    teacherNote:
      'Exchange ten ones for a ten with base-ten blocks, and record the carry at the moment of exchange.',
    rules: [
      on(add, (pair) =>
        byColumns(pair, (columns) => withoutCarries(columns.map(([a, b]) => a + b))),
      ),
      on(add, (pair) => missingOneExchange(pair, '+')),
    ],
    ask: wholeNumbers('+', [125, 489], [26, 98]),
    examples: [
      ['47 + 38', '75'],
      ['2.48 + 1.27', '3.65'],
      ['467 + 258', '625'],
    ],
    nearMisses: ['42 + 35'],
  },
  {
    id: 'writes-whole-column-totals',
    picture: 'place-value',
    belief: "Each column's total is written out in full, side by side.",
    symptom: 'Writes the carried digit into the answer, and does not add it to the next column.',
    step: 'Add each column, and write down all of its total.',
    feedback:
      'Each column has room for one digit. Ten in one column makes one in the column to its left.',
    teacherNote:
      'Estimate first, and use a place-value grid that has room for one digit in each column.',
    rules: [on(add, (pair) => byColumns(pair, (columns) => columns.map(([a, b]) => a + b)))],
    ask: wholeNumbers('+', [25, 69], [16, 29]),
    examples: [['47 + 38', '715']],
    nearMisses: ['42 + 35'],
    frequency: 'rare',
  },
  {
    id: 'lines-up-from-the-left',
    picture: 'place-value',
    belief: 'Whole numbers are lined up by their first digits.',
    symptom: 'Lines up the place value columns incorrectly in a written calculation.',
    step: 'Line the numbers up on the left.',
    feedback:
      'Line up the ones with the ones and the tens with the tens. Lining up on the left makes the shorter number ten or a hundred times too big.',
    teacherNote: 'Work on squared paper with column headings, and read each digit with its value.',
    rules: (['+', '-'] as const).map((sign) =>
      on(ARITHMETIC[sign], (pair) => {
        if (hasDecimal(pair)) return firstDigitsInLine(pair, sign);
        if (!areWhole(pair)) return null;
        const [a, b] = [String(pair.left.top), String(pair.right.top)];
        const length = Math.max(a.length, b.length);
        if (a.length === b.length) return null;
        return operation(spelt(a.padEnd(length, '0')), sign, spelt(b.padEnd(length, '0')));
      }),
    ),
    ask: wholeNumbers('+', [121, 468], [21, 53]),
    examples: [
      ['34 + 215', '555'],
      ['564 - 21', '354'],
      ['0.231 + 46', '0.691'],
    ],
    nearMisses: ['123 + 108'],
    frequency: 'rare',
  },
  {
    id: 'smaller-digit-from-larger',
    picture: 'place-value',
    belief: 'In each column you take the smaller digit from the larger, whichever is on top.',
    symptom:
      'Avoids borrowing in a column subtraction by turning any awkward pair of digits round.',
    step: 'In each column, take the smaller digit from the larger.',
    feedback:
      'The bottom number is the one being taken away. When its digit is too big, exchange one from the next column for ten.',
    teacherNote:
      'Build the top number with blocks, and ask how 8 ones can be taken from 2 without an exchange.',
    rules: [
      on(
        subtract,
        bySubtractionColumns((columns) => columns.map(([a, b]) => Math.abs(a - b))),
      ),
    ],
    ask: wholeNumbers('-', [312, 864], [127, 299]),
    examples: [
      ['52 - 38', '26'],
      ['6 - 1.35', '5.35'],
    ],
    nearMisses: ['58 - 32'],
    frequency: 'common',
    sameAs: { mae: 'MaE21' },
  },
  {
    id: 'borrows-without-paying',
    picture: 'place-value',
    belief: 'A column can be given an extra ten without the next column losing anything.',
    symptom: 'Borrows in a subtraction, but does not subtract one from the digit to the left.',
    step: 'Add ten where it is needed, and leave the next column as it is.',
    feedback: 'The extra ten has to come from somewhere. The next column goes down by one.',
    teacherNote:
      'Show that 52 becomes 40 and 12, and have the crossing-out done before the small 1 is written.',
    rules: [
      on(
        subtract,
        bySubtractionColumns((columns) => columns.map(([a, b]) => (a + 10 - b) % 10)),
      ),
      on(subtract, (pair) => missingOneExchange(pair, '-')),
    ],
    ask: wholeNumbers('-', [412, 864], [127, 299]),
    examples: [
      ['52 - 38', '24'],
      ['30.07 - 0.2', '30.87'],
      ['523 - 168', '365'],
    ],
    nearMisses: ['58 - 32'],
  },
  {
    id: 'zero-when-digit-too-small',
    picture: 'place-value',
    belief: "When the top digit is too small to take from, that column's answer is 0.",
    symptom: 'Writes zero when a digit is too small to subtract from, in place of borrowing.',
    step: 'Write 0 wherever the top digit is too small.',
    feedback:
      'The top number as a whole is big enough. Exchange one from the next column for ten, and then subtract.',
    teacherNote: 'Pay 38p from five tens and two pennies, so that a ten has to be changed.',
    rules: [
      on(
        subtract,
        bySubtractionColumns((columns) => columns.map(([a, b]) => Math.max(a - b, 0))),
      ),
    ],
    ask: wholeNumbers('-', [412, 864], [127, 299]),
    examples: [['52 - 38', '20']],
    nearMisses: ['58 - 32'],
    frequency: 'rare',
  },
  {
    id: 'borrowing-stops-at-zero',
    picture: 'place-value',
    belief: 'Borrowing from a 0 turns it into a 9, and nothing else changes.',
    symptom: 'Borrows incorrectly across a zero in a subtraction.',
    step: 'Turn the 0 into a 9, and leave the digit before it alone.',
    feedback:
      'A 0 has nothing to lend until it borrows too. The digit to its left goes down by one.',
    teacherNote:
      'Exchange a hundred for tens and then a ten for ones, with blocks, as two separate steps.',
    rules: [
      on(
        subtract,
        bySubtractionColumns((columns) => {
          let owes = false;
          return columns.map(([a, b]) => {
            const top = owes ? (a + 9) % 10 : a;
            owes = top < b;
            return (top + 10 - b) % 10;
          });
        }),
      ),
    ],
    ask: (random) =>
      workOut(`${random.int(3, 9)}0${random.int(1, 4)} - ${random.int(12, 28)}${random.int(5, 9)}`),
    examples: [['305 - 47', '358']],
    nearMisses: ['254 - 36'],
  },
];
