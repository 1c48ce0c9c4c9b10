import { factoriseTerms } from '../../../maths/moves/algebra';
import { stage } from '../../../maths/moves/move';
import { brackets, letter, phrase, productOf } from '../../../maths/notation/build';
import { maths } from '../../../maths/notation/template';
import type { Expr } from '../../../maths/notation/tree';
import { abs, factorsOf } from '../../../maths/number/integers';
import { Rational } from '../../../maths/number/rational';
import { asTwoSquares, factorise as factorised } from '../../../maths/value/factorise';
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
import { ending, on, type Ask, type Misconception, type Rule } from '../misconception';
import { small, term } from '../questions';
import { factorise } from './posing';

const LARGEST_NUMBER_TRIED = 30n;

function bracketsOf(...all: Polynomial[]): Expr {
  return productOf(
    all.map((terms) => brackets(termsExpr(terms))),
    'next-to',
  );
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

const quadratic: Ask = (random) => {
  const [p, q] = [random.int(2, 6), random.int(2, 8)];
  return factorise(`x^2 + ${p + q}x + ${p * q}`);
};
const twoSquares: Ask = (random) => factorise(`x^2 - ${random.int(3, 12) ** 2}`);

export const FACTORISING_QUADRATICS: Misconception[] = [
  {
    id: 'any-pair-with-the-right-product',
    picture: 'area-grid',
    belief: "The numbers in a quadratic's brackets only have to multiply to give the last term.",
    symptom:
      'Picks a factor pair of a quadratic’s constant for its brackets, without checking the middle term.',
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
    picture: 'area-grid',
    belief: "The numbers in a quadratic's brackets only have to add to give the middle number.",
    symptom:
      'Picks numbers that total a quadratic’s x coefficient for its brackets, without checking their product.',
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
      onSimpleQuadratic((b, c) => factorPairs(-c, b).filter(([p, q]) => p + q === b)),
    ],
    ask: quadratic,
    examples: [
      ['Factorise x^2 + 5x + 6', '(x + 1)(x + 4)'],
      ['Factorise x^2 + 10x + 24', '(x + 12)(x - 2)'],
    ],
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
    picture: 'area-grid',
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
    picture: 'area-grid',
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
    picture: 'area-grid',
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
    picture: 'area-grid',
    belief: 'A letter can be taken out as a factor even when the last term has no letter.',
    symptom: 'Pulls the variable out of a difference of two squares as if it were a common factor.',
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
      on(factoriseTerms, (terms) => {
        const [a, b] = asTwoSquares(terms) ?? [];
        return (
          a &&
          b &&
          isConstant(b) &&
          stage(
            maths`${termExpr(a)}(${termsExpr([a, negatedTerm(b)])})`,
            'Take the root of each term, and put the letter outside.',
          )
        );
      }),
    ],
    ask: twoSquares,
    examples: [
      ['Factorise x^2 - 81', 'x(x - 81)'],
      ['Factorise x^2 - 49', 'x(x - 7)'],
    ],
    nearMisses: ['Factorise x^2 - 64x'],
  },
  {
    id: 'every-quadratic-has-two-brackets',
    picture: 'area-grid',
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
    picture: 'area-grid',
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
  {
    id: 'factorising-needs-a-common-factor',
    belief: 'An expression factorises only if its terms share a factor.',
    symptom: 'Says that a quadratic, or a difference of two squares, will not factorise.',
    step: 'Nothing goes into every term, so it does not factorise.',
    feedback:
      'Terms with no common factor can still be the product of two brackets. Look for a pair that multiplies out to give them.',
    teacherNote: 'Expand two brackets, and ask whether the terms of the result share a factor.',
    rules: [
      on(
        factoriseTerms,
        (terms) =>
          isConstant(commonFactor(terms)) &&
          commonFactor(terms).coefficient.abs().is(1n) &&
          ending(phrase('cannot be simplified')),
      ),
    ],
    ask: quadratic,
    examples: [
      ['Factorise x^2 + 7x + 10', 'does not factorise'],
      ['Factorise x^2 - 25', 'does not factorise'],
    ],
    nearMisses: ['Factorise 3x + 12'],
  },
  {
    id: 'quadratic-needs-three-terms',
    belief: 'A quadratic with no number term cannot be factorised.',
    symptom: 'Looks only for two brackets, and misses the letter that both terms share.',
    step: 'There is no number at the end, so it does not factorise.',
    feedback: 'Always look for a common factor first. A letter can be one.',
    teacherNote: 'Write each term as a product, and ring what they share.',
    rules: [
      on(
        factoriseTerms,
        (terms) =>
          terms.length === 2 &&
          degreeOf(commonFactor(terms)) > 0 &&
          ending(phrase('cannot be simplified')),
      ),
    ],
    ask: (random) => factorise(`x^2 + ${small(random)}x`),
    examples: [['Factorise x^2 + 7x', 'does not factorise']],
    nearMisses: ['Factorise x^2 + 7x + 10'],
  },
  {
    id: 'numbers-go-in-either-bracket',
    picture: 'area-grid',
    belief: 'The two numbers can go in either bracket, even when the brackets start differently.',
    symptom:
      'Finds the right factors of a quadratic’s first and last terms, but pairs them the wrong way.',
    step: 'Put the two numbers in the brackets in any order.',
    feedback:
      'Each number multiplies the first term of the other bracket, so swapping them changes the middle term.',
    teacherNote: 'Expand both arrangements, and compare the middle terms.',
    rules: [
      on(factoriseTerms, (terms) => {
        const {
          outside,
          brackets: [[a, b] = [], [c, d] = []],
        } = factorised(terms);
        return (
          a &&
          b &&
          c &&
          d &&
          isConstant(outside) &&
          outside.coefficient.is(1n) &&
          bracketsOf([a, d], [c, b])
        );
      }),
    ],
    ask: (random) => {
      const [a, n] = [random.pick([2, 3, 5]), random.int(2, 7)];
      return factorise(`${a}x^2 + ${a * n + 1}x + ${n}`);
    },
    examples: [['Factorise 2x^2 + 11x + 5', '(2x + 5)(x + 1)']],
    nearMisses: ['Factorise x^2 + 7x + 10'],
  },
];
