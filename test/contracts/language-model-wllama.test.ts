import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { chromium, type Page } from 'playwright-core';
import { build } from 'vite';
import { beforeAll, describe, expect, it } from 'vitest';
import { startServer } from '../../src/cli/serve/start-server';
import type { LanguageModel } from '../../src/ports/language-model';
import { findBrowser } from '../e2e/harness/find-browser';
import { watchForErrors } from '../e2e/harness/watch-for-errors';
import { tinyLlama } from '../fixtures/tiny-llama';
import { FAST_GGUF, lacks, TEST_GGUF } from '../models/real-models';
import { ask, CONTEXT_TOKENS, languageModelContract, pieces } from './language-model';

const executablePath = findBrowser();

describe.skipIf(lacks(FAST_GGUF, TEST_GGUF, executablePath ?? 'Chromium'))(
  'wllama, in Chromium',
  () => {
    let page: Page;
    let errors: string[];
    let calls = 0;

    const inPage = (name: string, argument: unknown) =>
      page.evaluate(([name, argument]: any) => (window as any)[name](argument), [name, argument]);

    const model: LanguageModel = {
      id: 'wllama',
      async *generate(request, signal) {
        const call = calls++;
        await inPage('begin', { call, request });
        const abort = () => inPage('abort', call);
        signal?.addEventListener('abort', abort);
        try {
          while (true) {
            if (signal?.aborted) await abort();
            const { done, value, error, aborted } = await inPage('next', call);
            if (error) throw aborted ? signal!.reason : Object.assign(new Error(), error);
            if (done) return;
            yield value;
          }
        } finally {
          await inPage('leave', call);
        }
      },
    };

    beforeAll(async () => {
      const appFolder = mkdtempSync(join(tmpdir(), 'whywrong-wllama-'));
      const root = fileURLToPath(new URL('wllama-page', import.meta.url));
      await build({ root, configFile: false, logLevel: 'error', build: { outDir: appFolder } });
      const server = await startServer({ appFolder, port: 0 });
      const browser = await chromium.launch({ executablePath });
      page = await browser.newPage();
      errors = await watchForErrors(page.context());
      await page.goto(server.url);
      await page.setInputFiles('input', FAST_GGUF);
      expect(await inPage('load', { contextTokens: CONTEXT_TOKENS })).toBeNull();
      return async () => {
        await browser.close();
        await server.close();
        rmSync(appFolder, { recursive: true });
      };
    });

    languageModelContract(() => model);

    it('runs a quantised model, as users have', async () => {
      await page.setInputFiles('input', TEST_GGUF);
      expect(await inPage('load', { contextTokens: CONTEXT_TOKENS })).toBeNull();
      const reply = await pieces(model.generate(ask('What is the capital of France?')));
      expect(reply.join('')).toContain('Paris');
    });

    it('refuses a file that was cut short', async () => {
      expect(await inPage('load', { contextTokens: CONTEXT_TOKENS, bytes: 5e7 })).toMatchObject({
        name: 'ModelError',
        message: expect.stringContaining('may be incomplete'),
      });
    });

    it('ends a reply at bytes that are not text, and is then ready again', async () => {
      const buffer = Buffer.from(tinyLlama({ favoursLetters: false }));
      await page.setInputFiles('input', { name: 'tiny.gguf', mimeType: 'model/gguf', buffer });
      expect(await inPage('load', { contextTokens: CONTEXT_TOKENS })).toBeNull();
      const schema = { type: 'string', minLength: 150 };
      for (const seed of [1, 2]) {
        const request = ask('Hello', { schema, maxTokens: 400, temperature: 1, seed });
        const reply = (await pieces(model.generate(request))).join('');
        expect(reply).toMatch(/^"[^]{0,140}$/u);
      }
    });

    it("stays within the app's policy, and leaves no error uncaught", () => {
      expect(errors).toEqual([]);
    });

    it('fails, and does not hang, when its worker cannot start', async () => {
      await inPage('breakNextWorker', null);
      expect(await inPage('load', { contextTokens: CONTEXT_TOKENS })).toMatchObject({
        message: expect.stringContaining('did not start'),
      });
    });
  },
);
