import { expect, test } from 'vitest';
import { systemClock } from '../../src/adapters/clock';

test('pausing lets other tasks run', async () => {
  let ran = false;
  setImmediate(() => (ran = true));
  for (let pauses = 0; pauses < 10 && !ran; pauses++) await systemClock.pause();
  expect(ran).toBe(true);
});
