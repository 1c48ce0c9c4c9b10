import type { Page } from 'playwright-core';
import { expect } from 'vitest';
import { ROUTES } from '../../src/app/routes';
import { CHECK_MODES } from '../../src/app/screens/check/modes';
import { LAB_TOOLS } from '../../src/app/screens/lab/tools';
import { textFile } from '../fixtures/exports';
import { serveForTest } from '../models/loopback';
import { accessibilityFaults } from './harness/accessibility';
import { browserTest } from './harness/browser-test';
import { box, button, check, heading } from './harness/check-page';
import { downloadFrom, drop, link, saveImport } from './harness/class-page';
import { checkWithKey, pickFiles } from './harness/device-page';
import { everythingStored } from './harness/everything-stored';
import { signIn, startClass } from './harness/quiz-page';

// Words carry one mark and maths the other. Neither is changed by being put in an address.
const [WORD, NUMBER] = ['Zorblax', '86753091'];
const MARK = new RegExp(`${WORD}|${NUMBER}`, 'i');
const MARKUP = `<img src=${WORD}>`;
const FORMULA = `=HYPERLINK(${WORD})`;
const CLASS_NAME = `Class ${MARKUP}`;
const BELIEF = `Thinks that ${MARKUP} draws.`;

/** Called wherever the walk stops. `shown` is markup that must be on the page, as text. */
type Look = (place: string, shown?: string) => Promise<void>;

const go = (page: Page, address: string) =>
  page.evaluate((hash) => (location.hash = hash), address);

async function runProgram(page: Page, code: string) {
  await go(page, '#/check/python');
  await page.getByText('Tab indents').waitFor();
  await page.getByRole('textbox', { name: 'Your code' }).press('ControlOrMeta+a');
  await page.keyboard.insertText(code);
  await button(page, 'Check and run').click();
}

async function walkCheck(page: Page, look: Look) {
  await checkWithKey(page, { question: `How many legs has ${MARKUP}?`, answer: NUMBER, key: '8' });
  await heading(page, 'Not quite').waitFor();
  await look('an answer', MARKUP);

  await go(page, '#/check/working');
  await box(page, 'Your working').fill(`2x + 3 = 11\n2x = ${NUMBER}\n${MARKUP}`);
  await button(page, 'Check my working').click();
  await page.getByText('The classifier has finished.').waitFor({ state: 'attached' });
  await look('working', MARKUP);

  await runProgram(page, `name = '${MARKUP}'\nname.upper()\nprint(name, ${NUMBER})`);
  await page.getByText(`${MARKUP} ${NUMBER}`).first().waitFor();
  await look('a program', MARKUP);
}

async function walkPractise(page: Page, look: Look) {
  await go(page, '#/practise');
  await button(page, 'Remember my progress').click();
  await page.getByRole('radio', { name: 'Python' }).check();
  await button(page, 'Find my gaps').click();
  await box(page, 'Your answer').fill(MARKUP);
  await button(page, 'Next').click();
  await heading(page, 'Question 2 of about 10').waitFor();
  await look('a question in Practise');
  await button(page, 'Stop here').click();
  await look('the end of a round', MARKUP);
  await button(page, 'Choose other topics').click();
}

