import { substitute, withValues } from '../../../maths/moves/algebra';
import { chooseFirst, readExpression } from '../../../maths/moves/openings';
import { brackets, operation, phrase, power, root } from '../../../maths/notation/build';
import { isProduct, isSum, type Expr, type Operator } from '../../../maths/notation/tree';
import { hasLetters, mapChildren, rewrite, withoutBrackets } from '../../../maths/notation/walk';
import { print } from '../../../maths/print/print';
import { problem } from '../../../maths/task/task';
import { asQuantity } from '../../../maths/value/quantity';
import { exprFrom } from '../from-notation';
import { on, type Misconception, type Rule } from '../misconception';
import { workOut } from '../posing';
import { small } from '../questions';
import { regrouped } from './regroup';

function isAdding(operator: Operator): boolean {
  return operator === '+' || operator === '-';
}

/** Applies a misreading wherever it fits. Null if it fits nowhere. */
function misreading(change: (part: Expr) => Expr | null): Rule {
  return on(readExpression, (expr) => {
    let isChanged = false;
    const misread = rewrite(expr, (part) => {
      const changed = change(part);
      isChanged ||= changed !== null;
      return changed;
    });
    return isChanged && misread;
  });
}

/** Puts `change` at the first or last number of a sum, which is all that a sign outside can reach without the brackets. */
function atEnd(sum: Expr, end: 'left' | 'right', change: (number: Expr) => Expr): Expr {
  return isSum(sum) ? { ...sum, [end]: atEnd(sum[end], end, change) } : change(sum);
}

function unbracketed(part: Expr): Expr | null {
  if (part.kind !== 'operation' || hasLetters(part)) return null;
  const { left, operator, right } = part;
  const sign = operator === 'next-to' ? '×' : operator;
  if (right.kind === 'brackets' && isSum(right.inside)) {
    return atEnd(right.inside, 'left', (first) => operation(left, sign, first));
  }
  if (left.kind === 'brackets' && isSum(left.inside)) {
    return atEnd(left.inside, 'right', (last) => operation(last, sign, right));
  }
  return null;
}

/** Each operation between the two numbers that stand on either side of its sign. */
function neighbours(expr: Expr): Expr[] {
  const bare = withoutBrackets(expr);
  if (bare.kind !== 'operation') return [];
  const nearest = (side: Expr, end: 'left' | 'right'): Expr => {
    const part = withoutBrackets(side);
    if (part.kind === 'power') return end === 'left' ? part.base : part;
    return part.kind === 'operation' ? nearest(part[end], end) : part;
  };
  const own = operation(nearest(bare.left, 'right'), bare.operator, nearest(bare.right, 'left'));
  return [...neighbours(bare.left), own, ...neighbours(bare.right)];
}

function startingAt(place: 0 | -1): Rule {
  return on(chooseFirst, (expr) => {
    const first = neighbours(expr).at(place);
    return first && phrase(print(first));
  });
}

