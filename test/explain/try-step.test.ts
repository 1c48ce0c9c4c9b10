import { expect, test } from 'vitest';
import { diagnose } from '../../src/explain/diagnose';
import { tipFor } from '../../src/explain/tip';
import { tryStep } from '../../src/explain/try-step';

test.each([
  ['2/3 + 1/4', '8/12+3/12', 'same'],
  ['2/3 + 1/4', '11/12', 'same'],
  ['2/3 + 1/4', '16/24 + 6/24', 'sound'],
  ['2/3 + 1/4', '2/3+1/4', 'repeated'],
  ['2/3 + 1/4', '2/12 + 1/12', 'different'],
  ['2/3 + 1/4', '8/12 +', 'unreadable'],
  ['Solve 2x + 4 = 10', 'x + 2 = 5', 'sound'],
  ['Solve 2x + 4 = 10', '2x = 14', 'different'],
])('after “%s”, the line “%s” is %s', (question, typed, outcome) => {
  const { working } = diagnose({ question, answer: '' });
  expect(tryStep(working, 1, typed).outcome).toBe(outcome);
});

test('a student who goes straight to the answer skips the lines between', () => {
  const { working } = diagnose({ question: 'Solve 2x + 4 = 10', answer: '' });
  expect(tryStep(working, 1, 'x=3')).toEqual({ outcome: 'same', lines: working.length });
});

test('a question with one step has a tip, and an unread one has none', () => {
  expect(tipFor({ question: '-8 - 11' })).toMatch(/\w+ \w+/);
  expect(tipFor({ question: 'Who is the tallest?' })).toBeNull();
});
