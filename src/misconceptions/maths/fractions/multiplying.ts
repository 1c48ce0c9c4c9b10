import { combineFractions } from '../../../maths/moves/algebra';
import { divide, multiply, partOf } from '../../../maths/moves/arithmetic';
import { stage } from '../../../maths/moves/move';
import { fraction, operation, whole, wholeFraction } from '../../../maths/notation/build';
import { maths } from '../../../maths/notation/template';
import type { Expr } from '../../../maths/notation/tree';
import { gcd, lcm } from '../../../maths/number/integers';
import { isFractional, type Quantity } from '../../../maths/value/quantity';
import { on, type Ask, type Misconception, type Rule } from '../misconception';
import { find, workOut } from '../posing';
import { fractionParts, properFraction, twoFractions } from '../questions';
import { eitherWay, onFractions, onNumberFractions } from '../shapes';

function onFractionTimesWhole(rule: (top: bigint, bottom: bigint, times: bigint) => Expr): Rule {
  return on(
    multiply,
    eitherWay(
      (one, other) =>
        one.form === 'fraction' && other.form === 'whole' && rule(one.top, one.bottom, other.top),
    ),
  );
}

/** A rule for a division that has a fraction in it, where a whole number counts as itself over 1. */
function onDivision(rule: (left: Quantity, right: Quantity) => Expr): Rule {
  return on(
    divide,
    ({ left, right }) => (isFractional(left) || isFractional(right)) && rule(left, right),
  );
}

function flipped({ top, bottom }: Quantity): Expr {
  return wholeFraction(bottom, top);
}

const timesWhole: Ask = (random) => workOut(`${properFraction(random)} × ${random.int(2, 6)}`);
const ofAmount: Ask = (random) => {
  const [top, bottom] = fractionParts(random, [3, 4, 5, 7, 8]);
  return find(`${top}/${bottom} of ${top * bottom * random.int(2, 4)}`);
};

function overCommonBottom(a: bigint, b: bigint, c: bigint, d: bigint): Expr {
  const bottom = lcm(b, d);
  return maths`(${(a * bottom) / b} × ${(c * bottom) / d})/${bottom}`;
}

