import { fileURLToPath } from 'node:url';
import { chromium, type Browser, type BrowserContextOptions, type Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { startServer } from '../../../src/cli/serve/start-server';
import { findBrowser } from './find-browser';
import { watchForErrors } from './watch-for-errors';

export const APP_FOLDER =
  process.env.WHYWRONG_APP ?? fileURLToPath(new URL('../../../dist/app', import.meta.url));

const NO_BROWSER =
  'No Chromium, Chrome or Edge was found. Install one, or put its path in WHYWRONG_BROWSER.';

export interface App {
  /** Starts the real server on the built app. `open` does so itself when this was not called. */
  serve(options?: { appFolder?: string; modelsFolder?: string }): Promise<string>;
  stopServer(): Promise<void>;
  /** A blank page in a fresh profile, for a test that must listen before the app loads. */
  newPage(options?: BrowserContextOptions): Promise<Page>;
  /** Opens a route, such as `#/catalogue`, in a fresh profile. */
  open(route?: string, options?: BrowserContextOptions): Promise<Page>;
  /** Lets through the console errors that this test causes on purpose. */
  allowErrors(pattern: RegExp): void;
}

const executablePath = findBrowser();
if (!executablePath && !process.env.CI) console.warn(`Skipping browser tests. ${NO_BROWSER}`);

/** A test of the built app. It fails on any console error, uncaught exception or policy violation. */
export const browserTest = test.extend<{ browser: Browser | null; app: App }>({
  browser: [
    // eslint-disable-next-line no-empty-pattern -- Vitest reads a fixture's needs from this pattern.
    async ({}, use) => {
      const args = ['--disable-gpu', '--disable-quic'];
      const browser = executablePath ? await chromium.launch({ executablePath, args }) : null;
      await use(browser);
      await browser?.close();
    },
    { scope: 'file' },
  ],

  app: async ({ browser, skip }, use) => {
    if (!browser && process.env.CI) throw new Error(NO_BROWSER);
    if (!browser) return skip(NO_BROWSER);

    let server: Awaited<ReturnType<typeof startServer>> | undefined;
    const errorLists: string[][] = [];
    const allowed: RegExp[] = [];

    const app: App = {
      async serve(options) {
        server ??= await startServer({ appFolder: APP_FOLDER, port: 0, ...options });
        return server.url;
      },
      stopServer: async () => server?.close(),
      async newPage(options) {
        // An animated progress bar is drawn in software, and would compete with the work itself.
        const context = await browser.newContext({ reducedMotion: 'reduce', ...options });
        context.setDefaultTimeout(20_000);
        errorLists.push(await watchForErrors(context));
        return context.newPage();
      },
      async open(route = '', options) {
        const page = await app.newPage(options);
        await page.goto((await app.serve()) + route);
        return page;
      },
      allowErrors: (pattern) => void allowed.push(pattern),
    };
    await use(app);

    const errors = errorLists.flat().filter((text) => !allowed.some((rule) => rule.test(text)));
    await Promise.all(browser.contexts().map((context) => context.close()));
    await app.stopServer();
    expect(errors, 'errors in the browser').toEqual([]);
  },
});
