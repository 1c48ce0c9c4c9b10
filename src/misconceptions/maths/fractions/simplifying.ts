import { findReciprocal, simplifyFraction } from '../../../maths/moves/conversions';
import { simplifyRatio } from '../../../maths/moves/proportion';
import {
  mixed,
  opposite,
  phrase,
  ratio,
  simplest,
  whole,
  wholeFraction,
} from '../../../maths/notation/build';
import { maths } from '../../../maths/notation/template';
import { factorsOf, gcd } from '../../../maths/number/integers';
import { Rational } from '../../../maths/number/rational';
import { exprFrom } from '../from-notation';
import { ending, on, type Ask, type Misconception } from '../misconception';
import { simplify } from '../posing';
import { fractionParts } from '../questions';

const toSimplify: Ask = (random) => {
  const [top, bottom] = fractionParts(random, [3, 4, 5, 7]);
  const common = random.pick([4, 6, 8, 9]);
  return simplify(`${top * common}/${bottom * common}`);
};

export const SIMPLIFYING_FRACTIONS: Misconception[] = [
  {
    id: 'simplifies-only-one-part',
    picture: 'fraction-bars',
    belief: 'A fraction can be simplified by dividing just its top, or just its bottom.',
    symptom: 'Simplifies a fraction by dividing only the numerator or only the denominator.',
    step: 'Divide one of the two numbers.',
    feedback:
      'That changes the value. The top and the bottom must both be divided by the same number.',
    teacherNote: 'Shade the fraction before and after, and see whether it is the same amount.',
    rules: [
      on(simplifyFraction, ({ form, top, bottom }) => {
        const common = gcd(top, bottom);
        return (
          form === 'fraction' && [
            wholeFraction(top / common, bottom),
            wholeFraction(top, bottom / common),
          ]
        );
      }),
    ],
    ask: toSimplify,
    examples: [['Simplify 6/8', '3/8']],
    nearMisses: ['Simplify 3/8'],
    sameAs: { mae: 'MaE07' },
  },
  {
    id: 'simplifies-by-different-numbers',
    picture: 'fraction-bars',
    belief: 'The top and the bottom can each be divided by whatever goes into it.',
    symptom:
      'Simplifies a fraction by dividing the numerator and the denominator by different numbers.',
    step: 'Divide each by its own smallest factor.',
    feedback:
      'Dividing by different numbers changes the value. Find one number that goes into both.',
    teacherNote: 'Have the common factor written on both arrows, and check by scaling back up.',
    rules: [
      on(simplifyFraction, ({ form, top, bottom }) => {
        const [a = 1n, b = 1n] = [top, bottom].map((part) => factorsOf(part)[1]);
        return form === 'fraction' && a !== b && maths`(${top} ÷ ${a})/(${bottom} ÷ ${b})`;
      }),
    ],
    ask: (random) => {
      const common = random.pick([3, 5]);
      return simplify(`${common * random.pick([3, 5, 7])}/${common * random.pick([8, 16, 4])}`);
    },
    examples: [['Simplify 9/12', '3/6']],
    nearMisses: ['Simplify 6/8'],
    sameAs: { mae: 'MaE06' },
  },
  {
    id: 'stops-simplifying-early',
    picture: 'fraction-bars',
    belief:
      'A fraction or ratio is in its simplest form once it has been divided by any common factor.',
    symptom: 'Cancels a fraction once, and leaves a common factor still in it.',
    step: 'Divide by one common factor, and stop.',
    feedback:
      'Keep going until only 1 goes into both numbers. Dividing by the highest common factor does it in one step.',
    teacherNote: 'End every simplification by asking whether the two numbers still share a factor.',
    rules: [
      on(simplifyFraction, ({ form, top, bottom }) => {
        const partial = factorsOf(gcd(top, bottom)).slice(1, -1).slice(0, 12);
        return (
          form === 'fraction' &&
          partial.map((factor) => wholeFraction(top / factor, bottom / factor))
        );
      }),
      on(simplifyRatio, (parts) => {
        if (parts.some(({ form }) => form !== 'whole')) return null;
        const partial = factorsOf(parts.map(({ top }) => top).reduce(gcd))
          .slice(1, -1)
          .slice(0, 12);
        return partial.map((factor) => ratio(parts.map(({ top }) => whole(top / factor))));
      }),
    ],
    ask: toSimplify,
    examples: [
      ['Simplify 18/30', '9/15'],
      ['Simplify the ratio 18:12', '9 : 6'],
    ],
    nearMisses: ['Simplify 6/10'],
    formOnly: true,
  },
  {
    id: 'reciprocal-is-the-negative',
    belief: 'Finding the reciprocal of a number changes its sign.',
    symptom: 'Confuses the reciprocal with the negative of a number.',
    step: 'Change the sign.',
    feedback:
      'A number times its reciprocal makes 1, so the two have the same sign. Just turn the fraction over.',
    teacherNote:
      'Look for pairs that multiply to give 1, and contrast them with pairs that add to give 0.',
    rules: [
      on(findReciprocal, ({ expr, top, bottom }) => [
        opposite(expr),
        simplest(Rational.of(-bottom, top)),
      ]),
    ],
    ask: (random) => {
      const number = random.int(2, 20);
      return {
        question: `Find the reciprocal of ${number}`,
        task: { goal: { kind: 'reciprocal', expr: exprFrom(number) } },
      };
    },
    examples: [['Find the reciprocal of 7', '-7']],
    nearMisses: ['-1 ÷ 7'],
  },
  {
    id: 'simplifying-divides-the-wholes',
    picture: 'fraction-bars',
    belief: 'To simplify a mixed number, you divide its whole number along with the fraction.',
    symptom: 'Cancels the integer part of a mixed number as well.',
    step: 'Divide all three numbers.',
    feedback: 'Only the fraction is written in a new way. The number of wholes does not change.',
    teacherNote: 'Draw the mixed number before and after, and count the wholes.',
    rules: [
      on(simplifyFraction, ({ expr }) => {
        if (expr.kind !== 'mixed') return null;
        const common = gcd(expr.top, expr.bottom);
        const shared = gcd(common, expr.whole);
        return shared > 1n && mixed(expr.whole / shared, expr.top / common, expr.bottom / common);
      }),
    ],
    ask: (random) => simplify(`${2 * random.int(2, 4)} 2/${2 * random.int(3, 7)}`),
    examples: [['Simplify 4 2/10', '2 1/5']],
    nearMisses: ['Simplify 3 2/10'],
  },
  {
    id: 'misses-the-common-factor',
    belief: 'A fraction is already simplest unless a factor of both parts is plain to see.',
    symptom: 'Says that a fraction will not cancel when it does.',
    step: 'Nothing goes into both, so leave it.',
    feedback:
      'Try the primes in turn: 2, 3, 5, 7. Any one that divides the top and the bottom will simplify it.',
    teacherNote: 'List the factors of the top and the bottom side by side.',
    rules: [
      on(
        simplifyFraction,
        ({ top, bottom }) => gcd(top, bottom) > 1n && ending(phrase('cannot be simplified')),
      ),
    ],
    ask: toSimplify,
    examples: [['Simplify 21/35', 'cannot be simplified']],
    nearMisses: ['Simplify 8/35'],
    frequency: 'rare',
  },
];
