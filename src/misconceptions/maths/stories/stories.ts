import { stage } from '../../../maths/moves/move';
import { planCalculation, settledAs, settleRemainder } from '../../../maths/moves/stories';
import { operation } from '../../../maths/notation/build';
import { Rational } from '../../../maths/number/rational';
import type { Story } from '../../../maths/task/goal';
import { decimalIfExact } from '../../../maths/value/quantity';
import { on, type Misconception } from '../misconception';
import { largerFirst, withOneChange } from './changed-calculations';
import { comparing, packing, sharing, withSpareNumber } from './story-questions';

type Sign = Story['keywords'][number]['sign'];

/** The operations that a keyword is mistaken for. "Altogether" also adds what should be multiplied. */
const MISLEADS: Record<Sign, string[]> = { '+': ['-', '×'], '-': ['+'], '×': ['÷'], '÷': ['×'] };
const VERBS: Record<Sign, string> = {
  '+': 'add',
  '-': 'take away',
  '×': 'multiply',
  '÷': 'divide',
};

const BOXES = 'There are 50 eggs. Each box holds 8 eggs.';
const SHELLS =
  'Jo has 24 shells and 15 beads. Jo buys 6 more shells. How many shells does Jo have now?';
const NO_SPARE = 'Jo has 24 shells. Jo buys 6 more shells. How many shells does Jo have now?';

