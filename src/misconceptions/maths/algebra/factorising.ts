import { factoriseTerms } from '../../../maths/moves/algebra';
import { maths } from '../../../maths/notation/template';
import { factorsOf } from '../../../maths/number/integers';
import { Rational } from '../../../maths/number/rational';
import { factorisedExpr } from '../../../maths/value/factorise';
import { commonFactor, type Polynomial } from '../../../maths/value/polynomial';
import {
  constantTerm,
  isConstant,
  termQuotient,
  withCoefficient,
  type Term,
} from '../../../maths/value/term';
import { termExpr, termsExpr } from '../../../maths/value/written-term';
import { on, type Ask, type Misconception, type Rule } from '../misconception';
import { fractionParts, small } from '../questions';
import { factorise, factoriseFully } from './posing';

/** A rule for taking out a common factor. It gives what is left in the bracket. */
function onCommonFactor(rule: (terms: Polynomial, common: Term) => Polynomial): Rule {
  return on(factoriseTerms, (terms) => {
    const common = commonFactor(terms);
    if (isConstant(common) && common.coefficient.is(1n)) return null;
    return maths`${termExpr(common)}(${termsExpr(rule(terms, common))})`;
  });
}

const withCommonFactor: Ask = (random) => {
  const [a, b] = fractionParts(random, [3, 5, 7]);
  const common = random.pick([4, 6, 8]);
  return factoriseFully(`${a * common}x + ${b * common}`);
};

export const FACTORISING: Misconception[] = [
  {
    id: 'factor-leaves-only-the-first-term',
    picture: 'area-grid',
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
    picture: 'area-grid',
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
    picture: 'area-grid',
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
];
