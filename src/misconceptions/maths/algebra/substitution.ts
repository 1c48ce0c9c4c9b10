import { substitute, withValues } from '../../../maths/moves/algebra';
import { brackets, letter, whole } from '../../../maths/notation/build';
import { maths } from '../../../maths/notation/template';
import type { Expr } from '../../../maths/notation/tree';
import { lettersIn, rewrite } from '../../../maths/notation/walk';
import { decimalText } from '../../../maths/number/decimal';
import { calculating } from '../../../maths/task/goal';
import { asQuantity, type Quantity } from '../../../maths/value/quantity';
import { exprFrom } from '../from-notation';
import { on, type Ask, type Misconception, type Rule } from '../misconception';
import { workOutWhen } from '../posing';
import { different, small } from '../questions';
import { isPlain, spelt } from '../shapes';

/** A rule for how a number in front of a letter, or two letters together, are read once values go in. */
function onSideBySide(join: (left: Quantity, right: Quantity) => Expr | false): Rule {
  return on(substitute, ({ expr, bindings }) => {
    const misread = rewrite(expr, (part) => {
      if (part.kind !== 'operation' || part.operator !== 'next-to' || part.right.kind !== 'letter')
        return null;
      const [left, right] = [part.left, part.right].map((side) =>
        asQuantity(withValues(side, bindings)),
      );
      return (left && right && join(left, right)) || null;
    });
    return withValues(misread, bindings);
  });
}

function linearWhen(sign: '' | '-'): Ask {
  return (random) =>
    workOutWhen(`${small(random)}x + ${small(random)}`, 'x', `${sign}${small(random)}`);
}

export const SUBSTITUTION: Misconception[] = [
  {
    id: 'value-joins-the-digits',
    belief: 'A letter next to a number stands for a digit, so 3x is thirty-something.',
    symptom:
      'Substitutes by writing the value next to the coefficient as digits, without multiplying.',
    step: 'Write the value next to the number, as a digit.',
    feedback:
      'A number next to a letter multiplies it. Write the times sign back in when you put the value in.',
    teacherNote: 'Write the hidden multiplication sign, or brackets, before substituting.',
    rules: [
      onSideBySide(
        (left, right) =>
          isPlain(left) &&
          left.places === 0 &&
          isPlain(right) &&
          spelt(`${left.top}${decimalText(right.value)}`),
      ),
    ],
    ask: linearWhen(''),
    examples: [['Work out 3x + 1 when x = 4', '35']],
    nearMisses: ['Work out x + 1 when x = 4'],
    frequency: 'common',
  },
  {
    id: 'next-to-means-add',
    belief: 'A number or letter next to a letter is added to it.',
    symptom:
      'Reads a number next to a variable, or two variables together, as addition and not multiplication.',
    step: 'Add the two that stand together.',
    feedback: 'With no sign between them, they are multiplied. 3x means three lots of x.',
    teacherNote: 'Read 3x as “three lots of x”, and draw three equal boxes.',
    rules: [onSideBySide((left, right) => brackets(maths`${left} + ${right}`))],
    ask: linearWhen(''),
    examples: [
      ['Work out 3x + 1 when x = 4', '8'],
      ['Work out ab when a = 9 and b = 2', '11'],
    ],
    nearMisses: ['Work out 2x when x = 2'],
  },
  {
    id: 'substitutes-without-the-sign',
    belief: 'A letter cannot be negative, so only the size of its value goes in.',
    symptom: 'Ignores the negative sign of a value when substituting.',
    step: 'Put the value in without its minus sign.',
    feedback:
      'The minus sign is part of the value. Put it in brackets, as in 3 × (−2), so that it is not lost.',
    teacherNote: 'Put every substituted value in brackets, sign included.',
    rules: [
      on(substitute, ({ expr, bindings }) => {
        const sizes = [...bindings].map(
          ([name, value]) => [name, value.kind === 'negative' ? value.inside : value] as const,
        );
        return withValues(expr, new Map(sizes));
      }),
    ],
    ask: linearWhen('-'),
    examples: [['Work out 3x + 1 when x = -2', '7']],
    nearMisses: ['Work out x^2 when x = -2'],
  },
  {
    id: 'letter-is-its-place-in-the-alphabet',
    belief: 'A letter is worth its place in the alphabet, so a is 1 and b is 2.',
    symptom: 'Gives a letter the value of its position in the alphabet.',
    step: "Use each letter's place in the alphabet.",
    feedback: 'A letter can stand for any number. Use the value that the question gives it.',
    teacherNote:
      'Give the same letter different values in neighbouring questions, and avoid alphabet codes.',
    rules: [
      on(substitute, ({ expr, bindings }) => {
        const placeOf = (name: string) =>
          whole(BigInt('abcdefghijklmnopqrstuvwxyz'.indexOf(name.toLowerCase()) + 1));
        return withValues(expr, new Map([...bindings.keys()].map((name) => [name, placeOf(name)])));
      }),
    ],
    ask: (random) => {
      const name = random.pick(['b', 'c', 'd']);
      return workOutWhen(`${name} + ${small(random)}`, name, random.int(6, 12));
    },
    examples: [['Work out c + 5 when c = 10', '8']],
    nearMisses: ['Work out c + 5 when c = 3'],
    sameAs: { mae: 'MaE46' },
    frequency: 'rare',
  },
  {
    id: 'value-goes-in-for-the-other-letter',
    belief: 'A given value can go in place of either letter.',
    symptom: 'Substitutes a value for the wrong variable.',
    step: 'Put the value in place of the other letter.',
    feedback:
      'Each value belongs to one letter. Replace that letter, and leave the other to be found.',
    teacherNote: 'Write “x = 2” above every x in the equation before substituting.',
    rules: [
      on(substitute, ({ expr, bindings }) => {
        const [first, second, third] = lettersIn(expr);
        if (!first || !second || third) return null;
        const valueOf = (name: string) => bindings.get(name) ?? letter(name);
        return withValues(
          expr,
          new Map([
            [first, valueOf(second)],
            [second, valueOf(first)],
          ]),
        );
      }),
    ],
    ask: (random) => {
      const [a = 2, b = 3, times = 4] = different(random, 3, 2, 9);
      const values = new Map(Object.entries({ a: exprFrom(a), b: exprFrom(b) }));
      return {
        question: `Work out ${times}a + b when a = ${a} and b = ${b}`,
        task: calculating(exprFrom(`${times}a + b`), values),
      };
    },
    examples: [['Work out 3a + b when a = 2 and b = 5', '17']],
    nearMisses: ['Work out a + b when a = 2 and b = 5'],
    frequency: 'rare',
  },
];
