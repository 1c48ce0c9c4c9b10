// The main jobs in Firefox and in WebKit, which is the engine of every browser on an iPad.
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { startServer, type RunningServer } from '../../src/cli/serve/start-server';
import { PYTHON_SANDBOX } from '../../src/hosting/security-headers';
import { APP_FOLDER } from './harness/browser-test';
import { launch, OTHER_BROWSERS } from './harness/other-browsers';

const folder = mkdtempSync(join(tmpdir(), 'whywrong-browsers-'));
afterAll(() => rmSync(folder, { recursive: true }));

function saved(name: string, text: string): string {
  writeFileSync(join(folder, name), text);
  return join(folder, name);
}

/** Runs a script where the interpreter would be, so that only the sandbox's walls can stop it. */
const IN_SANDBOX = `const [file, interpreter, done] = arguments;
  const worker = new Worker('assets/' + file, { type: 'module' });
  worker.onmessage = ({ data }) => (worker.terminate(), done(data));
  worker.postMessage({ interpreter, files: { wasm: new Uint8Array(), library: new Uint8Array() } });`;

const probeOf = (address: string) => `
  const attempt = (work) => (async () => work())().then(() => 'allowed', () => 'refused');
  onmessage = async () => postMessage(String([
    await attempt(() => fetch('${address}', { mode: 'no-cors' })),
    await attempt(() => import('${address}')),
    await attempt(() => indexedDB.open('whywrong')),
    await attempt(async () => (await caches.keys())[0].length),
    await attempt(() => navigator.storage.getDirectory()),
  ]));`;

for (const [name, how] of Object.entries(OTHER_BROWSERS)) {
  const missing = `${name} or its WebDriver is not installed.`;
  if (!how && !process.env.CI) console.warn(`Skipping tests. ${missing}`);

  // One visit, in order, as each browser takes seconds to start.
  describe.skipIf(!how && !process.env.CI)(name, () => {
    let server: RunningServer;
    let browser: Awaited<ReturnType<typeof launch>>;
    let user: (typeof browser)['user'];

    const visit = (route: string) => user.driver.executeScript(`location.hash = '#/${route}'`);

    async function run(file: string, program: string) {
      await visit('check/python');
      await user.press('Start again');
      await user.chooses('Open files', saved(file, program));
      // The editor is in a shadow root.
      const isOpen = `return [...document.querySelectorAll('form *')].some(
        (one) => one.shadowRoot?.textContent.includes(arguments[0]))`;
      await user.until(isOpen, program.split('\n')[0]);
      await user.press('Check and run');
    }

    beforeAll(async () => {
      if (!how) throw new Error(missing);
      server = await startServer({ appFolder: APP_FOLDER, port: 0 });
      browser = await launch(how);
      user = browser.user;
      await user.driver.get(server.url);
    });

    afterAll(async () => {
      await browser?.close();
      await server?.close();
    });

    test('shows the whole of a long question, and diagnoses an answer', async () => {
      await user.type('The question', 'A long question that goes on and on. '.repeat(3));
      const box = await user.field('The question');
      const hidden = 'return arguments[0].scrollHeight - arguments[0].clientHeight';
      expect(await user.driver.executeScript(hidden, box)).toBeLessThanOrEqual(1);

      await user.type('The question', '2/3 + 1/4');
      await user.type('Your answer', '3/7\n');
      await user.sees('you add the tops and add the bottoms');
    });

    test('saves a class, and warns where it may be erased', async () => {
      await visit('class');
      await user.sees('Drop your export here');
      await user.chooses('Choose a file', saved('marks.csv', 'Name,1/2 + 1/3\nAnn,2/5\nBob,5/6'));
      await user.sees('Check the import');
      const page = await user.driver.getPageSource();
      expect(page.includes('may erase your classes')).toBe(name === 'WebKit');
      await user.press('Save and see the results');
      await user.press('Make a follow-up quiz');
      await user.sees('Question 2');
    });

    test('keeps a program from the network and from saved classes', async () => {
      let requests = 0;
      const other = createServer((_, response) => response.end(String(++requests)));
      await new Promise<void>((resolve) => other.listen(0, '127.0.0.1', resolve));
      onTestFinished(() => void other.close());
      const address = `http://127.0.0.1:${(other.address() as AddressInfo).port}/`;
      // WebKit gives the sandbox caches of its own. None of the app's may be among them.
      await user.sees('Ready to use offline.');
      const sandbox = readdirSync(join(APP_FOLDER, 'assets')).find((file) =>
        PYTHON_SANDBOX.test(`assets/${file}`),
      );
      const reach = await user.driver.executeAsyncScript(IN_SANDBOX, sandbox, probeOf(address));
      expect(reach).toEqual({ text: 'refused,refused,refused,refused,refused' });
      expect(requests).toBe(0);
    });

    test('stops a runaway program, and runs the next', async () => {
      await run('runaway.py', 'total = sum(range(10**12))\n');
      await user.sees('It had to be stopped');
      await run('next.py', 'answer = 6 * 7\nprint("It is", answer)\n');
      await user.sees('It is 42');
    });

    test('works with the server stopped, once everything is stored', async () => {
      await visit('device');
      await user.sees('Download a backup');
      await user.press('Store everything');
      const stored = "return document.querySelectorAll('.stored').length === 2";
      await user.until(stored);
      await user.sees('Ready to use offline.');

      await server.close();
      await user.driver.executeScript('window.isOld = true; location.reload()');
      await user.until('return !window.isOld');
      await visit('class');
      await user.sees('2 pupils, 1 quiz');
      await run('offline.py', 'answer = 7 * 8\nprint("It is", answer)\n');
      await user.sees('It is 56');
    });
  });
}
