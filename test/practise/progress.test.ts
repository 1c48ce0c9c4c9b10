import { expect, test } from 'vitest';
import { openMemoryStore } from '../../src/adapters/memory-store';
import { hasPassed, rightInARow } from '../../src/practise/mastery';
import {
  afterCheck,
  cleared,
  forgetProgress,
  isDue,
  loadProgress,
  saveStanding,
  startKeeping,
} from '../../src/practise/progress';

const on = (today: string) => (days: number) =>
  new Date(Date.parse(today) + days * 86_400_000).toISOString().slice(0, 10);

test('a cleared belief is checked after three days and three weeks, and is then secure', () => {
  const first = cleared('a', on('2026-02-27'));
  expect(['2026-03-01', '2026-03-02', '2027-01-01'].map((day) => isDue(first, day))).toEqual([
    false,
    true,
    true,
  ]);
  const second = afterCheck(first, true, on('2026-03-05'));
  expect(second).toMatchObject({ due: '2026-03-26' });
  expect(afterCheck(second, true, on('2026-03-26')).state).toBe('secure');
  expect(afterCheck(second, false, on('2026-03-26')).state).toBe('found');
});

test('help breaks a run, and a check allows one slip but not the old belief', () => {
  expect(rightInARow(['right', 'helped', 'right', 'right'])).toBe(2);
  expect(hasPassed(['right'])).toBeUndefined();
  expect(hasPassed(['right', 'other', 'right'])).toBe(true);
  expect(hasPassed(['other', 'helped'])).toBe(false);
  expect(hasPassed(['right', 'matching'])).toBe(false);
});

test('nothing is saved before the student chooses, or after they forget', async () => {
  const store = await openMemoryStore();
  const standing = cleared('a', on('2026-03-02'));
  await expect(saveStanding(store, standing)).rejects.toMatchObject({ problem: 'conflict' });
  await startKeeping(store, []);
  await saveStanding(store, standing);
  expect(await loadProgress(store)).toEqual([standing]);
  await forgetProgress(store);
  await expect(saveStanding(store, standing)).rejects.toMatchObject({ problem: 'conflict' });
  expect(await loadProgress(store)).toBeNull();
});