export const STORIES: Misconception[] = [
  {
    id: 'keyword-chooses-the-operation',
    picture: 'number-line',
    belief: 'One word in a story, such as “more” or “left”, tells you which operation to use.',
    symptom:
      'Picks the operation from a keyword in a word problem, when the situation needs its inverse.',
    step: 'Go by the keyword.',
    feedback:
      'The same word can go with different operations. Ask who has more, and whether your answer should be larger or smaller than the number that you know.',
    teacherNote:
      'Set pairs of stories with the same keyword and opposite operations, and have pupils draw a bar model of each before they calculate.',
    rules: [
      on(planCalculation, ({ expr, story }) =>
        story?.keywords.flatMap(({ word, sign }) =>
          withOneChange(
            expr,
            (part) =>
              part.kind === 'operation' &&
              MISLEADS[sign].includes(part.operator) &&
              largerFirst(part, sign),
          ).map((changed) => stage(changed, `It says “${word}”, so ${VERBS[sign]}.`)),
        ),
      ),
    ],
    ask: comparing,
    examples: [
      ['Jo has 24 shells. Jo has 9 more shells than Al. How many shells does Al have?', '33'],
    ],
    nearMisses: ['Jo has 24 shells. Al has 9 more shells than Jo. How many shells does Al have?'],
    frequency: 'common',
  },
  {
    id: 'story-numbers-go-in-either-order',
    belief: 'In a story it does not matter which number is divided by which, or taken from which.',
    symptom: 'Sets up the division or subtraction of a word problem the wrong way round.',
    step: 'Put the numbers the other way round.',
    feedback:
      'The amount that is being shared, or taken from, comes first. Say what the answer to your calculation would be a number of.',
    teacherNote: 'Have pupils tell a story for both 20 ÷ 4 and 4 ÷ 20, and act each of them out.',
    rules: [
      on(
        planCalculation,
        ({ expr }) =>
          expr.kind === 'operation' &&
          '-÷'.includes(expr.operator) && { ...expr, left: expr.right, right: expr.left },
      ),
    ],
    ask: sharing,
    examples: [
      ['20 cards are shared equally between 4 children. How many does each child get?', '0.2'],
    ],
    nearMisses: [NO_SPARE],
  },
  {
    id: 'every-number-must-be-used',
    picture: 'number-line',
    belief: 'Every number in a story has to go into the calculation.',
    symptom: 'Brings information that is not needed into the calculation for a word problem.',
    step: 'Use the other number too.',
    feedback:
      'Stories often have numbers that the question does not need. Start from what it asks, and find just the numbers that are about that.',
    teacherNote:
      'Give the story without its question, and ask which questions each number could help to answer.',
    rules: [
      on(planCalculation, ({ expr, story }) => {
        const sign =
          expr.kind === 'operation' && (expr.operator === '-' || expr.operator === '×')
            ? expr.operator
            : '+';
        return story?.spare.map((spare) => operation(expr, sign, spare));
      }),
    ],
    ask: withSpareNumber,
    examples: [[SHELLS, '45']],
    nearMisses: [NO_SPARE],
    frequency: 'common',
  },
  {
    id: 'any-number-in-the-story-will-do',
    picture: 'number-line',
    belief:
      'It does not matter what a number in a story is counting, so long as the operation is right.',
    symptom:
      'Takes a number about something else from a word problem, in place of the one that is needed.',
    step: 'Use a different number from the story.',
    feedback:
      'One of your numbers is about something else. Write what each number counts beside it, and keep those that the question asks about.',
    teacherNote:
      'Ask for every number to be copied out with its noun, before any operation is chosen.',
    rules: [
      on(planCalculation, ({ expr, story }) =>
        story?.spare.flatMap((spare) =>
          withOneChange(expr, (part) => part.kind === 'number' && spare),
        ),
      ),
    ],
    ask: withSpareNumber,
    examples: [[SHELLS, '21']],
    nearMisses: [NO_SPARE],
  },
  {
    id: 'remainder-ignores-the-story',
    picture: 'fraction-bars',
    belief: 'The answer to a dividing story is the whole number, whatever is left over.',
    symptom:
      'Gives the whole part of a division, when the context needs rounding up or the remainder.',
    step: 'Give the whole number, and forget what is left.',
    feedback:
      'Go back to the story. What happens to the ones that are left over, and is the question asking about them?',
    teacherNote:
      'Use one division in three stories: one that rounds up, one that rounds down, and one that asks for the remainder.',
    rules: [on(settleRemainder, (division) => settledAs('round down', division))],
    ask: (random) => packing(random.pick(['round up', 'left over']))(random),
    examples: [[`${BOXES} How many boxes are needed?`, '6']],
    nearMisses: [`${BOXES} How many full boxes are there?`],
    frequency: 'common',
  },
  {
    id: 'story-remainder-always-rounds-up',
    picture: 'fraction-bars',
    belief: 'When a dividing story leaves a remainder, the answer is always rounded up.',
    symptom: 'Rounds a division up, when the context counts only complete groups.',
    step: 'Round up.',
    feedback: 'What is left over does not make a whole one, so here it does not count.',
    teacherNote:
      'Ask whether the last group is full, and whether a group that is not full counts in this story.',
    rules: [
      on(
        settleRemainder,
        (division) => division.way === 'round down' && settledAs('round up', division),
      ),
    ],
    ask: packing('round down'),
    examples: [[`${BOXES} How many full boxes are there?`, '7']],
    nearMisses: [`${BOXES} How many boxes are needed?`],
  },
  {
    id: 'story-answer-is-the-bare-division',
    picture: 'fraction-bars',
    belief:
      'The answer to a dividing story is whatever the division gives, even if it is part of a thing.',
    symptom: 'Leaves a decimal or a fraction as the answer, when the context needs a whole number.',
    step: 'Give the result of the division as it is.',
    feedback:
      'These things come in whole numbers. Decide what the part that is left over means in the story.',
    teacherNote:
      'Read the answer back as a sentence, such as “we need 6.25 buses”, and ask whether it could be ordered.',
    rules: [
      on(settleRemainder, ({ quotient, left, divisor }) =>
        decimalIfExact(Rational.of(quotient * divisor + left, divisor)),
      ),
    ],
    ask: packing('round up'),
    examples: [[`${BOXES} How many boxes are needed?`, '6.25']],
    nearMisses: ['There are 48 eggs. Each box holds 8 eggs. How many boxes are needed?'],
    frequency: 'common',
  },
];
