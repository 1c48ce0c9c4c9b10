// What version 1 stored, opened in the real app. Never write a fixture again: add the next.
import { readFileSync } from 'node:fs';
import type { Page } from 'playwright-core';
import { expect } from 'vitest';
import { browserTest, type App } from '../e2e/harness/browser-test';
import { box, button, heading } from '../e2e/harness/check-page';
import { downloadFrom } from '../e2e/harness/class-page';
import { pickFiles, press, restoreFrom, row, SLOW } from '../e2e/harness/device-page';
import { exported, visit } from '../e2e/harness/lab-page';
import { tinyLlama } from '../fixtures/tiny-llama';

const fixture = (name: string) => `test/fixtures/store/version-1-${name}`;

async function restored(app: App, name: string): Promise<Page> {
  const page = await app.open('#/device', { serviceWorkers: 'block' });
  await restoreFrom(page, fixture(name));
  return page;
}

/** A backup leaves models out, so this writes one into the cache as version 1 laid it out. */
function shelveTinyModel(page: Page) {
  return page.evaluate(async (base64) => {
    const bytes = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
    const spec = { kind: 'cpu', id: 'own/tiny', name: 'tiny', file: 'tiny.gguf' };
    const record = { spec, files: [{ path: 'tiny.gguf', bytes: bytes.length }], verified: true };
    const cache = await caches.open('whywrong-models');
    const folder = 'https://models.invalid/own%2Ftiny';
    await cache.put(`${folder}/record`, new Response(JSON.stringify(record)));
    await cache.put(`${folder}/tiny.gguf/0-${bytes.length}`, new Response(bytes));
  }, Buffer.from(tinyLlama()).toString('base64'));
}

browserTest('bookmarks into a saved class still lead to its tabs', async ({ app }) => {
  const page = await restored(app, 'class.zip');
  const { classroom } = JSON.parse(readFileSync(fixture('class.json'), 'utf8'));
  const current = page.getByRole('navigation', { name: 'This class' }).locator('[aria-current]');
  for (const [tab, label] of Object.entries({
    map: 'Heat map',
    groups: 'Groups',
    answers: 'Answers',
    change: 'Change',
    print: 'Print and export',
    manage: 'Manage',
  })) {
    await visit(page, `class/${classroom.id}/${tab}`);
    await current.filter({ hasText: label }).waitFor();
  }
  await visit(page, `class/${classroom.id}/pupil/0`);
  await heading(page, 'Each answer').waitFor();
});

browserTest("a school's files, a model and the Lab's work all open", async ({ app }) => {
  const page = await restored(app, 'lab.zip');
  await shelveTinyModel(page);
  await page.reload();
  await row(page, 'tiny').getByText('In use').waitFor();
  await visit(page, 'catalogue/files');
  await page.getByText('2 misconceptions from ours.csv').waitFor();
  await page.getByText('1 answer from marked.csv').waitFor();

  await visit(page, 'catalogue/kept');
  await page.getByRole('heading', { name: 'A list forgets its order' }).waitFor();

  await visit(page, 'lab/generate');
  await page.getByRole('button', { name: 'Fractions, round 1' }).click();
  expect(await exported(page)).toBe(readFileSync(fixture('data-set.jsonl'), 'utf8'));
  await pickFiles(page, () => press(page, 'Import'), fixture('data-set.jsonl'));
  await page.getByRole('button', { name: 'Fractions, round 1' }).nth(1).waitFor();

  // The round that these adapters generated still needs them.
  await page.getByRole('button', { name: 'Fractions, round 0' }).click();
  await heading(page, 'Fractions, round 0').waitFor();
  await press(page, 'Delete');
  await press(page.getByRole('alertdialog'), 'Delete');
  await page.getByRole('button', { name: 'Fractions, round 0' }).waitFor({ state: 'detached' });
  await visit(page, 'lab/update');
  await page.getByText('6.418 → 5.588').first().waitFor();
  expect(String(await downloadFrom(button(page, 'Save the student adapter')))).toMatch(/^GGUF/);

  await visit(page, 'check/working');
  await box(page, 'Your working').fill('x = -50/2\nx = 25');
  await press(page, 'Check my working');
  await page.getByText('Minus went missing').waitFor(SLOW);
});
