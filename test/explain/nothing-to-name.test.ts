import { expect, test } from 'vitest';
import { diagnose } from '../../src/explain/diagnose';
import { explain } from '../../src/explain/explain';
import { openRanker } from '../../src/explain/ranking';
import { similarQuestion } from '../../src/explain/similar-question';
import { BELIEFS } from '../fixtures/beliefs';

test.each([
  { question: '1/5 + 1/4', answer: '13/17' },
  { question: '47 × 6', answer: '271' },
  {
    question: 'What fraction of a flag with 5 stripes is 1 stripe?',
    correct: '1/5',
    answer: '2/9',
  },
  {
    question: 'Mo spends a fraction of his savings. What percentage is left?',
    correct: '75',
    answer: '31',
  },
])('%j gets no guess', async (attempt) => {
  expect(await explain(attempt)).toMatchObject({ verdict: 'incorrect', findings: [] });
});

test('a belief about the very words of the answer and the key is suggested', async () => {
  const attempt = { question: 'What kind of angle is 250°?', correct: 'reflex', answer: 'obtuse' };
  const { findings } = await explain(attempt);
  expect(findings).toMatchObject([
    { evidence: 'suggested', belief: expect.stringMatching(/obtuse.*reflex/) },
  ]);
});

test('a school’s own label for the answer is suggested', async () => {
  const attempt = {
    question: 'How long is the film?',
    correct: '90 minutes',
    answer: '130 minutes',
  };
  const ranker = await openRanker({
    records: BELIEFS,
    labelled: [{ ...attempt, misconception: 'hours' }],
  });
  expect((await explain(attempt, { ranker })).findings).toMatchObject([{ id: 'hours' }]);
});

test.each([
  ['-340', 'wrong sign'],
  ['3400', 'ten times too large'],
  ['3.4', 'a hundred times too small'],
  ['170', 'half of what'],
  ['370', 'one digit'],
  ['430', 'changed places'],
])('%s for 340 is described', (answer, words) => {
  expect(
    diagnose({ question: 'How tall is the mast?', correct: '340', answer }).difference,
  ).toContain(words);
});

test('a number from the working is one step short, and an unrelated one is not described', () => {
  const question = 'Work out (31 + 17) × 13 - 59';
  expect(diagnose({ question, answer: '48' }).difference).toContain('on the way');
  expect(diagnose({ question, answer: '8191' }).difference).toBeUndefined();
});

test.each([
  ['Work out 1/5 + 1/4', /\d\/\d+ \+ \d+\/\d/],
  ['Solve 3x + 4 = 19', /^Solve/],
  ['Find the area of a triangle with base 6 cm and height 4 cm', /area of a triangle/],
])('%s has a question like it to try', (question, shape) => {
  const similar = similarQuestion({ question }, 1);
  expect(similar).toMatch(shape);
  expect(similar).not.toBe(question);
});
