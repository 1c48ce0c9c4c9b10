import { createServer } from 'node:http';
import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import type { Page } from 'playwright-core';
import { expect, onTestFinished } from 'vitest';
import { accessibilityFaults } from './harness/accessibility';
import { browserTest } from './harness/browser-test';
import { pickFiles, press, SLOW } from './harness/device-page';

const LONG = { timeout: 400_000 };
const found = (page: Page) => page.getByRole('region', { name: 'What was found' });

async function type(page: Page, code: string) {
  await page.getByText('Tab indents').waitFor();
  await page.getByRole('textbox', { name: 'Your code' }).press('ControlOrMeta+a');
  await page.keyboard.insertText(code);
}

browserTest(
  'proves a belief in Pyodide, and survives programs that never end',
  LONG,
  async ({ app }) => {
    const page = await app.newPage({ serviceWorkers: 'block' });
    const requests: string[] = [];
    page.context().on('request', (request) => requests.push(request.url()));
    await page.goto(`${await app.serve()}#/check/python`);

    await page.getByRole('button', { name: 'A name that stays in small letters' }).click();
    await found(page).getByRole('heading', { name: 'upper() changes the string' }).waitFor();
    expect(requests.filter((url) => /pyodide[^/]*\.wasm/.test(url))).toEqual([]);

    await page.getByRole('radio', { name: 'HI', exact: true }).check();
    await press(page, 'Run it and see');
    await page.getByText('Python did something else').waitFor(SLOW);
    expect(await page.getByRole('group', { name: 'What Python printed' }).innerText()).toBe('hi');

    // The first stops itself. The second is one long call, so its worker has to be killed.
    for (const [code, message] of [
      ["while True:\n    print('again and again', end=' ')", 'after printing 1 MB'],
      ['print(sum(range(10 ** 12)))', 'after 5 seconds'],
    ] as const) {
      await type(page, code);
      await press(page, 'Check and run');
      await found(page).getByText(message).waitFor(SLOW);
    }

    await press(page, 'Start again');
    await page.getByRole('button', { name: 'A total that comes out too small' }).click();
    await found(page).getByText('This is what you get if you think').waitFor(SLOW);
    const text = await found(page).innerText();
    expect(text).toContain('range(n) counts from 1');
    expect(text).toContain('3 of 3 tests pass, up from 0');
    expect(await accessibilityFaults(page)).toEqual([]);

    // The Lab shares the same Python.
    await page.evaluate(() => (location.hash = '#/lab/mcminer'));
    await page.getByLabel('Misconceptions').fill('return-needs-brackets');
    await page.getByLabel('Students').fill('3');
    await press(page, 'Build and score');
    await page.getByRole('heading', { name: 'Closed-set score' }).waitFor(SLOW);
    expect(await page.getByRole('definition').first().innerText()).toContain('3 of 3');
    expect(await accessibilityFaults(page)).toEqual([]);
  },
);

browserTest(
  'runs programs with no network and no storage, and still does offline',
  LONG,
  async ({ app }) => {
    let visits = 0;
    const other = createServer((_, response) => response.end(String(++visits))).listen(
      0,
      '127.0.0.1',
    );
    await once(other, 'listening');
    onTestFinished(() => void other.close());
    const url = `http://127.0.0.1:${(other.address() as AddressInfo).port}/`;
    app.allowErrors(/Content Security Policy|Policy violation/);

    const page = await app.open('#/check/python');
    await type(page, `import urllib.request\nurllib.request.urlopen('${url}')`);
    await press(page, 'Check and run');
    await found(page).getByText('It stopped with an error').waitFor(SLOW);

    const interpreter = page.workers().find((worker) => worker.url().startsWith('data:'))!;
    const reach = await interpreter.evaluate(`(async () => {
    const attempt = (work) => (async () => work())().then(() => 'allowed', () => 'refused');
    return [
      await attempt(() => fetch('${url}')),
      await attempt(() => import('${url}')),
      await attempt(() => indexedDB.open('probe')),
      await attempt(() => caches.keys()),
    ];
  })()`);
    expect(reach).toEqual(['refused', 'refused', 'refused', 'refused']);
    expect(visits).toBe(0);

    const storedFiles = () =>
      page.evaluate(async () => {
        const lists = await Promise.all(
          (await caches.keys()).map(async (name) => (await caches.open(name)).keys()),
        );
        return lists.flat().filter((request) => /pyodide|python_stdlib/.test(request.url)).length;
      });
    await expect.poll(storedFiles, SLOW).toBe(5);
    await app.stopServer();
    app.allowErrors(/ERR_CONNECTION_REFUSED/);
    await page.reload();
    await type(page, 'print(int(input()) * 7)');
    await page.getByLabel('What to type in').fill('6');
    await press(page, 'Check and run');
    await found(page).getByText('42').waitFor(SLOW);
  },
);

browserTest('opens notebooks and programs, and names a file that it cannot', async ({ app }) => {
  const page = await app.open('#/check/python');
  const cells = [
    {
      cell_type: 'code',
      source: ['%pip install rich\n', 'marks = [2, 1]\n', 'sorted(marks)\n', 'print(marks)'],
    },
  ];
  const file = (name: string, text: string) => ({
    name,
    mimeType: 'text/plain',
    buffer: Buffer.from(text),
  });
  await pickFiles(page, () => press(page, 'Open files'), [
    file('marks.ipynb', JSON.stringify({ cells })),
    file('hello.py', "print('hello')"),
    file('broken.ipynb', '{'),
  ]);
  await page.getByText('broken.ipynb: This notebook is damaged').waitFor();
  await press(page, 'Check my code');
  const lines = found(page).getByRole('group', { name: 'The lines in marks.ipynb' });
  expect(await lines.innerText()).toMatch(/Marked line\s*3\s*sorted\(marks\)/);
});
