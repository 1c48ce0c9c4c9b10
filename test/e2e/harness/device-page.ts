import type { Locator, Page } from 'playwright-core';
import { hubListing } from '../../models/mock-hub';
import { box, button, check, heading } from './check-page';

/** The build's files that hold a model runtime. */
export const RUNTIME_FILES = /webllm|wllama|embedder|pyodide|\bort[-.]|^(?!.*tree-sitter).*\.wasm/;
export const EMBEDDER = 'all-MiniLM-L6-v2';
/** Long enough for a model to start on a slow, busy machine. */
export const SLOW = { timeout: 300_000 };

export const WORD_PROBLEM = {
  question: 'A garden is 8 m long and 5 m wide. How long is the fence around it?',
  answer: '40',
  key: '26',
};

/** No rule explains this, but a belief speaks of both words, so it gets a suggestion. */
export const MIXED_UP_WORDS = {
  question: 'What do we call the distance all the way round a shape?',
  answer: 'area',
  key: 'perimeter',
};

export const row = (page: Page, name: string) => page.getByRole('group', { name, exact: true });
/** Exact, since the self-test's description says "in use" too. */
export const inUse = (within: Locator | Page) => within.getByText('In use', { exact: true });
export const press = (within: Locator | Page, name: string) =>
  within.getByRole('button', { name, exact: true }).click();
export const goTo = (page: Page, name: string) =>
  page.getByRole('navigation', { name: 'Screens' }).getByRole('link', { name }).click();
export const suggestions = (page: Page) =>
  page.getByRole('region', { name: 'What might have happened' });

export async function pickFiles(page: Page, click: () => Promise<void>, files: any) {
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), click()]);
  await chooser.setFiles(files);
}

export async function restoreFrom(page: Page, backup: unknown) {
  await pickFiles(page, () => press(page, 'Restore a backup'), backup);
  await press(page, 'Replace everything');
  await page.getByText('The backup was restored.').waitFor();
}

export async function checkWithKey(page: Page, { question, answer, key } = WORD_PROBLEM) {
  await check(page, question, answer);
  await box(page, 'The right answer').fill(key);
  await button(page, 'Check my answer').click();
}

/** Goes to Check, sees a rule explain an answer, and comes back. */
export async function expectRulesToWork(page: Page) {
  await goTo(page, 'Check');
  await check(page, '2/3 + 1/4', '3/7');
  await heading(page, 'Now try this one').waitFor();
  await goTo(page, 'Device');
}

/** Answers in place of the hub, for any repository. Gives the addresses that were asked for. */
export async function mockHub(page: Page, files: Record<string, Buffer>): Promise<string[]> {
  const asked: string[] = [];
  await page.context().route(/^https:/, (route) => {
    const url = route.request().url();
    asked.push(url);
    const headers = { 'access-control-allow-origin': '*' };
    if (url.endsWith('/tree/main')) return route.fulfill({ headers, json: hubListing(files) });
    return route.fulfill({ headers, body: files[url.split('/').at(-1)!] });
  });
  return asked;
}
