import { chromium, type Page } from 'playwright-core';
import { expect } from 'vitest';
import { findBrowser } from './harness/find-browser';
import { accessibilityFaults } from './harness/accessibility';
import { browserTest } from './harness/browser-test';
import { box, button, check, heading } from './harness/check-page';
import { downloadFrom, drop, link, saveImport } from './harness/class-page';
import {
  checkWithKey,
  expectRulesToWork,
  goTo,
  inUse,
  MIXED_UP_WORDS,
  pickFiles,
  press,
  row,
  RUNTIME_FILES,
  SLOW,
  suggestions,
} from './harness/device-page';
import { LLAMA, scriptedAdapter, withLlama } from './harness/scripted-llama';

const csv = (name: string, text: string) => ({
  name,
  mimeType: 'text/csv',
  buffer: Buffer.from(text),
});
const importInto = (page: Page, name: string, file: unknown) =>
  pickFiles(page, () => press(row(page, name), 'Import'), file);

async function firstSuggestion(page: Page, attempt = MIXED_UP_WORDS): Promise<string> {
  await goTo(page, 'Check');
  await box(page, 'The question').fill('');
  await checkWithKey(page, attempt);
  await suggestions(page).getByRole('link', { name: 'Add a model' }).waitFor();
  const [text = ''] = await suggestions(page).getByRole('listitem').allInnerTexts();
  await page.evaluate(() => (location.hash = '#/catalogue/files'));
  return text;
}

browserTest(
  'with no model, two words mixed up get a suggestion and no model code loads',
  async ({ app }) => {
    const page = await app.newPage();
    const fetched: string[] = [];
    page.context().on('request', (request) => fetched.push(request.url()));
    await page.goto(await app.serve());
    await checkWithKey(page, MIXED_UP_WORDS);
    await heading(page, 'Worth checking…').waitFor();
    expect(await suggestions(page).getByRole('listitem').innerText()).toMatch(/perimeter/i);
    expect(await accessibilityFaults(page)).toEqual([]);

    await page.getByRole('link', { name: 'Add a model' }).click();
    await page.getByText('The app is stored').waitFor();
    expect(fetched.filter((url) => RUNTIME_FILES.test(url))).toEqual([]);
  },
);

browserTest('with no WebGPU, it says so and offers the processor', async ({ app }) => {
  const page = await app.newPage({ viewport: { width: 360, height: 640 } });
  await page.addInitScript('delete Navigator.prototype.gpu');
  await page.goto(`${await app.serve()}#/device`);
  await page.getByText('This browser has no WebGPU').waitFor();
  await page.getByText(/Qwen2.5 .* suits this device/).waitFor();
  expect(await row(page, LLAMA.name).count()).toBe(0);
  expect(await accessibilityFaults(page)).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(360);
  await expectRulesToWork(page);
});

browserTest(
  'where files cannot be stored, it says why and the ranking still works',
  async ({ app }) => {
    const page = await app.newPage({ serviceWorkers: 'block' });
    await page.addInitScript("Object.defineProperty(window, 'isSecureContext', { value: false })");
    await page.goto(`${await app.serve()}#/device`);
    await page.getByText('only for https sites and localhost').first().waitFor();
    expect(await page.getByRole('button', { name: /^Download(?! a backup)/ }).count()).toBe(0);
    expect(await firstSuggestion(page)).not.toBe('');
  },
);

browserTest('the real WebLLM reads a stored model, and knows other ids', async ({ app }) => {
  const page = await withLlama(app);
  // It has found the stored files, and failed only on running the empty library.
  const alert = await row(page, LLAMA.name).getByRole('alert').innerText(SLOW);
  expect(alert).toContain("reading 'buffer'");
  expect(await row(page, LLAMA.name).innerText()).not.toMatch(/In use|Ready offline/);

  for (const [id, outcome] of [
    ['Llama-9', 'no chat model called'],
    ['Qwen2.5-3B-Instruct-q4f16_1-MLC', 'Choose an id with f32'],
    ['Qwen2.5-3B-Instruct-q4f32_1-MLC', 'Qwen2.5-3B-Instruct-q4f32_1'],
  ]) {
    await page.getByLabel('Another WebLLM model').fill(id!);
    await press(page, 'Add');
    await page.getByText(outcome!).waitFor();
  }
});

/** No reader knows it, and no search from the key finds its calculation. */
const ZORBLE = {
  question: 'A zorble has 8 wugs and 5 daxes. Name its blicket.',
  answer: '39',
  key: '26',
};

browserTest('a lost device is reported, and the model starts afresh', async ({ app }) => {
  const page = await withLlama(app, scriptedAdapter(1));
  await inUse(page).waitFor();
  await goTo(page, 'Check');
  await checkWithKey(page, ZORBLE);
  const card = suggestions(page);
  expect(await card.getByRole('alert').innerText()).toContain('graphics card stopped');

  await press(card, 'Try again');
  await page.getByText('A language model read the question as').waitFor();
  await card.getByRole('link', { name: 'its scorecard' }).waitFor();
  await expectRulesToWork(page);
});

browserTest(
  'a model that passes its scorecard may name a belief, with its working',
  async ({ app }) => {
    const page = await withLlama(app, scriptedAdapter(0));
    await press(page, 'Score the model');
    await page.getByText('Naming misconceptions: yes').waitFor();
    const report = JSON.parse(String(await downloadFrom(button(page, 'Save the report'))));
    expect(report).toMatchObject({
      model: LLAMA.id,
      named: 20,
      device: { gpu: { name: 'Test card' } },
    });
    expect(await accessibilityFaults(page)).toEqual([]);

    await goTo(page, 'Check');
    await checkWithKey(page, ZORBLE);
    await heading(page, 'Possibly…').waitFor();
    expect(await suggestions(page).innerText()).toMatch(
      /Zorbles <b>the<\/b> quux.*A new idea.*Here is the slip.*gives your answer/s,
    );
    expect(await accessibilityFaults(page)).toEqual([]);
  },
);

