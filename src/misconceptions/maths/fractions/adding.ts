import { add, subtract, type Pair } from '../../../maths/moves/arithmetic';
import { simplifyFraction } from '../../../maths/moves/conversions';
import { stage } from '../../../maths/moves/move';
import { readEquation } from '../../../maths/moves/openings';
import { operation, relation, whole, wholeFraction } from '../../../maths/notation/build';
import { maths, toExpr } from '../../../maths/notation/template';
import type { Expr } from '../../../maths/notation/tree';
import { abs, lcm } from '../../../maths/number/integers';
import { isFractional } from '../../../maths/value/quantity';
import { ending, on, type Misconception } from '../misconception';
import { fillTheBox, workOut } from '../posing';
import { fractionParts, properFraction, twoFractions } from '../questions';
import { ARITHMETIC, onFractions, onNumberFractions } from '../shapes';
import { mixedParts } from './mixed-parts';

const SIGNS = ['+', '-'] as const;

/** Treats the wholes, the tops and the bottoms of mixed numbers as three separate calculations. */
function partByPart({ left, right }: Pair, sign: '+' | '-'): Expr | null {
  const [a, b] = [left, right].map((one) =>
    isFractional(one) && one.value.isPositive ? mixedParts(one) : null,
  );
  if (!a || !b || (left.form !== 'mixed' && right.form !== 'mixed')) return null;
  const part = (name: keyof typeof a) => operation(whole(a[name]), sign, whole(b[name]));
  return maths`(${part('wholes')}) + ${part('top')}/${part('bottom')}`;
}

/** The smaller taken from the larger. */
function gap(a: bigint, b: bigint): Expr {
  return a < b ? maths`${b} - ${a}` : maths`${a} - ${b}`;
}