async function walkClass(page: Page, look: Look) {
  await go(page, '#/class');
  const rows = [
    'Name,Work out 2/3 + 1/4,Expand 2(x + 3)',
    `${MARKUP},3/7,${NUMBER}`,
    `${FORMULA},3/7,${MARKUP}`,
  ];
  await drop(page, textFile(rows.join('\n'), `${WORD}.csv`));
  await look('the import', MARKUP);
  await saveImport(page, CLASS_NAME);

  await link(page, MARKUP).first().click();
  await heading(page, 'Each answer').waitFor();
  await look('a pupil', MARKUP);
  for (const tab of await page
    .getByRole('navigation', { name: 'This class' })
    .getByRole('link')
    .all()) {
    await tab.click();
    await tab.and(page.locator('[aria-current]')).waitFor();
    await look(await tab.innerText(), MARKUP);
  }

  await link(page, 'Print and export').click();
  const csv = String(await downloadFrom(button(page, 'Export as CSV')));
  expect(csv).toContain(`'${FORMULA}`);
  expect(csv).not.toMatch(/(?:^|,)"?=/m);
}

async function walkQuiz(page: Page, look: Look) {
  await go(page, '#/quiz');
  await page.getByRole('radio', { name: 'My own' }).check();
  await box(page, 'One question on each line').fill(`Who is ${MARKUP} | ${WORD}`);
  await button(page, 'Add these questions').click();
  await button(page, 'Edit question 1').waitFor();
  await look('a quiz', MARKUP);
  await link(page, 'Project').click();
  await button(page, 'Show the answer').click();
  await look('the projector', MARKUP);

  await link(page, 'Hand out').click();
  await page.getByLabel('Show pupils their diagnosis at the end').check();
  await button(page, 'Show the link and QR code').click();
  const address = await box(page, 'Link for pupils').inputValue();
  await look('handing out');
  await go(page, new URL(address).hash);
  await signIn(page, MARKUP);
  await box(page, 'Your answer to question 1').fill(NUMBER);
  await look('a pupil’s paper', MARKUP);
  await button(page, 'Finish').click();
  await button(page, 'Yes, finish').click();
  const buffer = await downloadFrom(button(page, 'Save my answers as a file'));
  await look('a hand-in', MARKUP);
  expect(page.url()).toBe(address);
  await button(page, 'Clear it for the next pupil').click();
  await button(page, 'Clear them').click();
  await box(page, 'Your name or number').waitFor();

  await page.goBack();
  await startClass(page, [FORMULA]);
  const file = { name: 'answers.txt', mimeType: 'text/plain', buffer };
  await pickFiles(page, () => button(page, 'Add or drop their files').click(), file);
  await page.getByLabel('These answers belong to').selectOption('new');
  await look('a hand-in that is not on the list', MARKUP);
  await button(page, 'Take them').click();
  await page.getByText('answers are in.').waitFor();
  await look('the answer grid', MARKUP);
}

/** Follows `walkClass`, whose questions it generates from. */
async function walkLab(page: Page, look: Look) {
  await go(page, '#/lab/students');
  await box(page, 'Or type any belief').fill(BELIEF);
  await box(page, 'The question').fill(`${NUMBER} + 1`);
  await button(page, 'Ask the student').click();

  await go(page, '#/lab/generate');
  await page.getByLabel('Questions from').selectOption({ label: `Class: ${CLASS_NAME}` });
  await button(page, 'Generate').click();
  await page.getByText('2 of 2 questions done').waitFor();
  await look('a data set from a class', MARKUP);
}

/** A belief in a language model's own words, as it is stored once a teacher keeps it. */
async function showModelOutput(page: Page, look: Look) {
  await page.evaluate(async (belief) => {
    const settled = (request: IDBRequest) =>
      new Promise<any>((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await settled(indexedDB.open('whywrong'));
    const records = database.transaction('records', 'readwrite').objectStore('records');
    await settled(records.put({ id: 'kept', belief }, ['python-beliefs', 'kept']));
    database.close();
  }, BELIEF);
  await go(page, '#/catalogue/kept');
  await look('a belief that a model wrote', MARKUP);
}

/** Taken from the app's own lists, so that a new screen or tab cannot be left out. */
async function walkEveryRoute(page: Page, look: Look) {
  const addresses = [
    ...CHECK_MODES.map(({ name }) => `#/check/${name}`),
    ...LAB_TOOLS.map(({ name }) => `#/lab/${name}`),
    ...ROUTES.map(({ name }) => `#/${name}`).filter((hash) => !/^#\/(check|lab)$/.test(hash)),
  ];
  for (const address of addresses) {
    const previous = await page.getByRole('heading', { level: 1 }).first().elementHandle();
    await go(page, address);
    await previous!.waitForElementState('hidden');
    await page.getByRole('heading', { level: 1 }).first().waitFor();
    // axe takes far longer over the whole catalogue than over every other screen together.
    if (address === '#/catalogue') await page.getByRole('searchbox').fill(WORD);
    await look(address);
  }
}

browserTest(
  'on every screen, marked work stays text, passes axe, reaches no request, and is gone after a wipe',
  { timeout: 500_000 },
  async ({ app }) => {
    const page = await app.newPage();
    page.setDefaultTimeout(120_000);
    const origin = await app.serve();
    // The context reports for the page, for each worker and for the service worker.
    const requests: string[] = [];
    page.context().on('request', (request) => {
      const sent = [request.postData(), JSON.stringify(request.headers())];
      if (request.serviceWorker()) sent.push('by the service worker');
      requests.push([request.method(), request.url(), ...sent].join(' '));
    });
    page.on('websocket', (socket) => requests.push(`SOCKET ${socket.url()}`));
    await page.goto(origin);

    const look: Look = async (place, shown) => {
      if (shown) await page.getByText(shown).first().waitFor({ state: 'attached' });
      expect.soft(await page.locator(`img[src*=${WORD}]`).count(), place).toBe(0);
      // The browser keeps both of these in its history.
      expect.soft(`${page.url()} ${await page.title()}`, place).not.toMatch(MARK);
      expect.soft(await accessibilityFaults(page), place).toEqual([]);
    };
    const isStored = async () => MARK.test(await everythingStored(page));

    await walkCheck(page, look);
    expect(await isStored(), 'Check stores nothing').toBe(false);
    await walkPractise(page, look);
    expect(await isStored(), 'Practise stores no answers').toBe(false);
    for (const walk of [walkClass, walkQuiz, walkLab, showModelOutput, walkEveryRoute])
      await walk(page, look);
    expect(await isStored(), 'Class and Quiz are stored').toBe(true);

    await go(page, '#/device');
    await downloadFrom(button(page, 'Download a backup'));
    await button(page, 'Delete everything').click();
    await button(page, 'Delete it all').click();
    await page.getByText('Everything was deleted.').waitFor();
    expect(await isStored(), 'stored after the wipe').toBe(false);

    // The record does cover workers: the page itself never asks for this runtime.
    expect(requests).toContainEqual(expect.stringMatching(/ort-wasm\S*\.wasm/));
    expect(requests).toContainEqual(expect.stringContaining('by the service worker'));
    const local = [`GET ${origin}`, `HEAD ${origin}`, 'GET blob:', 'GET data:'];
    expect(requests.filter((sent) => !local.some((start) => sent.startsWith(start)))).toEqual([]);
    expect(requests.filter((sent) => MARK.test(sent))).toEqual([]);
  },
);

// python.test.ts does the same for a student's program and the worker that runs it.
browserTest(
  'neither the page nor a worker that sees answers can reach a second server',
  async ({ app }) => {
    let visits = 0;
    const other = await serveForTest((_, response) => {
      response.writeHead(200, { 'access-control-allow-origin': '*' }).end(String(++visits));
    });
    const reach = `fetch('${other}').then(() => 'allowed', () => 'refused')`;
    app.allowErrors(/Content Security Policy|Policy violation/);

    const page = await app.open('', { serviceWorkers: 'block' });
    await check(page, '2/3 + 1/4', '3/7');
    await heading(page, 'Now try this one').waitFor();
    await go(page, '#/class');
    await drop(page, textFile('Name,2/3 + 1/4\nAda,3/7'));

    expect(
      page
        .workers()
        .map((worker) => worker.url())
        .join(),
    ).toMatch(/rules.*classroom/);
    for (const context of [page, ...page.workers()]) {
      expect(await context.evaluate(reach), context.url()).toBe('refused');
    }
    expect(visits).toBe(0);
    expect((await fetch(other)).ok, 'the server was there to be reached').toBe(true);
  },
);
