import type { Page } from 'playwright-core';
import { expect } from 'vitest';
import { browserTest } from './harness/browser-test';
import { check, heading } from './harness/check-page';

const setting = (page: Page) => page.getByLabel('I write decimals with');
const POLL = { timeout: 20_000 };

async function stored(page: Page): Promise<string> {
  const state = await page.context().storageState({ indexedDB: true });
  return JSON.stringify([state, await page.evaluate(() => ({ ...sessionStorage }))]);
}

browserTest('keeps the decimal mark, and reads answers by it', async ({ app }) => {
  const page = await app.open();
  await setting(page).selectOption('comma');
  await expect.poll(() => stored(page), POLL).toContain('comma');
  await page.reload();
  await expect.poll(() => setting(page).inputValue(), POLL).toBe('comma');
  await check(page, 'Work out 96 ÷ 8', '12,000');
  await heading(page, 'That’s right').waitFor();
});

browserTest('works without storage, and says that the choice is not saved', async ({ app }) => {
  const page = await app.newPage();
  await page.addInitScript(() => Object.defineProperty(window, 'indexedDB', { value: undefined }));
  await page.goto(await app.serve());
  await setting(page).selectOption('comma');
  expect(await page.getByRole('alert').innerText()).toContain('not letting Whywrong save');
  await check(page, 'Work out 96 ÷ 8', '12,000');
  await heading(page, 'That’s right').waitFor();
});

browserTest('puts the student’s work in no request, address, title or storage', async ({ app }) => {
  const page = await app.newPage();
  const requests: string[] = [];
  page.context().on('request', (request) => requests.push(`${request.method()} ${request.url()}`));
  const url = await app.serve();
  await page.goto(url);
  await check(page, '7654321 + 1', '1234567');
  await heading(page, 'Not quite').waitFor();

  expect(requests.filter((request) => !request.startsWith(`GET ${url}`))).toEqual([]);
  const traces = [...requests, page.url(), await page.title(), await stored(page)];
  expect(traces.join()).not.toMatch(/7654321|1234567/);
});
