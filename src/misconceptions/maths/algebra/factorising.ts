import { factoriseTerms } from '../../../maths/moves/algebra';
import { brackets, letter, productOf } from '../../../maths/notation/build';
import { maths } from '../../../maths/notation/template';
import type { Expr } from '../../../maths/notation/tree';
import { abs, factorsOf } from '../../../maths/number/integers';
import { Rational } from '../../../maths/number/rational';
import {
  asTwoSquares,
  factorise as factorised,
  factorisedExpr,
} from '../../../maths/value/factorise';
import { coefficientsIn, commonFactor, type Polynomial } from '../../../maths/value/polynomial';
import {
  constantTerm,
  degreeOf,
  isConstant,
  lettersOf,
  letterTerm,
  negatedTerm,
  termQuotient,
  withCoefficient,
  type Term,
} from '../../../maths/value/term';
import { termExpr, termsExpr } from '../../../maths/value/written-term';
import { on, type Ask, type Misconception, type Rule } from '../misconception';
import { fractionParts, small, term } from '../questions';
import { factorise, factoriseFully } from './posing';

const LARGEST_NUMBER_TRIED = 30n;

function bracketsOf(...all: Polynomial[]): Expr {
  return productOf(
    all.map((terms) => brackets(termsExpr(terms))),
    'next-to',
  );
}

/** A rule for taking out a common factor. It gives what is left in the bracket. */
function onCommonFactor(rule: (terms: Polynomial, common: Term) => Polynomial): Rule {
  return on(factoriseTerms, (terms) => {
    const common = commonFactor(terms);
    if (isConstant(common) && common.coefficient.is(1n)) return null;
    return maths`${termExpr(common)}(${termsExpr(rule(terms, common))})`;
  });
}

/** A rule for x² + bx + c. It gives each pair of numbers that the student might put in the brackets. */
function onSimpleQuadratic(pairs: (b: bigint, c: bigint) => [bigint, bigint][]): Rule {
  return on(factoriseTerms, (terms) => {
    const [name = ''] = terms.flatMap(lettersOf);
    const [c, b, a, higher] = coefficientsIn(terms, name) ?? [];
    if (higher || !a?.is(1n) || !b?.isWhole || !c?.isWhole || b.isZero || c.isZero) return null;
    const bracket = (n: bigint) => [letterTerm(name), constantTerm(Rational.of(n))];
    return pairs(b.top, c.top).map(([p, q]) => bracketsOf(bracket(p), bracket(q)));
  });
}

/** The pairs with this product whose signs suit this sum. */
function factorPairs(product: bigint, sum: bigint): [bigint, bigint][] {
  const smaller = factorsOf(product).filter((factor) => factor * factor <= abs(product));
  return smaller.map((factor) => {
    const larger = (abs(product) / factor) * (sum < 0n ? -1n : 1n);
    return [product / larger, larger];
  });
}

const withCommonFactor: Ask = (random) => {
  const [a, b] = fractionParts(random, [3, 5, 7]);
  const common = random.pick([4, 6, 8]);
  return factoriseFully(`${a * common}x + ${b * common}`);
};
const quadratic: Ask = (random) => {
  const [p, q] = [random.int(2, 6), random.int(2, 8)];
  return factorise(`x^2 + ${p + q}x + ${p * q}`);
};
const twoSquares: Ask = (random) => factorise(`x^2 - ${random.int(3, 12) ** 2}`);

