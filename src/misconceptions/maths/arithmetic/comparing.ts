import { compareNumbers, orderOf, sizeOfNumber } from '../../../maths/moves/comparing';
import type { Phrase } from '../../../maths/notation/tree';
import { problem } from '../../../maths/task/task';
import { asTimesPowerOfTen } from '../../../maths/value/form';
import { asQuantity, type Quantity } from '../../../maths/value/quantity';
import { exprFrom } from '../from-notation';
import { on, type Ask, type Misconception, type Posed, type Rule } from '../misconception';
import { decimalNumber, different, properFraction, small } from '../questions';
import { areWhole, isPlain, partsOf } from '../shapes';

function sign(left: string, right: string): Posed {
  return {
    question: `Which sign goes in the box? ${left} □ ${right}`,
    task: problem('compare', { left: exprFrom(left), right: exprFrom(right) }),
  };
}
const orderOfWhole = (a: bigint, b: bigint) => orderOf(Number(a - b));

/** A rule for two numbers that are each written as one number. */
function onNumbers(rule: (a: Quantity, b: Quantity) => Phrase | false): Rule {
  return on(compareNumbers, ({ left, right }) => {
    const [a, b] = [asQuantity(left), asQuantity(right)];
    return a && b && rule(a, b);
  });
}

const shareWholePart = (a: Quantity, b: Quantity) =>
  isPlain(a) && isPlain(b) && a.value.wholePart === b.value.wholePart && a.places !== b.places;
const areFractions = (a: Quantity, b: Quantity) =>
  a.form === 'fraction' && b.form === 'fraction' && a.bottom !== b.bottom;
const decimals: Ask = (random) => sign(`0.${small(random)}`, decimalNumber(random, 2, 0, 0));
const fractions: Ask = (random) =>
  sign(properFraction(random), properFraction(random, [11, 12, 20]));

