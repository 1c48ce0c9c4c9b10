import { readFileSync } from 'node:fs';
import type { Page } from 'playwright-core';
import { expect } from 'vitest';
import { accessibilityFaults } from './harness/accessibility';
import { browserTest } from './harness/browser-test';
import { pickFiles, press, SLOW } from './harness/device-page';

const file = (name: string, content: string | Uint8Array) => ({
  name,
  mimeType: 'application/octet-stream',
  buffer: Buffer.from(content),
});
const visit = (page: Page, route: string) =>
  page.evaluate((hash) => (location.hash = hash), `#/${route}`);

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