browserTest('Class reads each unread question once, for the teacher to accept', async ({ app }) => {
  const page = await withLlama(app, scriptedAdapter(0));
  await inUse(page).waitFor();
  await goTo(page, 'Class');
  const rows = [`Name,"${ZORBLE.question}",2/3 + 1/4`, 'Ada,26,3/7', 'Ben,39,11/12'];
  await drop(page, { path: 'quiz.csv', bytes: Buffer.from(rows.join('\n')) });
  await saveImport(page, '8B');
  const reading = row(page, ZORBLE.question);
  await reading.getByText('gives 26').waitFor();
  expect(await accessibilityFaults(page)).toEqual([]);

  // It was saved, and has marked nothing.
  await page.context().route(/webllm-model-/, (route) => route.abort());
  await page.reload();
  await link(page, 'Answers').click();
  await heading(page, 'Not marked').waitFor();
  await press(reading, 'Accept');
  await heading(page, 'Unexplained').waitFor();
  expect(await heading(page, 'Not marked').count()).toBe(0);
  expect(await reading.count()).toBe(0);
});

browserTest(
  "with no key, the model's reading marks nothing until the student confirms it",
  async ({ app }) => {
    const page = await withLlama(app, scriptedAdapter(0));
    await inUse(page).waitFor();
    await goTo(page, 'Check');
    await check(page, 'Name what a zorble eats.', 'wugs');
    await press(page, 'Let the model try it');
    await page.getByText('Unchecked: a language model’s own working').waitFor();
    await page.getByText('Its answer: 40').waitFor();

    await check(page, ZORBLE.question, '26');
    await press(page, 'Let the model try it');
    await page.getByText('A language model reads the question as').waitFor();
    await heading(page, 'I need the right answer or the calculation').waitFor();
    await press(page, 'Yes, mark it by this');
    await heading(page, 'That’s right').waitFor();
    await page.getByText('A language model read the question as').waitFor();

    await goTo(page, 'Device');
    await press(page, 'Stop using');
    await press(row(page, LLAMA.name), 'Use');
    await inUse(page).waitFor();
  },
);

browserTest('a model that is still starting is offered once it has started', async ({ app }) => {
  let letItStart!: () => void;
  const mayStart = new Promise<void>((resolve) => (letItStart = resolve));
  const page = await withLlama(app, scriptedAdapter(0), mayStart);
  await row(page, LLAMA.name).getByText('Starting the language model').first().waitFor();
  await goTo(page, 'Check');
  await checkWithKey(page, MIXED_UP_WORDS);
  // This link is drawn only after Check has looked for a model and found none.
  await suggestions(page).getByRole('link', { name: 'Add a model' }).waitFor();

  letItStart();
  await press(suggestions(page), 'Keep looking');
  await suggestions(page).getByRole('link', { name: 'its scorecard' }).waitFor();
});

browserTest("learns from a school's files, keeps them, and forgets them", async ({ app }) => {
  const page = await app.open('#/catalogue/files');
  const question = (count: number) => `A zorble eats ${count} wugs. Name its blicket.`;
  const attempt = { question: question(7), answer: '35', key: '26' };
  const mixedUp = { question: question(8), answer: 'wugs', key: 'zorble' };
  const catalogue = csv('ours.csv', 'id,belief\nA1,Thinks a zorble eats wugs\nA2,Guesses wildly');
  const rows = [3, 4, 6, 7].map((count) => `${question(count)},${5 * count},A2`);
  const answers = csv(
    'marked.csv',
    ['question,answer,misconception', ...rows, '1 + 1,3,B9'].join('\n'),
  );

  await importInto(page, 'Your labelled answers', answers);
  await page.getByText('Import your catalogue first').waitFor();
  await importInto(page, 'Your catalogue', csv('bad.csv', 'a,b\n1,2'));
  await page.getByText('No header was found').waitFor();

  await importInto(page, 'Your catalogue', catalogue);
  await page.getByText('2 misconceptions from ours.csv').waitFor();
  expect(await firstSuggestion(page, mixedUp)).toBe('Thinks a zorble eats wugs');

  await importInto(page, 'Your labelled answers', answers);
  await page.getByText(/5 answers from marked.csv\s+· 1 answer left out/).waitFor();
  await page.reload();
  expect(await firstSuggestion(page, attempt)).toBe('Guesses wildly');

  for (const name of ['Your labelled answers', 'Your catalogue']) {
    await press(row(page, name), 'Remove');
    await row(page, name).getByRole('button', { name: 'Import' }).waitFor();
  }
  expect(await firstSuggestion(page)).toMatch(/perimeter/i);
});

browserTest(
  "reads the browser's own WebGPU adapter, and turns down a software one",
  async ({ app }) => {
    const args = ['--enable-unsafe-webgpu', '--use-webgpu-adapter=swiftshader'];
    const browser = await chromium.launch({ executablePath: findBrowser(), args });
    try {
      const page = await browser.newPage();
      await page.goto(`${await app.serve()}#/device`);
      const abilities = page.getByRole('region', { name: 'What this browser can run' });
      expect(await abilities.innerText()).toContain('only imitated in software');
    } finally {
      await browser.close();
    }
  },
);
