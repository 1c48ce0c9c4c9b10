import type { Attempt, Question } from '../../domain/attempt';
import { plainText } from '../../retrieval/plain-text';
import type { Prompt } from './ask';

// Two short examples each: on a CPU, every ten tokens of a prompt can cost a second.

const PERIMETER = 'Topic: Perimeter\nQuestion: A rug is 6 m by 4 m. Find its perimeter.';
const SHARING = 'Topic: Ratio\nQuestion: Share £40 in the ratio 1:4. Find the smaller share.';
const AS_AREA = 'Multiplies the sides of a rectangle to find its perimeter.';
const AS_FRACTION = 'Reads a ratio of part to part as a fraction of the whole.';

export const INFERENCE: Prompt<'reasoning' | 'misconception'> = {
  instruction:
    'Work out how the student got the wrong answer. Then state their misconception in one ' +
    'general sentence, without the answer. Reply in JSON.',
  examples: [
    [
      `${PERIMETER}\nRight answer: 20 m\nStudent's answer: 24 m`,
      { reasoning: '6 × 4 = 24, which is the area.', misconception: AS_AREA },
    ],
    [
      `${SHARING}\nRight answer: £8\nStudent's answer: £10`,
      { reasoning: '40 ÷ 4 = 10, so 1:4 became 1/4.', misconception: AS_FRACTION },
    ],
  ],
};

/** For the exact check. Its examples are three different slips, so that none is simply copied. */
export const STUDENTS_WORKING: Prompt<'working' | 'misconception'> = {
  instruction:
    "Change the right working a little, so that it gives the student's answer. Use only the " +
    "question's numbers. Then state their misconception in one general sentence. Reply in JSON.",
  examples: [
    [
      "Question: 6 pens cost £30. What does one cost?\nRight working: 30 ÷ 6\nStudent's answer: £24",
      {
        working: '30 - 6',
        misconception: 'Subtracts instead of dividing to find the cost of one.',
      },
    ],
    [
      "Question: Find the mean of 4, 7 and 10.\nRight working: (4 + 7 + 10) ÷ 3\nStudent's answer: 21",
      { working: '4 + 7 + 10', misconception: 'Gives the total when asked for the mean.' },
    ],
    [
      "Question: Work out 20 - 3 × 4\nRight working: 20 - 3 × 4\nStudent's answer: 68",
      {
        working: '(20 - 3) × 4',
        misconception: 'Works from left to right, whatever the operations.',
      },
    ],
  ],
};

export const SIMULATION: Prompt<'reasoning' | 'answer'> = {
  instruction:
    'Answer as a student who has the misconception. Do not correct it. ' +
    'If there are options, answer with the letter of the nearest. Reply in JSON.',
  examples: [
    [
      `${PERIMETER}\nMisconception: ${AS_AREA}`,
      { reasoning: 'I multiply the sides: 6 × 4 = 24.', answer: '24 m' },
    ],
    [
      `${SHARING}\nOptions: A) £8 B) £10\nMisconception: ${AS_FRACTION}`,
      { reasoning: '1:4 means 1/4, and 40 ÷ 4 = 10.', answer: 'B' },
    ],
  ],
};

/** A tuned student writes the option itself: a small model does not learn to find an answer's letter. */
export const TUNED_SIMULATION: Prompt<'reasoning' | 'answer'> = {
  instruction: 'Answer as a student who has the misconception.',
  examples: [],
};

export const SOLVING: Prompt<'reasoning' | 'answer'> = {
  instruction: 'Work out the answer in a few short steps. Reply in JSON.',
  examples: [
    [PERIMETER, { reasoning: 'Add all four sides: 6 + 4 + 6 + 4 = 20.', answer: '20 m' }],
    [SHARING, { reasoning: 'There are 1 + 4 = 5 parts, and 40 ÷ 5 = 8.', answer: '£8' }],
  ],
};

export const CHOOSING: Prompt<'reasoning' | 'answer'> = {
  instruction:
    'Work out the answer in a few short steps, then give the letter of its option. Reply in JSON.',
  examples: [
    [
      `${PERIMETER}\nOptions: A) 24 m B) 10 m C) 20 m`,
      { reasoning: 'Add all four sides: 6 + 4 + 6 + 4 = 20.', answer: 'C' },
    ],
    [
      `${SHARING}\nOptions: A) £8 B) £10`,
      { reasoning: 'There are 1 + 4 = 5 parts, and 40 ÷ 5 = 8.', answer: 'A' },
    ],
  ],
};

export const PROPOSAL: Prompt<'first' | 'second' | 'third'> = {
  instruction:
    'Give three different wrong answers that students would give, written like the right answer. ' +
    'Reply in JSON.',
  examples: [
    [`${PERIMETER}\nRight answer: 20 m`, { first: '24 m', second: '10 m', third: '16 m' }],
    [`${SHARING}\nRight answer: £8`, { first: '£10', second: '£32', third: '£20' }],
  ],
};

export const JUDGING: Prompt<'same'> = {
  instruction:
    'Say whether two answers are the same apart from how they are written. Reply in JSON.',
  examples: [
    ['First: Only Tom\nSecond: Tom only', { same: 'yes' }],
    ['First: A kite\nSecond: A rhombus', { same: 'no' }],
  ],
};

/** Those that make a data set, which keeps a copy of them. */
export function promptsFor(variant: string): Record<string, Prompt<string>> {
  return variant === 'exact'
    ? { PROPOSAL, STUDENTS_WORKING, JUDGING }
    : { PROPOSAL, INFERENCE, SIMULATION, JUDGING };
}

export const OPTION_LETTERS = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'];

/** The task, laid out as the examples are. Each value is put on one line, so none can pose as another. */
export function describeTask(
  { topic, question, options = [] }: Question,
  more: Record<string, string | undefined> = {},
): string {
  const lettered = options.map((option, index) => `${OPTION_LETTERS[index]}) ${option}`);
  const lines = { Topic: topic, Question: question, Options: lettered.join(' '), ...more };
  return Object.entries(lines)
    .flatMap(([label, text]) => (text ? [`${label}: ${plainText(text)}`] : []))
    .join('\n');
}

export function inferenceTask(attempt: Attempt): string {
  const answers = { 'Right answer': attempt.correct, "Student's answer": attempt.answer };
  return describeTask(attempt, answers);
}

export function simulationTask(question: Question, belief: string): string {
  return describeTask(question, { Misconception: belief });
}
