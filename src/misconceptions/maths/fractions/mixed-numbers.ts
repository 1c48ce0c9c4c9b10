import { divide, multiply, subtract } from '../../../maths/moves/arithmetic';
import { toImproper, toMixed } from '../../../maths/moves/conversions';
import { mixed, operation, whole, wholeFraction } from '../../../maths/notation/build';
import { maths } from '../../../maths/notation/template';
import type { Expr } from '../../../maths/notation/tree';
import type { Quantity } from '../../../maths/value/quantity';
import { on, type Ask, type Misconception, type Rule } from '../misconception';
import { workOut, writeAs } from '../posing';
import { fractionParts, mixedNumber, properFraction } from '../questions';
import { ARITHMETIC, eitherWay } from '../shapes';
import { shortOfPieces } from './mixed-parts';

/** A rule for turning a mixed number into a fraction. It also acts where that is the first step of a calculation. */
function onMakingImproper(newTop: (wholes: bigint, top: bigint, bottom: bigint) => bigint): Rule[] {
  const converted = ({ expr }: Quantity) =>
    expr.kind === 'mixed'
      ? wholeFraction(newTop(expr.whole, expr.top, expr.bottom), expr.bottom)
      : expr;
  const inCalculations = (['+', '-', '×', '÷'] as const).map((sign) =>
    on(
      ARITHMETIC[sign],
      ({ left, right }) =>
        (left.form === 'mixed' || right.form === 'mixed') &&
        operation(converted(left), sign, converted(right)),
    ),
  );
  return [on(toImproper, converted), ...inCalculations];
}

function onMakingMixed(rule: (wholes: bigint, remainder: bigint, given: Quantity) => Expr): Rule {
  return on(toMixed, (given) => {
    const { form, top, bottom } = given;
    return (
      form === 'fraction' &&
      top > bottom &&
      top % bottom !== 0n &&
      rule(top / bottom, top % bottom, given)
    );
  });
}

const makeImproper: Ask = (random) => writeAs('improper', mixedNumber(random, 2));
const makeMixed: Ask = (random) => {
  const [top, bottom] = fractionParts(random, [4, 5, 7, 8]);
  return writeAs('mixed', `${random.int(1, 3) * bottom + top}/${bottom}`);
};
const needsExchange: Ask = (random) => {
  const bottom = random.pick([5, 7, 8, 9]);
  return workOut(
    `${random.int(4, 8)} 1/${bottom} - ${random.int(1, 3)} ${random.pick([3, bottom - 1])}/${bottom}`,
  );
};

