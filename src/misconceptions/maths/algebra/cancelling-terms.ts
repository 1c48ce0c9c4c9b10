// Beliefs about what is left when terms cancel or divide.
import { collect, divideTerms } from '../../../maths/moves/algebra';
import { collected, type Polynomial } from '../../../maths/value/polynomial';
import {
  constantTerm,
  isConstant,
  kindOf,
  negatedTerm,
  termQuotient,
  type Term,
} from '../../../maths/value/term';
import { termExpr, termsExpr } from '../../../maths/value/written-term';
import { on, type Misconception } from '../misconception';
import { simplify } from '../posing';
import { small } from '../questions';

/** The one term that is left when all the others add up to nothing. */
function survivorOf(terms: Polynomial): Term | undefined {
  const [left, another] = collected(terms);
  if (!left || another || terms.length < 3) return undefined;
  return terms.find(
    (one) => kindOf(one) === kindOf(left) && one.coefficient.equals(left.coefficient),
  );
}

export const CANCELLING_TERMS: Misconception[] = [
  {
    id: 'minus-goes-with-what-cancels',
    picture: 'balance',
    belief: 'When the other terms cancel, the minus sign of the remaining term goes with them.',
    symptom: 'Loses the negative sign of the term that is left after others cancel.',
    step: 'Cross out what cancels, and the minus sign too.',
    feedback:
      'The minus sign is part of the term after it. It stays for as long as that term does.',
    teacherNote: 'Ring each term together with its sign before anything is crossed out.',
    rules: [
      on(collect, (terms) => {
        const left = survivorOf(terms);
        return left?.coefficient.isNegative && termsExpr([negatedTerm(left)]);
      }),
    ],
    ask: (random) => {
      const number = random.int(10, 20);
      return simplify(`${number} - ${small(random)}x - ${number}`);
    },
    examples: [['Simplify 11 - 4x - 11', '4x']],
    nearMisses: ['Simplify 11 + 4x - 11'],
  },
  {
    id: 'letter-goes-with-what-cancels',
    picture: 'balance',
    belief: 'When the other terms cancel, only the number of the remaining term needs writing.',
    symptom: 'Keeps the coefficient and drops the variable after the constants cancel.',
    step: 'Cross out what cancels, and write the number that is left.',
    feedback: 'Only the plain numbers cancelled. The term with the letter is still there, whole.',
    teacherNote: 'Put a value in place of the letter in both lines, and compare.',
    rules: [
      on(collect, (terms) => {
        const left = survivorOf(terms);
        if (!left || isConstant(left)) return null;
        return termExpr(constantTerm(left.coefficient, left.isDecimal));
      }),
    ],
    ask: (random) => {
      const number = random.int(10, 20);
      return simplify(`${small(random)}x + ${number} - ${number}`);
    },
    examples: [['Simplify 6x + 13 - 13', '6']],
    nearMisses: ['Simplify 6x + 13 - 2'],
  },
  {
    id: 'dividing-removes-the-letter',
    picture: 'balance',
    belief: 'Dividing a term by a number gets rid of its letter as well.',
    symptom: 'Divides the coefficient of a term by a number, and drops the variable.',
    step: 'Divide the numbers, and leave the letter out.',
    feedback: 'Dividing by a number changes only how many of the letter there are. 7x ÷ 7 is 1x.',
    teacherNote: 'Share seven bags of x counters between seven people, and ask what each one has.',
    rules: [
      on(divideTerms, ({ left, right }) => {
        if (isConstant(left) || !isConstant(right)) return null;
        return termExpr(constantTerm(termQuotient(left, right).coefficient, left.isDecimal));
      }),
    ],
    ask: (random) => {
      const divisor = small(random);
      return simplify(`${divisor * random.int(1, 4)}x ÷ ${divisor}`);
    },
    examples: [['Simplify 7x ÷ 7', '1']],
    nearMisses: ['Simplify 14x ÷ 7x'],
  },
  {
    id: 'terms-divide-in-either-order',
    picture: 'balance',
    belief: 'One term divided by another gives the same result whichever of them comes first.',
    symptom: 'Treats algebraic division as commutative, and puts the divisor on top.',
    step: 'Divide the second by the first.',
    feedback: 'Order matters in a division. What is being divided goes on top of the fraction.',
    teacherNote: 'Try both orders with 2 and 10 in place of the letters.',
    rules: [on(divideTerms, ({ left, right }) => termExpr(termQuotient(right, left)))],
    ask: (random) => simplify(`${small(random)}m ÷ n`),
    examples: [['Simplify m ÷ n', 'n/m']],
    nearMisses: ['Simplify m × n'],
    frequency: 'rare',
  },
];
