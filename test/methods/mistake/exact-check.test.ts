import { expect, test } from 'vitest';
import { checkExactly, type CheckedBelief } from '../../../src/methods/mistake/exact-check';
import { replyingModel } from '../../fixtures/replying-model';

const BELIEF = 'Uses the wrong operation for this story.';
const ZORBLES = {
  question: 'A zorble has 7 wugs, 12 daxes and 3 feps. Name its blicket.',
  method: '7 × 12 + 3',
};

const check = (working: string, answer: string, misconception = BELIEF) =>
  checkExactly(replyingModel({ working, misconception }), { ...ZORBLES, answer });

test.each([
  ['another operation', '7 + 12 + 3', '22'],
  ['a step left out', '7 × 12', '84'],
  ['brackets moved', '7 × (12 + 3)', '105'],
  ['two slips, and its result', '7 + 12 - 3 = 16', '16'],
])('working with %s passes', async (_, working, answer) => {
  const { belief, steps } = (await check(working, answer)) as CheckedBelief;
  expect([belief, steps[0]!.mistake, steps.at(-1)!.maths]).toEqual([BELIEF, true, answer]);
});

test('where one slip gives the answer, the model is held to it', async () => {
  const model = replyingModel({ working: '7 × 12 + 3', misconception: BELIEF });
  expect(await checkExactly(model, { ...ZORBLES, answer: '84' })).toBe('malformed');
  expect(model.requests[0]!.schema).toMatchObject({
    properties: { working: { enum: ['7 × 12'] } },
  });
});

test.each([
  ['23', '23', 'made-up'],
  ['23 × 1', '23', 'made-up'],
  ['20 + 3', '23', 'made-up'],
  ['7 + 3 - 3', '7', 'made-up'],
  ['I added them', '23', 'made-up'],
  ['x = 7 + 12 + 3', '23', 'made-up'],
  ['7 + 12 + 3 = 23', '23', 'other-answer'],
  ['7 ÷ (3 - 3)', '23', 'other-answer'],
  ['12^12^12', '23', 'other-answer'],
  ['(12 - 7) × (7 - 3) - 7', '13', 'too-far'],
])('%s does not explain %s', async (working, answer, failure) => {
  expect(await check(working, answer)).toBe(failure);
});

test('a belief that only states the answer fails', async () => {
  expect(await check('7 + 12 + 3', '22', 'Thinks that it is 22.')).toBe('states-answer');
});

test('with no right calculation to compare, the model is not asked', async () => {
  const model = replyingModel();
  const attempt = { question: 'Expand 3(x + 4)', answer: '3x + 9' };
  expect(await checkExactly(model, attempt)).toBe('no-calculation');
});
