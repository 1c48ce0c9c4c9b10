import { expect, test } from 'vitest';
import { scoreModel } from '../../src/bench/scorecard/score-model';
import { clearsBeliefs, readScorecard, usesOf } from '../../src/bench/scorecard/scorecard';
import { consult } from '../../src/device/explain-on-device';
import { isCleared, scoreChosen } from '../../src/device/saved-scorecards';
import type { LanguageModel } from '../../src/ports/language-model';
import { ABLE_REPLIES, PASSED } from '../fixtures/able-model';
import { CLOCK, readyModel, testDevice } from '../fixtures/device';

const able: LanguageModel['generate'] = async function* ({ messages }) {
  yield ABLE_REPLIES.find(([question]) => messages.at(-1)!.content.includes(question))![1];
};

test('every case can be got right, and no arbitrary answer passes', async () => {
  const card = await scoreModel({ id: 'tiny', generate: able }, { clock: CLOCK });
  expect(card).toEqual({ ...PASSED, malformed: 0 });
  expect(usesOf(card).map(({ isGoodEnough }) => isGoodEnough)).toEqual([true, true, true]);
});

test('a model that only repeats the answer is good enough for nothing', async () => {
  const generate: LanguageModel['generate'] = async function* ({ messages }) {
    const answer = /answer: (.*)/.exec(messages.at(-1)!.content)?.[1] ?? '1';
    const misconception = 'Adds when it should multiply.';
    yield JSON.stringify({ calculation: answer, working: `${answer} × 1`, misconception, answer });
  };
  const card = await scoreModel({ id: 'echo', generate }, { clock: CLOCK });
  expect(card).toMatchObject({ read: 0, passed: 0, falsePasses: 0 });
  expect(usesOf(card).some(({ isGoodEnough }) => isGoodEnough)).toBe(false);
});

test('a model that ignores the form is told apart from one that is wrong', async () => {
  const generate: LanguageModel['generate'] = async function* () {
    yield 'Let me think about that.';
  };
  const card = await scoreModel({ id: 'chatty', generate }, { clock: CLOCK });
  expect(usesOf(card)[1]!.why).toContain('40 of its 40 replies were not in the form');
});

test.each([[{ falsePasses: 2 }], [{ named: 15 }], [{ passed: 9, named: 9 }]])(
  'a card with %j does not clear its beliefs',
  (changes) => expect(clearsBeliefs({ ...PASSED, ...changes })).toBe(false),
);

test.each(['', '[]', '{"kind": "scorecard", "version": 2}'])('%j is not a scorecard', (text) =>
  expect(() => readScorecard(text)).toThrow(/not a scorecard/),
);

test('a model names beliefs once it is scored, and until its files change', async () => {
  const { device, shelf } = await testDevice([readyModel('tiny')], able);
  await device.models.choose({}, 'tiny');
  const attempt = { question: ABLE_REPLIES[15]![0], method: '45 ÷ 5 × 8', answer: '77' };
  expect((await consult(device, {}, attempt, {})).model).toMatchObject({ isUnproven: true });

  await scoreChosen(device, {});
  expect((await consult(device, {}, attempt, {})).model).toMatchObject({ cycle: 'failed' });
  shelf[0] = readyModel('tiny', 'cpu', 'another file');
  expect(await isCleared(device)).toBe(false);
});
