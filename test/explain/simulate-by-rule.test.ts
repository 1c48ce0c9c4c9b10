import { expect, test } from 'vitest';
import { openRanker } from '../../src/explain/ranking';
import { simulateByRule } from '../../src/explain/simulate-by-rule';

const ranker = await openRanker();
const simulate = (request) => simulateByRule(request, { ranker });
const question = '2/3 + 1/4';

test.each([
  'adds-tops-and-bottoms',
  'Just adds the numerators together and the denominators together',
])('"%s" is run as a rule', async (misconception) => {
  expect(await simulate({ question, misconception })).toMatchObject({
    answer: '3/7',
    evidence: 'replayed',
    id: 'adds-tops-and-bottoms',
  });
});

test('a belief that does no harm gives the right answer', async () => {
  const request = { question, misconception: 'rounding-chops' };
  expect((await simulate(request)).answer).toBe('11/12');
  expect((await simulate({ ...request, options: ['3/7', '11/12'] })).option).toBe(1);
});

test('a sentence that matches no rule gives no answer', async () => {
  expect(await simulate({ question, misconception: 'Cannot read a protractor' })).toMatchObject({
    answer: null,
    evidence: 'guess',
  });
});

test('with options, the one that the rule gives is picked', async () => {
  const options = ['11/12', '3/12', '3/7'];
  expect(
    await simulate({ question, options, misconception: 'adds-tops-and-bottoms' }),
  ).toMatchObject({ option: 2, evidence: 'replayed' });
});

test('with no rule, wording picks a wrong option, and failing that it guesses one', async () => {
  const request = {
    question: 'Name this line',
    options: ['radius', 'chord', 'tangent'],
    correct: 'radius',
  };
  expect(
    await simulate({ ...request, misconception: 'Calls any straight line a chord' }),
  ).toMatchObject({ option: 1, evidence: 'suggested' });
  const guess = await simulate({ ...request, misconception: 'Hurries' });
  expect(guess.evidence).toBe('guess');
  expect([1, 2]).toContain(guess.option);
});

test('an unknown id is refused', async () => {
  await expect(simulate({ question, misconception: 'no-such-belief' })).rejects.toThrow(
    'no-such-belief',
  );
});
