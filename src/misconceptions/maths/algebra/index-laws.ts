import type { Random } from '../../../domain/random';
import {
  distribute,
  divideTerms,
  multiplyBrackets,
  multiplyTerms,
  raiseTerm,
  type TermPair,
} from '../../../maths/moves/algebra';
import { stage } from '../../../maths/moves/move';
import { applyIndexLaw } from '../../../maths/moves/powers';
import { joinPowers } from '../../../maths/moves/radicals';
import { maths } from '../../../maths/notation/template';
import type { Expr } from '../../../maths/notation/tree';
import { Rational } from '../../../maths/number/rational';
import { totalOf } from '../../../maths/value/polynomial';
import {
  degreeOf,
  lettersOf,
  letterTerm,
  termPower,
  termProduct,
  termQuotient,
  withCoefficient,
  withPowers,
  type Term,
} from '../../../maths/value/term';
import { termExpr, termsExpr } from '../../../maths/value/written-term';
import { on, type Ask, type Misconception } from '../misconception';
import { simplify } from '../posing';
import { small } from '../questions';

/** Combines two terms whose shared letters have their powers joined by `join`. Null if they share none. */
function withSharedPowers(
  result: Term,
  { left, right }: TermPair,
  join: (a: number, b: number) => number,
): Expr | null {
  const shared = lettersOf(left).filter((name) => name in right.powers);
  const powers = shared.map(
    (name) => [name, join(left.powers[name] ?? 0, right.powers[name] ?? 0)] as const,
  );
  if (shared.length === 0 || powers.some(([, exponent]) => !Number.isInteger(exponent)))
    return null;
  return termExpr(withPowers(result, { ...result.powers, ...Object.fromEntries(powers) }));
}

/** The product of two terms, except that x × x comes out as 2x. */
function doubling(a: Term, b: Term): Term {
  const product = termProduct(a, b);
  const name = lettersOf(a).find((one) => a.powers[one] === 1 && b.powers[one] === 1);
  return name
    ? termProduct(product, withCoefficient(letterTerm(name, -1), Rational.of(2n)))
    : product;
}

function twoPowers(sign: '×' | '÷', base: (random: Random) => string | number): Ask {
  return (random) => {
    const [of, second] = [base(random), random.int(2, 4)];
    return simplify(`${of}^${second * random.int(2, 3)} ${sign} ${of}^${second}`);
  };
}

const someLetter = (random: Random) => random.pick(['a', 'n', 'y']);
const powerOfTerm: Ask = (random) => simplify(`(${random.int(3, 6)}x^${random.int(2, 5)})^2`);

/** `a^2` and `a` give `3a`. Null unless both are powers of the same one letter. */
function counted(a: Term, b: Term): Term | null {
  const [name, other] = new Set([...lettersOf(a), ...lettersOf(b)]);
  if (!name || other || degreeOf(a) < 1 || degreeOf(b) < 1) return null;
  const copies = [a, b].map((one) => one.coefficient.times(Rational.of(BigInt(degreeOf(one)))));
  return withCoefficient(letterTerm(name), totalOf(copies));
}

