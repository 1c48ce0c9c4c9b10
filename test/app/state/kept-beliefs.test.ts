import 'fake-indexeddb/auto';
import { expect, test } from 'vitest';
import { forgetBelief, keepBelief, keptBeliefs } from '../../../src/app/state/kept-beliefs';

test("keeps a model's belief without the student's work, until it is removed", async () => {
  const belief = { id: 'new-del-is-required', belief: 'del is required.' };
  const finding = { ...belief, feedback: 'Ada deletes n on line 2.' };
  await keepBelief(finding);
  expect(await keptBeliefs()).toEqual([belief]);
  await forgetBelief(belief.id);
  expect(await keptBeliefs()).toEqual([]);
});