export const MULTIPLYING_FRACTIONS: Misconception[] = [
  {
    id: 'whole-multiplies-top-and-bottom',
    picture: 'fraction-bars',
    belief: 'To multiply a fraction by a whole number, you multiply both its top and its bottom.',
    symptom: 'Scales the denominator along with the numerator in an integer times a fraction.',
    step: 'Multiply the top and the bottom.',
    feedback:
      'That makes an equal fraction, not a bigger one. You have more pieces of the same size, so only the top is multiplied.',
    teacherNote:
      'Write 3 × 2/5 as a repeated addition, and simplify the pupil’s answer to show that nothing changed.',
    rules: [
      onFractionTimesWhole(
        (top, bottom, times) => maths`(${top} × ${times})/(${bottom} × ${times})`,
      ),
    ],
    ask: timesWhole,
    examples: [['2/5 × 3', '6/15']],
    nearMisses: ['2/5 × 1'],
    frequency: 'common',
    sameAs: { mae: 'MaE13' },
  },
  {
    id: 'whole-multiplies-the-bottom',
    picture: 'fraction-bars',
    belief: 'To multiply a fraction by a whole number, you multiply its bottom.',
    symptom: 'Multiplies a fraction by an integer by multiplying the denominator.',
    step: 'Multiply the bottom.',
    feedback:
      'A bigger bottom means smaller pieces, so that divides the fraction. Multiply the top to get more pieces.',
    teacherNote: 'Ask whether three halves should be more or less than one half.',
    rules: [onFractionTimesWhole((top, bottom, times) => maths`${top}/(${bottom} × ${times})`)],
    ask: timesWhole,
    examples: [['1/2 × 3', '1/6']],
    nearMisses: ['1/2 ÷ 3'],
  },
  {
    id: 'cross-multiplies-a-product',
    picture: 'area-grid',
    belief: 'To multiply fractions, you multiply each top by the other bottom.',
    symptom: 'Multiplies fractions with the method for dividing them, by cross multiplying.',
    step: 'Multiply across the diagonals.',
    feedback:
      'Crossing over is for dividing. To multiply, go straight across: top times top, and bottom times bottom.',
    teacherNote:
      'Shade a fraction of a fraction on a rectangle, and avoid crossing diagrams that have no meaning attached.',
    rules: onFractions('×', ({ a, b, c, d }) => [
      maths`(${a} × ${d})/(${b} × ${c})`,
      maths`(${b} × ${c})/(${a} × ${d})`,
    ]),
    ask: twoFractions('×'),
    examples: [['4/7 × 2/5', '20/14']],
    nearMisses: ['6/7 ÷ 2/3'],
  },
  {
    id: 'product-keeps-a-common-bottom',
    picture: 'area-grid',
    belief: 'Multiplying fractions needs a common bottom, which then stays the same.',
    symptom: 'Multiplies the numerators of two fractions, but keeps the denominator the same.',
    step: 'Use a common bottom, and multiply only the tops.',
    feedback:
      'Keeping the bottom is for adding. A part of a part makes smaller pieces, so the bottoms are multiplied too.',
    teacherNote: 'Find half of a half by folding, and count the pieces in the whole.',
    rules: [
      onNumberFractions('×', ({ a, b, c, d }) => overCommonBottom(a, b, c, d)),
      onNumberFractions(
        '÷',
        ({ a, b, c, d }) =>
          b === c &&
          stage(
            overCommonBottom(a, b, d, c),
            'Turn the second one over, then multiply only the tops.',
          ),
      ),
    ],
    ask: (random) => {
      const bottom = random.pick([5, 7, 9]);
      return workOut(`${properFraction(random, [bottom])} × ${properFraction(random, [bottom])}`);
    },
    examples: [
      ['2/7 × 3/7', '6/7'],
      ['2/5 ÷ 5/7', '14/5'],
    ],
    nearMisses: ['2/7 + 3/7'],
    frequency: 'common',
  },
  {
    id: 'product-adds-the-bottoms',
    picture: 'area-grid',
    belief: 'To multiply fractions, you multiply the tops and add the bottoms.',
    symptom: 'Multiplies the numerators of two fractions, but adds the denominators.',
    step: 'Multiply the tops, and add the bottoms.',
    feedback: 'Cutting each of 3 pieces into 4 makes 12 pieces, not 7. The bottoms are multiplied.',
    teacherNote: 'Cut a rectangle into eighths one way and thirds the other, and count the cells.',
    rules: onFractions('×', ({ a, b, c, d }) => maths`(${a} × ${c})/(${b} + ${d})`),
    ask: twoFractions('×'),
    examples: [['1/7 × 1/4', '1/11']],
    nearMisses: ['1/2 × 3/2'],
  },
  {
    id: 'product-adds-the-tops',
    picture: 'area-grid',
    belief: 'When multiplying fractions, the tops are added.',
    symptom: 'Multiplies the denominators of two fractions, but adds the numerators.',
    step: 'Add the tops.',
    feedback: 'Both the tops and the bottoms are multiplied. Take care with ones: 1 × 1 is 1.',
    teacherNote: 'On an area model, count the cells that are shaded both ways.',
    rules: onFractions('×', ({ a, b, c, d }) => [
      maths`(${a} + ${c})/(${b} × ${d})`,
      maths`(${a} + ${c})/(${b} + ${d})`,
    ]),
    ask: twoFractions('×'),
    examples: [['4/7 × 2/5', '6/35']],
    nearMisses: ['6/7 + 2/3'],
  },
  {
    id: 'divides-without-flipping',
    picture: 'fraction-bars',
    belief: 'To divide with fractions, you change the sign to × and turn nothing over.',
    symptom: 'Divides by a fraction by multiplying, without using the reciprocal.',
    step: 'Multiply the two as they are.',
    feedback:
      'Dividing by a number is multiplying by its reciprocal. The second number has to be turned over.',
    teacherNote: 'Ask how many quarters fit into 2, before giving any rule.',
    rules: [
      onDivision((left, right) => maths`${left} × ${right}`),
      on(
        combineFractions,
        ({ operator, a, b, c, d }) => operator === '÷' && maths`(${a} × ${c})/(${b} × ${d})`,
      ),
    ],
    ask: twoFractions('÷'),
    examples: [
      ['2/3 ÷ 1/4', '2/12'],
      ['2/5 ÷ 3', '6/5'],
    ],
    nearMisses: ['2/3 × 1/4'],
    frequency: 'common',
  },
  {
    id: 'flips-the-first-fraction',
    picture: 'fraction-bars',
    belief: 'To divide fractions, you turn the first one over and multiply.',
    symptom: 'Divides fractions with the reciprocal of the first fraction, the dividend.',
    step: 'Turn the first one over, and multiply.',
    feedback:
      'The first number is what you have, so it stays. Turn over the number that you are dividing by.',
    teacherNote: 'Link ÷ 2 with × 1/2, where it is plain that the divisor is what changes.',
    rules: [onDivision((left, right) => maths`${flipped(left)} × ${right}`)],
    ask: twoFractions('÷'),
    examples: [['2/3 ÷ 3/8', '9/16']],
    nearMisses: ['2/3 ÷ 4/6'],
    frequency: 'common',
    sameAs: { mae: 'MaE15' },
  },
  {
    id: 'flips-both-fractions',
    picture: 'fraction-bars',
    belief: 'To divide fractions, you turn both over and multiply.',
    symptom: 'Divides fractions with the reciprocals of both.',
    step: 'Turn both over, and multiply.',
    feedback:
      'Only the number that you are dividing by is turned over. The first one stays as it is.',
    teacherNote: 'Check each division by multiplying the answer by the divisor.',
    rules: [onDivision((left, right) => maths`${flipped(left)} × ${flipped(right)}`)],
    ask: twoFractions('÷'),
    examples: [['2/3 ÷ 1/4', '12/2']],
    nearMisses: ['1 ÷ 1/4'],
  },
  {
    id: 'whole-divides-top-and-bottom',
    picture: 'fraction-bars',
    belief: 'To divide a fraction by a whole number, you do the same to its top and its bottom.',
    symptom:
      'Shares a fraction by an integer, and shrinks its denominator along with its numerator.',
    step: 'Do the same to the top and the bottom.',
    feedback:
      'That makes an equal fraction, not a smaller one. Divide only the top, or multiply only the bottom.',
    teacherNote: 'Share four tenths between two people, and note that the pieces are still tenths.',
    rules: [
      on(divide, ({ left, right }) => {
        if (left.form !== 'fraction' || right.form !== 'whole' || right.top < 2n) return null;
        const goesIn = gcd(left.top, left.bottom) % right.top === 0n;
        const change = (part: bigint) => operation(whole(part), goesIn ? '÷' : '×', right.expr);
        return fraction(change(left.top), change(left.bottom));
      }),
    ],
    ask: (random) => workOut(`${properFraction(random)} ÷ ${random.int(2, 5)}`),
    examples: [
      ['4/10 ÷ 2', '2/5'],
      ['2/5 ÷ 3', '6/15'],
    ],
    nearMisses: ['4/10 ÷ 1'],
  },
  {
    id: 'finds-only-one-part',
    picture: 'ratio-bars',
    belief: 'A fraction of an amount is the amount divided by the bottom.',
    symptom: 'Finds just the unit fraction of an amount, and forgets to multiply by the numerator.',
    step: 'Divide by the bottom, and stop.',
    feedback:
      'Dividing by the bottom finds one part. The top says how many of those parts you need.',
    teacherNote:
      'Draw the bar, fill in every part, and ring the number of parts that is asked for.',
    rules: [
      on(partOf, ({ left, right }) => left.form === 'fraction' && maths`${right} ÷ ${left.bottom}`),
    ],
    ask: ofAmount,
    examples: [['3/4 of 24', '6']],
    nearMisses: ['1/5 of 30'],
  },
  {
    id: 'fraction-of-upside-down',
    picture: 'ratio-bars',
    belief: 'To find a fraction of an amount, you divide by the top and multiply by the bottom.',
    symptom:
      'Finds a fraction of an amount by dividing by the numerator and multiplying by the denominator.',
    step: 'Divide by the top, and multiply by the bottom.',
    feedback:
      'The bottom says how many equal parts to cut the amount into. The top says how many to take.',
    teacherNote: 'Ask whether three fifths of an amount can be more than the amount.',
    rules: [
      on(
        partOf,
        ({ left, right }) =>
          left.form === 'fraction' && maths`${right} ÷ ${left.top} × ${left.bottom}`,
      ),
    ],
    ask: ofAmount,
    examples: [['3/4 of 24', '32']],
    nearMisses: ['5/5 of 30'],
  },
  {
    id: 'divides-top-and-multiplies-bottom',
    picture: 'fraction-bars',
    belief:
      'To divide a fraction by a whole number, you divide its top and also multiply its bottom.',
    symptom: 'Uses both ways of dividing a fraction by an integer at once.',
    step: 'Divide the top, and multiply the bottom.',
    feedback: 'Either change divides the fraction by itself. Doing both divides it twice.',
    teacherNote:
      'Halve 4/5 of a strip by taking half of the pieces, and again by cutting each piece in two.',
    rules: [
      on(
        divide,
        ({ left, right }) =>
          left.form === 'fraction' &&
          right.form === 'whole' &&
          right.top > 1n &&
          left.top % right.top === 0n &&
          maths`(${left.top} ÷ ${right})/(${left.bottom} × ${right})`,
      ),
    ],
    ask: (random) => workOut(`${2 * random.int(1, 4)}/${random.pick([9, 11, 13])} ÷ 2`),
    examples: [['6/7 ÷ 3', '2/21']],
    nearMisses: ['5/7 ÷ 3'],
    frequency: 'rare',
  },
  {
    id: 'fraction-of-means-off',
    picture: 'ratio-bars',
    belief: 'A fraction of an amount is what is left after that much has gone.',
    symptom: 'Finds the rest of an amount when asked for a fraction of it.',
    step: 'Take that fraction away from the amount.',
    feedback: '“Of” asks for the part itself. “Off” would ask for what is left.',
    teacherNote: 'Shade the fraction on a bar, and point to the part that the question asks for.',
    rules: [
      on(
        partOf,
        ({ left, right }) =>
          left.form === 'fraction' &&
          left.top < left.bottom &&
          maths`${right} - ${left} of ${right}`,
      ),
    ],
    ask: ofAmount,
    examples: [['2/7 of 28', '20']],
    nearMisses: ['1/2 of 28'],
    frequency: 'rare',
  },
];
