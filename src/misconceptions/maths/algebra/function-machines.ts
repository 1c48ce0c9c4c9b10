import {
  applied,
  inverseOf,
  runMachine,
  undoMachine,
  type Machine,
} from '../../../maths/moves/machines';
import { planCalculation } from '../../../maths/moves/stories';
import type { Expr } from '../../../maths/notation/tree';
import { hasLetters, withoutBrackets } from '../../../maths/notation/walk';
import { on, type Misconception } from '../misconception';
import {
  backwards,
  forwards,
  forwardsFromLetter,
  rearrange,
  scalingFirst,
  subtractingFrom,
} from './machine-questions';

const hasSeveral = ({ actions }: Machine) => actions.length > 1;

/** In a story, the calculations that lead up to the last one, and the last one without the first. */
function stagesOnTheWay(expr: Expr): Expr[] {
  if (expr.kind !== 'operation') return [];
  const [left, right] = [withoutBrackets(expr.left), withoutBrackets(expr.right)];
  const earlier = [left, right].filter(({ kind }) => kind === 'operation');
  const skipsFirst = left.kind === 'operation' && left.operator !== 'of';
  return skipsFirst ? [...earlier, { ...expr, left: left.left }] : earlier;
}

export const MACHINES: Misconception[] = [
  {
    id: 'machine-order-does-not-matter',
    belief: 'The operations of a function machine can be done in any order.',
    symptom:
      'Changes the order of the operations in a function machine, and does not follow its arrows.',
    step: 'Do the operations in the other order.',
    feedback:
      'Follow the arrows. Each operation acts on the result of the one before it, so the order changes the answer.',
    teacherNote:
      'Run one input through the same two operations both ways round, and compare the outputs.',
    rules: [
      on(
        runMachine,
        (machine) => hasSeveral(machine) && applied(machine.value, machine.actions.toReversed()),
      ),
    ],
    ask: forwards,
    examples: [['input → + 2 → × 3 → output. The input is 5. What is the output?', '17']],
    nearMisses: ['input → + 2 → + 3 → output. The input is 5. What is the output?'],
  },
  {
    id: 'machine-needs-no-brackets',
    belief:
      'Operations written one after another are done in that order, with no need for brackets.',
    symptom: 'Leaves out the brackets that are required when writing or multiplying an expression.',
    step: 'Write the operations in a row, with no brackets.',
    feedback:
      'Multiplying comes before adding. To make the adding happen first, put it in brackets.',
    teacherNote:
      'Have pupils test their expression with a number, and compare it with running the machine.',
    rules: [
      on(runMachine, ({ value, actions: [first, second, third] }) => {
        const isSumFirst = first && 'by' in first && (first.kind === '+' || first.kind === '-');
        return (
          isSumFirst &&
          second &&
          !third &&
          '×÷'.includes(second.kind) &&
          applied(value, [{ ...first, by: applied(first.by, [second]) }])
        );
      }),
    ],
    ask: forwardsFromLetter,
    examples: [['input → + 2 → × 3 → output. The input is n. What is the output?', 'n + 6']],
    nearMisses: ['input → × 3 → + 2 → output. The input is n. What is the output?'],
    frequency: 'common',
    sameAs: { mae: 'MaE50' },
  },
  {
    id: 'stops-after-one-operation',
    belief: 'A problem with two operations is finished after one of them.',
    symptom: 'Completes only one of the operations or calculations in a problem.',
    step: 'Do only one of the operations.',
    feedback: 'There is more than one operation here. Tick each one off as you do it.',
    teacherNote:
      'Ask for the number after each box to be written down, so that a missing stage shows.',
    rules: [
      on(
        runMachine,
        (machine) => hasSeveral(machine) && applied(machine.value, machine.actions.slice(0, -1)),
      ),
      on(
        undoMachine,
        (machine) =>
          hasSeveral(machine) &&
          applied(machine.value, machine.actions.slice(1).map(inverseOf).toReversed()),
      ),
      on(planCalculation, ({ expr }) => stagesOnTheWay(expr)),
    ],
    ask: forwards,
    examples: [['input → + 2 → × 3 → output. The input is 5. What is the output?', '7']],
    nearMisses: ['Work out (5 + 2) × 3'],
  },
  {
    id: 'input-found-by-going-forwards',
    belief: 'The input of a machine is found by putting the output through it.',
    symptom:
      'Finds the input of a function machine with the operations that are given, and not the inverse operations.',
    step: 'Use the operations as they are given.',
    feedback:
      'You know where it ended. To get back to the start, undo each operation with its opposite.',
    teacherNote:
      'Draw the reverse machine underneath, with its arrows pointing back, and check by running forwards.',
    rules: [on(undoMachine, ({ value, actions }) => applied(value, actions))],
    ask: backwards,
    examples: [
      [
        'I think of a number, multiply it by 2 and add 3. The answer is 11. What is my number?',
        '25',
      ],
    ],
    nearMisses: ['input → + 2 → output. The input is 5. What is the output?'],
    frequency: 'common',
  },
  {
    id: 'undoes-in-the-same-order',
    belief: 'Operations are undone in the order in which they were done.',
    symptom:
      'Uses inverse operations without reversing their order, for a function machine or an equation.',
    step: 'Undo the first operation first.',
    feedback: 'The last thing done is the first thing undone, like taking off shoes before socks.',
    teacherNote:
      'List what happens to the letter from first to last, and then read the list upwards.',
    rules: [
      on(
        undoMachine,
        (machine) => hasSeveral(machine) && applied(machine.value, machine.actions.map(inverseOf)),
      ),
    ],
    ask: rearrange,
    examples: [['Make x the subject of y = 2x + 3', 'x = y/2 - 3']],
    nearMisses: ['Make x the subject of y = x + 3'],
    frequency: 'common',
  },
  {
    id: 'reverses-order-but-not-operations',
    belief: 'Going backwards means doing the same operations in the opposite order.',
    symptom:
      'Reverses the order of a function machine’s operations, but does not use their inverses.',
    step: 'Do the same operations, last first.',
    feedback:
      'Going backwards also changes each operation into its opposite: adding into subtracting, and multiplying into dividing.',
    teacherNote:
      'Start with one-step machines, where only the opposite operation can get back to the input.',
    rules: [
      on(
        undoMachine,
        (machine) => hasSeveral(machine) && applied(machine.value, machine.actions.toReversed()),
      ),
    ],
    ask: backwards,
    examples: [
      [
        'I think of a number, multiply it by 2 and add 3. The answer is 11. What is my number?',
        '28',
      ],
    ],
    nearMisses: ['input → + 2 → output. The input is 5. What is the output?'],
  },
  {
    id: 'one-operation-is-not-inverted',
    belief: 'When a formula is rearranged, an operation can cross the equals sign unchanged.',
    symptom: 'Rearranging an equation, uses the same operation in place of its inverse.',
    step: 'Move one operation across without changing it.',
    feedback:
      'Every operation is undone by its opposite. Check by putting numbers into the old formula and the new one.',
    teacherNote:
      'Write the operation that is done to both sides beside each line, in place of talking about moving things.',
    rules: [
      on(
        undoMachine,
        ({ value, actions }) =>
          actions.length > 1 &&
          actions.map((kept) =>
            applied(
              value,
              actions.map((action) => (action === kept ? action : inverseOf(action))).toReversed(),
            ),
          ),
      ),
    ],
    ask: rearrange,
    examples: [['Make x the subject of y = 2x + 3', 'x = (y + 3)/2']],
    nearMisses: ['Solve 2x + 3 = 11'],
    sameAs: { mae: 'MaE45' },
  },
  {
    id: 'output-found-by-going-backwards',
    belief: 'The output of a machine is found by undoing its operations.',
    symptom: 'Confuses the input and the output of a function machine.',
    step: 'Undo the operations, as if the input were the output.',
    feedback:
      'The input is where you start. Go along the arrows, doing each operation as it is written.',
    teacherNote:
      'Have pupils mark the given number on the diagram, at its own end, before they calculate.',
    rules: [
      on(
        runMachine,
        ({ value, actions }) =>
          !hasLetters(value) && applied(value, actions.map(inverseOf).toReversed()),
      ),
    ],
    ask: forwards,
    examples: [['input → × 2 → - 1 → output. The input is 9. What is the output?', '5']],
    nearMisses: ['Work out 9 × 2 - 1'],
    frequency: 'rare',
  },
  {
    id: 'subtracted-from-means-minus',
    belief: '“Subtracted from 8” means the same as “subtract 8”.',
    symptom: 'Misses the word “from”, and subtracts from left to right.',
    step: 'Subtract in the order of the words.',
    feedback:
      '“Subtract 3 from 8” starts at 8, so it is 8 − 3. The number after “from” comes first.',
    teacherNote:
      'Act both phrases out with counters, and swap in small numbers before writing any algebra.',
    rules: [
      on(
        runMachine,
        ({ value, actions }) =>
          actions.some(({ kind }) => kind === 'from') &&
          applied(
            value,
            actions.map((action) => (action.kind === 'from' ? { ...action, kind: '-' } : action)),
          ),
      ),
    ],
    ask: subtractingFrom,
    examples: [
      ['input → × 5 → subtract from 8 → output. The input is n. What is the output?', '5n - 8'],
    ],
    nearMisses: ['input → × 5 → - 8 → output. The input is n. What is the output?'],
    sameAs: { mae: 'MaE54' },
  },
  {
    id: 'dividing-reaches-only-the-last-term',
    belief: 'When a formula is rearranged, dividing a side divides only its last term.',
    symptom: 'Misreads the order of operations in an algebraic expression when rearranging.',
    step: 'Divide without brackets round the whole side.',
    feedback:
      'The whole side has to be divided. Put it in brackets, or over one long fraction bar.',
    teacherNote: 'Write every division as a fraction bar, and test the formula with numbers.',
    rules: [
      on(undoMachine, ({ value, actions }) => {
        const [first, second, third] = actions.map(inverseOf).toReversed();
        return (
          first &&
          'by' in first &&
          '+-'.includes(first.kind) &&
          second?.kind === '÷' &&
          !third &&
          applied(value, [{ ...first, by: applied(first.by, [second]) }])
        );
      }),
    ],
    ask: rearrange,
    examples: [['Make x the subject of y = 3x - 5', 'x = y + 5/3']],
    nearMisses: ['Make x the subject of y = x - 5'],
  },
  {
    id: 'subtracts-in-the-order-of-the-words',
    belief: 'In “subtract 5 from n”, the numbers are subtracted in the order that they are said.',
    symptom: 'Takes the input from the number in a subtraction, and not the number from the input.',
    step: 'Write the number first, and take the input from it.',
    feedback:
      'The number after “subtract” is the one that is taken away, so it goes after the minus sign.',
    teacherNote: 'Try the sentence with an easy number, such as 20, in place of the letter.',
    rules: [
      on(
        runMachine,
        ({ value, actions }) =>
          actions.some(({ kind }) => kind === '-') &&
          applied(
            value,
            actions.map((action) => (action.kind === '-' ? { ...action, kind: 'from' } : action)),
          ),
      ),
    ],
    ask: forwardsFromLetter,
    examples: [['input → - 4 → × 3 → output. The input is n. What is the output?', '3(4 - n)']],
    nearMisses: ['input → + 4 → × 3 → output. The input is n. What is the output?'],
  },
  {
    id: 'next-operation-joins-the-last-number',
    belief: 'In “multiply by 3, then add 5”, the 5 is added to the 3.',
    symptom: 'Brackets a later addition with the multiplier or the divisor.',
    step: 'Add to the last number, and then multiply or divide.',
    feedback: '“Then” means that the next operation acts on the whole result so far.',
    teacherNote: 'Work through the steps with a number, and write down the result after each.',
    rules: [
      on(runMachine, ({ value, actions: [first, second, third] }) => {
        const scalesFirst = first && 'by' in first && (first.kind === '×' || first.kind === '÷');
        return (
          scalesFirst &&
          second &&
          !third &&
          '+-'.includes(second.kind) &&
          applied(value, [{ ...first, by: applied(first.by, [second]) }])
        );
      }),
    ],
    ask: scalingFirst,
    examples: [['input → × 3 → + 5 → output. The input is n. What is the output?', '8n']],
    nearMisses: ['input → + 5 → × 3 → output. The input is n. What is the output?'],
    frequency: 'rare',
  },
];