export const ADDING_FRACTIONS: Misconception[] = [
  {
    id: 'adds-tops-and-bottoms',
    picture: 'fraction-bars',
    belief: 'To add fractions, you add the tops and add the bottoms.',
    symptom: 'Adds the numerators, and adds the denominators as well.',
    step: 'Add the tops, and add the bottoms.',
    feedback:
      'The bottom says how big the pieces are, so it is not added. Cut both fractions into pieces of the same size, then count the pieces.',
    teacherNote:
      'Try the method on 1/2 + 1/2. Then use fraction strips to show why the pieces must be the same size.',
    rules: [
      ...onFractions('+', ({ a, b, c, d }) => maths`(${a} + ${c})/(${b} + ${d})`),
      on(add, (pair) => partByPart(pair, '+')),
    ],
    ask: twoFractions('+'),
    examples: [
      ['2/3 + 1/4', '3/7'],
      ['2 1/3 + 1 1/4', '3 2/7'],
    ],
    nearMisses: ['2/3 × 1/4'],
    frequency: 'common',
    sameAs: { mae: 'MaE08' },
  },
  {
    id: 'subtracts-tops-and-bottoms',
    picture: 'fraction-bars',
    belief: 'To subtract fractions, you subtract the tops and subtract the bottoms.',
    symptom: 'Subtracts the numerators, and subtracts the denominators as well.',
    step: 'Subtract the tops, and subtract the bottoms.',
    feedback:
      'The bottom says how big the pieces are, so it is not subtracted. Cut both fractions into pieces of the same size, then take pieces away.',
    teacherNote:
      'Try the method on 3/4 − 1/4, which gives a denominator of 0, and treat the denominator as a unit.',
    rules: [
      ...onFractions('-', ({ a, b, c, d }) => maths`(${a} - ${c})/(${b} - ${d})`),
      onNumberFractions('-', ({ a, b, c, d }) => {
        // Equal bottoms leave 0, which some write and some take for no bottom at all.
        if (b === d)
          return [
            ending(wholeFraction(abs(a - c), 0n)),
            stage(maths`${a} - ${c}`, 'Subtract the tops. The bottoms leave nothing.'),
          ];
        // Many turn a subtraction round when it would go below zero.
        return (a < c || b < d) && maths`${gap(a, c)}/${gap(b, d)}`;
      }),
      on(subtract, (pair) => partByPart(pair, '-')),
    ],
    ask: twoFractions('-'),
    examples: [
      ['5/6 - 1/3', '4/3'],
      ['2/3 - 1/5', '1/2'],
      ['6/7 - 2/7', '4/0'],
      ['6/7 - 2/7', '4'],
    ],
    nearMisses: ['7/8 + 1/4'],
    frequency: 'common',
    sameAs: { mae: 'MaE11' },
  },
  {
    id: 'changes-bottoms-but-not-tops',
    picture: 'fraction-bars',
    belief: 'When fractions are given a common bottom, their tops stay as they were.',
    symptom:
      'Finds a common denominator, but forgets to change the numerators of the equivalent fractions.',
    step: 'Change the bottoms to match, and keep the tops.',
    feedback:
      'Cutting into smaller pieces gives you more of them. Whatever multiplies the bottom multiplies the top too.',
    teacherNote: 'Fold a shaded strip again, and count how the shaded pieces multiply too.',
    rules: SIGNS.map((sign) =>
      onNumberFractions(sign, ({ a, b, c, d }) =>
        operation(wholeFraction(a, lcm(b, d)), sign, wholeFraction(c, lcm(b, d))),
      ),
    ),
    ask: twoFractions('+'),
    examples: [['1/4 + 1/6', '2/12']],
    nearMisses: ['1/5 + 2/5'],
    frequency: 'common',
    sameAs: { mae: 'MaE09' },
  },
  {
    id: 'adds-tops-multiplies-bottoms',
    picture: 'fraction-bars',
    belief: 'To add or subtract fractions, you combine the tops and multiply the bottoms.',
    symptom: 'Adds fractions by adding the numerators and multiplying the denominators.',
    step: 'Combine the tops, and multiply the bottoms.',
    feedback:
      'Multiplying the bottoms does give a common bottom, but then each top has to be scaled up to match.',
    teacherNote: 'Have each equivalent fraction written out in full before the two are added.',
    rules: SIGNS.flatMap((sign) =>
      onFractions(
        sign,
        ({ a, b, c, d }) => maths`${operation(toExpr(a), sign, toExpr(c))}/(${b} × ${d})`,
      ),
    ),
    ask: twoFractions('+'),
    examples: [['1/4 + 1/6', '2/24']],
    nearMisses: ['1/4 × 1/6'],
  },
  {
    id: 'equal-tops-stay-bottoms-add',
    picture: 'fraction-bars',
    belief: 'When fractions have the same top, it stays the same and the bottoms are added.',
    symptom: 'Adds fractions by keeping the numerator the same and adding the denominators.',
    step: 'Keep the top, and add the bottoms.',
    feedback:
      'A larger bottom makes smaller pieces, so the sum would be less than you started with. Give both fractions the same bottom, and add the tops.',
    teacherNote: 'Shade a half and a third of one strip, and compare the total with a fifth.',
    rules: [onNumberFractions('+', ({ a, b, c, d }) => a === c && maths`${a}/(${b} + ${d})`)],
    ask: (random) => workOut(`1/${random.int(2, 4)} + 1/${random.int(5, 9)}`),
    examples: [['1/2 + 1/3', '1/5']],
    nearMisses: ['2/5 + 1/3'],
  },
  {
    id: 'keeps-the-larger-bottom',
    picture: 'fraction-bars',
    belief:
      'To add or subtract fractions, you combine the tops and keep one bottom, mostly the larger.',
    symptom:
      'Adds or subtracts fractions without finding a common denominator, keeping the larger one.',
    step: 'Combine the tops, and keep the larger bottom.',
    feedback:
      'Thirds and quarters are different sizes, so they cannot be counted together. Rewrite both with the same bottom first.',
    teacherNote:
      'Lay thirds over fifths on a fraction wall, to show that neither measures the other.',
    rules: SIGNS.map((sign) =>
      onNumberFractions(sign, ({ a, b, c, d }) => {
        if (b === d) return null;
        const tops = sign === '-' ? gap(a, c) : maths`${a} + ${c}`;
        return [
          maths`${tops}/${b > d ? b : d}`,
          stage(maths`${tops}/${b > d ? d : b}`, 'Combine the tops, and keep one of the bottoms.'),
        ];
      }),
    ),
    ask: twoFractions('+'),
    examples: [
      ['2/5 + 1/3', '3/5'],
      ['3/4 - 4/7', '1/7'],
    ],
    nearMisses: ['2/5 + 1/5'],
  },
  {
    id: 'scales-tops-by-their-own-bottoms',
    picture: 'fraction-bars',
    belief: 'To reach a common bottom, each top is multiplied by its own bottom.',
    symptom: 'Multiplies each numerator by the wrong number when finding a common denominator.',
    step: 'Multiply each top by its own bottom.',
    feedback:
      "Each top is multiplied by whatever its bottom was multiplied by, and that is the other fraction's bottom.",
    teacherNote:
      'Draw an arrow with the same multiplier on the top and on the bottom of each fraction.',
    rules: SIGNS.flatMap((sign) =>
      onFractions(
        sign,
        ({ a, b, c, d }) =>
          maths`${operation(maths`${a} × ${b}`, sign, maths`${c} × ${d}`)}/(${b} × ${d})`,
      ),
    ),
    ask: twoFractions('+'),
    examples: [['2/3 + 1/4', '10/12']],
    nearMisses: ['1/3 + 1/4'],
    frequency: 'rare',
  },
  {
    id: 'equal-fractions-by-adding',
    belief: 'Adding or taking the same number on the top and the bottom keeps a fraction equal.',
    symptom: 'Forms equivalent fractions by addition in place of multiplication.',
    step: 'Change the top and the bottom by the same amount.',
    feedback:
      '1/2 and 2/3 are not equal, though both parts went up by 1. Only multiplying or dividing both parts keeps the value.',
    teacherNote: 'Add 1 to both parts of 1/2 again and again, and watch the fraction grow.',
    rules: [
      onNumberFractions('+', ({ a, b, c, d }) => {
        const bottom = lcm(b, d);
        return (
          b !== d &&
          maths`${wholeFraction(a + bottom - b, bottom)} + ${wholeFraction(c + bottom - d, bottom)}`
        );
      }),
      on(readEquation, ({ left, sign, right }) => {
        if (left.kind !== 'fraction' || right.kind !== 'fraction') return null;
        if (![left.top, left.bottom, right.top, right.bottom].some(({ kind }) => kind === 'letter'))
          return null;
        return relation(
          maths`${right.bottom} - ${left.bottom}`,
          sign,
          maths`${right.top} - ${left.top}`,
        );
      }),
      on(
        simplifyFraction,
        ({ form, top, bottom }) =>
          form === 'fraction' && top > 1n && bottom > top && wholeFraction(1n, bottom - top + 1n),
      ),
    ],
    ask: (random) => {
      const [top, bottom] = fractionParts(random);
      return fillTheBox(`${top}/${bottom} = □/${bottom * random.int(2, 5)}`);
    },
    examples: [
      ['2/7 = 6/□', '□ = 11'],
      ['Simplify 16/28', '1/13'],
    ],
    nearMisses: ['2/7 = 2/□'],
  },
  {
    id: 'whole-number-joins-the-top',
    picture: 'fraction-bars',
    belief: 'A whole number is added to, or taken from, the top of a fraction.',
    symptom: 'Adds an integer to a fraction by adding it to the numerator.',
    step: 'Combine the whole number with the top.',
    feedback:
      'The top counts pieces, not wholes. Write the whole number as pieces of the same size first: 3 is 12 quarters.',
    teacherNote: 'Draw three whole bars and one fifth, and count the fifths.',
    rules: SIGNS.map((sign) =>
      on(ARITHMETIC[sign], ({ left, right }) => {
        if ([left.form, right.form].sort().join() !== 'fraction,whole') return null;
        return maths`${operation(whole(left.top), sign, whole(right.top))}/${left.bottom * right.bottom}`;
      }),
    ),
    ask: (random) => workOut(`${random.int(2, 6)} + ${properFraction(random)}`),
    examples: [
      ['3 + 1/5', '4/5'],
      ['Solve x - 3 = 1/8', 'x = 1/2'],
    ],
    nearMisses: ['3 × 1/5'],
    sameAs: { mae: 'MaE10' },
  },
];
