import { commonMultiple, findCommonFactor, findCommonMultiple } from '../../../maths/moves/algebra';
import { findHcf, findLcm, totalExpr, type Data } from '../../../maths/moves/statistics';
import { productOf, whole } from '../../../maths/notation/build';
import { gcd, lcm } from '../../../maths/number/integers';
import { commonFactor } from '../../../maths/value/polynomial';
import { withCoefficient } from '../../../maths/value/term';
import { termExpr } from '../../../maths/value/written-term';
import { exprFrom } from '../from-notation';
import { on, type Ask, type Misconception } from '../misconception';
import { withStatistic } from '../posing';

function tops(data: Data): bigint[] {
  return data.map(({ value }) => value.top);
}

const NAMES = { hcf: 'highest common factor', lcm: 'lowest common multiple' };

function withCommonFactor(wanted: keyof typeof NAMES): Ask {
  return (random) => {
    const common = random.int(2, 6);
    const [a = 2, b = 3] = random.shuffle([2, 3, 5, 7]);
    const pair = [a * common, b * common];
    return withStatistic(`Find the ${NAMES[wanted]} of ${pair.join(' and ')}`, wanted, pair);
  };
}

export const FACTORS: Misconception[] = [
  {
    id: 'swaps-factors-and-multiples',
    belief:
      'Factors are the big numbers in a times table, and multiples are the small ones that go in.',
    symptom: 'Confuses the highest common factor (HCF) with the lowest common multiple (LCM).',
    step: 'Look in the other list.',
    feedback:
      'Factors divide into a number, so they are never bigger than it. Multiples are its times table.',
    teacherNote: 'List the factors and the multiples of both numbers, and ask which list can end.',
    rules: [
      on(findHcf, (data) => whole(tops(data).reduce(lcm))),
      on(findLcm, (data) => whole(tops(data).reduce(gcd))),
      on(findCommonFactor, (terms) => termExpr(commonMultiple(terms))),
      on(findCommonMultiple, (terms) => termExpr(commonFactor(terms))),
    ],
    ask: withCommonFactor('hcf'),
    examples: [
      ['Find the highest common factor of 12 and 18', '36'],
      ['Find the lowest common multiple of 8 and 12', '4'],
    ],
    nearMisses: ['Find the highest common factor of 12 and 12'],
  },
  {
    id: 'common-factor-takes-the-highest-power',
    belief: 'The highest common factor has the highest power of each letter.',
    symptom: 'Takes the highest power of a variable for the common factor of algebraic terms.',
    step: 'Take the highest power of each letter.',
    feedback: 'A common factor must divide every term, so it can have only the lowest power.',
    teacherNote: 'Write each term out as a product, and ring what they all have.',
    rules: [
      on(findCommonFactor, (terms) =>
        termExpr(withCoefficient(commonMultiple(terms), commonFactor(terms).coefficient)),
      ),
    ],
    ask: (random) => {
      const common = random.int(2, 6);
      const terms = [`${2 * common}x^${random.int(2, 3)}`, `${3 * common}x^${random.int(4, 6)}`];
      return {
        question: `Find the ${NAMES.hcf} of ${terms.join(' and ')}`,
        task: { goal: { kind: 'statistic', statistic: 'hcf', data: terms.map(exprFrom) } },
      };
    },
    examples: [['Find the highest common factor of 8x^2 and 12x^5', '4x^5']],
    nearMisses: ['Find the highest common factor of 8x^2 and 12x^2'],
  },
  {
    id: 'lowest-multiple-is-the-product',
    belief: 'The lowest common multiple is always the numbers multiplied together.',
    symptom: 'Multiplies the numbers, finding a common multiple that is not the lowest.',
    step: 'Multiply the numbers.',
    feedback:
      'That gives a common multiple, but there is a smaller one when the numbers share a factor. List the multiples of the larger number, and test each.',
    teacherNote:
      'List multiples for pairs that share a factor, such as 8 and 12, and for pairs that do not.',
    rules: [
      on(findLcm, (data) =>
        productOf(
          data.map(({ expr }) => expr),
          '×',
        ),
      ),
    ],
    ask: withCommonFactor('lcm'),
    examples: [['Find the lowest common multiple of 8 and 12', '96']],
    nearMisses: ['Find the lowest common multiple of 6 and 7'],
  },
  {
    id: 'lowest-multiple-is-the-sum',
    belief: 'The lowest common multiple of two numbers is their sum.',
    symptom: 'Adds numbers to find a multiple of both.',
    step: 'Add the numbers.',
    feedback:
      'A common multiple is in the times table of each number. Check that each one divides your answer.',
    teacherNote: 'List both times tables, and ring the first number that is in both.',
    rules: [on(findLcm, totalExpr)],
    ask: withCommonFactor('lcm'),
    examples: [['Find the lowest common multiple of 4 and 9', '13']],
    nearMisses: ['Find the highest common factor of 4 and 6'],
    frequency: 'rare',
  },
  {
    id: 'one-is-the-lowest-multiple',
    belief: 'The lowest common multiple of any numbers is 1.',
    symptom: 'Gives the smallest shared factor for a lowest common multiple.',
    step: '1 goes into them all, and nothing is lower.',
    feedback:
      '1 is a factor of every number. A multiple is at least as large as the number itself.',
    teacherNote: 'Write factors to the left of each number, and multiples to the right.',
    rules: [on(findLcm, () => whole(1n))],
    ask: withCommonFactor('lcm'),
    examples: [['Find the lowest common multiple of 6 and 10', '1']],
    nearMisses: ['Find the highest common factor of 6 and 10'],
  },
];
