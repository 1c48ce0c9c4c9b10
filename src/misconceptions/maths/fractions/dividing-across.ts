// Dividing the tops, by students who do not turn a fraction over.
import { stage } from '../../../maths/moves/move';
import { decimal, fraction, mixed, whole } from '../../../maths/notation/build';
import { maths } from '../../../maths/notation/template';
import type { Expr } from '../../../maths/notation/tree';
import { placesNeeded, truncateTo } from '../../../maths/number/decimal';
import { lcm } from '../../../maths/number/integers';
import { Rational } from '../../../maths/number/rational';
import type { Misconception } from '../misconception';
import { workOut } from '../posing';
import { onNumberFractions } from '../shapes';

const TENTH = Rational.of(1n, 10n);

/** What a student writes for one whole number divided by another, when it has to fit in a fraction. */
function roughQuotients(a: bigint, b: bigint): Expr[] {
  if (a <= 0n || b <= 0n) return [];
  if (a % b === 0n) return [maths`${a} ÷ ${b}`];
  const [smaller, larger] = a < b ? [a, b] : [b, a];
  const exact = Rational.of(a, b);
  const cut = truncateTo(exact, TENTH);
  const decimals = placesNeeded(exact) === 2 ? [cut, exact] : [cut];
  return [whole(larger / smaller), ...decimals.map((value) => decimal(value))];
}

export const DIVIDING_ACROSS: Misconception[] = [
  {
    id: 'quotient-keeps-a-common-bottom',
    picture: 'fraction-bars',
    belief: 'Dividing fractions needs a common bottom, which then stays the same.',
    symptom:
      'Divides the numerators of two fractions, but carries their shared denominator into the answer.',
    step: 'Use a common bottom, and divide only the tops.',
    feedback:
      'Keeping the bottom is for adding. Dividing asks how many times one fits into the other, and that is not a number of those pieces.',
    teacherNote:
      'Ask how many pieces of 2/7 can be cut from 6/7, and whether that is 3 pieces or 3 sevenths.',
    rules: [
      onNumberFractions('÷', ({ a, b, c, d }) => {
        const bottom = lcm(b, d);
        const [first, second] = [(a * bottom) / b, (c * bottom) / d];
        const quotients = roughQuotients(first, second).map((top) => maths`${top}/${bottom}`);
        if (quotients.length < 2) return quotients;
        const rough = quotients.map((one) =>
          stage(one, 'Keep a common bottom, and divide the tops as nearly as they go.'),
        );
        if (first < second) return rough;
        const withRemainder = mixed(first / second, first % second, bottom);
        return [
          ...rough,
          stage(withRemainder, 'Divide the tops, and put the remainder over the common bottom.'),
        ];
      }),
    ],
    ask: (random) => {
      const [bottom, top] = [random.pick([11, 13, 17]), random.int(1, 3)];
      return workOut(`${top * random.int(2, 3)}/${bottom} ÷ ${top}/${bottom}`);
    },
    examples: [
      ['6/7 ÷ 2/7', '3/7'],
      ['3/4 ÷ 1/3', '2/12'],
      ['3/4 ÷ 1/3', '2 1/12'],
      ['5/7 ÷ 2/7', '2.5/7'],
    ],
    nearMisses: ['6/7 - 2/7'],
    frequency: 'common',
  },
  {
    id: 'divides-across-roughly',
    picture: 'fraction-bars',
    belief: 'To divide fractions, you divide the tops and the bottoms as nearly as they go.',
    symptom:
      'Divides numerator by numerator and denominator by denominator, and throws away the remainders.',
    step: 'Divide the tops and the bottoms, and drop what is left over.',
    feedback:
      'Dividing straight across works only when nothing is left over. Multiplying by the reciprocal of the second fraction always works.',
    teacherNote:
      'Compare 6/35 ÷ 2/5, where dividing across is exact, with one where it is not, and check each by multiplying back.',
    rules: [
      onNumberFractions('÷', ({ a, b, c, d }) => {
        if (c === 0n) return null;
        const bottoms = roughQuotients(b, d);
        const across = roughQuotients(a, c).flatMap((top) =>
          bottoms.map((bottom) => fraction(top, bottom)),
        );
        const goesExactly = a % c === 0n && b % d === 0n;
        const matched =
          b === d || goesExactly ? [] : roughQuotients(a * d, c * b).map((top) => maths`${top}/1`);
        return [
          ...across,
          ...matched.map((one) =>
            stage(one, 'Match the bottoms, divide across, and drop what is left over.'),
          ),
        ];
      }),
    ],
    ask: (random) =>
      workOut(
        `${random.pick([5, 7])}/${random.pick([9, 11, 13])} ÷ ${random.pick(['2/3', '3/4', '2/5'])}`,
      ),
    examples: [
      ['7/9 ÷ 3/4', '2/2'],
      ['5/7 ÷ 2/3', '2.5/2'],
    ],
    nearMisses: ['6/35 ÷ 2/5'],
  },
];
