import { expect, test } from 'vitest';
import { checkCycle } from '../../../src/methods/mistake/cycle-check';
import { inferBelief, simulateStudent } from '../../../src/methods/mistake/roles';
import { statesAnswer } from '../../../src/methods/mistake/states-answer';
import { FENCE } from '../../fixtures/beliefs';
import { replyingModel } from '../../fixtures/replying-model';

const BELIEF = 'Multiplies the sides to find a perimeter.';
const inference = JSON.stringify({ reasoning: '9 × 5', misconception: BELIEF });

test.each([inference, `\`\`\`json\n${inference}\n\`\`\``, `<think>{hm}</think>${inference}`])(
  'a belief is read from %s',
  async (reply) => {
    expect((await inferBelief(replyingModel(reply), FENCE))?.belief).toBe(BELIEF);
  },
);

test.each([
  '',
  'The student multiplied.',
  inference.slice(0, -9),
  { reasoning: 'r' },
  { reasoning: '', misconception: BELIEF },
  { reasoning: 'r', misconception: [BELIEF] },
  { reasoning: 'r', misconception: '9 × 5' },
  { reasoning: 'r', misconception: 'and so on '.repeat(20) },
])('%j is malformed', async (reply) => {
  expect(await inferBelief(replyingModel(reply), FENCE)).toBeNull();
});

test('every request for a role starts alike, and carries the seed', async () => {
  const model = replyingModel('', '');
  await inferBelief(model, FENCE, { seed: 7 });
  await inferBelief(model, { question: '1 + 1', answer: '3', topic: 'Adding' });
  const [first, second] = model.requests;
  expect(first!.messages.slice(0, -1)).toEqual(second!.messages.slice(0, -1));
  expect(first!.seed).toBe(7);
});

test('a simulated student picks one of the options, or is dropped', async () => {
  const question = { question: 'Which?', options: ['28', '45'] };
  const picking = (answer: string) =>
    simulateStudent(replyingModel({ reasoning: 'r', answer }), question, BELIEF);
  expect(await picking('B')).toMatchObject({ answer: '45', option: 1 });
  expect(await picking('C')).toBeNull();
});

test.each([
  ['45', 'same-answer'],
  ['45.0', 'same-answer'],
  ['45 paces.', 'same-answer'],
  ['45 thousand', 'other-answer'],
  ['28', 'right-answer'],
  ['14', 'other-answer'],
  ['-45', 'other-answer'],
  ['9^9^9', 'other-answer'],
  ['', 'malformed'],
])('a simulated answer of %j is %s', async (answer, outcome) => {
  expect(await checkCycle(replyingModel({ reasoning: 'r', answer }), FENCE, BELIEF)).toBe(outcome);
});

test('the simulated student sees no answer, not even among options', async () => {
  const model = replyingModel('');
  await checkCycle(model, { ...FENCE, options: ['28', '45'] }, BELIEF);
  expect(JSON.stringify(model.requests[0]!.messages)).not.toMatch(/28|45/);
});

test.each([
  ['45', 'Thinks that the answer is 45.', true],
  ['45', 'Always gets forty-five.', true],
  ['\\( 45 \\mathrm{~cm}^{2} \\)', 'Thinks it comes to 45.0 in all.', true],
  ['4500', 'Says 4,500 whatever is asked.', true],
  ['3/7', 'Puts 3 over 7.', true],
  ['9', 'Just writes 9.', true],
  ['a kite', 'Calls it a kite.', true],
  ['45', 'Always picks option B.', true],
  ['45', BELIEF, false],
  ['45', 'Thinks that a right angle is 450 degrees.', false],
  ['9/14', 'Puts the 9 over the total.', false],
])('%s is stated by "%s": %s', (answer, belief, stated) => {
  expect(statesAnswer(belief, { ...FENCE, answer })).toBe(stated);
});
