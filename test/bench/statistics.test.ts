import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { crossValidation, splitEedi } from '../../src/bench/eedi-split';
import { measureOverhead } from '../../src/bench/overhead';
import { groupedMean, median } from '../../src/bench/statistics';

const questions: any[] = Array.from({ length: 200 }, (_, n) => ({
  id: `${n}`,
  constructId: `${n % 40}`,
}));

test('the splits follow the hash of the id', async () => {
  const bucket = (id: string) =>
    parseInt(createHash('sha256').update(id).digest('hex').slice(0, 8), 16) % 100;
  const { train, validation } = await splitEedi(questions, 'question');
  expect(train).toEqual(questions.filter(({ id }) => bucket(id) < 70));
  expect(validation).toEqual(questions.filter(({ id }) => bucket(id) >= 70 && bucket(id) < 85));
});

test('cross-validation scores each question once, and never learns from its construct', () => {
  const trials = crossValidation(questions, 'construct');
  expect(new Set(trials.flatMap(({ score }) => score)).size).toBe(200);
  for (const { learn, score } of trials) {
    const learned = new Set(learn.map(({ constructId }) => constructId));
    expect(score.filter(({ constructId }) => learned.has(constructId))).toEqual([]);
  }
});

test('an interval is as wide as its groups make it, however large they are', () => {
  const groupsOf = (size: number) => Array.from({ length: 100 }, (_, n) => Array(size).fill(n % 2));
  const estimate = groupedMean(groupsOf(1), 1)!;
  expect(estimate.value).toBe(0.5);
  expect(estimate.high - estimate.low).toBeCloseTo(2 * 1.96 * 0.05, 1);
  expect(groupedMean(groupsOf(5), 1)).toEqual(estimate);
  expect(groupedMean([[]], 1)).toBeNull();
  expect(median([4, 1, 3, 2])).toBe(2.5);
});

test("overhead is the bare runtime's time over ours, with warming left out", async () => {
  let now = 0;
  const taking = (ms: number) => async () => (now += ms);
  const pair = { warmUp: taking(99), ours: taking(10), bare: taking(8) };
  const clock = { now: () => now, pause: async () => {} };
  expect((await measureOverhead([pair, pair], clock)).speed).toBe(0.8);
});
