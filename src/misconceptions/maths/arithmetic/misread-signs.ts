import { substitute, withValues } from '../../../maths/moves/algebra';
import { multiply } from '../../../maths/moves/arithmetic';
import { raise, takeRoot } from '../../../maths/moves/powers';
import { decimal, operation, whole } from '../../../maths/notation/build';
import { maths } from '../../../maths/notation/template';
import { Rational } from '../../../maths/number/rational';
import { print } from '../../../maths/print/print';
import type { Quantity } from '../../../maths/value/quantity';
import { on, type Ask, type Misconception } from '../misconception';
import { workOut, workOutWhen } from '../posing';
import { small, wholeNumbers } from '../questions';
import { arePlain, areWhole, ARITHMETIC, hasDecimal, spelt } from '../shapes';

const squared: Ask = (random) => workOut(`${2 * random.int(3, 9)}^2`);
const areCounts = (...numbers: Quantity[]) =>
  numbers.every(({ form, value }) => form === 'whole' && value.isPositive);

export const MISREAD_SIGNS: Misconception[] = [
  {
    id: 'power-means-add',
    picture: 'area-grid',
    belief: 'A power is added to its base.',
    symptom: 'Adds the index to the base, mixing up squaring and addition.',
    step: 'Add the index to the number.',
    feedback: 'The small number counts how many copies to multiply. 5² is 5 × 5.',
    teacherNote: 'Have pupils write every power out as a product before working it out.',
    rules: [
      on(raise, ({ base, exponent }) => areCounts(base, exponent) && maths`${base} + ${exponent}`),
    ],
    ask: squared,
    examples: [['Work out 4^2', '6']],
    nearMisses: ['Work out 2^2'],
    frequency: 'rare',
  },
  {
    id: 'squaring-means-halving',
    picture: 'area-grid',
    belief: 'Squaring a number halves it.',
    symptom: 'Divides by the index, mixing up squaring and halving.',
    step: 'Divide by the index.',
    feedback: 'Squaring multiplies a number by itself, so a whole number gets bigger.',
    teacherNote: 'Draw the square that has the number as its side, and count the cells.',
    rules: [
      on(
        raise,
        ({ base, exponent }) =>
          areCounts(base, exponent) && exponent.top === 2n && maths`${base} ÷ 2`,
      ),
    ],
    ask: squared,
    examples: [['Work out 16^2', '8']],
    nearMisses: ['Work out 16^3'],
    frequency: 'rare',
  },
  {
    id: 'power-is-another-digit',
    picture: 'area-grid',
    belief: 'A power is the last digit of the number.',
    symptom: 'Reads a base and its index as the digits of one longer number.',
    step: 'Write the index as a digit on the end.',
    feedback:
      'The small raised number is an instruction, not a digit. It says how many copies to multiply.',
    teacherNote: 'Read 11² aloud as “eleven squared”, beside 112, and type both on a calculator.',
    rules: [
      on(
        raise,
        ({ base, exponent }) =>
          areCounts(base, exponent) && whole(BigInt(`${base.top}${exponent.top}`)),
      ),
    ],
    ask: squared,
    examples: [['Work out 11^2', '112']],
    nearMisses: ['Work out 11 × 11'],
    frequency: 'rare',
  },
  {
    id: 'root-means-multiply',
    picture: 'area-grid',
    belief: 'A square root doubles a number, and a cube root triples it.',
    symptom: 'Multiplies by the order of the root, mixing up square rooting and doubling.',
    step: 'Multiply by the number of the root.',
    feedback:
      'A root undoes a power. Look for the number that multiplies by itself to give the one under the sign.',
    teacherNote: 'Pair each root with its power in one fact: 6² = 36, so √36 = 6.',
    rules: [on(takeRoot, ({ inside, index }) => maths`${inside} × ${BigInt(index)}`)],
    ask: (random) => workOut(`√${random.int(3, 12) ** 2}`),
    examples: [['Work out √36', '72']],
    nearMisses: ['Work out 36 × 2'],
    frequency: 'rare',
  },
  {
    id: 'product-is-the-digits-side-by-side',
    picture: 'area-grid',
    belief: 'Two numbers are multiplied by writing them next to each other.',
    symptom: 'Joins the digits of two factors to make their product.',
    step: 'Write the numbers next to each other.',
    feedback: 'Only letters can be written side by side to multiply. 3 × 8 is three lots of 8.',
    teacherNote: 'Contrast 3a with 38, and substitute a = 8 with the multiplication sign put back.',
    rules: [
      on(
        multiply,
        (pair) =>
          arePlain(pair) &&
          pair.left.top < 10n &&
          pair.right.top < 10n &&
          spelt(`${print(pair.left.expr)}${pair.right.top}`),
      ),
    ],
    ask: wholeNumbers('×', [3, 9], [3, 9]),
    examples: [['Work out 3 × 8', '38']],
    nearMisses: ['Work out 30 × 8'],
    frequency: 'rare',
    sameAs: { mae: 'MaE53' },
  },
  {
    id: 'fraction-bar-means-subtract',
    belief: 'The bar of a fraction means subtract.',
    symptom: 'Reads the fraction bar as subtract, and not as divide.',
    step: 'Subtract the bottom from the top.',
    feedback: 'The bar means divide. h/2 is h shared into two equal parts.',
    teacherNote:
      'Read the bar aloud as “divided by”, and point out that ÷ is a picture of a fraction.',
    rules: [
      on(
        substitute,
        ({ expr, bindings }) =>
          expr.kind === 'fraction' && withValues(operation(expr.top, '-', expr.bottom), bindings),
      ),
    ],
    ask: (random) => {
      const bottom = random.int(3, 6);
      return workOutWhen(`h/${bottom}`, 'h', bottom * small(random));
    },
    examples: [['Work out h/2 when h = 10', '8']],
    nearMisses: ['Work out 2h when h = 10'],
    sameAs: { mae: 'MaE53' },
  },
  {
    id: 'product-has-an-extra-place',
    picture: 'area-grid',
    belief: 'A product of decimals has one more decimal place than its two numbers have together.',
    symptom: 'Multiplies decimals and gets an answer 10 times too small.',
    step: 'Put the point one place too far left.',
    feedback:
      'Count only the digits after the points in the question. The answer has that many places.',
    teacherNote:
      'Estimate first, or write the decimals as tenths and hundredths and multiply the fractions.',
    rules: [
      on(
        multiply,
        (pair) =>
          hasDecimal(pair) &&
          decimal(pair.left.value.times(pair.right.value).over(Rational.of(10n))),
      ),
    ],
    ask: (random) => workOut(`0.${random.int(4, 9)} × 0.${random.pick([3, 7, 9])}`),
    examples: [['Work out 0.7 × 0.3', '0.021']],
    nearMisses: ['Work out 6 × 4'],
  },
  {
    id: 'power-of-ten-changes-the-wrong-column',
    picture: 'place-value',
    belief: 'Adding 100 or 1000 changes whichever digit comes to mind, as long as it goes up by 1.',
    symptom: 'Adds or subtracts a power of 10 in the wrong place value column.',
    step: 'Add to, or subtract from, the next column to the left.',
    feedback:
      'Find the column first. Adding 100 changes the hundreds, and reaches the thousands only if it carries.',
    teacherNote: 'Use place-value counters, and add or remove just one.',
    rules: [
      ...(['+', '-'] as const).map((sign) =>
        on(
          ARITHMETIC[sign],
          (pair) =>
            areWhole(pair) &&
            /^100+$/.test(String(pair.right.top)) &&
            pair.left.top > 10n * pair.right.top &&
            operation(pair.left.expr, sign, whole(10n * pair.right.top)),
        ),
      ),
    ],
    ask: (random) => workOut(`${random.int(20000, 89999)} + 100`),
    examples: [['Work out 72980 + 100', '73980']],
    nearMisses: ['Work out 72980 + 30'],
  },
];
