import type { Page } from 'playwright-core';
import { describe, expect } from 'vitest';
import { keyOf, recordsOf, tally } from '../../src/methods/mistake/data-set';
import { readDataSet } from '../../src/methods/mistake/data-set-text';
import { PEFT_CONFIG, peftWeights } from '../fixtures/peft-adapter';
import { tinyLlama } from '../fixtures/tiny-llama';
import { FAST_GGUF, lacks } from '../models/real-models';
import { accessibilityFaults } from './harness/accessibility';
import { browserTest } from './harness/browser-test';
import { button } from './harness/check-page';
import { pickFiles, press, row, SLOW } from './harness/device-page';
import { exported, file, visit } from './harness/lab-page';

// The rules take the sum, which keeps the test short. The model plays every role in the second.
const QUESTIONS = '2/3 + 1/4\nHow many legs has a cat? | 4';

async function addModel(page: Page, name: string, files: unknown) {
  await visit(page, 'device');
  await pickFiles(page, () => press(page, 'Add a GGUF file'), files);
  await row(page, name).getByText('In use').waitFor(SLOW);
}

async function openDataSet(page: Page, title: string) {
  await visit(page, 'lab/generate');
  // The list has the newest first.
  await page.getByRole('button', { name: title }).first().click();
  await page.getByRole('heading', { name: title }).waitFor();
  return readDataSet(await exported(page));
}

async function tuneOnRoundZero(page: Page, learningRate: string, rounds: string) {
  await visit(page, 'lab/update');
  await page.getByRole('heading', { name: 'Tune tiny' }).waitFor();
  const option = page.getByLabel('Data set').getByRole('option', { name: 'mine, round 0' });
  const label = await option.innerText();
  await page.getByLabel('Data set').selectOption({ label });
  await page.getByLabel('Rounds').fill(rounds);
  await page.getByLabel('Most epochs').fill('1');
  await page.getByLabel('Learning rate').fill(learningRate);
  await press(page, 'Estimate time and memory');
  await page.getByText('of memory. Generating takes extra time').waitFor(SLOW);
  await press(page, 'Start training');
  await button(page, 'Cancel').waitFor({ state: 'detached', ...SLOW });
  expect(await page.getByRole('alert').allInnerTexts()).toEqual([]);
}

describe.skipIf(lacks(FAST_GGUF))('with real engines', () => {
  browserTest(
    "the CPU model's run resumes after a reload, and adapters generate the next rounds",
    { timeout: 540_000 },
    async ({ app }) => {
      const page = await app.open('', { serviceWorkers: 'block' });
      await addModel(page, 'SmolLM2-135M-Instruct-F32', FAST_GGUF);

      await visit(page, 'lab/generate');
      await page.getByLabel('Questions from').selectOption('file');
      await pickFiles(page, () => press(page, 'Choose a file'), file('mine.txt', QUESTIONS));
      await page.getByLabel('Roles played by').selectOption('both');
      // Models this small are often right by accident, which would leave nothing to train on.
      await page.getByLabel('Weighting').selectOption('no-cycle');
      await page.getByLabel('Temperature').fill('0.7');
      await press(page, 'Generate');
      const cycle = page.getByRole('group', { name: 'The cycle under way' });
      await cycle.getByText('How many legs').waitFor(SLOW);
      await cycle.getByRole('listitem').first().locator('strong').waitFor(SLOW);

      await page.reload();
      const before = await openDataSet(page, 'mine, round 0');
      expect(tally(before)).toMatchObject({ done: 1, records: 3 });
      expect(before.entries.at(-1)).toMatchObject({ kind: 'proposal', index: 1, by: 'model' });
      await press(page, 'Resume');
      await page.getByText('2 of 2 questions done').waitFor(SLOW);

      const text = await exported(page);
      const { entries } = readDataSet(text);
      expect(entries.slice(0, before.entries.length)).toEqual(before.entries);
      expect(new Set(entries.map(keyOf)).size).toBe(text.trim().split('\n').length - 1);
      const byModel = { inference: { by: 'model' }, student: { by: 'model' } };
      expect(recordsOf(entries).at(-1)).toMatchObject({ index: 1, ...byModel });

      await addModel(page, 'tiny', file('tiny.gguf', tinyLlama()));
      await tuneOnRoundZero(page, '0.02', '2');
      const secondRound = page.getByRole('row', { name: 'mine, round 2' });
      expect((await secondRound.innerText()).match(/[\d.]+ → [\d.]+/g)).toHaveLength(2);
      expect(await accessibilityFaults(page)).toEqual([]);

      const tuned = await openDataSet(page, 'mine, round 1');
      expect(tally(tuned).done).toBe(2);
      expect(tuned.header.models).toEqual({
        base: 'own/tiny',
        student: expect.any(String),
        inference: expect.any(String),
      });
      expect(recordsOf(tuned.entries)[0]).toMatchObject(byModel);

      // The same seed with adapters that learned nothing: any difference is the adapters' doing.
      await tuneOnRoundZero(page, '0', '1');
      const untuned = await openDataSet(page, 'mine, round 1');
      expect(recordsOf(tuned.entries)).not.toEqual(recordsOf(untuned.entries));
    },
  );
});

browserTest(
  'an adapter from TRL is loaded, and plays the student',
  { timeout: 180_000 },
  async ({ app }) => {
    const page = await app.open('', { serviceWorkers: 'block' });
    await addModel(page, 'tiny', file('tiny.gguf', tinyLlama()));
    await visit(page, 'lab/generate');
    await page.getByLabel('Most questions').fill('1');
    await press(page, 'Generate');
    await page.getByText('1 of 1 question done').waitFor(SLOW);

    await visit(page, 'lab/update');
    const config = file('adapter_config.json', PEFT_CONFIG);
    await pickFiles(page, () => press(page, 'Choose both files'), [config]);
    await page.getByRole('alert').getByText('Choose both').waitFor();
    const weights = file('adapter_model.safetensors', peftWeights());
    await pickFiles(page, () => press(page, 'Choose both files'), [config, weights]);
    await page.getByText('Tuned elsewhere').waitFor();
    expect(await accessibilityFaults(page)).toEqual([]);

    await openDataSet(page, 'Fractions, round 1');
    await press(page, 'Resume');
    await page.getByText('1 of 1 question done').waitFor(SLOW);
  },
);
