import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { CDPSession, Locator, Page } from 'playwright-core';
import { describe, expect, vi } from 'vitest';
import { CPU_OFFERS } from '../../src/adapters/device/offered-models';
import { serveForTest } from '../models/loopback';
import { ggufBytes } from '../models/mock-hub';
import { EMBEDDING_MODEL, lacks, MODELS } from '../models/real-models';
import { browserTest, type App } from './harness/browser-test';
import {
  EMBEDDER,
  expectRulesToWork,
  mockHub,
  pickFiles,
  press,
  row,
  SLOW,
} from './harness/device-page';

const SMALL = CPU_OFFERS.small;

const sessions = new WeakMap<Page, CDPSession>();

async function limitStorage(page: Page, quotaSize?: number) {
  // A limit lasts only as long as the session that set it.
  const session = sessions.get(page) ?? (await page.context().newCDPSession(page));
  sessions.set(page, session);
  await session.send('Storage.overrideQuotaForOrigin', {
    origin: new URL(page.url()).origin,
    quotaSize,
  });
}

browserTest(
  'asks the hub only on request, and gives the size before it downloads',
  async ({ app }) => {
    const page = await app.newPage();
    const asked = await mockHub(page, { [SMALL.file]: ggufBytes(2e6) });
    await page.goto(`${await app.serve()}#/device`);
    await row(page, SMALL.name).waitFor();
    expect(asked).toEqual([]);

    await press(row(page, SMALL.name), 'Download');
    await page.getByText('This download is 2 MB.').waitFor();
    expect(asked).toEqual([`https://huggingface.co/api/models/${SMALL.repository}/tree/main`]);
    await press(page, 'Not now');
    expect(await row(page, SMALL.name).innerText()).not.toMatch(/stored|Ready/i);
  },
);

browserTest(
  'a full disk is named, and the download goes on once there is room',
  async ({ app }) => {
    const page = await app.newPage();
    await mockHub(page, { [SMALL.file]: ggufBytes(12e6) });
    await page.goto(`${await app.serve()}#/device`);
    await page.getByText('The app is stored').waitFor();
    const model = row(page, SMALL.name);
    await page.evaluate('navigator.storage.estimate = async () => ({ quota: 5e6, usage: 1e6 })');
    await press(model, 'Download');
    await press(model, 'Start the download');
    await model.getByText(/no room.*needs 12 MB.*allows 4 MB more/).waitFor();

    // This time the browser reports room, and the disk fills during the download.
    await page.evaluate('delete navigator.storage.estimate');
    const { usage }: StorageEstimate = await page.evaluate('navigator.storage.estimate()');
    await limitStorage(page, usage! + 7e6);
    await press(model, 'Download');
    await press(model, 'Start the download');
    await model.getByText(/no room.*Free some space or delete/).waitFor();
    expect(await model.innerText()).not.toContain('Ready offline');
    await expectRulesToWork(page);

    await limitStorage(page);
    await model.getByRole('button', { name: /Download|Resume/ }).click();
    // The bytes are whole, but they are not a model.
    await model.getByText('The model did not start').waitFor(SLOW);
    expect(await model.innerText()).toContain('12 MB');
    expect(await model.innerText()).not.toContain('In use');
  },
);

browserTest('a GGUF file that will not start is not kept', async ({ app }) => {
  const page = await app.open('#/device');
  const file = { name: 'cut.gguf', mimeType: 'application/octet-stream', buffer: ggufBytes(5000) };
  await pickFiles(page, () => press(page, 'Add a GGUF file'), file);
  expect(await row(page, 'cut').getByRole('alert').innerText(SLOW)).toContain('may be incomplete');
  expect(await row(page, 'cut').innerText()).not.toMatch(/Stored|Ready offline/);
});

