import { collect, distribute, multiplyTerms } from '../../../maths/moves/algebra';
import { phrase, sumOf } from '../../../maths/notation/build';
import type { Expr } from '../../../maths/notation/tree';
import { Rational } from '../../../maths/number/rational';
import { collected, likeGroups, totalOf, type Polynomial } from '../../../maths/value/polynomial';
import {
  constantTerm,
  degreeOf,
  isConstant,
  kindOf,
  lettersOf,
  termProduct,
  negatedTerm,
  withCoefficient,
  withPowers,
  type Term,
} from '../../../maths/value/term';
import { termExpr, termsExpr } from '../../../maths/value/written-term';
import { ending, on, type Misconception, type Rule } from '../misconception';
import { simplify } from '../posing';
import { small } from '../questions';
import { expand } from './posing';

function coefficientSum(terms: Polynomial): Rational {
  return totalOf(terms.map(({ coefficient }) => coefficient));
}

/** A rule for how each group of like terms with letters is put together. */
function onLikeTerms(join: (group: [Term, ...Term[]]) => Polynomial): Rule {
  return on(collect, (terms) => {
    const groups = likeGroups(terms);
    const isJoined = (group: [Term, ...Term[]]) => group.length > 1 && degreeOf(group[0]) > 0;
    return (
      groups.some(isJoined) &&
      termsExpr(groups.flatMap((group) => (isJoined(group) ? join(group) : collected(group))))
    );
  });
}

/** One term with every letter of these, each at the power that `choose` picks from those it has. */
function merged(terms: Polynomial, choose: (powers: number[]) => number): Expr {
  const names = [...new Set(terms.flatMap(lettersOf))];
  const powers = names.map(
    (name) => [name, choose(terms.map((one) => one.powers[name] ?? 0))] as const,
  );
  return termExpr(withPowers(constantTerm(coefficientSum(terms)), Object.fromEntries(powers)));
}

const highest = (powers: number[]) => Math.max(...powers);
const added = (powers: number[]) => powers.reduce((sum, exponent) => sum + exponent);

