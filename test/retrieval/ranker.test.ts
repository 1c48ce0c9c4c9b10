import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { openFileStore } from '../../src/adapters/files-store';
import { LimitError } from '../../src/domain/input-error';
import { StoreError } from '../../src/ports/store';
import { forgetEmbeddings } from '../../src/retrieval/embeddings';
import { fitWeights } from '../../src/retrieval/fit-weights';
import type { Query } from '../../src/retrieval/query';
import { createRanker, type Ranker } from '../../src/retrieval/ranker';
import { BELIEFS as records, FENCE } from '../fixtures/beliefs';

async function top(ranker: Ranker, query: Query) {
  return (await ranker.rank(query, 1))[0]!.record.id;
}

describe('with no labels and no model', async () => {
  const ranker = await createRanker({ records });
  const triangle = 'Find the area of a triangle with base 6, height 4 and slope 5.';

  test.each<[string, Query, string]>([
    ['the question', FENCE, 'area'],
    ['the topic', { question: 'Which?', answer: '3', topic: 'Medians' }, 'mode'],
    ['the notation', { question: '\\frac{1}{2}+\\frac{1}{3}', answer: '2/5' }, 'tops'],
    ['how the answer differs', { question: triangle, correct: '12', answer: '24' }, 'triangle'],
    [
      'a replayed belief',
      {
        question: triangle,
        answer: '15',
        replayed: [{ id: 'x', belief: 'Slant', symptom: 'Uses the slant height', slip: '' }],
      },
      'slant',
    ],
    ['a written belief', { question: triangle, answer: '15', written: 'Slant' }, 'slant'],
  ])('it ranks by %s', async (_, query, id) => {
    expect(await top(ranker, query)).toBe(id);
  });

  test('a sentence matches a record only when it says the same', async () => {
    expect((await ranker.match('Thinks an hour has 100 minutes'))?.id).toBe('hours');
    expect(await ranker.match('Thinks that a day has 12 hours.')).toBeNull();
  });

  test('an overlong query is refused', async () => {
    await expect(top(ranker, { ...FENCE, topic: 'x'.repeat(10_001) })).rejects.toThrow(LimitError);
  });
});

describe('learning', () => {
  const film = (n: number) => ({
    question: `A film starts at ${n}:50 and lasts 20 min. When does it end?`,
    correct: `${n + 1}:10`,
    answer: `${n}:70`,
  });
  const rope = (n: number) => ({
    question: `A rope is ${n} m long. Give that in cm.`,
    correct: `${n}00`,
    answer: `${n}0`,
  });

  test('one label carries to a like question, and not to others', async () => {
    expect(await top(await createRanker({ records }), film(7))).not.toBe('hours');
    const labelled = [{ ...film(3), misconception: 'hours' }];
    const ranker = await createRanker({ records, labelled });
    expect(await top(ranker, film(7))).toBe('hours');
    expect(await top(ranker, FENCE)).toBe('area');
  });

  test("a person's label for the very same answer comes first", async () => {
    const labelled = [{ ...FENCE, misconception: records[6]!.belief }];
    expect(await top(await createRanker({ records, labelled }), FENCE)).toBe('mode');
  });

  test('many labels fit the weights, with progress, and can be cancelled', async () => {
    const labelled = Array.from({ length: 60 }, (_, n) => [
      { ...film(n + 10), misconception: 'hours' },
      { ...rope(n + 10), misconception: 'metres' },
    ]).flat();
    const progress: unknown[] = [];
    const onProgress = (report: unknown) => progress.push(report);
    const ranker = await createRanker({ records, labelled, onProgress });
    expect([await top(ranker, film(2)), await top(ranker, rope(2))]).toEqual(['hours', 'metres']);
    expect(progress.at(-1)).toEqual({ stage: 'learning', done: 120, total: 120 });

    const signal = AbortSignal.abort(new Error('cancelled'));
    await expect(createRanker({ records, labelled, signal })).rejects.toThrow('cancelled');
  });

  test('fitting trusts a signal that picks the label, and turns one that misleads', async () => {
    const choice = [Float32Array.of(1, 0, 5), Float32Array.of(0, 1, 5)];
    const [useful, misleading, idle] = await fitWeights(Array(200).fill(choice), [0, 1, 0.5], {});
    expect(useful).toBeGreaterThan(1);
    expect(misleading).toBeLessThan(0);
    expect(idle).toBeCloseTo(0.5, 1);
  });

  test('labels outside the catalogue are counted out, and refused when none is left', async () => {
    const stray = { ...FENCE, misconception: 'stray' };
    const labelled = [stray, { ...film(1), misconception: 'hours' }];
    expect((await createRanker({ records, labelled })).learnedFrom).toBe(1);
    await expect(createRanker({ records, labelled: [stray] })).rejects.toThrow('"stray"');
  });
});

describe('embeddings', () => {
  function countingEmbedder(id = 'counting') {
    const texts: string[] = [];
    async function embed(batch: string[]) {
      texts.push(...batch);
      return batch.map((text) => Float32Array.of(Math.cos(text.length), Math.sin(text.length)));
    }
    return { id, texts, embed };
  }

  async function newStore() {
    const folder = mkdtempSync(join(tmpdir(), 'whywrong-vectors-'));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    return openFileStore(folder);
  }

  test('are computed once for each model, until they are forgotten', async () => {
    const store = await newStore();
    async function computed(id: string) {
      const embedder = countingEmbedder(id);
      await createRanker({ records, embedder, store });
      return embedder.texts.length;
    }
    expect([await computed('a'), await computed('a'), await computed('b')]).toEqual([7, 0, 7]);
    await forgetEmbeddings(store);
    expect(await computed('a')).toBe(7);
  });

  test("of a student's answer are never stored", async () => {
    const store = await newStore();
    await top(await createRanker({ records, embedder: countingEmbedder(), store }), FENCE);
    expect((await store.entries('embeddings')).size).toBe(records.length);
  });

  test('that were done before a cancel are kept', async () => {
    const store = await newStore();
    const many = Array.from({ length: 50 }, (_, n) => ({ id: `${n}`, belief: `Belief ${n}` }));
    const stop = new AbortController();
    const embedder = countingEmbedder();
    const work = { signal: stop.signal, onProgress: () => stop.abort() };
    await expect(createRanker({ records: many, embedder, store, ...work })).rejects.toThrow();
    await createRanker({ records: many, embedder, store });
    expect(embedder.texts).toHaveLength(50);
  });

  test('still work when the store is full', async () => {
    const write = () => Promise.reject(new StoreError('full', 'No room.'));
    const store = { ...(await newStore()), write };
    const ranker = await createRanker({ records, embedder: countingEmbedder(), store });
    expect(await ranker.rank(FENCE, 25)).toHaveLength(records.length);
  });
});
