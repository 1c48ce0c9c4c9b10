import { expect, test } from 'vitest';
import { Latest } from '../../../src/app/state/latest.svelte';
import { LimitError } from '../../../src/domain/input-error';

test('drops an older result that arrives late', async () => {
  const latest = new Latest<string>();
  let finishOld!: (value: string) => void;
  const old = latest.run(() => new Promise((resolve) => (finishOld = resolve)));
  await latest.run(async () => 'new');
  finishOld('old');
  expect(await old).toBe(false);
  expect(latest.value).toBe('new');
});

test('drops a result that arrives after clearing', async () => {
  const latest = new Latest<string>();
  const running = latest.run(async () => 'late');
  latest.clear();
  await running;
  expect(latest.value).toBeUndefined();
});

test('replaces the value with the message of a refusal', async () => {
  const latest = new Latest<string>();
  await latest.run(async () => 'fine');
  await latest.run(() => Promise.reject(new LimitError('Too long.')));
  expect([latest.value, latest.error, latest.busy]).toEqual([undefined, 'Too long.', false]);
});
