import { cancel, combineFractions } from '../../../maths/moves/algebra';
import { fraction, phrase, whole } from '../../../maths/notation/build';
import { maths } from '../../../maths/notation/template';
import type { Expr } from '../../../maths/notation/tree';
import { polynomialValue } from '../../../maths/value/exact-value';
import { collected, type Polynomial } from '../../../maths/value/polynomial';
import { kindOf, termQuotient, type Term } from '../../../maths/value/term';
import { termsExpr } from '../../../maths/value/written-term';
import { ending, on, type Misconception, type Outcome, type Rule } from '../misconception';
import { simplify } from '../posing';
import { small } from '../questions';

function onCancelling(rule: (top: Polynomial, bottom: Polynomial) => Outcome<Expr>): Rule {
  return on(cancel, (written) => {
    const [top, bottom] = [polynomialValue(written.top), polynomialValue(written.bottom)];
    return top && bottom && rule(top, bottom);
  });
}

function isSameTerm(a: Term, b: Term): boolean {
  return kindOf(a) === kindOf(b) && a.coefficient.equals(b.coefficient);
}

export const ALGEBRAIC_FRACTIONS: Misconception[] = [
  {
    id: 'divides-only-one-term',
    picture: 'balance',
    belief: 'A sum is divided by dividing just one of its terms.',
    symptom: 'Simplifies an algebraic fraction by dividing only one of the terms in the numerator.',
    step: 'Divide one term on top, and copy the other.',
    feedback: 'The fraction line is under the whole top, so every term there is divided.',
    teacherNote: 'Split the fraction into one fraction for each term, or factorise the top first.',
    rules: [
      onCancelling((top, [divisor, other]) => {
        if (!divisor || other || top.length > 3) return null;
        return top.map((chosen) =>
          termsExpr(top.map((one) => (one === chosen ? termQuotient(one, divisor) : one))),
        );
      }),
    ],
    ask: (random) => {
      const divisor = random.int(2, 5);
      return simplify(`(${divisor * random.int(2, 5)}x + ${divisor * small(random)})/${divisor}`);
    },
    examples: [['Simplify (6x + 9)/3', '2x + 9']],
    nearMisses: ['Simplify (6x × 9)/3'],
    frequency: 'common',
  },
  {
    id: 'cancels-added-terms',
    picture: 'balance',
    belief: 'Anything that appears on both the top and the bottom can be crossed out.',
    symptom: 'Cancels identical terms, which are not factors, in an algebraic fraction.',
    step: 'Cross out the term that is on the top and the bottom.',
    feedback:
      'Cancelling is dividing, so it works only for factors of the whole top and the whole bottom. Factorise first.',
    teacherNote: 'Try the same cancelling on (1 + 6)/(1 + 3). Allow only factors to be cancelled.',
    rules: [
      onCancelling((top, bottom) => {
        const without = (terms: Polynomial, others: Polynomial) =>
          terms.filter((one) => !others.some((other) => isSameTerm(one, other)));
        const [above, below] = [without(top, bottom), without(bottom, top)];
        if (above.length === top.length || above.length === 0) return null;
        return below.length === 0 ? termsExpr(above) : fraction(termsExpr(above), termsExpr(below));
      }),
    ],
    ask: (random) => {
      const [p, q] = [random.int(1, 4), random.int(5, 8)];
      return simplify(`(x^2 + ${p + q}x + ${p * q})/(x^2 + ${q}x)`);
    },
    examples: [['Simplify (x + 6)/(x + 3)', '2']],
    nearMisses: ['Simplify 6x/(3x)'],
    frequency: 'common',
  },
  {
    id: 'divides-term-by-term',
    picture: 'balance',
    belief: 'One sum is divided by another by dividing their terms in pairs.',
    symptom: 'Simplifies an algebraic fraction by dividing different terms by different factors.',
    step: 'Divide first by first, and last by last.',
    feedback:
      'The whole top is divided by the whole bottom. Factorise each, and cancel a bracket that they share.',
    teacherNote: 'Factorise the top and the bottom first, and test the result with a number.',
    rules: [
      onCancelling((top, bottom) => {
        const [first, last, a, b] = [top[0], top.at(-1), bottom[0], bottom[1]];
        if (!first || !last || !a || !b || top.length < 2 || bottom.length > 2) return null;
        return termsExpr([termQuotient(first, a), termQuotient(last, b)]);
      }),
    ],
    ask: (random) => {
      const n = small(random);
      return simplify(`(${random.int(2, 5)}x + ${n * random.int(2, 5)})/(x + ${n})`);
    },
    examples: [['Simplify (2x + 6)/(x + 3)', '4']],
    nearMisses: ['Simplify (x^2 - 9)/(x + 3)'],
  },
  {
    id: 'fractions-multiply-like-they-add',
    picture: 'balance',
    belief: 'Fractions are multiplied by finding a common denominator and adding.',
    symptom: 'Multiplies fractions with the method for adding them.',
    step: 'Use the method for adding fractions.',
    feedback:
      'Multiplying needs no common denominator. Multiply the tops, and multiply the bottoms.',
    teacherNote: 'Mix the four operations in one exercise, and have pupils name the method first.',
    rules: [
      on(
        combineFractions,
        ({ operator, a, b, c, d }) =>
          operator === '×' && maths`(${a} × ${d} + ${c} × ${b})/(${b} × ${d})`,
      ),
    ],
    ask: (random) => simplify(`${small(random)}/x × ${small(random)}/y`),
    examples: [['Simplify 1/s × 2/t', '(t + 2s)/(st)']],
    nearMisses: ['Simplify 1/s + 2/t'],
  },
  {
    id: 'only-visible-factors-cancel',
    belief:
      'An algebraic fraction simplifies only if the same thing is written on its top and its bottom.',
    symptom: 'Does not factorise an algebraic fraction, and so finds nothing to cancel.',
    step: 'The top and the bottom look different, so leave it.',
    feedback: 'Factorise the top and the bottom first. A shared bracket may appear.',
    teacherNote:
      'Start from a fraction with a shared bracket, multiply it out, and ask whether it has changed.',
    rules: [on(cancel, () => ending(phrase('cannot be simplified')))],
    ask: (random) => {
      const n = small(random);
      return simplify(`(x^2 - ${n * n})/(x + ${n})`);
    },
    examples: [['Simplify (x^2 - 16)/(x + 4)', 'cannot be simplified']],
    nearMisses: ['Simplify 3x + 4x'],
  },
  {
    id: 'opposite-brackets-are-equal',
    picture: 'balance',
    belief: 'A subtraction is the same either way round, so a − b cancels with b − a to give 1.',
    symptom: 'Cancels two expressions that differ only in sign, and loses the minus.',
    step: 'The top and the bottom have the same terms, so they cancel to 1.',
    feedback: 'Turning a subtraction round changes its sign, so one is the negative of the other.',
    teacherNote: 'Put a number in place of the letter, and work out the top and the bottom.',
    rules: [
      onCancelling((top, bottom) => collected([...top, ...bottom]).length === 0 && whole(1n)),
    ],
    ask: (random) => {
      const n = small(random);
      return simplify(`(${n} - x)/(x - ${n})`);
    },
    examples: [['Simplify (3 - x)/(x - 3)', '1']],
    nearMisses: ['Simplify (3 + x)/(x + 3)'],
  },
];