export const FACTORISING: Misconception[] = [
  {
    id: 'factor-leaves-only-the-first-term',
    belief: 'Taking out a factor divides only the first term.',
    symptom: 'Factorising, divides only the first term by the factor.',
    step: 'Divide the first term, and copy the rest.',
    feedback:
      'The factor outside multiplies everything in the bracket, so every term has to be divided by it. Expand to check.',
    teacherNote: 'Expand every factorised answer to check it.',
    rules: [
      onCommonFactor((terms, common) =>
        terms.map((one, index) => (index === 0 ? termQuotient(one, common) : one)),
      ),
    ],
    ask: withCommonFactor,
    examples: [['Factorise 3x + 12', '3(x + 12)']],
    nearMisses: ['Factorise x^2 + 5x + 6'],
    frequency: 'common',
  },
  {
    id: 'factor-is-subtracted',
    belief: 'Taking out a factor means subtracting it from the number.',
    symptom: 'Factorising, subtracts the factor from a term in place of dividing.',
    step: 'Take the factor away from the number.',
    feedback:
      'Factors multiply, so taking one out means dividing by it. Ask what the factor must be multiplied by.',
    teacherNote:
      'Avoid the words “take out”. Ask what the factor must be multiplied by to make each term.',
    rules: [
      onCommonFactor((terms, common) =>
        terms.map((one) => {
          const left = one.coefficient.minus(common.coefficient);
          return isConstant(one) && left.isPositive
            ? constantTerm(left)
            : termQuotient(one, common);
        }),
      ),
    ],
    ask: withCommonFactor,
    examples: [['Factorise 3x + 12', '3(x + 9)']],
    nearMisses: ['Factorise 2x + 4'],
  },
  {
    id: 'factored-term-vanishes',
    belief: 'When a whole term is taken out as the factor, nothing is left in its place.',
    symptom: 'Factorising, leaves out the 1 where a whole term is the factor.',
    step: 'Take the term out, and leave nothing behind.',
    feedback: 'A term divided by itself is 1, and that 1 stays in the bracket. Expand to check.',
    teacherNote: 'Write 3 as 3 × 1, and count the terms before and after.',
    rules: [
      onCommonFactor((terms, common) =>
        terms
          .map((one) => termQuotient(one, common))
          .filter((one) => !isConstant(one) || !one.coefficient.abs().is(1n)),
      ),
    ],
    ask: (random) => {
      const common = small(random);
      return factorise(`${common * random.int(2, 5)}x + ${common}`);
    },
    examples: [['Factorise 6x + 3', '3(2x)']],
    nearMisses: ['Factorise 6x + 9'],
  },
  {
    id: 'takes-out-part-of-the-factor',
    belief: 'An expression is fully factorised once any common factor has been taken out.',
    symptom: 'Does not factorise fully, taking out a common factor that is not the highest.',
    step: 'Take out one common factor, and stop.',
    feedback:
      'Look inside your bracket. If its terms still share a number or a letter, take that out too.',
    teacherNote: 'Finish by looking inside the bracket for any factor that is left.',
    rules: [
      on(factoriseTerms, (terms) => {
        const common = commonFactor(terms);
        if (!common.coefficient.isWhole) return null;
        const numbers = factorsOf(common.coefficient.top)
          .slice(0, 12)
          .map((factor) => Rational.of(factor));
        const candidates = numbers.flatMap((number) => [
          constantTerm(number),
          withCoefficient(common, number),
        ]);
        return candidates
          .filter((part) => !isConstant(part) || !part.coefficient.is(1n))
          .map((part) =>
            factorisedExpr({
              outside: part,
              brackets: [terms.map((one) => termQuotient(one, part))],
            }),
          );
      }),
    ],
    ask: withCommonFactor,
    examples: [['Factorise 8x + 12', '2(4x + 6)']],
    nearMisses: ['Factorise 3x + 6'],
    formOnly: true,
  },
  {
    id: 'any-pair-with-the-right-product',
    belief: "The numbers in a quadratic's brackets only have to multiply to give the last term.",
    symptom: 'Factorises a quadratic with any two numbers that multiply to give the constant.',
    step: 'Choose any two numbers that multiply to give the last term.',
    feedback:
      'The two numbers must also add to give the number in front of x. Check both before you write the brackets.',
    teacherNote: 'List every factor pair with its sum beside it.',
    rules: [onSimpleQuadratic((b, c) => factorPairs(c, b).slice(0, 12))],
    ask: quadratic,
    examples: [['Factorise x^2 + 5x + 6', '(x + 1)(x + 6)']],
    nearMisses: ['Factorise x^2 + 6x + 5'],
    frequency: 'common',
  },
  {
    id: 'any-pair-with-the-right-sum',
    belief: "The numbers in a quadratic's brackets only have to add to give the middle number.",
    symptom: 'Factorises a quadratic with any two numbers that add to give the coefficient of x.',
    step: 'Choose any two numbers that add to give the middle number.',
    feedback:
      "The two numbers must also multiply to give the last term. Start from that term's factor pairs.",
    teacherNote: 'Start from the factor pairs of the constant, and expand to check.',
    rules: [
      onSimpleQuadratic((b) => {
        if (abs(b) > LARGEST_NUMBER_TRIED) return [];
        const firsts = Array.from({ length: Number(abs(b) / 2n) }, (_, index) => BigInt(index + 1));
        return firsts.map((size) => (b < 0n ? [-size, b + size] : [size, b - size]));
      }),
    ],
    ask: quadratic,
    examples: [['Factorise x^2 + 5x + 6', '(x + 1)(x + 4)']],
    nearMisses: ['Factorise x^2 + 3x + 2'],
    limits: 'The two numbers have the same sign, and add to at most 30.',
  },
  {
    id: 'factorising-swaps-sum-and-product',
    belief:
      "The numbers in a quadratic's brackets multiply to give the middle number and add to give the last.",
    symptom:
      'Factorises a quadratic with numbers that add to the constant and multiply to the coefficient of x.',
    step: 'Find two numbers that multiply to the middle number and add to the last.',
    feedback:
      'It is the other way round. Expanding shows that the last term is the product, and the x term is the sum.',
    teacherNote: 'Expand (x + a)(x + b), and find the sum and the product in the result.',
    rules: [onSimpleQuadratic((b, c) => factorPairs(b, c).filter(([p, q]) => p + q === c))],
    ask: (random) => {
      const [p, q] = [random.int(2, 3), random.int(3, 7)];
      return factorise(`x^2 + ${p * q}x + ${p + q}`);
    },
    examples: [['Factorise x^2 + 6x + 5', '(x + 2)(x + 3)']],
    nearMisses: ['Factorise x^2 + 4x + 4'],
  },
  {
    id: 'bracket-signs-are-reversed',
    belief: "The numbers in a quadratic's brackets can have their signs either way round.",
    symptom: 'Factorises a quadratic with the wrong signs in the brackets.',
    step: 'Use the right numbers, with the signs the other way round.',
    feedback: 'The signs decide the x term. Expand your brackets, and check that its sign matches.',
    teacherNote:
      'Check the middle term by expanding, and keep factorising apart from solving at first.',
    rules: [
      onSimpleQuadratic((b, c) =>
        factorPairs(c, b)
          .filter(([p, q]) => p + q === b)
          .map(([p, q]) => [-p, -q]),
      ),
    ],
    ask: (random) => {
      const [p, q] = [random.int(1, 4), random.int(5, 9)];
      return factorise(`x^2${term(p - q, 'x')} - ${p * q}`);
    },
    examples: [['Factorise x^2 - 2x - 8', '(x - 2)(x + 4)']],
    nearMisses: ['Factorise x^2 - 9'],
  },
  {
    id: 'two-squares-have-matching-brackets',
    belief: 'A difference of two squares is one bracket, squared.',
    symptom: 'Uses the same sign in both brackets for a difference of two squares.',
    step: 'Take the root of each term, and use the same bracket twice.',
    feedback:
      'A bracket squared has an x term. For the x terms to cancel, one bracket needs a plus and the other a minus.',
    teacherNote: 'Expand both versions, and see in which one the middle terms cancel.',
    rules: [
      on(factoriseTerms, (terms) => {
        const [a, b] = asTwoSquares(terms) ?? [];
        return a && b && [negatedTerm(b), b].map((second) => bracketsOf([a, second], [a, second]));
      }),
    ],
    ask: twoSquares,
    examples: [['Factorise x^2 - 9', '(x - 3)(x - 3)']],
    nearMisses: ['Factorise x^2 - 6x + 9'],
    frequency: 'common',
  },
  {
    id: 'two-squares-halves-the-number',
    belief: 'In a difference of two squares, the number in each bracket is half of the last term.',
    symptom: 'Halves the constant, in place of square rooting it, in a difference of two squares.',
    step: 'Halve the number for each bracket.',
    feedback: 'The two numbers multiply to give the last term, so you need its square root.',
    teacherNote: 'Write each term as something squared before writing any brackets.',
    rules: [
      on(factoriseTerms, (terms) => {
        const [a, b] = asTwoSquares(terms) ?? [];
        if (!a || !b || !isConstant(b)) return null;
        const half = constantTerm(b.coefficient.times(b.coefficient).over(Rational.of(2n)));
        return bracketsOf([a, half], [a, negatedTerm(half)]);
      }),
    ],
    ask: (random) => factorise(`x^2 - ${(2 * random.int(2, 10)) ** 2}`),
    examples: [['Factorise x^2 - 36', '(x + 18)(x - 18)']],
    nearMisses: ['Factorise x^2 - 4'],
  },
  {
    id: 'letter-comes-out-of-a-number',
    belief: 'A letter can be taken out as a factor even when the last term has no letter.',
    symptom:
      'Does not recognise a difference of two squares, and factorises into a single bracket.',
    step: 'Take the letter out of the terms that have it.',
    feedback:
      'A common factor has to be in every term. Expand your answer, and the last term gains a letter.',
    teacherNote: 'Ask whether every term really has the letter in it, and expand to check.',
    rules: [
      on(factoriseTerms, (terms) => {
        const lettered = terms.filter((one) => !isConstant(one));
        if (lettered.length === terms.length || !lettered.some((one) => degreeOf(one) > 1))
          return null;
        const [name = ''] = lettersOf(commonFactor(lettered));
        const inside = terms.map((one) =>
          isConstant(one) ? one : termQuotient(one, letterTerm(name)),
        );
        return name !== '' && maths`${letter(name)}(${termsExpr(inside)})`;
      }),
    ],
    ask: twoSquares,
    examples: [['Factorise x^2 - 64', 'x(x - 64)']],
    nearMisses: ['Factorise x^2 - 64x'],
  },
  {
    id: 'every-quadratic-has-two-brackets',
    belief: 'Every quadratic factorises into two brackets, even one with no number term.',
    symptom: 'Tries to factorise a quadratic with no constant term into double brackets.',
    step: 'Factorise it into two brackets, as if the x term were a number.',
    feedback: 'Both terms have an x in them, so x is a common factor. It needs only one bracket.',
    teacherNote:
      'Make “is there a common factor?” the first question of all factorising, and expand to check.',
    rules: [
      on(factoriseTerms, (terms) => {
        const name = lettersOf(terms[0] as Term)[0] ?? '';
        const [c, b, a, higher] = coefficientsIn(terms, name) ?? [];
        if (!c?.isZero || !b || !a?.is(1n) || higher) return null;
        const [x, size] = [letter(name), b.abs().root(2) ?? b.abs()];
        return [maths`(${x} + ${size})(${x} - ${size})`, maths`(${x} + ${size})(${x} + ${size})`];
      }),
    ],
    ask: (random) => factorise(`x^2 ${random.pick(['+', '-'])} ${random.int(2, 6) ** 2}x`),
    examples: [['Factorise x^2 + 4x', '(x + 2)(x + 2)']],
    nearMisses: ['Factorise x^2 - 4'],
  },
  {
    id: 'leading-number-goes-in-both-brackets',
    belief: 'The number in front of x² goes in front of x in both brackets.',
    symptom: 'Factorising a quadratic, puts the coefficient of x squared in both brackets.',
    step: 'Start both brackets with the coefficient of x².',
    feedback: 'The first terms multiply together, so 3x × 3x gives 9x². For 3x², use 3x and x.',
    teacherNote: 'Check the first terms by multiplying them, before looking for the numbers.',
    rules: [
      on(factoriseTerms, (terms) => {
        const { brackets: pair } = factorised(terms);
        const [lead] = terms as [Term];
        const starts = pair.map(([first]) => first as Term);
        return (
          pair.length === 2 &&
          degreeOf(lead) === 2 &&
          productOf(
            pair.map((bracket, index) =>
              brackets(
                termsExpr(
                  bracket.with(0, withCoefficient(starts[index] as Term, lead.coefficient)),
                ),
              ),
            ),
            'next-to',
          )
        );
      }),
    ],
    ask: (random) => {
      const [a, p] = [random.pick([2, 3, 5]), random.int(2, 6)];
      return factorise(`${a}x^2 + ${a * p + 1}x + ${p}`);
    },
    examples: [['Factorise 3x^2 + 5x + 2', '(3x + 2)(3x + 1)']],
    nearMisses: ['Factorise x^2 + 5x + 6'],
  },
];
