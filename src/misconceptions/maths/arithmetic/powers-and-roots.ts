import { stage } from '../../../maths/moves/move';
import { readExpression } from '../../../maths/moves/openings';
import { raise, takeRoot } from '../../../maths/moves/powers';
import { takeRootOfTerm } from '../../../maths/moves/radicals';
import { operation, root, whole } from '../../../maths/notation/build';
import { maths } from '../../../maths/notation/template';
import { isSum } from '../../../maths/notation/tree';
import { splitSquare } from '../../../maths/number/integers';
import { termExpr } from '../../../maths/value/written-term';
import { on, type Ask, type Misconception } from '../misconception';
import { simplify, workOut } from '../posing';
import { properFraction, small } from '../questions';
import { areWhole } from '../shapes';

const smallPower: Ask = (random) => workOut(`${small(random)}^${random.int(2, 3)}`);
const zeroPower: Ask = (random) => workOut(`${random.int(2, 30)}^0`);

export const POWERS_AND_ROOTS: Misconception[] = [
  {
    id: 'power-means-times',
    picture: 'area-grid',
    belief: 'A power tells you what to multiply the number by.',
    symptom: 'Multiplies the base by the index, so that squaring is doubling.',
    step: 'Multiply by the power.',
    feedback: 'A power counts how many copies are multiplied together. 4³ is 4 × 4 × 4, not 4 × 3.',
    teacherNote: 'Write every power as a product first, and avoid 2² as an example.',
    rules: [
      on(raise, ({ base, exponent }) => !exponent.value.isZero && maths`${base} × ${exponent}`),
    ],
    ask: smallPower,
    examples: [
      ['4^3', '12'],
      ['16^(1/2)', '8'],
    ],
    nearMisses: ['2^2'],
    frequency: 'common',
  },
  {
    id: 'swaps-base-and-power',
    picture: 'area-grid',
    belief: 'The small raised number is the one that gets multiplied.',
    symptom: 'Mixes up the base and the index of a power.',
    step: 'Multiply copies of the small number.',
    feedback: 'The large number is what gets multiplied. The small one only counts the copies.',
    teacherNote: 'Work out 2³ and 3² in full, and name the base and the index.',
    rules: [
      on(
        raise,
        ({ base, exponent }) =>
          areWhole({ left: base, right: exponent }) &&
          base.top < 13n &&
          exponent.top > 1n &&
          maths`${exponent}^${base}`,
      ),
    ],
    ask: (random) => workOut(`${random.int(2, 6)}^${random.int(2, 4)}`),
    examples: [['2^3', '9']],
    nearMisses: ['2^4'],
    frequency: 'rare',
  },
  {
    id: 'power-counts-the-multiplications',
    belief: 'A power counts how many more times the number is multiplied by itself.',
    symptom: 'Multiplies by the base one time too many when working out a power.',
    step: 'Start with the number, and multiply that many more times.',
    feedback:
      'The power counts all of the copies, including the first. 5² has two fives and one times sign.',
    teacherNote: 'Count the copies of the base, and not the signs between them.',
    rules: [
      on(
        raise,
        ({ base, exponent }) =>
          exponent.form === 'whole' && exponent.top > 1n && maths`${base} × ${base}^${exponent}`,
      ),
    ],
    ask: (random) => workOut(`${random.int(2, 5)}^${random.int(2, 4)}`),
    examples: [['2^3', '16']],
    nearMisses: ['1^3'],
    frequency: 'rare',
  },
  {
    id: 'power-zero-is-zero',
    picture: 'number-line',
    belief: 'Any number to the power 0 is 0.',
    symptom: 'Raises a number to the power of 0 and gets 0.',
    step: 'No copies, so it is 0.',
    feedback:
      'Each time the power goes down by one, you divide by the number: 8, 4, 2, and then 1.',
    teacherNote: 'Continue 2³, 2², 2¹ downwards, halving each time.',
    rules: [on(raise, ({ exponent }) => exponent.value.isZero && whole(0n))],
    ask: zeroPower,
    examples: [['16^0', '0']],
    nearMisses: ['16 × 0'],
    frequency: 'common',
  },
  {
    id: 'power-zero-changes-nothing',
    picture: 'number-line',
    belief: 'A power of 0 leaves a number as it is.',
    symptom: 'Forgets that a number to the power of 0 equals 1, and leaves it unchanged.',
    step: 'A power of 0 does nothing.',
    feedback:
      'It is a power of 1 that leaves a number alone. One step further down, you divide the number by itself.',
    teacherNote: 'Work out 5³ ÷ 5³ by the index law and by dividing.',
    rules: [on(raise, ({ base, exponent }) => exponent.value.isZero && base.expr)],
    ask: zeroPower,
    examples: [['16^0', '16']],
    nearMisses: ['16^1'],
  },
  {
    id: 'negative-power-is-negative',
    picture: 'number-line',
    belief: 'A negative power makes the answer negative.',
    symptom: 'Gives a negative answer for a negative power.',
    step: 'Work out the power, and put the minus sign in front.',
    feedback: 'A negative power means dividing, so it gives a fraction. 2⁻³ is 1 over 2³.',
    teacherNote:
      'Continue a table of powers below zero, dividing each time, and see that they stay positive.',
    rules: [
      on(
        raise,
        ({ base, exponent }) =>
          exponent.value.isNegative && maths`-${base}^${exponent.value.abs()}`,
      ),
      on(
        raise,
        ({ base, exponent }) =>
          exponent.value.isNegative &&
          stage(
            maths`-1/${base}^${exponent.value.abs()}`,
            'Take one over the power, and make it negative too.',
          ),
      ),
    ],
    ask: (random) => workOut(`${small(random)}^-${random.int(1, 2)}`),
    examples: [
      ['2^-3', '-8'],
      ['2^-3', '-1/8'],
    ],
    nearMisses: ['2^3'],
    frequency: 'common',
  },
  {
    id: 'power-reaches-only-the-top',
    picture: 'area-grid',
    belief: 'To raise a fraction to a power, you raise only its top.',
    symptom: 'Squares only the numerator of a fraction.',
    step: 'Raise the top, and keep the bottom.',
    feedback: 'Write it out as a multiplication of fractions. The bottoms are multiplied too.',
    teacherNote: 'Write the square of a fraction as a product, and draw it as a square.',
    rules: [
      on(
        raise,
        ({ base, exponent }) =>
          base.form === 'fraction' && maths`${base.top}^${exponent}/${base.bottom}`,
      ),
    ],
    ask: (random) => workOut(`(${properFraction(random)})^2`),
    examples: [['(2/3)^2', '4/3']],
    nearMisses: ['2^2 ÷ 3'],
  },
  {
    id: 'root-means-divide',
    picture: 'area-grid',
    belief: 'A square root halves a number, and a cube root divides it by three.',
    symptom: 'Halves a number to find its square root, or divides by 3 for a cube root.',
    step: 'Divide to undo the power.',
    feedback:
      'A square root is the number that, times itself, gives this one. Check yours by squaring it.',
    teacherNote: 'Square the answer to check, and avoid √4 as an example.',
    rules: [on(takeRoot, ({ inside, index }) => maths`${inside} ÷ ${BigInt(index)}`)],
    ask: (random) => workOut(`√${random.int(3, 12) ** 2}`),
    examples: [
      ['√36', '18'],
      ['∛27', '9'],
    ],
    nearMisses: ['√4'],
    frequency: 'common',
  },
  {
    id: 'root-means-power',
    belief: 'A root sign tells you to square or cube the number.',
    symptom: 'Squares a number where its square root is wanted.',
    step: 'Raise the number to the power.',
    feedback:
      'A root undoes a power. Look for the number that was squared or cubed to give this one.',
    teacherNote:
      'Show squaring and rooting as arrows in opposite directions between a side and an area.',
    rules: [on(takeRoot, ({ inside, index }) => maths`${inside}^${BigInt(index)}`)],
    ask: (random) => workOut(`√${random.int(2, 10) ** 2}`),
    examples: [['√9', '81']],
    nearMisses: ['√1'],
    frequency: 'rare',
  },
  {
    id: 'square-leaves-the-root-unchanged',
    belief: 'A square factor comes out of a root sign just as it is.',
    symptom: 'Simplifying a surd, does not square root the square number that comes out.',
    step: 'Move the square number outside the root.',
    feedback:
      'The square factor is under the root too, so it is its root that comes out: √16 is 4.',
    teacherNote: 'Write the middle step, √16 × √3, and estimate both sides.',
    rules: [
      on(takeRoot, ({ inside, index }) => {
        if (index !== 2 || inside.form !== 'whole' || inside.top < 2n) return null;
        const split = splitSquare(inside.top);
        return split.inside > 1n && maths`${split.outside ** 2n}√${split.inside}`;
      }),
    ],
    ask: (random) => simplify(`√${random.int(2, 6) ** 2 * random.pick([2, 3, 5])}`),
    examples: [['Simplify √48', '16√3']],
    nearMisses: ['Simplify √49'],
  },
  {
    id: 'adds-under-the-root',
    belief: 'Square roots are added by adding the numbers under them.',
    symptom: 'Merges a sum of surds into one root of the total.',
    step: 'Add the numbers under one root.',
    feedback:
      'Try it with roots that you know: √9 + √16 is 7, but √25 is 5. Simplify each root, and add only those that match.',
    teacherNote: 'Test √9 + √16 against √25.',
    rules: [
      on(readExpression, (expr) => {
        if (!isSum(expr) || expr.left.kind !== 'root' || expr.right.kind !== 'root') return null;
        return root(operation(expr.left.inside, expr.operator, expr.right.inside), expr.left.index);
      }),
    ],
    ask: (random) => {
      const surd = random.pick([2, 3, 5]);
      return simplify(`√${surd * random.int(2, 3) ** 2} + √${surd * random.int(1, 5) ** 2}`);
    },
    examples: [['Simplify √20 + √45', '√65']],
    nearMisses: ['Simplify √12 × √3'],
  },
  {
    id: 'every-root-is-a-square-root',
    belief: 'Every root sign, and every fractional power, means a square root.',
    symptom: 'Takes the square root where a cube or fourth root is wanted.',
    step: 'Take the square root.',
    feedback:
      'The small number on a root, or the bottom of a power, says how many equal factors to look for.',
    teacherNote: 'Write 64 as two equal factors and as three, and name each root.',
    rules: [
      on(takeRoot, ({ inside, index }) => index > 2 && root(inside.expr)),
      on(takeRootOfTerm, ({ inside, index }) => index > 2 && root(termExpr(inside))),
      on(
        raise,
        ({ base, exponent }) =>
          exponent.form === 'fraction' && exponent.top === 1n && root(base.expr),
      ),
    ],
    ask: (random) => workOut(`∛${random.int(2, 9) ** 3}`),
    examples: [
      ['∛64', '8'],
      ['Simplify ∛(x^12)', 'x^6'],
    ],
    nearMisses: ['√64'],
  },
  {
    id: 'top-of-a-power-multiplies',
    belief: 'In a fractional power, the bottom is a root and the top multiplies.',
    symptom: 'Takes the root for a fractional index, then multiplies by its numerator.',
    step: 'Take the root, and multiply by the top.',
    feedback: 'The top of a fractional power is a power itself. Take the root, and then raise it.',
    teacherNote: 'Split the index: 27^(2/3) is (27^(1/3))².',
    rules: [
      on(
        raise,
        ({ base, exponent }) =>
          exponent.form === 'fraction' &&
          exponent.top > 1n &&
          exponent.bottom < 10n &&
          maths`${root(base.expr, Number(exponent.bottom))} × ${exponent.top}`,
      ),
    ],
    ask: (random) => workOut(`${random.int(3, 9) ** 2}^(3/2)`),
    examples: [['27^(2/3)', '6']],
    nearMisses: ['27^(1/3)'],
  },
];
