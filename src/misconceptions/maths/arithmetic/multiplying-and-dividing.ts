import { divide, multiply, type Pair } from '../../../maths/moves/arithmetic';
import { sumOf, whole } from '../../../maths/notation/build';
import { maths } from '../../../maths/notation/template';
import { on, type Misconception } from '../misconception';
import { workOut, workOutAsDecimal } from '../posing';
import { small, wholeNumbers } from '../questions';
import { arePlain, areWhole, eitherWay, spelt } from '../shapes';
import { byColumns, digitsOf, withoutCarries } from './columns';

function isShortDivision(pair: Pair): boolean {
  const { left, right } = pair;
  return areWhole(pair) && left.top > 9n && right.top > 1n && right.top < 10n;
}

export const MULTIPLYING_AND_DIVIDING: Misconception[] = [
  {
    id: 'drops-the-carry-when-multiplying',
    picture: 'area-grid',
    belief: 'When multiplying a digit at a time, only the last digit of each product is kept.',
    symptom: 'Forgets to add the carried tens in a column multiplication.',
    step: 'Multiply each digit, and carry nothing.',
    feedback: '7 × 3 is 21: that is 1 in this column, and 2 more to add in the next.',
    teacherNote:
      'Set the grid method beside the column method, and find each carried ten in the grid.',
    rules: [
      on(
        multiply,
        eitherWay((long, short) => {
          if (!areWhole({ left: long, right: short }) || long.top < 10n || short.top > 9n)
            return null;
          const products = digitsOf(long.top).map((digit) => digit * Number(short.top));
          return spelt(withoutCarries(products).reverse().join(''));
        }),
      ),
    ],
    ask: wholeNumbers('×', [23, 89], [3, 8]),
    examples: [['47 × 3', '121']],
    nearMisses: ['32 × 3'],
  },
  {
    id: 'tens-digit-multiplies-as-ones',
    picture: 'area-grid',
    belief: 'In long multiplication, the tens digit multiplies as if it were ones.',
    symptom:
      'In long multiplication, treats a tens digit as units and leaves out the placeholder zero.',
    step: 'Multiply by each digit, with no zero to hold the place.',
    feedback:
      'The 2 in 26 is worth 20. Its row is ten times bigger, which is why that row ends in a 0.',
    teacherNote:
      'Label the rows of a long multiplication × 6 and × 20, and estimate the answer first.',
    rules: [
      on(multiply, (pair) => {
        const { left, right } = pair;
        // Nobody sets out a long multiplication to multiply by 10.
        if (!arePlain(pair) || left.top <= 10n || right.top <= 10n) return null;
        const scale = left.bottom * right.bottom;
        const orders = [
          [left.top, right.top],
          [right.top, left.top],
        ] as const;
        return orders
          .filter(([, by]) => by > 10n && by < 1000n)
          .map(([number, by]) => {
            const rows = sumOf(digitsOf(by).map((digit) => maths`${number} × ${BigInt(digit)}`));
            return scale === 1n ? rows : maths`(${rows}) ÷ ${scale}`;
          });
      }),
    ],
    ask: wholeNumbers('×', [21, 68], [12, 39]),
    examples: [
      ['34 × 26', '272'],
      ['4.2 × 2.3', '2.1'],
    ],
    nearMisses: ['34 × 6'],
    limits: 'The multiplier has two or three digits.',
  },
  {
    id: 'multiplies-matching-columns',
    picture: 'area-grid',
    belief: 'You multiply tens by tens and ones by ones, as in adding.',
    symptom: 'Multiplies only digits in the same place value column.',
    step: 'Multiply the tens together, and the ones together.',
    feedback:
      'Every part of one number multiplies every part of the other. A grid for two 2-digit numbers has four boxes, not two.',
    teacherNote: 'Draw the rectangle for 23 × 14, and shade the two parts that were left out.',
    rules: [
      on(multiply, (pair) => {
        const [a, b] = [pair.left.top, pair.right.top];
        if (!areWhole(pair) || [a, b].some((n) => n < 11n || n > 99n)) return null;
        return maths`${a - (a % 10n)} × ${b - (b % 10n)} + ${a % 10n} × ${b % 10n}`;
      }),
      on(
        multiply,
        (pair) =>
          pair.left.places > 0 &&
          pair.right.places > 0 &&
          byColumns(pair, (columns) => columns.map(([a, b]) => a * b)),
      ),
    ],
    ask: wholeNumbers('×', [21, 48], [12, 29]),
    examples: [
      ['23 × 14', '212'],
      ['1.23 × 3.2', '3.40'],
    ],
    nearMisses: ['20 × 30'],
    limits: 'Both numbers have two digits, or both are decimals.',
  },
  {
    id: 'product-zero-counts-as-placeholder',
    picture: 'area-grid',
    belief: 'A zero from the times-table fact counts as one of the zeros to put on the end.',
    symptom:
      'Multiplying multiples of ten, leaves off a zero and gets an answer 10 times too small.',
    step: 'Multiply the first digits, and make the zeros up to the number in the question.',
    feedback:
      '5 × 4 is 20, with a zero of its own. The zeros from the tens and hundreds come after that one.',
    teacherNote: 'Write 50 × 40 as 5 × 4 × 100, and work out 5 × 4 in full before scaling.',
    rules: [
      on(multiply, (pair) => {
        const [a, b] = [pair.left.top, pair.right.top];
        const [x, y] = [a, b].map((n) => BigInt(String(n).replace(/(?<=\d)0+$/, ''))) as [
          bigint,
          bigint,
        ];
        return areWhole(pair) && x * y !== a * b && (x * y) % 10n === 0n && whole((a * b) / 10n);
      }),
    ],
    ask: (random) =>
      workOut(
        `5${random.pick(['0', '00'])} × ${random.pick([2, 4, 6, 8])}${random.pick(['0', '00'])}`,
      ),
    examples: [['50 × 40', '200']],
    nearMisses: ['30 × 40'],
  },
  {
    id: 'times-zero-changes-nothing',
    belief: 'Multiplying by 0 leaves a number as it is.',
    symptom: 'Multiplies a number by 0 and gets the number itself.',
    step: 'Multiplying by 0 does nothing.',
    feedback: 'Adding 0 changes nothing, but multiplying by 0 means having none of something.',
    teacherNote: 'Ask for the sweets in 7 empty bags, and contrast × 0 with + 0 and × 1.',
    rules: [
      on(
        multiply,
        eitherWay((number, zero) => zero.value.isZero && number.expr),
      ),
    ],
    ask: (random) => workOut(`${random.int(3, 40)} × 0 + ${small(random)}`),
    examples: [['7 × 0', '7']],
    nearMisses: ['7 + 0'],
  },
  {
    id: 'number-over-itself-is-zero',
    belief: 'A number divided by itself leaves nothing.',
    symptom:
      'Divides a number by itself, or cancels an equal numerator and denominator, and gets 0.',
    step: 'They cancel out, which leaves 0.',
    feedback:
      'Dividing asks how many times one number fits into another. A number fits into itself once.',
    teacherNote:
      'Share 7 counters between 7 people, and avoid saying that things “cancel to nothing”.',
    rules: [on(divide, ({ left, right }) => left.value.equals(right.value) && whole(0n))],
    ask: (random) => {
      const number = random.int(3, 40);
      return workOut(`${number} ÷ ${number} + ${small(random)}`);
    },
    examples: [['7 ÷ 7', '0']],
    nearMisses: ['7 - 7'],
  },
  {
    id: 'skips-zero-in-quotient',
    picture: 'fraction-bars',
    belief: 'In short division, nothing is written when the divisor does not go in.',
    symptom: 'Leaves a placeholder zero out of the answer in short division.',
    step: 'Divide a digit at a time, and skip where it does not go.',
    feedback: 'If it goes in no times, write a 0. That 0 keeps the other digits in their columns.',
    teacherNote: 'Estimate the size of the quotient first, and require a digit above every column.',
    rules: [
      on(divide, (pair) => {
        const quotient = isShortDivision(pair) && pair.left.value.over(pair.right.value);
        if (!quotient || !quotient.isWhole) return null;
        return spelt(String(quotient.top).replace(/0(?=\d)/g, ''));
      }),
    ],
    ask: (random) => {
      const divisor = random.int(3, 8);
      return workOut(`${divisor * (random.int(1, 3) * 100 + small(random))} ÷ ${divisor}`);
    },
    examples: [['612 ÷ 6', '12']],
    nearMisses: ['672 ÷ 6'],
  },
  {
    id: 'divides-each-digit-alone',
    picture: 'fraction-bars',
    belief: 'In short division each digit is divided alone, and its remainder is lost.',
    symptom: 'Does not carry remainders on to the next digit in bus-stop division.',
    step: 'Divide each digit, and pass no remainder on.',
    feedback:
      'What is left over from one column is exchanged for tens in the next. Write it small, in front of the next digit.',
    teacherNote: 'Share base-ten blocks, exchanging each spare ten for ones before going on.',
    rules: [
      on(divide, (pair) => {
        if (!isShortDivision(pair)) return null;
        const divisor = Number(pair.right.top);
        const digits = digitsOf(pair.left.top).reverse();
        const quotients = digits.map((digit) => Math.floor(digit / divisor));
        return quotients[0] !== 0 && spelt(quotients.join(''));
      }),
    ],
    ask: (random) => {
      const divisor = random.int(2, 4);
      return workOut(`${divisor * random.int(114, 239)} ÷ ${divisor}`);
    },
    examples: [['75 ÷ 3', '21']],
    nearMisses: ['69 ÷ 3'],
  },
  {
    id: 'remainder-after-the-point',
    picture: 'fraction-bars',
    belief: 'The remainder of a division goes straight after the decimal point.',
    symptom: 'Puts the remainder of a division after the decimal point as a digit.',
    step: 'Write the remainder after the point.',
    feedback:
      'The remainder still has to be shared. A remainder of 1 shared between 4 is a quarter, which is 0.25 and not 0.1.',
    teacherNote:
      'Write the remainder as a fraction of the divisor first: 2 left over from 5 is 2/5, or 0.4.',
    rules: [
      on(divide, (pair) => {
        const [a, b] = [pair.left.top, pair.right.top];
        return areWhole(pair) && b > 1n && a > b && a % b !== 0n && spelt(`${a / b}.${a % b}`);
      }),
    ],
    ask: (random) => workOutAsDecimal(`${random.int(13, 59)} ÷ ${random.pick([2, 4, 5, 8])}`),
    examples: [['17 ÷ 5', '3.2']],
    nearMisses: ['17 ÷ 10'],
    sameAs: { mae: 'MaE22' },
  },
  {
    id: 'ignores-the-remainder',
    picture: 'fraction-bars',
    belief: 'Whatever is left over in a division can be thrown away.',
    symptom: 'Divides and ignores the remainder.',
    step: 'Count the whole times that it goes in, and stop.',
    feedback: 'What is left over is part of the answer. Share it too, as a fraction or a decimal.',
    teacherNote: 'Multiply back to check, and share out what is left over as a fraction.',
    rules: [
      on(
        divide,
        (pair) =>
          areWhole(pair) &&
          pair.left.top > pair.right.top &&
          whole(pair.left.value.over(pair.right.value).wholePart),
      ),
    ],
    ask: (random) => workOut(`${random.int(13, 59)} ÷ ${random.pick([2, 4, 5])}`),
    examples: [['17 ÷ 5', '3']],
    nearMisses: ['15 ÷ 5'],
    frequency: 'rare',
  },
  {
    id: 'divides-larger-by-smaller',
    picture: 'fraction-bars',
    belief: 'In a division, the larger number is always divided by the smaller.',
    symptom: 'Treats division as commutative, swapping the dividend and the divisor.',
    step: 'Turn the division round.',
    feedback:
      'Order matters. 3 ÷ 12 shares 3 things between 12 people, so each gets less than one.',
    teacherNote:
      'Share 3 pizzas between 12 people, and 12 between 3, and write the division for each.',
    rules: [
      on(
        divide,
        ({ left, right }) =>
          left.value.abs().compare(right.value.abs()) < 0 && maths`${right} ÷ ${left}`,
      ),
    ],
    ask: (random) => {
      const number = small(random);
      return workOut(`${number} ÷ ${number * random.pick([2, 4, 5, 10])}`);
    },
    examples: [['3 ÷ 12', '4']],
    nearMisses: ['12 ÷ 3'],
    frequency: 'common',
    sameAs: { mae: 'MaE31' },
  },
];
