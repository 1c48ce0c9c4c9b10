import { expect, test, vi } from 'vitest';
import { ModelError } from '../../src/domain/model-error';
import { explain } from '../../src/explain/explain';
import { openRanker, rank } from '../../src/explain/ranking';
import { BELIEFS, FENCE } from '../fixtures/beliefs';
import { replyingModel } from '../fixtures/replying-model';

const ranker = await openRanker({ records: BELIEFS });
const naming = (misconception: string, working = '9 × 5') => ({ working, misconception });
const READ = { ...FENCE, method: '2 × (9 + 5)' };
const answering = (answer: string) => ({ reasoning: 'r', answer });
const AS_AREA = 'Finds the area of a rectangle when asked for the perimeter.';

test.each([
  ['3/7', 'incorrect'],
  ['11/12', 'correct'],
  ['', 'blank'],
])('the rules settle 2/3 + 1/4 = %j, with no model loaded', async (answer, verdict) => {
  const model = replyingModel();
  const load = vi.fn();
  const explanation = await explain({ question: '2/3 + 1/4', answer }, { model, ranker: load });
  expect(explanation.verdict).toBe(verdict);
  expect(model.requests).toEqual([]);
  expect(load).not.toHaveBeenCalled();
});

test('a belief that leads back to the answer is model-checked, and matched', async () => {
  const model = replyingModel(naming(AS_AREA));
  const events: string[] = [];
  const explanation = await explain(READ, {
    isCleared: true,
    ranker,
    model,
    onProgress: ({ stage }) => events.push(stage),
    onRanked: () => events.push('ranked'),
  });
  const [first, ...others] = explanation.findings;
  expect(first).toMatchObject({ id: 'area', belief: AS_AREA, evidence: 'model-checked' });
  expect(first!.steps.map(({ maths }) => maths)).toEqual(['9 × 5', '45']);
  expect(others.map(({ id }) => id)).not.toContain('area');
  expect(explanation.model).toEqual({ id: 'scripted', cycle: 'passed', malformed: 0 });
  expect(events).toEqual(['ranking', 'ranked', 'inferring']);
});

test('a checked belief that is in no record is new', async () => {
  const model = replyingModel(naming('Multiplies whatever numbers appear.'));
  expect((await explain(READ, { ranker, model, isCleared: true })).findings[0]!.id).toBe('new');
});

test('a model that no scorecard has cleared is not asked for a belief', async () => {
  const model = replyingModel(naming(AS_AREA));
  expect((await explain(READ, { ranker, model })).model).toMatchObject({ isUnproven: true });
  expect(model.requests).toEqual([]);
});

test.each([
  ['leads elsewhere', [naming(AS_AREA, '9 + 5')], { cycle: 'failed', malformed: 0 }],
  ['states the answer', [naming('Thinks it is 45.')], { cycle: 'failed' }],
  ['is malformed', ['{"reason'], { cycle: 'not-run', malformed: 1 }],
  ['never comes', [new ModelError('device-lost', 'Lost.')], { failure: 'Lost.' }],
])('a belief that %s changes no finding', async (_, replies, report) => {
  const model = replyingModel(...replies);
  const explanation = await explain(READ, { ranker, model, isCleared: true });
  expect(explanation.findings).toEqual((await explain(READ, { ranker })).findings);
  expect(explanation.model).toMatchObject(report);
});

test("with no key, a model's working is unchecked and marks nothing", async () => {
  const model = replyingModel(answering('28'));
  expect(await explain({ ...FENCE, correct: undefined }, { model })).toMatchObject({
    verdict: 'unmarked',
    expected: null,
    findings: [],
    uncheckedWorking: { answer: '28' },
  });
});

test('a cancel is not mistaken for a failure of the model', async () => {
  const stop = new AbortController();
  const onRanked = () => stop.abort(new Error('cancelled'));
  const options = { ranker, model: replyingModel(), signal: stop.signal, onRanked };
  await expect(explain(FENCE, options)).rejects.toThrow('cancelled');
});

test('in the built-in catalogue, the rule that replays an answer is ranked first', async () => {
  const attempt = { question: '2/3 + 1/4', answer: '3/7', topic: 'Rounding decimals' };
  const { ranked } = await rank(attempt, { ranker: await openRanker() });
  expect(ranked[0]).toBe((await explain(attempt)).findings[0]!.id);
});

test("a replayed belief finds its twin in someone else's catalogue", async () => {
  const rival = { id: 'rival', belief: 'Adds fractions by multiplying the fractions.' };
  const own = await openRanker({ records: [rival, ...BELIEFS] });
  const { ranked } = await rank({ question: '2/3 + 1/4', answer: '3/7' }, { ranker: own });
  expect(ranked[0]).toBe('tops');
});
