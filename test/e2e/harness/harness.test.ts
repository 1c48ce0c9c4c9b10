import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { browserTest } from './browser-test';
import { findBrowser } from './find-browser';
import { watchForErrors } from './watch-for-errors';

const folder = mkdtempSync(join(tmpdir(), 'whywrong-harness-'));
afterAll(() => rmSync(folder, { recursive: true }));

test('finds a browser on the path, or where the setting says', () => {
  const [edge, chosen] = [join(folder, 'microsoft-edge'), join(folder, 'my-browser')];
  for (const path of [edge, chosen]) writeFileSync(path, '');
  expect(findBrowser({ PATH: folder })).toBe(edge);
  expect(findBrowser({ PATH: folder, WHYWRONG_BROWSER: chosen })).toBe(chosen);
  expect(() => findBrowser({ WHYWRONG_BROWSER: join(folder, 'none') })).toThrow(/does not exist/);
});

browserTest('notices a policy violation and an uncaught exception', async ({ app, browser }) => {
  const html = '<p style="color: red">Hello</p><script src="throw.js"></script>';
  writeFileSync(join(folder, 'index.html'), html);
  writeFileSync(join(folder, 'throw.js'), 'throw new Error("Boom")');
  const context = await browser!.newContext();
  const errors = await watchForErrors(context);
  await (await context.newPage()).goto(await app.serve({ appFolder: folder }));
  await expect.poll(() => errors.join(), { timeout: 20_000 }).toMatch(/Policy violation: style/);
  expect(errors.join()).toMatch(/Boom/);
});
