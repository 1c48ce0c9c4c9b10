import {
  cpSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { extname, join } from 'node:path';
import type { Page } from 'playwright-core';
import { expect, onTestFinished, test } from 'vitest';
import { groupOf } from '../../src/hosting/file-groups';
import { headersFor } from '../../src/hosting/security-headers';
import { serveForTest } from '../models/loopback';
import { APP_FOLDER, browserTest } from './harness/browser-test';
import { heading } from './harness/check-page';
import { checkWithKey, expectRulesToWork, goTo } from './harness/device-page';

const assets = () => readdirSync(join(APP_FOLDER, 'assets')).map((name) => `assets/${name}`);
const whenStored = (page: Page) => page.getByText('The app is stored').waitFor();

/** Whether the page's policy lets it reach another origin, here a second server on loopback. */
async function canReachElsewhere(page: Page): Promise<boolean> {
  const other = await serveForTest((_, response) => {
    response.writeHead(200, { 'access-control-allow-origin': '*' }).end();
  });
  return page.evaluate(
    (url) =>
      fetch(url).then(
        () => true,
        () => false,
      ),
    other,
  );
}

test('no model runtime is among the files that are stored for everyone', () => {
  const app = assets().filter((path) => groupOf(path) === 'app');
  expect(app.filter((path) => statSync(join(APP_FOLDER, path)).size > 1e6)).toEqual([]);
  expect(new Set(assets().map(groupOf))).toEqual(
    new Set(['app', 'embedding', 'cpu', 'gpu', 'python']),
  );
});

test('one script may reach the hub, and it has no way to the store', () => {
  const open = assets().filter((path) =>
    headersFor(`/${path}`)['Content-Security-Policy']!.includes('https:'),
  );
  expect(open).toHaveLength(1);
  expect(readFileSync(join(APP_FOLDER, open[0]!), 'utf8')).not.toMatch(/indexedDB|\bimport\b/);
});

browserTest('reloads with the server stopped, under the same policy', async ({ app }) => {
  app.allowErrors(/connect-src|Content Security Policy/);
  const page = await app.open('#/device');
  await whenStored(page);
  await app.stopServer();
  await (await page.context().newCDPSession(page)).send('Network.clearBrowserCache');
  await page.reload();
  await expectRulesToWork(page);
  await goTo(page, 'Catalogue');
  await heading(page, 'Catalogue').waitFor();
  await goTo(page, 'Check');
  await checkWithKey(page);
  await heading(page, 'Worth checking…').waitFor();
  expect(await page.evaluate(() => crossOriginIsolated)).toBe(true);
  expect(await canReachElsewhere(page)).toBe(false);
});

browserTest('supplies the headers in a sub-folder of a host that sends none', async ({ app }) => {
  app.allowErrors(/connect-src|Content Security Policy/);
  const types: any = {
    '.js': 'text/javascript',
    '.css': 'text/css',
    '.html': 'text/html',
    '.svg': 'image/svg+xml',
  };
  const url = await serveForTest((request, response) => {
    const path = request.url!.replace('/maths/', '') || 'index.html';
    response.setHeader('content-type', types[extname(path)] ?? 'application/octet-stream');
    response.end(readFileSync(join(APP_FOLDER, path)));
  });
  const page = await app.newPage();
  await page.goto(`${url}/maths/#/device`);
  await whenStored(page);
  expect(await canReachElsewhere(page)).toBe(true);
  await page.reload();
  expect(await canReachElsewhere(page)).toBe(false);
  await expectRulesToWork(page);
});

browserTest(
  "an update keeps a stored runtime, and deletes no one else's cache",
  async ({ app }) => {
    const appFolder = mkdtempSync(join(tmpdir(), 'whywrong-update-'));
    onTestFinished(() => rmSync(appFolder, { recursive: true }));
    cpSync(APP_FOLDER, appFolder, { recursive: true });
    const url = await app.serve({ appFolder });
    const page = await app.open('#/device');
    await whenStored(page);
    const others = ['webllm/model', 'another-app', `whywrong-app ${url}other/ 1`];
    await page.evaluate((names) => Promise.all(names.map((name) => caches.open(name))), others);
    await page.evaluate(() => {
      const { port1, port2 } = new MessageChannel();
      navigator.serviceWorker.controller!.postMessage({ action: 'keep', group: 'cpu' }, [port2]);
      return new Promise((resolve) => (port1.onmessage = () => resolve(null)));
    });
    const names = () => page.evaluate(() => caches.keys());
    const old = (await names()).find((name) => name.startsWith(`whywrong-app ${url} `))!;

    const script = join(appFolder, 'service-worker.js');
    writeFileSync(script, readFileSync(script, 'utf8').replaceAll(old.split(' ').at(-1)!, 'next'));
    await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
    await expect.poll(names, { timeout: 30_000 }).not.toContain(old);

    expect(await names()).toEqual(expect.arrayContaining([...others, 'whywrong-models']));
    const runtime = assets().find((path) => /wllama.*\.wasm/.test(path))!;
    expect(await page.evaluate(async (path) => (await caches.match(path))?.ok, runtime)).toBe(true);
  },
);