export const MIXED_NUMBERS: Misconception[] = [
  {
    id: 'wholes-are-added-to-the-top',
    picture: 'fraction-bars',
    belief: 'To make an improper fraction, you add the whole number to the top.',
    symptom:
      'Converts a mixed number to an improper fraction by adding the whole number to the numerator.',
    step: 'Add the whole number to the top.',
    feedback:
      'Each whole is worth as many pieces as the bottom says. Multiply the wholes by the bottom before you add.',
    teacherNote: 'Cut each whole into fifths, and count all the pieces.',
    rules: onMakingImproper((wholes, top) => wholes + top),
    ask: makeImproper,
    examples: [['Write 3 1/5 as an improper fraction', '4/5']],
    nearMisses: ['Write 16/5 as a mixed number'],
  },
  {
    id: 'mixed-number-is-a-product',
    picture: 'fraction-bars',
    belief: 'A whole number next to a fraction multiplies it.',
    symptom: 'Multiplies the fraction in a mixed number by its number of wholes.',
    step: 'Multiply the top by the whole number.',
    feedback:
      'A mixed number means wholes and a fraction more, so the two are added. 3 1/5 is bigger than 3.',
    teacherNote: 'Read 3 1/5 aloud with its “and”, and place it on a number line.',
    rules: onMakingImproper((wholes, top) => wholes * top),
    ask: makeImproper,
    examples: [['Write 3 1/5 as an improper fraction', '3/5']],
    nearMisses: ['3 × 1/5'],
  },
  {
    id: 'improper-fraction-loses-the-part',
    picture: 'fraction-bars',
    belief: 'The top of an improper fraction is just the whole number times the bottom.',
    symptom:
      'Makes an improper fraction from the wholes of a mixed number alone, with its numerator left out.',
    step: 'Multiply the whole number by the bottom, and stop.',
    feedback:
      'That counts the pieces in the wholes. Add on the pieces that were already in the fraction.',
    teacherNote:
      'Count the pieces in the wholes, and then point to the pieces that are still uncounted.',
    rules: onMakingImproper((wholes, _, bottom) => wholes * bottom),
    ask: makeImproper,
    examples: [['Write 3 1/5 as an improper fraction', '15/5']],
    nearMisses: ['Write 16/5 as a mixed number'],
  },
  {
    id: 'swaps-wholes-and-remainder',
    picture: 'fraction-bars',
    belief: 'In a mixed number, the remainder is the whole number and the quotient is the top.',
    symptom: 'Builds a mixed number with the remainder in front and the quotient as its numerator.',
    step: 'Put the remainder in front, and the wholes on top.',
    feedback:
      'The number of times that the bottom goes in is the number of wholes. What is left over stays as a fraction.',
    teacherNote:
      'Fill whole bars with fifths, and say what the full bars and the spare pieces each count.',
    rules: [onMakingMixed((wholes, remainder, { bottom }) => mixed(remainder, wholes, bottom))],
    ask: makeMixed,
    examples: [['Write 13/5 as a mixed number', '3 2/5']],
    nearMisses: ['Write 12/5 as a mixed number'],
  },
  {
    id: 'remainder-goes-over-the-top',
    picture: 'fraction-bars',
    belief: 'In a mixed number, the remainder is written over the number that was divided.',
    symptom: 'Puts the remainder of a mixed number over the original numerator.',
    step: 'Write the remainder over the old top.',
    feedback: 'The pieces are still the same size, so the bottom does not change.',
    teacherNote: 'Keep saying the name of the pieces: eleven fifths is two wholes and one fifth.',
    rules: [onMakingMixed((wholes, remainder, { top }) => mixed(wholes, remainder, top))],
    ask: makeMixed,
    examples: [['Write 11/5 as a mixed number', '2 1/11']],
    nearMisses: ['Write 10/5 as a mixed number'],
  },
  {
    id: 'multiplies-wholes-and-parts-apart',
    picture: 'area-grid',
    belief:
      'To multiply or divide mixed numbers, you deal with the wholes and the fractions separately.',
    symptom: 'Multiplies mixed numbers by multiplying the integers and the fractions separately.',
    step: 'Do the wholes with the wholes, and the fractions with the fractions.',
    feedback:
      'Each part of one number acts on each part of the other. Change to improper fractions first, and nothing gets missed.',
    teacherNote:
      'Use a grid with the wholes and the fractions as headings, to show all four products.',
    rules: (['×', '÷'] as const).map((sign) =>
      on(ARITHMETIC[sign], ({ left, right }) => {
        if (left.expr.kind !== 'mixed' || right.expr.kind !== 'mixed') return null;
        const [a, b] = [left.expr, right.expr];
        const parts = operation(
          wholeFraction(a.top, a.bottom),
          sign,
          wholeFraction(b.top, b.bottom),
        );
        return maths`${operation(whole(a.whole), sign, whole(b.whole))} + ${parts}`;
      }),
    ),
    ask: (random) => workOut(`${mixedNumber(random, 1, 3)} × ${mixedNumber(random, 2, 3)}`),
    examples: [['2 1/2 × 3 1/3', '6 1/6']],
    nearMisses: ['2 1/2 + 3 1/3'],
    frequency: 'common',
  },
  {
    id: 'multiplies-only-the-wholes',
    picture: 'area-grid',
    belief: 'Multiplying a mixed number changes only its whole part.',
    symptom: 'Multiplying a mixed number, multiplies the integer and forgets the fraction.',
    step: 'Multiply the whole part, and keep the fraction.',
    feedback: 'Three lots of 2 1/4 is three lots of 2 and three lots of 1/4.',
    teacherNote: 'Write the product as a repeated addition of the whole mixed number.',
    rules: [
      on(
        multiply,
        eitherWay(
          ({ expr }, times) =>
            expr.kind === 'mixed' &&
            times.form === 'whole' &&
            maths`${expr.whole} × ${times} + ${wholeFraction(expr.top, expr.bottom)}`,
        ),
      ),
    ],
    ask: (random) => workOut(`${mixedNumber(random)} × ${random.int(2, 5)}`),
    examples: [['2 1/4 × 3', '6 1/4']],
    nearMisses: ['2 1/4 + 3'],
  },
  {
    id: 'smaller-fraction-from-larger',
    picture: 'fraction-bars',
    belief:
      'When subtracting mixed numbers, you take the smaller fraction from the larger, whichever comes first.',
    symptom:
      'Subtracts mixed numbers by taking the smaller fraction from the larger, without borrowing.',
    step: 'Subtract the wholes, then take the smaller fraction from the larger.',
    feedback:
      'If the first fraction is too small, break one of the wholes into pieces, or change both numbers to improper fractions.',
    teacherNote:
      'Count up from the smaller number on a line, or change both to improper fractions.',
    rules: [
      on(subtract, (pair) => {
        const parts = shortOfPieces(pair);
        return (
          parts &&
          maths`(${parts.a.wholes} - ${parts.b.wholes}) + (${parts.second} - ${parts.first})`
        );
      }),
    ],
    ask: needsExchange,
    examples: [['5 1/7 - 2 3/7', '3 2/7']],
    nearMisses: ['5 3/7 - 2 1/7'],
    frequency: 'common',
  },
  {
    id: 'borrows-ten-pieces',
    picture: 'fraction-bars',
    belief: 'A whole that is borrowed in a fraction subtraction is worth ten pieces.',
    symptom: 'Borrows 10 for the numerator when subtracting mixed numbers.',
    step: 'Borrow one whole, and add ten to the top.',
    feedback:
      'One whole is ten pieces only when the pieces are tenths. The bottom says how many pieces it makes.',
    teacherNote: 'Cut the borrowed whole into the pieces that the denominator names.',
    rules: [
      on(subtract, (pair) => {
        const parts = shortOfPieces(pair);
        if (!parts || parts.a.bottom !== parts.b.bottom) return null;
        const { a, b } = parts;
        return maths`(${a.wholes - 1n} - ${b.wholes}) + (${a.top + 10n} - ${b.top})/${a.bottom}`;
      }),
    ],
    ask: needsExchange,
    examples: [['5 1/7 - 2 5/7', '2 6/7']],
    nearMisses: ['5 1/10 - 2 3/10'],
    limits: 'Both fractions have the same bottom.',
  },
  {
    id: 'divides-one-part-of-a-mixed-number',
    picture: 'fraction-bars',
    belief: 'Dividing a mixed number changes only its whole part, or only its fraction.',
    symptom: 'Divides just one part of a mixed number by an integer.',
    step: 'Divide one part, and copy the other.',
    feedback: 'A mixed number is a sum, so both of its parts are shared out.',
    teacherNote: 'Share 4 2/5 pizzas between two people, and ask who gets the slices.',
    rules: [
      on(divide, ({ left: { expr }, right }) => {
        if (expr.kind !== 'mixed' || right.form !== 'whole') return null;
        const part = wholeFraction(expr.top, expr.bottom);
        return [
          maths`${expr.whole} ÷ ${right} + ${part}`,
          maths`${expr.whole} + ${part} ÷ ${right}`,
        ];
      }),
    ],
    ask: (random) => workOut(`${2 * random.int(2, 4)} ${properFraction(random, [5, 7])} ÷ 2`),
    examples: [
      ['4 2/5 ÷ 2', '2 2/5'],
      ['4 2/5 ÷ 2', '4 1/5'],
    ],
    nearMisses: ['4/5 ÷ 2'],
  },
  {
    id: 'improper-counts-as-mixed',
    picture: 'fraction-bars',
    belief: 'Any fraction above 1 counts as a mixed number, however many wholes are left in it.',
    symptom: 'Leaves an improper fraction in an answer that should be a mixed number.',
    step: 'Stop while the fraction still holds a whole.',
    feedback: 'A mixed number has all its wholes in front, so its fraction is less than 1.',
    teacherNote: 'Build the fraction from pieces, and make as many complete wholes as possible.',
    rules: [
      on(toMixed, ({ value: { top, bottom, wholePart } }) => {
        if (wholePart < 1n || bottom === 1n) return null;
        const improper = wholeFraction(top, bottom);
        return wholePart === 1n
          ? improper
          : [
              improper,
              mixed(1n, top - bottom, bottom),
              mixed(wholePart - 1n, (top % bottom) + bottom, bottom),
            ];
      }),
    ],
    ask: makeMixed,
    examples: [['Write 17/5 as a mixed number', '2 7/5']],
    nearMisses: ['Write 3 2/5 as an improper fraction'],
    formOnly: true,
  },
];
