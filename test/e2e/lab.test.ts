import { readFileSync } from 'node:fs';
import type { Page } from 'playwright-core';
import { describe, expect } from 'vitest';
import { keyOf, readDataSet, recordsOf, tally } from '../../src/methods/mistake/data-set';
import { tinyLlama } from '../fixtures/tiny-llama';
import { lacks, TEST_GGUF } from '../models/real-models';
import { accessibilityFaults } from './harness/accessibility';
import { browserTest } from './harness/browser-test';
import { pickFiles, press, row, SLOW } from './harness/device-page';

const file = (name: string, content: string | Uint8Array) => ({
  name,
  mimeType: 'application/octet-stream',
  buffer: Buffer.from(content),
});
const visit = (page: Page, route: string) =>
  page.evaluate((hash) => (location.hash = hash), `#/${route}`);

async function addModel(page: Page, name: string, files: unknown) {
  await visit(page, 'device');
  await pickFiles(page, () => press(page, 'Add a GGUF file'), files);
  await row(page, name).getByText('In use').waitFor(SLOW);
}

async function exported(page: Page): Promise<string> {
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, 'Export')]);
  return readFileSync(await download.path(), 'utf8');
}

browserTest(
  'with no model, the rules play students, generate and are evaluated',
  { timeout: 180_000 },
  async ({ app }) => {
    const page = await app.open('#/lab/students', { serviceWorkers: 'block' });
    await page.getByText('The student answers').locator('[data-prose="3/7"]').waitFor(SLOW);
    await press(page, 'Suggest one');
    await press(page, 'Set it');
    await page.getByRole('list', { name: 'Answers so far' }).getByRole('listitem').waitFor();
    const game = page.getByRole('region', { name: 'Find the hidden belief' });
    for (const suspect of await game.locator('button.tile').all())
      await suspect.dispatchEvent('click');
    await game.getByText('Found, after 1 question').waitFor();
    expect(await accessibilityFaults(page)).toEqual([]);

    await visit(page, 'lab/generate');
    await page.getByLabel('Most questions').fill('2');
    await press(page, 'Generate');
    await page.getByText('2 of 2 questions done').waitFor();
    const records = page.getByRole('list', { name: 'Records, newest first' }).locator('> li');
    expect(await records.count()).toBe(6);
    expect(await accessibilityFaults(page)).toEqual([]);
    await page.getByLabel('Search').fill('no such words');
    expect(await records.count()).toBe(0);

    const text = await exported(page);
    await press(page, 'Delete');
    await press(page.getByRole('alertdialog'), 'Delete');
    await page.getByText('No data sets yet').waitFor();
    await pickFiles(page, () => press(page, 'Import'), file('set.jsonl', text));
    expect(await exported(page)).toBe(text);

    await visit(page, 'lab/evaluate');
    await page.getByRole('heading', { name: 'Evaluate' }).waitFor();
    await page.getByLabel('Most questions').fill('2');
    await press(page, 'Run the evaluation');
    expect(await page.getByRole('row', { name: 'Solving accuracy' }).innerText()).toMatch(
      /1\.000 ± 0\.000.*0\.694/s,
    );
    expect(await accessibilityFaults(page)).toEqual([]);
  },
);

describe.skipIf(lacks(TEST_GGUF))('with real engines', () => {
  browserTest(
    'a run resumes after a reload, and its adapters generate the next round',
    { timeout: 540_000 },
    async ({ app }) => {
      const page = await app.open('', { serviceWorkers: 'block' });
      await addModel(page, 'SmolLM2-135M-Instruct-Q8_0', TEST_GGUF);

      // The rules cover the sums, which keeps the test short. The model has the last question.
      await visit(page, 'lab/generate');
      await page.getByLabel('Questions from').selectOption('file');
      const questions = file('mine.txt', '2/3 + 1/4\n1/2 + 1/5\nHow many legs has a cat? | 4');
      await pickFiles(page, () => press(page, 'Choose a file'), questions);
      await page.getByLabel('Roles played by').selectOption('both');
      await page.getByLabel('Temperature').fill('0.7');
      await press(page, 'Generate');
      const cycle = page.getByRole('group', { name: 'The cycle under way' });
      await cycle.getByText('How many legs').waitFor(SLOW);

      await page.reload();
      await page.getByRole('button', { name: /mine, round 0.*unfinished/ }).click();
      const before = readDataSet(await exported(page)).entries;
      await press(page, 'Resume');
      // Its three cycles would take minutes, so the run is paused once it has proposed.
      await cycle.getByRole('listitem').first().locator('strong').waitFor(SLOW);
      await press(page, 'Pause');
      const { entries } = readDataSet(await exported(page));
      expect(recordsOf(before)).toHaveLength(6);
      expect(entries.slice(0, before.length)).toEqual(before);
      expect(entries.find((entry) => keyOf(entry) === keyOf({ index: 2 }))).toMatchObject({
        kind: 'proposal',
        by: 'model',
      });

      await addModel(page, 'tiny', file('tiny.gguf', tinyLlama()));

      async function nextRound(learningRate: string) {
        await visit(page, 'lab/update');
        await page.getByRole('heading', { name: 'Tune tiny' }).waitFor();
        await page.getByLabel('Data set').selectOption({ label: 'mine, round 0 (6 records)' });
        await page.getByLabel('Most epochs').fill('1');
        await page.getByLabel('Learning rate').fill(learningRate);
        await press(page, 'Estimate time and memory');
        await page.getByText('of memory. Generating takes extra time').waitFor(SLOW);
        await press(page, 'Start training');
        await page.getByRole('button', { name: 'Cancel' }).waitFor({ state: 'detached', ...SLOW });
        expect(await page.getByRole('alert').allInnerTexts()).toEqual([]);
        await visit(page, 'lab/generate');
        return readDataSet(await exported(page));
      }

      const tuned = await nextRound('0.02');
      expect(tally(tuned).done).toBe(3);
      expect(tuned.header).toMatchObject({
        round: 1,
        models: { base: 'own/tiny', student: expect.any(String), inference: expect.any(String) },
      });
      expect(recordsOf(tuned.entries)[0]).toMatchObject({
        inference: { by: 'model' },
        student: { by: 'model' },
      });
      // The same seed with adapters that learned nothing: any difference is the adapters' doing.
      const untuned = await nextRound('0');
      expect(recordsOf(tuned.entries)).not.toEqual(recordsOf(untuned.entries));
    },
  );
});