export const COMPARING: Misconception[] = [
  {
    id: 'longer-decimal-is-larger',
    picture: 'place-value',
    belief: 'A decimal with more digits is a larger number.',
    symptom: 'Takes the decimal with more digits as greater, regardless of place value.',
    step: 'Compare the digits after the point as whole numbers.',
    feedback:
      'Compare one column at a time, starting with the tenths. 0.6 has more tenths than 0.45, so it is larger.',
    teacherNote:
      'Shade both decimals on hundred squares, and pad them with zeros to the same length.',
    rules: [
      onNumbers(
        (a, b) =>
          shareWholePart(a, b) &&
          orderOfWhole(BigInt(partsOf(a)[1] || 0), BigInt(partsOf(b)[1] || 0)),
      ),
    ],
    ask: decimals,
    examples: [['Which sign goes in the box? 0.6 □ 0.45', '<']],
    nearMisses: ['Which sign goes in the box? 0.6 □ 0.75'],
    frequency: 'common',
    sameAs: { mae: 'MaE05' },
  },
  {
    id: 'shorter-decimal-is-larger',
    picture: 'place-value',
    belief: 'A decimal with fewer places is larger, because tenths are bigger than hundredths.',
    symptom: 'Takes the decimal with fewer decimal places as greater.',
    step: 'Choose the decimal with fewer places.',
    feedback:
      'The extra places add a little more. 0.75 has seven tenths and a bit, so it is larger than 0.6.',
    teacherNote: 'Place both numbers on a number line that is marked in tenths.',
    rules: [onNumbers((a, b) => shareWholePart(a, b) && orderOf(b.places - a.places))],
    ask: decimals,
    examples: [['Which sign goes in the box? 0.6 □ 0.75', '>']],
    nearMisses: ['Which sign goes in the box? 0.6 □ 0.45'],
  },
  {
    id: 'negatives-are-ordered-by-size',
    picture: 'number-line',
    belief: 'Of two negative numbers, the one with the larger digits is greater.',
    symptom: 'Takes the negative number with the larger absolute value as greater.',
    step: 'Compare them without their minus signs.',
    feedback: 'The further below zero a number is, the smaller it is. −12 is colder than −9.',
    teacherNote: 'Use a vertical number line or a thermometer, and say “higher” and “lower”.',
    rules: [
      onNumbers(
        (a, b) =>
          (a.value.isNegative || b.value.isNegative) &&
          orderOf(a.value.abs().compare(b.value.abs())),
      ),
    ],
    ask: (random) =>
      sign(...(different(random, 2, 2, 20).map((size) => `-${size}`) as [string, string])),
    examples: [['Which sign goes in the box? -12 □ -9', '>']],
    nearMisses: ['Which sign goes in the box? 12 □ 9'],
    frequency: 'common',
  },
  {
    id: 'larger-bottom-is-larger-fraction',
    picture: 'fraction-bars',
    belief: 'A fraction with a larger denominator is larger.',
    symptom: 'Takes the fraction with the larger denominator as greater.',
    step: 'Compare the denominators.',
    feedback:
      'A larger denominator cuts the whole into more pieces, so each piece is smaller. Give them the same denominator to compare.',
    teacherNote:
      'Fold equal strips into thirds and eighths, and ask which piece pupils would rather have.',
    rules: [onNumbers((a, b) => areFractions(a, b) && orderOfWhole(a.bottom, b.bottom))],
    ask: fractions,
    examples: [['Which sign goes in the box? 1/5 □ 1/3', '>']],
    nearMisses: ['Which sign goes in the box? 1/5 □ 3/5'],
    frequency: 'common',
  },
  {
    id: 'larger-top-is-larger-fraction',
    picture: 'fraction-bars',
    belief: 'A fraction with a larger numerator is larger, whatever its denominator.',
    symptom: 'Compares fractions by their numerators, without finding a common denominator.',
    step: 'Compare the numerators.',
    feedback:
      'The pieces are different sizes, so counting them is not enough. Give the fractions the same denominator first.',
    teacherNote: 'Compare each fraction with one half before using a common denominator.',
    rules: [onNumbers((a, b) => areFractions(a, b) && orderOfWhole(a.top, b.top))],
    ask: fractions,
    examples: [['Which sign goes in the box? 3/4 □ 5/12', '<']],
    nearMisses: ['Which sign goes in the box? 1/5 □ 3/5'],
  },
  {
    id: 'first-digit-decides',
    picture: 'place-value',
    belief: 'The number that starts with the larger digit is the larger number.',
    symptom: 'Orders numbers by their first digits, ignoring place value or the power of 10.',
    step: 'Compare the first digits, whatever their columns.',
    feedback:
      'Check which column each first digit is in. A number with more whole-number digits, or a higher power of ten, is larger.',
    teacherNote: 'Line the numbers up in a place-value grid before comparing them.',
    rules: [
      onNumbers(
        (a, b) =>
          areWhole({ left: a, right: b }) && orderOf(String(a.top).localeCompare(String(b.top))),
      ),
      on(compareNumbers, ({ left, right }) => {
        const [a, b] = [asTimesPowerOfTen(left), asTimesPowerOfTen(right)];
        return a && b && orderOf(a.value.compare(b.value));
      }),
    ],
    ask: (random) => sign(`${random.int(500, 999)}`, `${random.int(1000, 4999)}`),
    examples: [
      ['Which sign goes in the box? 725 □ 2705', '>'],
      ['Which sign goes in the box? 9.3 × 10^5 □ 2.3 × 10^6', '>'],
    ],
    nearMisses: ['Which sign goes in the box? 725 □ 270'],
  },
  {
    id: 'inequality-signs-are-swapped',
    picture: 'number-line',
    belief: 'The sign < means “is greater than”, and > means “is less than”.',
    symptom: 'Confuses the symbols for greater than and less than.',
    step: 'Point the sign the other way.',
    feedback:
      'The wide end of the sign is beside the larger number, and the point is beside the smaller.',
    teacherNote:
      'Stack cubes at each end of two straws, and read every statement aloud from left to right.',
    rules: [
      on(compareNumbers, ({ left, right }) =>
        orderOf(sizeOfNumber(right).compare(sizeOfNumber(left))),
      ),
    ],
    ask: (random) => sign(`${random.int(10, 49)}`, `${random.int(50, 99)}`),
    examples: [['Which sign goes in the box? 34 □ 71', '>']],
    nearMisses: ['Which sign goes in the box? 1/2 □ 0.5'],
    frequency: 'rare',
  },
  {
    id: 'fractions-compare-by-their-gaps',
    picture: 'fraction-bars',
    belief: 'The fraction with the smaller gap between its top and bottom is the larger.',
    symptom: 'Compares fractions by how many pieces each is short of a whole.',
    step: 'Compare the gaps between top and bottom.',
    feedback: 'The missing pieces are different sizes, so counting them is not enough.',
    teacherNote: 'Shade 2/3 and 7/8 on equal strips, and compare the pieces that are missing.',
    rules: [
      onNumbers((a, b) => areFractions(a, b) && orderOfWhole(b.bottom - b.top, a.bottom - a.top)),
    ],
    ask: fractions,
    examples: [['Which sign goes in the box? 2/3 □ 7/8', '=']],
    nearMisses: ['Which sign goes in the box? 2/7 □ 3/7'],
  },
];