export const INDEX_LAWS: Misconception[] = [
  {
    id: 'multiplying-multiplies-the-powers',
    picture: 'balance',
    belief: 'When powers of the same thing are multiplied, the powers are multiplied.',
    symptom: 'Gives a product of powers of one base the product of their indices, and not the sum.',
    step: 'Multiply the powers.',
    feedback:
      'Write the copies out. Two copies times three more copies is five copies, so the powers are added.',
    teacherNote: 'Write both powers out in full and count the letters, before stating the law.',
    rules: [
      on(multiplyTerms, (pair) =>
        withSharedPowers(termProduct(pair.left, pair.right), pair, (a, b) => a * b),
      ),
      on(
        applyIndexLaw,
        ({ law, base, first, second }) => law === '×' && maths`${base}^${first.times(second)}`,
      ),
      on(
        joinPowers,
        ({ law, base, first, second }) => law === '×' && maths`${base}^(${first} × ${second})`,
      ),
    ],
    ask: twoPowers('×', someLetter),
    examples: [
      ['Simplify x^2 × x^3', 'x^6'],
      ['Simplify 2^3 × 2^4', '2^12'],
      ['Simplify x^(1/2) × x^(1/3)', 'x^(1/6)'],
      ['Simplify 5^n × 5^3', '5^(3n)'],
    ],
    nearMisses: ['Simplify (x^2)^3'],
    frequency: 'common',
  },
  {
    id: 'dividing-divides-the-powers',
    picture: 'balance',
    belief: 'When powers of the same thing are divided, the powers are divided.',
    symptom: 'Dividing terms with the same base, divides the powers in place of subtracting them.',
    step: 'Divide the powers.',
    feedback:
      'Write the copies out, and cancel them in pairs. Each copy below removes one above, so the powers are subtracted.',
    teacherNote: 'Write the division as a fraction in full, and cancel in pairs.',
    rules: [
      on(divideTerms, (pair) =>
        withSharedPowers(termQuotient(pair.left, pair.right), pair, (a, b) => a / b),
      ),
      on(
        applyIndexLaw,
        ({ law, base, first, second }) => law === '÷' && maths`${base}^${first.over(second)}`,
      ),
      on(
        joinPowers,
        ({ law, base, first, second }) => law === '÷' && maths`${base}^(${first} ÷ ${second})`,
      ),
    ],
    ask: twoPowers('÷', someLetter),
    examples: [
      ['Simplify x^6 ÷ x^2', 'x^3'],
      ['Simplify 6^9 ÷ 6^3', '6^3'],
    ],
    nearMisses: ['Simplify x^4 ÷ x^2'],
    frequency: 'common',
  },
  {
    id: 'index-laws-change-the-base',
    belief: 'When powers are multiplied or divided, their bases are multiplied or divided too.',
    symptom: 'Multiplies or divides the bases too when using the laws of indices.',
    step: 'Combine the bases as well as the powers.',
    feedback:
      'The base says what is being copied, and that does not change. Only the number of copies does.',
    teacherNote: 'Expand both powers: every factor is still the same base.',
    rules: [
      on(applyIndexLaw, ({ law, base, first, second }) => {
        if (law === '×') return maths`${base.value.times(base.value)}^${first.plus(second)}`;
        return law === '÷' && maths`1^${first.minus(second)}`;
      }),
      on(
        applyIndexLaw,
        ({ law, base, first, second }) =>
          law === '^' &&
          stage(
            maths`(${base}^${second})^${first.times(second)}`,
            'Raise the base to the power, and multiply the powers too.',
          ),
      ),
    ],
    ask: twoPowers('×', (random) => random.int(2, 5)),
    examples: [
      ['Simplify 2^3 × 2^4', '4^7'],
      ['Simplify 6^9 ÷ 6^3', '1^6'],
    ],
    nearMisses: ['Simplify x^3 × x^4'],
  },
  {
    id: 'power-of-a-power-adds',
    picture: 'balance',
    belief: 'For a power of a power, the two powers are added.',
    symptom: 'Adds the indices when raising a power to a power.',
    step: 'Add the powers.',
    feedback: '(x²)³ is three lots of two copies, which is six. The powers are multiplied.',
    teacherNote: 'Write (x²)³ as three copies of x², and count the letters.',
    rules: [
      on(raiseTerm, ({ base, exponent }) => {
        const raised = lettersOf(base).filter((name) => base.powers[name] !== 1);
        const powers = Object.fromEntries(
          raised.map((name) => [name, (base.powers[name] ?? 0) + exponent]),
        );
        const right = termPower(base, exponent);
        return termExpr(withPowers(right, { ...right.powers, ...powers }));
      }),
      on(
        applyIndexLaw,
        ({ law, base, first, second }) => law === '^' && maths`${base}^${first.plus(second)}`,
      ),
      on(
        joinPowers,
        ({ law, base, first, second }) => law === '^' && maths`${base}^(${first} + ${second})`,
      ),
    ],
    ask: (random) => simplify(`(${someLetter(random)}^${random.int(2, 6)})^${random.int(3, 5)}`),
    examples: [
      ['Simplify (x^2)^3', 'x^5'],
      ['Simplify (5^4)^3', '5^7'],
    ],
    nearMisses: ['Simplify x^2 × x^3'],
    frequency: 'common',
  },
  {
    id: 'power-skips-the-coefficient',
    picture: 'balance',
    belief: 'A power outside a bracket acts on the letters but not on the number.',
    symptom: 'Raises a term to a power without applying the power to its coefficient.',
    step: 'Raise the letters, and keep the number.',
    feedback: 'Everything in the bracket is copied. (3x)² is 3x × 3x, so the 3 is squared too.',
    teacherNote: 'Draw a square of side 3x, and count the x² tiles in it.',
    rules: [
      on(raiseTerm, ({ base, exponent }) =>
        termExpr(withCoefficient(termPower(base, exponent), base.coefficient)),
      ),
    ],
    ask: powerOfTerm,
    examples: [['Simplify (3x)^2', '3x^2']],
    nearMisses: ['Simplify (xy)^2'],
    frequency: 'common',
  },
  {
    id: 'power-multiplies-the-coefficient',
    picture: 'balance',
    belief: 'A power outside a bracket multiplies the number inside, as it multiplies the powers.',
    symptom: 'Multiplies the coefficient by the index when raising a term to a power.',
    step: 'Multiply the number by the power.',
    feedback: 'The number is raised to the power, not multiplied by it. (3x)² is 3x × 3x.',
    teacherNote: 'Write (3x)² as 3x × 3x, and multiply the numbers first.',
    rules: [
      on(raiseTerm, ({ base, exponent }) => {
        const multiplied = base.coefficient.times(Rational.of(BigInt(exponent)));
        return (
          !base.coefficient.is(1n) &&
          termExpr(withCoefficient(termPower(base, exponent), multiplied))
        );
      }),
    ],
    ask: powerOfTerm,
    examples: [['Simplify (3x)^2', '6x^2']],
    nearMisses: ['Simplify (2x)^2'],
  },
  {
    id: 'product-adds-the-coefficients',
    picture: 'balance',
    belief: 'When terms are multiplied, the numbers in front are added.',
    symptom: 'Totals the numbers in front of algebraic terms that are being multiplied.',
    step: 'Add the numbers in front.',
    feedback: '3a × 4b is 3 × a × 4 × b. Everything is multiplied, the numbers included.',
    teacherNote: 'Put every multiplication sign back, and regroup the numbers together.',
    rules: [
      on(multiplyTerms, ({ left, right }) => {
        const bothShow = !left.coefficient.is(1n) && !right.coefficient.is(1n);
        return (
          bothShow &&
          termExpr(
            withCoefficient(termProduct(left, right), left.coefficient.plus(right.coefficient)),
          )
        );
      }),
    ],
    ask: (random) => simplify(`${small(random)}a × ${small(random)}b`),
    examples: [['Simplify 6a × 4b', '10ab']],
    nearMisses: ['Simplify 2a × 2b'],
  },
  {
    id: 'quotient-subtracts-the-coefficients',
    picture: 'balance',
    belief: 'When terms are divided, the numbers in front are subtracted, like the powers.',
    symptom: 'Subtracts the coefficients when dividing algebraic terms.',
    step: 'Subtract the numbers in front.',
    feedback:
      'Only the powers are subtracted. The numbers in front are ordinary numbers, so divide them.',
    teacherNote: 'Write it as a fraction, and deal with the numbers and the letters apart.',
    rules: [
      on(divideTerms, ({ left, right }) => {
        const bothShow = !left.coefficient.is(1n) && !right.coefficient.is(1n);
        return (
          bothShow &&
          termExpr(
            withCoefficient(termQuotient(left, right), left.coefficient.minus(right.coefficient)),
          )
        );
      }),
    ],
    ask: (random) => {
      const divisor = random.int(2, 5);
      return simplify(
        `${divisor * random.int(3, 6)}y^${random.int(5, 9)} ÷ ${divisor}y^${random.int(2, 3)}`,
      );
    },
    examples: [['Simplify 12x^5 ÷ 3x^2', '9x^3']],
    nearMisses: ['Simplify 4x^5 ÷ 2x^2'],
  },
  {
    id: 'letter-times-itself-doubles',
    picture: 'balance',
    belief: 'A letter multiplied by itself is two of that letter.',
    symptom: 'Multiplies a variable by itself and gets double the variable, not its square.',
    step: 'Count the letters, and write the count in front.',
    feedback: '2x is x + x. For x × x, write x². Try x = 5: one is 10 and the other is 25.',
    teacherNote: 'Substitute x = 5 into x × x and into x + x, and show both with tiles.',
    rules: [
      on(multiplyTerms, ({ left, right }) => termExpr(doubling(left, right))),
      on(distribute, ({ outside, inside }) =>
        termsExpr(inside.map((one) => doubling(outside, one))),
      ),
      on(multiplyBrackets, ({ left, right }) =>
        termsExpr(left.flatMap((a) => right.map((b) => doubling(a, b)))),
      ),
    ],
    ask: (random) => simplify(`${small(random)}n × n`),
    examples: [
      ['Simplify x × x', '2x'],
      ['Expand x(x + 3)', '5x'],
    ],
    nearMisses: ['Simplify x + x'],
  },
  {
    id: 'negative-power-is-taken-as-positive',
    picture: 'balance',
    belief: 'When powers are divided, the second is taken off the first, whatever its sign.',
    symptom: 'Subtracts a negative index as though it were positive.',
    step: 'Take the size of the second power from the first.',
    feedback:
      'Subtracting a negative power adds to the index, because dividing by a small number makes things larger.',
    teacherNote:
      'Write the subtraction of the indices out in full, with brackets round the negative one.',
    rules: [
      on(divideTerms, (pair) =>
        withSharedPowers(termQuotient(pair.left, pair.right), pair, (a, b) => a - Math.abs(b)),
      ),
      on(
        applyIndexLaw,
        ({ law, base, first, second }) =>
          law === '÷' && second.isNegative && maths`${base}^${first.plus(second)}`,
      ),
    ],
    ask: (random) => simplify(`x^${random.int(6, 9)} ÷ x^-${random.int(2, 4)}`),
    examples: [['Simplify x^7 ÷ x^-2', 'x^5']],
    nearMisses: ['Simplify x^7 ÷ x^2'],
  },
  {
    id: 'product-counts-the-letters',
    picture: 'balance',
    belief: 'When terms in one letter are multiplied, you count how many of the letter there are.',
    symptom: 'Multiplies terms in the same letter as if collecting them, so no power appears.',
    step: 'Count the letters, and put that number in front.',
    feedback:
      'A number in front counts copies that are added. Copies that are multiplied are counted by a power.',
    teacherNote: 'Put 5 in place of the letter in the question and in the answer.',
    rules: [
      on(multiplyTerms, ({ left, right }) => {
        const term = counted(left, right);
        return term && termExpr(term);
      }),
      on(distribute, ({ outside, inside }) =>
        termsExpr(inside.map((one) => counted(outside, one) ?? termProduct(outside, one))),
      ),
    ],
    ask: (random) => simplify(`y^${small(random)} × y`),
    examples: [['Simplify y^2 × y', '3y']],
    nearMisses: ['Simplify 3y × 2'],
  },
];
