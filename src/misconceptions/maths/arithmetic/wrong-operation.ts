import { add, divide, multiply, subtract } from '../../../maths/moves/arithmetic';
import { maths } from '../../../maths/notation/template';
import { on, type Misconception } from '../misconception';
import { workOut } from '../posing';
import { small, wholeNumbers } from '../questions';
import { arePlain, areWhole } from '../shapes';

export const WRONG_OPERATION: Misconception[] = [
  {
    id: 'adds-instead-of-multiplying',
    picture: 'area-grid',
    belief: 'A times sign is taken to mean add.',
    symptom: 'Adds where they should multiply.',
    step: 'Add the two numbers.',
    feedback:
      'The sign is ×, so you need that many lots of the number. Say the question aloud before you start.',
    teacherNote:
      'Check whether the sign was misread or the situation misunderstood, by asking for a picture of the question.',
    rules: [on(multiply, ({ left, right }) => maths`${left} + ${right}`)],
    ask: wholeNumbers('×', [3, 12], [3, 12]),
    examples: [['6 × 4', '10']],
    nearMisses: ['6 + 4'],
    frequency: 'rare',
  },
  {
    id: 'divides-instead-of-multiplying',
    picture: 'area-grid',
    belief: 'A times sign is taken to mean divide.',
    symptom: 'Divides where they should multiply.',
    step: 'Divide the two numbers.',
    feedback:
      'You need that many lots of the number, so multiply. Think whether the answer should be larger or smaller.',
    teacherNote:
      'Ask whether the answer should be larger or smaller than the numbers given, before any working.',
    rules: [
      on(
        multiply,
        (pair) =>
          areWhole(pair) &&
          pair.left.value.over(pair.right.value).isWhole &&
          maths`${pair.left} ÷ ${pair.right}`,
      ),
    ],
    ask: (random) => {
      const factor = random.int(2, 5);
      return workOut(`${factor * small(random)} × ${factor}`);
    },
    examples: [['12 × 3', '4']],
    nearMisses: ['12 ÷ 3'],
    frequency: 'rare',
  },
  {
    id: 'multiplies-instead-of-adding',
    picture: 'place-value',
    belief: 'A plus sign is taken to mean multiply.',
    symptom: 'Multiplies where they should add.',
    step: 'Multiply the two numbers.',
    feedback:
      'The sign is +, so the two amounts are put together. Say the question aloud before you start.',
    teacherNote:
      'Use mixed exercises in which pupils first ring the sign, or draw a bar model of the story.',
    rules: [on(add, ({ left, right }) => maths`${left} × ${right}`)],
    ask: wholeNumbers('+', [3, 12], [3, 12]),
    examples: [['6 + 4', '24']],
    nearMisses: ['6 × 4'],
    frequency: 'rare',
  },
  {
    id: 'adds-instead-of-subtracting',
    picture: 'place-value',
    belief: 'A minus sign between two numbers is taken to mean add.',
    symptom: 'Adds where they should subtract.',
    step: 'Add the two numbers.',
    feedback: 'The sign is −, so the second number is taken away. Check the sign before you start.',
    teacherNote:
      'Have pupils draw a part–whole bar, and say which part is missing, before they calculate.',
    rules: [on(subtract, ({ left, right }) => right.value.isPositive && maths`${left} + ${right}`)],
    ask: wholeNumbers('-', [31, 79], [11, 28]),
    examples: [
      ['64 - 21', '85'],
      ['5/6 - 1/3', '7/6'],
    ],
    nearMisses: ['64 + 21'],
    frequency: 'rare',
  },
  {
    id: 'subtracts-instead-of-adding',
    picture: 'place-value',
    belief: 'A plus sign is taken to mean subtract.',
    symptom: 'Subtracts where they should add.',
    step: 'Take one number from the other.',
    feedback:
      'The sign is +, so the two amounts are put together. Check the sign before you start.',
    teacherNote: 'Avoid teaching key words such as “more” or “left”. Draw the parts and the whole.',
    rules: [
      on(
        add,
        ({ left, right }) =>
          right.value.isPositive &&
          left.value.compare(right.value) > 0 &&
          maths`${left} - ${right}`,
      ),
    ],
    ask: wholeNumbers('+', [31, 79], [11, 28]),
    examples: [['64 + 21', '43']],
    nearMisses: ['64 - 21'],
    frequency: 'rare',
  },
  {
    id: 'subtracts-instead-of-dividing',
    picture: 'fraction-bars',
    belief: 'A division sign is taken to mean subtract.',
    symptom: 'Subtracts where they should divide.',
    step: 'Take the second number away.',
    feedback:
      'The sign is ÷. It asks how many times the second number fits into the first, not what is left after taking it away once.',
    teacherNote:
      'Contrast “how many more?” with “how many times as many?” on the same two numbers.',
    rules: [
      on(
        divide,
        (pair) =>
          arePlain(pair) &&
          pair.left.value.compare(pair.right.value) > 0 &&
          maths`${pair.left} - ${pair.right}`,
      ),
    ],
    ask: (random) => {
      const divisor = small(random);
      return workOut(`${divisor * random.int(3, 12)} ÷ ${divisor}`);
    },
    examples: [['24 ÷ 6', '18']],
    nearMisses: ['24 - 6'],
    frequency: 'rare',
  },
  {
    id: 'multiplies-instead-of-dividing',
    picture: 'fraction-bars',
    belief: 'A division sign between whole numbers is taken to mean multiply.',
    symptom: 'Multiplies where they should divide.',
    step: 'Multiply the two numbers.',
    feedback:
      'The sign is ÷, so the first number is split into equal parts. Check the sign before you start.',
    teacherNote: 'Act the sharing out, and ask whether each share can be larger than the whole.',
    rules: [
      on(
        divide,
        ({ left, right }) =>
          left.form === 'whole' && right.form === 'whole' && maths`${left} × ${right}`,
      ),
    ],
    ask: (random) => {
      const divisor = random.int(2, 5);
      return workOut(`${divisor * small(random)} ÷ ${divisor}`);
    },
    examples: [['12 ÷ 3', '36']],
    nearMisses: ['12 × 3'],
    frequency: 'rare',
  },
];
