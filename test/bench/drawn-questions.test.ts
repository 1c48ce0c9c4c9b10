import { expect, test } from 'vitest';
import { shuffledBeliefs } from '../../src/bench/mistake/evaluate';
import { drawQuestions, newHeader } from '../../src/bench/mistake/questions';
import { catalogue } from '../../src/explain/catalogue';
import { castFor } from '../../src/explain/mistake-cast';
import { openRanker } from '../../src/explain/ranking';
import { generate } from '../../src/methods/mistake/generate';
import { replyingModel } from '../fixtures/replying-model';

const topics = new Set(catalogue().flatMap(({ executable, topic }) => (executable ? topic : [])));

test.each([...topics])('%s draws questions, and only its own', (topic) => {
  const drawn = drawQuestions({ count: 3, seed: 1, topic });
  expect(new Set(drawn.map((one) => one.topic))).toEqual(new Set([topic]));
});

test('the control gives every label another sentence', () => {
  const shuffled = shuffledBeliefs(drawQuestions({ count: 5, seed: 1 }), catalogue(), 1);
  const own = new Map(catalogue().map(({ id, belief }) => [id, belief]));
  expect(shuffled.length).toBeGreaterThan(5);
  expect(shuffled.filter(({ id, belief }) => own.get(id) === belief)).toEqual([]);
});

test('the exact variant keeps only working that the engine runs to the answer', async () => {
  const misconception = 'Uses another operation than the one written.';
  const base = replyingModel(
    { first: '21', second: '50', third: '50' },
    { working: '12 + 9', misconception },
    { working: '12 × 9', misconception },
  );
  const settings = { name: '', round: 0, seed: 1, temperature: 0, models: {} };
  const header = newHeader({ ...settings, engine: 'model', variant: 'exact' }, [
    { question: '12 × 9' },
  ]);
  const players = castFor({ engine: 'model', ranker: await openRanker(), models: { base } });
  const entries = [];
  for await (const entry of generate({ header, entries: [] }, players)) entries.push(entry);
  expect(entries.slice(1)).toMatchObject([
    { outcome: 'cycle', weight: 1, student: { reasoning: '12 + 9, so 21' } },
    { kind: 'dropped', reason: 'failed-check' },
  ]);
});
