// Beliefs about factors, multiples and primes that show in what a student accepts or denies.
import {
  describeProperty,
  hasProperty,
  yesOrNo,
  type PropertyName,
} from '../../../maths/moves/number-properties';
import { findLcm } from '../../../maths/moves/statistics';
import { dividesTerm, testFactor } from '../../../maths/moves/verdicts';
import { maths } from '../../../maths/notation/template';
import { lcm } from '../../../maths/number/integers';
import { Rational } from '../../../maths/number/rational';
import { withCoefficient } from '../../../maths/value/term';
import { dispute, type Said } from '../disputes';
import { on, type Misconception } from '../misconception';
import { small } from '../questions';
import { onProperty } from './properties';

function has(n: number, name: PropertyName, ...of: number[]): Said {
  const property = { name, of: of.map(BigInt) };
  const words = describeProperty(property).replace(/^a (?=.* and )/, 'a common ');
  return [`${n} is ${words}`, { kind: 'has-property', n: BigInt(n), property, isDenied: false }];
}

export const DIVISIBILITY: Misconception[] = [
  {
    id: 'common-means-either',
    picture: 'hundred-square',
    belief: 'A common factor or multiple needs to fit only one of the numbers.',
    symptom: 'Accepts a factor or a multiple that fits one number or term, but not all of them.',
    step: 'It works for one of them, so it will do.',
    feedback: '“Common” means shared. It has to work for every one of the numbers.',
    teacherNote: 'Sort the factors of two numbers into a Venn diagram, and look at the overlap.',
    rules: [
      ...onProperty(['factor', 'multiple'], (n, { name, of }) =>
        of.some((one) => hasProperty(n, { name, of: [one] })),
      ),
      on(testFactor, ({ factor, terms }) =>
        yesOrNo(terms.some((term) => dividesTerm(factor, term))),
      ),
    ],
    ask: (random) => {
      const n = small(random);
      return dispute(random, [has(6 * n, 'multiple', 2, 3), has(6 * n + 2, 'multiple', 2, 3)]);
    },
    examples: [
      [
        'Ada says 12 is a common multiple of 4 and 6. Ben says 20 is a common multiple of 4 and 6. Who is correct?',
        'Both',
      ],
      [
        'Ada says 2 is a common factor of 4x and 6y. Ben says y is a common factor of 4x and 6y. Who is correct?',
        'Both',
      ],
    ],
    nearMisses: ['Ada says 12 is a multiple of 4. Ben says 20 is a multiple of 6. Who is correct?'],
    frequency: 'common',
  },
  {
    id: 'number-is-not-its-own-factor',
    belief: '1 and the number itself are not among a number’s factors.',
    symptom: 'Leaves a number out of its own factors or multiples.',
    step: 'Leave out 1 and the number itself.',
    feedback: 'Every number is 1 times itself, so both are factors.',
    teacherNote: 'List factors in pairs, always starting from 1.',
    rules: [
      ...onProperty(
        ['factor', 'multiple'],
        (n, property) => n > 1n && !property.of.includes(n) && hasProperty(n, property),
      ),
      on(findLcm, (data) => {
        const lowest = data.map(({ value }) => value.top).reduce(lcm);
        return data.some(({ value }) => value.is(lowest)) && maths`2 × ${lowest}`;
      }),
    ],
    ask: (random) => {
      const n = random.int(6, 30);
      return dispute(random, [has(n, 'factor', n), has(n + 1, 'factor', n)]);
    },
    examples: [
      ['Ada says 12 is a factor of 12. Ben says 4 is a factor of 12. Who is correct?', 'Only Ben'],
      ['Find the lowest common multiple of 3 and 6', '12'],
    ],
    nearMisses: ['Find the lowest common multiple of 4 and 6'],
  },
  {
    id: 'last-digit-tests-every-divisor',
    belief: 'The last digit of a number shows whether any number divides it.',
    symptom: 'Tests divisibility by 3, 4 or 8 from the final digit, as for 2 and 5.',
    step: 'Look only at the last digit.',
    feedback:
      'The last digit settles it only for 2, 5 and 10, because they go into ten. For other numbers, divide.',
    teacherNote:
      'List the multiples of 3 or 4, and look for numbers with the same last digit that are not in the list.',
    rules: [
      ...onProperty(['multiple'], (n, property) =>
        property.of.every((by) => (by < 10n && 10n % by !== 0n ? n % 10n : n) % by === 0n),
      ),
      on(testFactor, ({ factor, terms }) => {
        const lastDigits = terms.map((term) =>
          withCoefficient(term, Rational.of(term.coefficient.top % 10n)),
        );
        return lastDigits.every((term) => dividesTerm(factor, term)) && yesOrNo(true);
      }),
    ],
    ask: (random) => {
      const n = small(random);
      return dispute(random, [has(20 * n + 14, 'multiple', 4), has(20 * n + 8, 'multiple', 4)]);
    },
    examples: [
      ['Ada says 34 is a multiple of 4. Ben says 28 is a multiple of 4. Who is correct?', 'Both'],
    ],
    nearMisses: ['Ada says 35 is a multiple of 5. Ben says 28 is a multiple of 5. Who is correct?'],
  },
  {
    id: 'two-is-not-prime',
    picture: 'hundred-square',
    belief: 'No even number is prime, not even 2.',
    symptom: 'Leaves 2 out of the primes.',
    step: 'It is even, so it is not prime.',
    feedback:
      'A prime has exactly two factors. Count the factors, whether the number is odd or even.',
    teacherNote: 'List the factors of 2, 4 and 6, and count them.',
    rules: onProperty(['prime'], (n, property) => n !== 2n && hasProperty(n, property)),
    ask: (random) =>
      dispute(random, [has(2, 'prime'), has(random.pick([3, 5, 7, 11, 13, 17]), 'prime')]),
    examples: [['What is the smallest prime number?', '3']],
    nearMisses: ['Ada says 7 is a prime number. Ben says 4 is a prime number. Who is correct?'],
  },
  {
    id: 'swaps-odd-and-even',
    picture: 'hundred-square',
    belief: 'Odd numbers are the ones that can be halved exactly.',
    symptom: 'Calls even numbers odd, and odd numbers even.',
    step: 'Take odd for even.',
    feedback:
      'An even number splits into pairs with none left. An odd number leaves an odd one out.',
    teacherNote: 'Put counters into pairs, and look for the one left over.',
    rules: onProperty(['odd', 'even'], (n, property) => !hasProperty(n, property)),
    ask: (random) => {
      const n = random.int(10, 90);
      return dispute(random, [has(n, 'odd'), has(n + 1, 'odd')]);
    },
    examples: [
      ['Ada says 14 is an odd number. Ben says 15 is an odd number. Who is correct?', 'Only Ada'],
    ],
    nearMisses: ['Ada says 7 is a prime number. Ben says 4 is a prime number. Who is correct?'],
    frequency: 'rare',
  },
  {
    id: 'small-divisors-settle-a-prime',
    belief: 'A number is prime if 2, 3 and 5 do not divide it.',
    symptom: 'Accepts a multiple of 7 or 11 as a prime.',
    step: 'Try 2, 3 and 5, and stop.',
    feedback:
      'Larger primes can be factors too. Keep trying them until you pass the number’s square root.',
    teacherNote: 'Sieve a hundred square with 2, 3 and 5 only, and look at 49, 77 and 91.',
    rules: onProperty(
      ['prime'],
      (n, property) =>
        hasProperty(n, property) || (n > 1n && [2n, 3n, 5n].every((by) => n % by !== 0n)),
    ),
    ask: (random) =>
      dispute(random, [
        has(7 * random.pick([7, 11, 13, 17]), 'prime'),
        has(random.pick([13, 29, 41]), 'prime'),
      ]),
    examples: [
      ['Ada says 91 is a prime number. Ben says 13 is a prime number. Who is correct?', 'Both'],
    ],
    nearMisses: ['Ada says 15 is a prime number. Ben says 13 is a prime number. Who is correct?'],
  },
  {
    id: 'any-number-is-a-square',
    picture: 'hundred-square',
    belief: 'A square number is any number that can be squared.',
    symptom: 'Calls a number a square or a cube because it can be raised to that power.',
    step: 'It can be squared or cubed, so it counts.',
    feedback:
      'A square number is the result of squaring a whole number. Look for the number that it came from.',
    teacherNote: 'Try to arrange 10 counters, and then 9, as a full square.',
    rules: onProperty(['square', 'cube'], () => true),
    ask: (random) => {
      const square = small(random) ** 2;
      return dispute(random, [has(square, 'square'), has(square + 1, 'square')]);
    },
    examples: [
      ['Ada says 17 is a square number. Ben says 25 is a square number. Who is correct?', 'Both'],
    ],
    nearMisses: ['Ada says 16 is a square number. Ben says 25 is a square number. Who is correct?'],
    frequency: 'rare',
  },
];