export const COLLECTING: Misconception[] = [
  {
    id: 'number-joins-the-letter-term',
    picture: 'balance',
    belief: 'A number and a letter term can be added to make one term.',
    symptom: 'Combines a constant with a variable term as if they were like terms.',
    step: 'Add the numbers, and keep the letter.',
    feedback:
      '2x is two lots of an unknown number, and 3 is just three. They are different things, so 2x + 3 is already as simple as it gets.',
    teacherNote:
      'Substitute a number into both forms, and make clear that an answer may have a + in it.',
    rules: [
      on(collect, (terms) => {
        const sums = collected(terms);
        return (
          sums.length === 2 &&
          sums.some(isConstant) &&
          sums.some((one) => degreeOf(one) === 1) &&
          merged(sums, highest)
        );
      }),
    ],
    ask: (random) => simplify(`${small(random)}x + ${small(random)} + ${small(random)}x`),
    examples: [
      ['Simplify 3x + 4 + 2x', '9x'],
      ['Expand 2(x + 3)', '8x'],
    ],
    nearMisses: ['Simplify 3x + 2x'],
    frequency: 'common',
  },
  {
    id: 'different-letters-join',
    picture: 'balance',
    belief: 'Terms with different letters are added by writing the letters together.',
    symptom: 'Collects unlike terms that have different variables.',
    step: 'Add the numbers, and write the letters together.',
    feedback:
      'ab means a times b. Different letters can be different numbers, so their terms stay apart.',
    teacherNote: 'Let a and b be two different lengths, and lay them end to end.',
    rules: [
      on(collect, (terms) => {
        const lettered = collected(terms).filter((one) => degreeOf(one) > 0);
        if (new Set(lettered.flatMap(lettersOf)).size < 2 || lettered.length < 2) return null;
        const areBare = lettered.every(({ coefficient }) => coefficient.is(1n));
        const joined = areBare ? termExpr(lettered.reduce(termProduct)) : merged(lettered, highest);
        return sumOf([joined, ...terms.filter((one) => degreeOf(one) === 0).map(termExpr)]);
      }),
    ],
    ask: (random) => simplify(`${small(random)}a + ${small(random)}b + ${small(random)}a`),
    examples: [
      ['Simplify 2a + 3b', '5ab'],
      ['Simplify c + a', 'ac'],
    ],
    nearMisses: ['Simplify 2a × 3b'],
    frequency: 'common',
  },
  {
    id: 'different-powers-join',
    picture: 'balance',
    belief: 'Terms with the same letter are like terms, whatever their powers.',
    symptom: 'Collects terms with different powers as like terms.',
    step: 'Add the terms, whatever their powers.',
    feedback:
      'x² and x are different sizes: if x is 5, one is 25 and the other is 5. Collect only terms with the same power.',
    teacherNote: 'Use tiles, in which x² is a square and x is a strip.',
    rules: [
      on(collect, (terms) => {
        const lettered = collected(terms).filter((one) => degreeOf(one) > 0);
        if (new Set(lettered.flatMap(lettersOf)).size !== 1 || lettered.length < 2) return null;
        const numbers = terms.filter((one) => degreeOf(one) === 0).map(termExpr);
        return [highest, added].map((choose) => sumOf([merged(lettered, choose), ...numbers]));
      }),
    ],
    ask: (random) => simplify(`${small(random)}x^2 + ${small(random)}x + ${small(random)}x^2`),
    examples: [['Simplify 3x^2 + 2x', '5x^2']],
    nearMisses: ['Simplify 3x^2 + 2x^2'],
  },
  {
    id: 'adding-raises-the-power',
    picture: 'balance',
    belief: 'When like terms are added, their powers are added too.',
    symptom:
      'Confuses collecting like terms with multiplying, and writes repeated addition as a power.',
    step: 'Add the terms, and add their powers.',
    feedback:
      'Adding changes how many you have, not what they are. Two xs and three more xs are five xs.',
    teacherNote: 'Write 2x + 3x as five separate x terms, and contrast it with x × x.',
    rules: [
      onLikeTerms((group) => {
        const areBare = group.every(({ coefficient }) => coefficient.is(1n));
        return [
          withCoefficient(
            group.reduce(termProduct),
            areBare ? Rational.ONE : coefficientSum(group),
          ),
        ];
      }),
    ],
    ask: (random) => simplify(`${small(random)}y + ${small(random)}y`),
    examples: [
      ['Simplify 2x + 3x', '5x^2'],
      ['Simplify d + d + d + d', 'd^4'],
    ],
    nearMisses: ['Simplify 2x × 3x'],
    frequency: 'common',
  },
  {
    id: 'collecting-ignores-minus-signs',
    picture: 'balance',
    belief: 'Collecting like terms means adding them, whatever their signs.',
    symptom: 'Ignores negative signs when collecting like terms.',
    step: 'Add the like terms, and ignore the minus signs.',
    feedback:
      'The sign in front of a term belongs to it. Circle each term together with its sign before you collect.',
    teacherNote: 'Ring each term together with the sign in front of it.',
    rules: [
      onLikeTerms((group) =>
        collected(group.map((one) => withCoefficient(one, one.coefficient.abs()))),
      ),
    ],
    ask: (random) => simplify(`${random.int(5, 9)}x + ${small(random)}y - ${random.int(2, 4)}x`),
    examples: [['Simplify 4x + 6x - 3x', '13x']],
    nearMisses: ['Simplify 4x + 6x + 3x'],
  },
  {
    id: 'sign-belongs-to-the-term-before',
    picture: 'balance',
    belief: 'A sign belongs to the term in front of it.',
    symptom: 'Collects like terms with each plus or minus attached to the term on its left.',
    step: 'Move each term with the sign that follows it.',
    feedback:
      'A sign belongs to the term that comes after it. In 5x − 2y, it is 2y that is taken away.',
    teacherNote:
      'Cut the expression into cards, each with its sign on the left, and rearrange the cards.',
    rules: [
      on(collect, (terms) => {
        const kinds = terms.map(kindOf);
        // A term takes the sign that follows the last one of its kind.
        const resigned = terms.map((one, index) => {
          const previous = kinds.slice(0, index).lastIndexOf(kindOf(one));
          const follower = previous < 0 ? undefined : terms[previous + 1];
          const size = one.coefficient.abs();
          return follower
            ? withCoefficient(one, follower.coefficient.isNegative ? size.negated() : size)
            : one;
        });
        return terms.length > 2 && terms.length < 9 && termsExpr(collected(resigned));
      }),
    ],
    ask: (random) => simplify(`${random.int(6, 9)}a - ${small(random)}b + ${random.int(2, 5)}a`),
    examples: [['Simplify 7a - 2b + 3a', '4a - 2b']],
    nearMisses: ['Simplify 7a + 2b + 3a'],
  },
  {
    id: 'bare-letter-counts-as-none',
    picture: 'balance',
    belief: 'A letter with no number in front adds nothing.',
    symptom: 'Counts a lone variable as zero lots of it, missing its unwritten coefficient.',
    step: 'Count only the terms that have a number in front.',
    feedback: 'A letter on its own is one of that letter. x is short for 1x.',
    teacherNote: 'Write in the hidden 1 until it is no longer needed.',
    rules: [
      onLikeTerms((group) =>
        collected(group.filter(({ coefficient }) => !coefficient.abs().is(1n))),
      ),
    ],
    ask: (random) => simplify(`${small(random)}x + x + ${small(random)}`),
    examples: [['Simplify 4x + x', '4x']],
    nearMisses: ['Simplify 4x + 2x'],
    sameAs: { mae: 'MaE55' },
  },
  {
    id: 'subtracting-removes-the-letter',
    picture: 'balance',
    belief: 'Subtracting like terms takes the letter away.',
    symptom: 'Drops the variable when subtracting like terms.',
    step: 'Subtract, and the letter goes too.',
    feedback:
      'Five xs take away two xs leaves three xs. The letter says what is being counted, so it stays.',
    teacherNote: 'Take 2 boxes from 5 boxes, and ask what kind of thing is left.',
    rules: [
      onLikeTerms((group) => {
        const [first, second, third] = group;
        if (third || !first.coefficient.isPositive || !second?.coefficient.isNegative)
          return collected(group);
        return [
          constantTerm(second.coefficient.is(-1n) ? first.coefficient : coefficientSum(group)),
        ];
      }),
    ],
    ask: (random) => simplify(`${random.int(6, 12)}y - ${random.int(2, 4)}y`),
    examples: [
      ['Simplify 5x - 2x', '3'],
      ['Simplify 5x - x', '5'],
    ],
    nearMisses: ['Simplify 5x + 2x'],
  },
  {
    id: 'only-like-terms-multiply',
    belief: 'Terms can be multiplied only if they are like terms.',
    symptom: 'Says that a product of unlike terms cannot be simplified.',
    step: 'The terms are not alike, so leave them.',
    feedback:
      'Terms have to be alike to be added, but any terms can be multiplied: the numbers first, then the letters.',
    teacherNote: 'Write the product out with every times sign, and change the order.',
    rules: [
      on(
        multiplyTerms,
        ({ left, right }) =>
          kindOf(left) !== kindOf(right) && ending(phrase('cannot be simplified')),
      ),
    ],
    ask: (random) => simplify(`${small(random)}a × ${small(random)}b`),
    examples: [['Simplify 3a × 5b', 'cannot be simplified']],
    nearMisses: ['Simplify 3a × 5a'],
  },
  {
    id: 'every-term-must-be-alike',
    belief: 'An expression simplifies only if all its terms are alike.',
    symptom: 'Does not collect any terms when some of them are unlike.',
    step: 'There are different kinds of term, so leave them all.',
    feedback: 'Each kind of term can be collected by itself, even when other kinds are there too.',
    teacherNote: 'Circle each kind of term in its own colour, with its sign.',
    rules: [
      on(collect, (terms) => {
        const kinds = likeGroups(terms).length;
        return kinds > 1 && kinds < terms.length && ending(phrase('cannot be simplified'));
      }),
    ],
    ask: (random) => simplify(`${small(random)}a + ${small(random)}b + ${small(random)}a`),
    examples: [['Simplify 3a + 2b + 4a', 'cannot be simplified']],
    nearMisses: ['Simplify 3a + 4a'],
    frequency: 'rare',
  },
  {
    id: 'stops-collecting-early',
    belief: 'An expression is simplified once some of its like terms have been collected.',
    symptom: 'Collects only the letters, or only the terms that are added.',
    step: 'Collect some of the terms, and stop.',
    feedback:
      'Keep going until each kind of term appears once. Plain numbers and subtracted terms are collected too.',
    teacherNote: 'Count the kinds of term first: that is how many terms the answer has.',
    rules: [
      on(collect, (terms) => {
        const leftOut: ((term: Term) => boolean)[] = [
          ({ coefficient }) => coefficient.isNegative,
          isConstant,
        ];
        return leftOut
          .filter((isLeft) => terms.some(isLeft))
          .map((isLeft) =>
            ending(
              termsExpr([
                ...collected(terms.filter((one) => !isLeft(one))),
                ...terms.filter(isLeft),
              ]),
            ),
          );
      }),
    ],
    ask: (random) => simplify(`${random.int(4, 9)}x + ${small(random)}x - ${random.int(2, 3)}x`),
    examples: [['Simplify 5x + 4x - 2x', '9x - 2x']],
    nearMisses: ['Simplify 5x + 4x'],
    formOnly: true,
  },
  {
    id: 'letter-term-moves-without-its-sign',
    picture: 'balance',
    belief:
      'After expanding, the letter term can go first while the minus sign stays in the middle.',
    symptom: 'Reorders the terms of an expansion as if subtraction were commutative.',
    step: 'Put the letter term first, and leave the minus where it was.',
    feedback: 'A term takes its sign with it when it moves. 10 − 2x is −2x + 10, and not 2x − 10.',
    teacherNote: 'Put 1 in place of the letter in both orders, and compare.',
    rules: [
      on(distribute, ({ outside, inside }) => {
        const [number, other] = inside.map((one) => termProduct(outside, one));
        const startsWithNumber = number && isConstant(number) && number.coefficient.isPositive;
        if (inside.length !== 2 || !startsWithNumber || !other?.coefficient.isNegative) return null;
        return termsExpr([negatedTerm(other), negatedTerm(number)]);
      }),
    ],
    ask: (random) => expand(`${small(random)}(${small(random)} - ${small(random)}x)`),
    examples: [['Expand 4(5 - 2t)', '8t - 20']],
    nearMisses: ['Expand 4(5 + 2t)'],
    frequency: 'rare',
  },
];