describe.skipIf(lacks(EMBEDDING_MODEL))('the embedding model', { timeout: 300_000 }, () => {
  const weights = () => readFileSync(join(EMBEDDING_MODEL, 'onnx/model_quantized.onnx'));

  /** The real server, behind one that lets the test answer for the model's weights. */
  async function openBehind(app: App, answer: (response: any, from: number) => boolean) {
    const real = await app.serve({ modelsFolder: MODELS });
    const url = await serveForTest(async (request, response) => {
      const { range } = request.headers;
      if (
        request.url!.endsWith('model_quantized.onnx') &&
        answer(response, Number(range?.match(/\d+/) ?? 0))
      )
        return;
      const reply = await fetch(new URL(request.url!, real), { headers: range ? { range } : {} });
      const headers = [...reply.headers].filter(
        ([name]) => !/^content-(length|encoding)/.test(name),
      );
      response.writeHead(reply.status, Object.fromEntries(headers));
      response.end(Buffer.from(await reply.arrayBuffer()));
    });
    const page = await app.newPage();
    await page.goto(`${url}/#/device`);
    await page.getByLabel('This site’s server').check();
    return { page, model: row(page, EMBEDDER) };
  }

  /** It has started by the time that it reads the catalogue, which is slow and can be left. */
  async function expectToBeReady(model: Locator) {
    await model.getByText('Reading through the catalogue').waitFor(SLOW);
    await press(model, 'Cancel');
    await model.getByText('Ready offline').waitFor(SLOW);
  }

  browserTest('resumes after a cancel and a cut, and can be deleted', async ({ app }) => {
    app.allowErrors(/ERR_EMPTY_RESPONSE|ERR_CONNECTION/);
    let line: 'stalled' | 'cut' | 'good' = 'stalled';
    const starts: number[] = [];
    const { page, model } = await openBehind(app, (response, from) => {
      starts.push(from);
      if (line === 'stalled') response.write(weights().subarray(0, 7e6));
      if (line === 'cut') response.destroy();
      return line !== 'good';
    });
    await press(model, 'Download');
    await model.getByText(/[5-8] MB of 24 MB/).waitFor();
    await press(model, 'Cancel');
    await model.getByText(/Not finished: [5-8] MB of 24 MB/).waitFor();

    line = 'cut';
    await page.reload();
    await page.getByLabel('This site’s server').check();
    await press(model, 'Resume');
    expect(await model.getByRole('alert').innerText()).toMatch(/connection.*failed.*is kept/s);
    await expectRulesToWork(page);

    line = 'good';
    await press(model, 'Resume');
    await expectToBeReady(model);
    expect(starts.at(-1)).toBeGreaterThan(4e6);

    await press(model, 'Delete');
    await press(model, 'Yes, delete it');
    await model.getByRole('button', { name: 'Download' }).waitFor();
    const kept = await page.evaluate(async () => {
      const stores = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
      return (await Promise.all(stores.map((store) => store.keys()))).flat().map(({ url }) => url);
    });
    // The Python parser stays, and so does the runtime that the step classifier shares.
    expect(kept.some((url) => /assets\/ort.*\.wasm/.test(url))).toBe(true);
    const others = kept.filter((url) => !/tree-sitter|assets\/ort/.test(url));
    expect(others.filter((url) => /models\.invalid|\.wasm/.test(url))).toEqual([]);
  });

  browserTest('is refused when corrupt, and can then come from a folder', async ({ app }) => {
    const { page, model } = await openBehind(app, (response) => {
      response.end(weights().fill(0, 1e6, 1e6 + 1000));
      return true;
    });
    await page.getByLabel('A folder').check();
    await pickFiles(page, () => press(model, 'Choose folder'), 'docs/images');
    await model.getByText('That folder has no').waitFor();
    expect(await model.innerText()).not.toContain('Not finished');

    await page.getByLabel('This site’s server').check();
    await press(model, 'Download');
    await model.getByText('is damaged').waitFor();
    expect(await model.getByRole('alert').innerText()).toMatch(/is damaged.*try another source/s);
    expect(await model.innerText()).not.toContain('Ready offline');
    await expectRulesToWork(page);

    await page.getByLabel('A folder').check();

    await pickFiles(page, () => press(model, 'Choose folder'), EMBEDDING_MODEL);
    await expectToBeReady(model);

    // As a browser does when it clears site data in part.
    await page.evaluate(async () => {
      const cache = await caches.open('whywrong-models');
      await cache.delete((await cache.keys()).find(({ url }) => url.includes('.onnx'))!);
    });
    await page.reload();
    await vi.waitFor(async () => expect(await model.innerText()).toContain('Not finished'), 20_000);
  });
});
