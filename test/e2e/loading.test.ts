import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect } from 'vitest';
import { APP_FOLDER, browserTest } from './harness/browser-test';
import { button, check, heading } from './harness/check-page';

const BUDGET_BYTES = 160_000;
const RULES_WORKER = /\brules-[\w-]{8}\.js$/;

browserTest('Check is usable within 160 kB of gzipped JavaScript', async ({ app, annotate }) => {
  // The service worker's downloads come later, in the background.
  const page = await app.newPage({ serviceWorkers: 'block' });
  const fetched = new Set<string>();
  page.context().on('request', (request) => fetched.add(new URL(request.url()).pathname));
  await page.goto(await app.serve());
  await check(page, '2/3 + 1/4', '3/7');
  await heading(page, 'Now try this one').waitFor();

  const scripts = [...fetched].filter((path) => /\.(m?js|wasm)$/.test(path));
  const sizes = scripts.map((path) => gzipSync(readFileSync(join(APP_FOLDER, path))).length);
  const total = sizes.reduce((sum, size) => sum + size);
  await annotate(`${total} bytes in ${scripts.length} files`);
  expect(scripts).toContainEqual(expect.stringMatching(RULES_WORKER));
  expect(scripts.join()).not.toContain('catalogue-screen');
  expect(total).toBeLessThanOrEqual(BUDGET_BYTES);
});

browserTest('loads the other readers and topics when a question needs them', async ({ app }) => {
  app.allowErrors(/ERR_FAILED|Failed to fetch/);
  const page = await app.newPage({ serviceWorkers: 'block' });
  await page.context().route(/everything-for-check/, (route) => route.abort());
  await page.goto(await app.serve());
  await check(page, 'Solve 2x = 6', '3');
  expect(await page.getByRole('alert').innerText()).toContain('did not load');

  await page.context().unrouteAll();
  await button(page, 'Check my answer').click();
  await heading(page, 'That’s right').waitFor();
});

browserTest('says so when the worker does not load, and tries again', async ({ app }) => {
  app.allowErrors(/ERR_FAILED/);
  const page = await app.newPage({ serviceWorkers: 'block' });
  // The page's bridge to the worker has a file of the same name.
  const worker = readdirSync(join(APP_FOLDER, 'assets')).find(
    (name) =>
      RULES_WORKER.test(name) &&
      readFileSync(join(APP_FOLDER, 'assets', name)).includes('just-arithmetic'),
  );
  await page.route(`**/${worker}`, (route) => route.abort());
  await page.goto(await app.serve());
  await check(page, '1 + 1', '2');
  expect(await page.getByRole('alert').innerText()).toContain('did not load');

  await page.unrouteAll();
  await button(page, 'Check my answer').click();
  await heading(page, 'That’s right').waitFor();
});

browserTest('offers to reload when a screen does not load', async ({ app }) => {
  app.allowErrors(/ERR_FAILED/);
  const page = await app.newPage({ serviceWorkers: 'block' });
  await page.route(/catalogue-screen.*\.js$/, (route) => route.abort());
  await page.goto(`${await app.serve()}#/catalogue`);
  expect(await page.getByRole('alert').innerText()).toContain('did not load');
  await page.unrouteAll();
  await button(page, 'Reload').click();
  await heading(page, 'Catalogue').waitFor();
});
