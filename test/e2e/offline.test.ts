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
import { join } from 'node:path';
import type { Page } from 'playwright-core';
import { expect, onTestFinished, test } from 'vitest';
import { groupOf } from '../../src/hosting/file-groups';
import { DOWNLOAD_WORKER, headersFor } from '../../src/hosting/security-headers';
import { serveForTest } from '../models/loopback';
import { bareHost } from './harness/bare-host';
import { APP_FOLDER, browserTest } from './harness/browser-test';
import { heading } from './harness/check-page';
import { storedText } from './harness/class-page';
import {
  checkWithKey,
  MIXED_UP_WORDS,
  RUNTIME_FILES,
  expectRulesToWork,
  goTo,
  press,
  row,
  SLOW,
} from './harness/device-page';
import {
  findBeliefInPython,
  findSlipInWorking,
  importClassAndMakeQuiz,
  runPrediction,
} from './harness/tasks';

const assets = () => readdirSync(join(APP_FOLDER, 'assets')).map((name) => `assets/${name}`);
const whenStored = (page: Page) => page.getByText('The app is stored').waitFor(SLOW);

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
  expect(app.filter((path) => RUNTIME_FILES.test(path))).toEqual([]);
  expect(app.filter((path) => statSync(join(APP_FOLDER, path)).size > 2e6)).toEqual([]);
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
  await checkWithKey(page, MIXED_UP_WORDS);
  await heading(page, 'Worth checking…').waitFor();
  expect(await page.evaluate(() => crossOriginIsolated)).toBe(true);
  expect(await canReachElsewhere(page)).toBe(false);
});

browserTest(
  'installs from a sub-folder of a host that sends no headers',
  { timeout: 300_000 },
  async ({ app }) => {
    app.allowErrors(/connect-src|Content Security Policy/);
    const host = await bareHost(APP_FOLDER);
    const page = await app.newPage();
    let workers = 0;
    const workersAtEachLoad: number[] = [];
    page.on('worker', () => workers++);
    page.on('domcontentloaded', () => workersAtEachLoad.push(workers));
    await page.goto(`${host.url}#/device`, { waitUntil: 'commit' });
    await whenStored(page);
    expect(workersAtEachLoad).toEqual([0, 0]);
    expect(await canReachElsewhere(page)).toBe(false);

    const browser = await page.context().newCDPSession(page);
    const manifest = await browser.send('Page.getAppManifest');
    expect(manifest).toMatchObject({
      errors: [],
      manifest: { startUrl: host.url, scope: host.url },
    });

    for (const part of ['Python', 'Step classifier']) {
      await press(row(page, part), 'Store');
      await row(page, part).getByText('Stored', { exact: true }).waitFor(SLOW);
    }
    host.stop();
    await browser.send('Network.clearBrowserCache');
    await page.reload();
    await findSlipInWorking(page);
    await page.getByText('The classifier has finished.').waitFor({ state: 'attached', ...SLOW });
    await findBeliefInPython(page);
    await runPrediction(page);
    for (const screen of ['Class', 'Quiz', 'Catalogue', 'Lab']) {
      await goTo(page, screen);
      await page.getByRole('heading', { level: 1 }).waitFor();
      expect(await page.getByRole('alert').count()).toBe(0);
    }
  },
);

browserTest(
  "adds its policy to a host's own, and heeds a later ban on downloads",
  async ({ app }) => {
    app.allowErrors(/connect-src|Content Security Policy/);
    const headers = { 'content-security-policy': "frame-ancestors 'self'" };
    const host = await bareHost(APP_FOLDER, headers);
    const page = await app.newPage();
    await page.goto(`${host.url}#/device`, { waitUntil: 'commit' });
    await whenStored(page);
    expect(await canReachElsewhere(page)).toBe(false);

    headers['content-security-policy'] = "connect-src 'none'";
    const policy = await page.evaluate(
      async (path) => (await fetch(path)).headers.get('content-security-policy'),
      assets().find((path) => DOWNLOAD_WORKER.test(path))!,
    );
    expect(policy).toMatch(/^connect-src 'none', /);
  },
);

browserTest(
  "an update waits for a job, keeps data and runtimes, and deletes no one else's cache",
  { timeout: 120_000 },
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

    await importClassAndMakeQuiz(page, 'Year 8 Maple');

    const script = join(appFolder, 'service-worker.js');
    writeFileSync(script, readFileSync(script, 'utf8').replaceAll(old.split(' ').at(-1)!, 'next'));
    const update = () =>
      page.evaluate(async () => {
        const { installing } = (await (await navigator.serviceWorker.ready).update()) as any;
        await new Promise((resolve) => installing.addEventListener('statechange', resolve));
        return installing.state;
      });
    // As while an upload is half done: the page is of another version than the service worker.
    const front = join(appFolder, 'index.html');
    const html = readFileSync(front, 'utf8');
    writeFileSync(front, html.replace(/assets\/index-/, 'assets/older-'));
    expect(await update()).toBe('redundant');
    writeFileSync(front, html);
    expect(await update()).toBe('installed');
    await page.getByText('A new version is ready').waitFor();

    await goTo(page, 'Device');
    await press(row(page, 'Python'), 'Store');
    await row(page, 'Python').getByText('Stored', { exact: true }).waitFor(SLOW);
    const python = assets().find((path) => groupOf(path) === 'python')!;
    const isInNext = ([path, cacheName]: string[]) =>
      caches.match(path!, { cacheName }).then(Boolean);
    expect(await page.evaluate(isInNext, [python, `whywrong-app ${url} next`])).toBe(true);

    // A real job in another tab, which lasts for as long as its worker is held up.
    const busyTab = await page.context().newPage();
    await busyTab.addInitScript(`{
      const post = Worker.prototype.postMessage;
      const released = new Promise((resolve) => (window.release = resolve));
      Worker.prototype.postMessage = function (...call) {
        window.isHeld = true;
        released.then(() => post.apply(this, call));
      };
    }`);
    await busyTab.goto(`${url}#/catalogue`);
    await expect.poll(() => busyTab.evaluate('window.isHeld'), SLOW).toBe(true);
    await press(page, 'Update');
    const waitingLocks = () => page.evaluate(async () => (await navigator.locks.query()).pending);
    await expect.poll(waitingLocks, SLOW).toMatchObject([{ mode: 'exclusive' }]);
    expect(await names()).toContain(old);

    await Promise.all([page.waitForEvent('load'), busyTab.evaluate('release()')]);
    expect(await names()).not.toContain(old);
    expect(await storedText(page)).toContain('Year 8 Maple');

    expect(await names()).toEqual(expect.arrayContaining([...others, 'whywrong-models']));
    const runtime = assets().find((path) => /wllama.*\.wasm/.test(path))!;
    expect(await page.evaluate(async (path) => (await caches.match(path))?.ok, runtime)).toBe(true);
  },
);

test('the deployment page gives the headers that the server sends', () => {
  const page = readFileSync('docs/deployment.md', 'utf8');
  const headers = new Set(
    assets().flatMap((path) => Object.entries(headersFor(path)).map((header) => header.join(': '))),
  );
  expect([...headers].filter((line) => !page.includes(`${line}\n`))).toEqual([]);
});
