import { expect, test } from 'vitest';
import { systemClock } from '../../src/adapters/clock';
import { runJob } from '../../src/jobs/run-job';

const ITEMS = [1, 2, 3, 4, 5];

/** A clock on which each item takes 30 ms. */
function slowWork(onPause = () => {}) {
  let time = 0;
  const clock = { now: () => time, pause: async () => onPause() };
  function double(item: number) {
    time += 30;
    return item * 2;
  }
  return { clock, double };
}

test('gives results in order, with progress once a slice', async () => {
  const { clock, double } = slowWork();
  const seen: string[] = [];
  const onProgress = ({ done, total }) => seen.push(`${done}/${total}`);
  const outcome = await runJob(ITEMS, double, { clock, onProgress });
  expect(outcome).toEqual({ kind: 'finished', results: [2, 4, 6, 8, 10] });
  expect(seen).toEqual(['0/5', '2/5', '4/5', '5/5']);
});

test('hears a cancel while it pauses, and keeps what was done', async () => {
  const stop = new AbortController();
  const { clock, double } = slowWork(() => stop.abort());
  const outcome = await runJob(ITEMS, double, { clock, signal: stop.signal });
  expect(outcome).toEqual({ kind: 'cancelled', results: [2, 4] });
});

test('does nothing when cancelled before it starts', async () => {
  const { clock, double } = slowWork();
  const outcome = await runJob(ITEMS, double, { clock, signal: AbortSignal.abort() });
  expect(outcome).toEqual({ kind: 'cancelled', results: [] });
});

test('counts work that throws on its signal as cancelled', async () => {
  const stop = new AbortController();
  async function work(item: number, signal?: AbortSignal) {
    if (item === 2) stop.abort();
    signal!.throwIfAborted();
    return item;
  }
  const outcome = await runJob(ITEMS, work, { clock: systemClock, signal: stop.signal });
  expect(outcome).toEqual({ kind: 'cancelled', results: [1] });
});

test('keeps earlier results when an item fails', async () => {
  const error = new Error('No.');
  const work = async (item: number) => (item === 3 ? Promise.reject(error) : item);
  const outcome = await runJob(ITEMS, work, { clock: systemClock });
  expect(outcome).toEqual({ kind: 'failed', results: [1, 2], error });
});
