import { expect, test } from 'vitest';
import { consistentDistractors } from '../../src/lab/model-distractors';
import { readyModel, testDevice } from '../fixtures/device';

const QUESTION = { question: 'A zorble eats 8 wugs. Name its blicket.', correct: '26' };

/** Proposes 40, 13 and 3, gives the same belief for each, and as a student always chooses 40. */
function modelWith(belief: string) {
  return async function* ({ schema, messages }: any) {
    const { first, misconception } = schema.properties;
    const letter = /([A-D])\) 40\b/.exec(messages.at(-1).content)?.[1];
    if (first) yield JSON.stringify({ first: '40', second: '13', third: '3' });
    else if (misconception) yield JSON.stringify({ reasoning: 'Times.', misconception: belief });
    else yield JSON.stringify({ reasoning: 'I multiply.', answer: letter });
  };
}

test.each([
  ['Multiplies the wugs by five.', ['40']],
  ['Thinks that the answer is 40.', []],
])(
  'only an answer that closes the cycle, and is not given away, is offered: %s',
  async (belief, answers) => {
    const { device } = await testDevice([readyModel('a')], modelWith(belief));
    await device.models.choose({}, 'a');
    expect(await consistentDistractors(device, {}, QUESTION, {})).toEqual(
      answers.map((answer) => ({ answer, belief })),
    );
  },
);

test('with no model, it says where to get one', async () => {
  const { device } = await testDevice();
  await expect(consistentDistractors(device, {}, QUESTION, {})).rejects.toThrow('Device screen');
});
