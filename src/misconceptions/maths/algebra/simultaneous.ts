import { combined, eliminate, scaled } from '../../../maths/moves/simultaneous';
import { problem } from '../../../maths/task/task';
import { relationFrom } from '../from-notation';
import { on, type Ask, type Misconception } from '../misconception';
import { small, term } from '../questions';

const pair =
  (sign: '+' | '-', scale: number): Ask =>
  (random) => {
    const [x, y, a, c] = [small(random), random.int(1, 5), random.int(4, 7), random.int(2, 3)];
    const b = sign === '+' ? scale : -scale;
    const first = `${a}x + y = ${a * x + y}`;
    const second = `${c}x${term(b, 'y')} = ${c * x + b * y}`;
    return {
      question: `Solve ${first} and ${second}`,
      task: problem('simultaneous', { equations: [relationFrom(first), relationFrom(second)] }),
    };
  };

export const SIMULTANEOUS_BELIEFS: Misconception[] = [
  {
    id: 'eliminates-by-subtracting-always',
    belief: 'Simultaneous equations are always subtracted to remove a letter.',
    symptom:
      'Subtracts simultaneous equations to eliminate a variable whose terms have different signs.',
    step: 'Subtract the equations, though the signs differ.',
    feedback:
      'Subtracting removes terms with the same sign. When the signs differ, add the equations.',
    teacherNote: 'Have pupils write the two matching terms alone, and try both operations on them.',
    rules: [
      on(
        eliminate,
        (both) => !both.subtracts && combined(scaled(both, 'a'), scaled(both, 'c'), true),
      ),
    ],
    ask: pair('-', 1),
    examples: [['Solve 5x + y = 17 and 2x - y = 4', 'x = 13/3, y = -14/3']],
    nearMisses: ['Solve 5x + y = 17 and 2x + y = 8'],
  },
  {
    id: 'eliminates-by-adding-always',
    belief: 'Simultaneous equations are always added to remove a letter.',
    symptom: 'Adds simultaneous equations to eliminate a variable whose terms have the same sign.',
    step: 'Add the equations, though the signs are the same.',
    feedback:
      'Adding y to y gives 2y, so the letter is still there. When the signs are the same, subtract.',
    teacherNote:
      'Ask for the combined equation in full, with the y terms written, before anything is crossed out.',
    rules: [
      on(
        eliminate,
        (both) => both.subtracts && combined(scaled(both, 'a'), scaled(both, 'c'), false),
      ),
    ],
    ask: pair('+', 1),
    examples: [['Solve 5x + y = 13 and 2x + y = 1', 'x = 2, y = 3']],
    nearMisses: ['Solve 5x + y = 17 and 2x - y = 4'],
  },
  {
    id: 'scales-only-the-left-side',
    belief: 'An equation can be multiplied on its left side only.',
    symptom:
      'Transforms only the algebraic terms of a simultaneous equation, and not the whole equation.',
    step: 'Multiply the letters’ terms, and leave the right side.',
    feedback: 'An equation stays true only if both sides are multiplied by the same number.',
    teacherNote: 'Use a receipt: three times the order costs three times as much.',
    rules: [
      on(eliminate, (both) =>
        combined(scaled(both, 'a'), [both.first.c, both.second.c], both.subtracts),
      ),
    ],
    ask: pair('-', 2),
    examples: [['Solve 3x + y = 11 and 2x - 2y = 2', 'x = 13/8, y = 49/8']],
    nearMisses: ['Solve 5x + y = 17 and 2x - y = 4'],
  },
  {
    id: 'subtracts-the-sides-in-opposite-orders',
    belief: 'When equations are subtracted, each side can be done in whichever order is easier.',
    symptom: 'Subtracts one equation from the other on the left, and the reverse on the right.',
    step: 'On each side, take the smaller from the larger.',
    feedback:
      'The same equation has to be taken away on both sides, even if that gives a negative.',
    teacherNote: 'Number the equations, and write “(1) − (2)” beside each side.',
    rules: [
      on(eliminate, (both) => {
        const [first, second] = scaled(both, 'c');
        return both.subtracts && combined(scaled(both, 'a'), [second, first], true);
      }),
    ],
    ask: pair('+', 1),
    examples: [['Solve 5x + y = 13 and 2x + y = 1', 'x = -4, y = 33']],
    nearMisses: ['Solve 5x + y = 17 and 2x - y = 4'],
    frequency: 'rare',
  },
];