export const ORDER_OF_OPERATIONS: Misconception[] = [
  {
    id: 'works-left-to-right',
    picture: 'number-line',
    belief: 'A calculation is done in the order that it is written, from left to right.',
    symptom:
      'Takes each operation as it is read, from the left, so multiplication gets no priority.',
    step: 'Work from left to right.',
    feedback:
      'Multiplying and dividing come before adding and subtracting, wherever they are in the line.',
    teacherNote:
      'Price one coffee and three cakes, and see which calculation the bill has to mean.',
    rules: [on(readExpression, (expr) => regrouped(expr, () => 0)), startingAt(0)],
    ask: (random) =>
      workOut(`${small(random)} + ${small(random)} × ${small(random)} - ${random.int(1, 4)}`),
    examples: [
      ['7 + 2 × 6', '54'],
      ['Which calculation should you do first? 5 + 2 × (7 - 4)', '5 + 2'],
    ],
    nearMisses: ['4 × 3 + 5'],
    sameAs: { mae: 'MaE34' },
    frequency: 'common',
  },
  {
    id: 'adds-before-multiplying',
    picture: 'number-line',
    belief: 'Adding and subtracting are done before multiplying and dividing.',
    symptom: 'Does addition or subtraction ahead of multiplication or division.',
    step: 'Add and subtract first.',
    feedback:
      'It is the other way round. 3 × 5 is one amount, three fives, so it is worked out before anything is added to it.',
    teacherNote: 'Box each product in the expression before doing anything else.',
    rules: [
      on(readExpression, (expr) => regrouped(expr, (operator) => (isAdding(operator) ? 1 : 0))),
      on(readExpression, (expr) =>
        regrouped(expr, (operator) => (isAdding(operator) ? Number(operator === '+') * 2 : 1)),
      ),
    ],
    ask: (random) => workOut(`${small(random)} × ${small(random)} + ${small(random)}`),
    examples: [
      ['3 × 5 + 4', '27'],
      ['24 ÷ 2 + 4 × 2', '8'],
      ['2 × 6 + 3 - 1', '17'],
    ],
    nearMisses: ['3 × (5 + 4)'],
  },
  {
    id: 'adds-before-subtracting',
    picture: 'number-line',
    belief: 'Adding always comes before subtracting, as A comes before S in BIDMAS.',
    symptom:
      'Follows BIDMAS in strict order, doing addition ahead of subtraction though they have equal priority.',
    step: 'Do the adding before the subtracting.',
    feedback:
      'Adding and subtracting rank equally. When only they are left, go from left to right.',
    teacherNote:
      'Teach the order in tiers, with + and − on one level, in place of a six-letter mnemonic.',
    rules: [
      on(readExpression, (expr) =>
        regrouped(expr, (operator) =>
          ['-', '+'].includes(operator) ? Number(operator === '+') : 2,
        ),
      ),
    ],
    ask: (random) => workOut(`${random.int(19, 30)} - ${small(random)} + ${small(random)}`),
    examples: [['10 - 3 + 2', '5']],
    nearMisses: ['10 + 3 - 2'],
  },
  {
    id: 'multiplies-before-dividing',
    belief: 'Multiplying always comes before dividing, as M comes before D in PEMDAS.',
    symptom: 'Does multiplication ahead of division, though they have equal priority.',
    step: 'Do the multiplying before the dividing.',
    feedback:
      'Multiplying and dividing rank equally. When they are side by side, go from left to right.',
    teacherNote: 'Put × and ÷ on one tier, and rewrite each division as multiplying by a fraction.',
    rules: [
      on(readExpression, (expr) =>
        regrouped(expr, (operator) => (isAdding(operator) ? 0 : 2 - Number(operator === '÷'))),
      ),
    ],
    ask: (random) => {
      const [a, b] = [random.int(2, 5), random.int(2, 4)];
      return workOut(`${a * b * random.int(2, 5)} ÷ ${a} × ${b}`);
    },
    examples: [['24 ÷ 4 × 2', '3']],
    nearMisses: ['24 × 4 ÷ 2'],
  },
  {
    id: 'works-right-to-left',
    picture: 'number-line',
    belief: 'A calculation is done from its last number back to its first.',
    symptom: 'Starts a calculation at its right-hand end, whatever the priority of the operations.',
    step: 'Work from right to left.',
    feedback:
      'Multiply and divide first, then add and subtract. Operations that rank equally go from left to right.',
    teacherNote: 'Tell the calculation as a story of money spent, in order.',
    rules: [
      on(readExpression, (expr) => regrouped(expr, (_, position) => position)),
      startingAt(-1),
    ],
    ask: (random) => workOut(`${random.int(20, 40)} - ${random.int(6, 12)} - ${random.int(2, 5)}`),
    examples: [['20 - 8 - 3', '15']],
    nearMisses: ['20 + 8 - 3'],
    frequency: 'rare',
  },
  {
    id: 'ignores-brackets',
    picture: 'area-grid',
    belief: 'Brackets make no difference to the order of a calculation.',
    symptom: 'Gives brackets no priority, and calculates just as without them.',
    step: 'Leave out the brackets.',
    feedback:
      'Brackets hold their contents together as one number. Work out what is inside them first.',
    teacherNote:
      'Have pupils put brackets into one expression to make as many different answers as they can.',
    rules: [misreading(unbracketed)],
    ask: (random) => workOut(`${small(random)} × (${small(random)} + ${small(random)})`),
    examples: [
      ['3 × (4 + 2)', '14'],
      ['10 - (5 - 2)', '3'],
    ],
    nearMisses: ['(3 × 4) + 2'],
  },
  {
    id: 'multiplies-before-the-power',
    picture: 'area-grid',
    belief: 'A number in front is multiplied in before the power is worked out.',
    symptom: 'Applies a power to the coefficient too, multiplying before working out the indices.',
    step: 'Multiply first, then do the power.',
    feedback:
      'A power acts only on what it touches, and it comes before multiplying. In 2 × 3², only the 3 is squared.',
    teacherNote: 'Draw 2 × 3² as two squares of side 3, beside one square of side 6.',
    rules: [
      misreading((part) => {
        if (
          !isProduct(part) ||
          part.right.kind !== 'power' ||
          !asQuantity(part.left) ||
          hasLetters(part)
        )
          return null;
        return power(operation(part.left, '×', part.right.base), part.right.exponent);
      }),
      on(substitute, ({ expr, bindings }) => {
        const misread = rewrite(expr, (part) => {
          if (!isProduct(part) || part.right.kind !== 'power' || !hasLetters(part.left))
            return null;
          return power(brackets({ ...part, right: part.right.base }), part.right.exponent);
        });
        return withValues(misread, bindings);
      }),
    ],
    ask: (random) => workOut(`${random.int(2, 5)} × ${random.int(2, 5)}^2`),
    examples: [
      ['2 × 3^2', '36'],
      ['Work out 3x^2 when x = 2', '36'],
      ['Work out ab^2 when a = 3 and b = 2', '36'],
    ],
    nearMisses: ['(2 × 3)^2'],
    frequency: 'common',
  },
  {
    id: 'adds-before-the-power',
    picture: 'number-line',
    belief: 'A power at the end of a sum applies to the whole sum.',
    symptom: 'Does addition before indices in the order of operations.',
    step: 'Add or subtract first, then do the power.',
    feedback:
      'A power acts only on what it touches, and it comes before adding. In 4 + 5², only the 5 is squared.',
    teacherNote:
      'Write the power out as a product first, so that it is plain which number it belongs to.',
    rules: [
      misreading((part) => {
        if (
          !isSum(part) ||
          part.right.kind !== 'power' ||
          !asQuantity(part.left) ||
          hasLetters(part)
        )
          return null;
        return power(operation(part.left, part.operator, part.right.base), part.right.exponent);
      }),
    ],
    ask: (random) => workOut(`${random.int(2, 6)} + ${random.int(2, 6)}^2`),
    examples: [['4 + 5^2', '81']],
    nearMisses: ['(4 + 5)^2'],
  },
  {
    id: 'root-of-a-sum-splits',
    belief: 'The root of a sum is the sum of the roots.',
    symptom: 'Square roots each term of an expression separately, and not the whole expression.',
    step: 'Take the root of each part.',
    feedback: 'The root sign acts like a bracket, so add first. √9 + √16 is 7, but √25 is 5.',
    teacherNote: 'Work out √(9 + 16) both ways, and treat the bar of the root as a bracket.',
    rules: [
      misreading((part) => {
        if (part.kind !== 'root' || !isSum(part.inside)) return null;
        return mapChildren(part.inside, (side) => root(side, part.index));
      }),
    ],
    ask: (random) => {
      const [a, b] = random.pick([
        [3, 4],
        [6, 8],
        [5, 12],
        [9, 12],
        [8, 15],
        [12, 16],
        [7, 24],
      ] as const);
      return workOut(`√(${random.shuffle([a * a, b * b]).join(' + ')})`);
    },
    examples: [['√(9 + 16)', '7']],
    nearMisses: ['√(9 × 16)'],
  },
  {
    id: 'order-makes-no-difference',
    belief: 'The operations in a calculation can be done in any order.',
    symptom: 'Expects the same result whichever operation is done first.',
    step: 'Start anywhere.',
    feedback:
      'Different orders give different answers, so everyone follows one: brackets, powers, × and ÷, then + and −.',
    teacherNote: 'Have two students start the same calculation in different places, and compare.',
    rules: [on(chooseFirst, () => phrase('it does not matter'))],
    ask: (random) => {
      const sum = `${small(random)} + ${small(random)} × ${small(random)}`;
      return {
        question: `Which calculation should you do first? ${sum}`,
        task: problem('first-operation', exprFrom(sum)),
      };
    },
    examples: [['Which calculation should you do first? 5 + 2 × 7', 'it does not matter']],
    nearMisses: ['5 + 2 × 7'],
  },
];
