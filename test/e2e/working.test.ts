import type { Page } from 'playwright-core';
import { expect } from 'vitest';
import { accessibilityFaults } from './harness/accessibility';
import { browserTest } from './harness/browser-test';
import { box, button, heading } from './harness/check-page';

const rowsIn = (page: Page) => page.getByRole('list', { name: 'Your lines' }).getByRole('listitem');

async function paste(page: Page, lines: string[]) {
  await box(page, 'Your working').focus();
  await page.keyboard.press('ControlOrMeta+A');
  await page.keyboard.insertText(lines.join('\n'));
  await button(page, 'Check my working').click();
}

browserTest('handles a bad line and an unreadable one, with the real model', async ({ app }) => {
  const page = await app.newPage({ serviceWorkers: 'block' });
  const fetched: string[] = [];
  page.context().on('request', (request) => fetched.push(request.url()));
  await page.goto(`${await app.serve()}#/check/working`);
  await paste(page, ['2x + 3 = 11', '-3 from both sides', '2x = 14', '2x = banana', 'x = 7']);
  await heading(page, 'Look again at line 3').waitFor();
  await page.getByText('The classifier has finished.').waitFor({ state: 'attached' });

  const rows = rowsIn(page);
  const verdicts = await rows.evaluateAll((all) => all.map((row) => row.dataset.verdict));
  expect(verdicts).toEqual(['sound', 'sound', 'incorrect', 'unreadable', 'sound']);
  expect(await rows.nth(2).locator('mark [data-maths]').getAttribute('data-maths')).toBe('14');
  expect(await rows.nth(2).innerText()).toContain('A term keeps its sign');
  expect(await rows.nth(2).getAttribute('data-class')).toBe('WRONG_OPERATION');
  expect(await rows.nth(3).innerText()).toContain('“banana” looks like a word');
  expect(fetched).toContainEqual(expect.stringMatching(/step-classifier\/onnx\/model\.onnx$/));
  expect(fetched.join()).not.toContain('banana');
  expect(await accessibilityFaults(page)).toEqual([]);
});

const SOLUTIONS = [
  {
    name: 'a Pythagoras solution with units',
    lines: ['a = 6 cm, b = 8 cm', 'c² = a² + b²', 'c² = 6² + 8²', 'c² = 36 + 64', 'c = 10 cm'],
    spoilt: { at: 3, line: 'c² = 36 + 16', term: '16' },
  },
  {
    name: 'a pair of simultaneous equations',
    lines: ['2x + 3y = 13', '4x - y = 5', '12x - 3y = 15', '14x = 28 so x = 2', 'y = 3'],
    spoilt: { at: 2, line: '12x - 3y = 5', term: '5' },
  },
];

for (const { name, lines, spoilt } of SOLUTIONS) {
  browserTest(`accepts ${name}, and marks a spoilt term`, async ({ app }) => {
    const viewport = { width: 360, height: 640 };
    const page = await app.open('#/check/working', { serviceWorkers: 'block', viewport });
    const verdicts = () => rowsIn(page).evaluateAll((all) => all.map((row) => row.dataset.verdict));
    await paste(page, lines);
    await heading(page, 'I found no slips').waitFor();
    expect(await verdicts()).toEqual(lines.map(() => 'sound'));
    expect(await rowsIn(page).nth(1).innerText()).toContain('Taken on trust');

    await paste(page, lines.with(spoilt.at, spoilt.line));
    const verdict = heading(page, `Look again at line ${spoilt.at + 1}`);
    await verdict.waitFor();
    expect(await verdicts()).toEqual(
      lines.map((_, at) => (at === spoilt.at ? 'incorrect' : 'sound')),
    );
    expect(await page.locator('mark [data-maths]').getAttribute('data-maths')).toBe(spoilt.term);
    const isInView = async () => {
      const { y, height } = (await verdict.boundingBox())!;
      return y >= 0 && y + height < viewport.height / 2;
    };
    await expect.poll(isInView).toBe(true);
    expect(await accessibilityFaults(page)).toEqual([]);
  });
}

browserTest('checks the set-up against a question that is given apart', async ({ app }) => {
  const page = await app.open('#/check/working', { serviceWorkers: 'block' });
  await paste(page, ['A = 6 × 4', 'A = 24 cm²']);
  await heading(page, 'Every line follows').waitFor();

  const question = box(page, 'The question (optional)');
  await question.fill('A triangle has base 6 cm and height 4 cm. Find its area.');
  await button(page, 'Check my working').click();
  await heading(page, 'Look again at line 1').waitFor();
  expect(await rowsIn(page).first().innerText()).toContain('does not fit the question');
  await page.getByText(/I took the question as: Find the area of a triangle/).waitFor();

  await button(page, 'Clear').click();
  expect(await question.inputValue()).toBe('');
});

browserTest('draws units upright, and letters in italics', async ({ app }) => {
  const page = await app.open('#/check/working', { serviceWorkers: 'block' });
  await paste(page, ['h = 2.5 m', 'h = 250 cm']);
  await heading(page, 'Every line follows').waitFor();
  const styleOf = (text: string) => {
    const drawn = rowsIn(page).getByText(text, { exact: true }).last();
    return drawn.evaluate((element) => getComputedStyle(element).fontStyle);
  };
  expect([await styleOf('m'), await styleOf('cm'), await styleOf('h')]).toEqual([
    'normal',
    'normal',
    'italic',
  ]);
});

browserTest('shows both readings of a slip, and a question to separate them', async ({ app }) => {
  app.allowErrors(/ERR_FAILED/);
  const page = await app.newPage({
    serviceWorkers: 'block',
    viewport: { width: 360, height: 700 },
  });
  await page.context().route(/model\.onnx$/, (route) => route.abort());
  await page.goto(`${await app.serve()}#/check/working`);
  await page.getByRole('button', { name: /Negative numbers/ }).click();

  await page.getByText('Or if you think').waitFor();
  await heading(page, 'Now try this one').waitFor();
  await page.getByText('The classifier could not be started').waitFor();
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(360);
});

browserTest(
  'trains a classifier in Lab, and Check then uses it',
  { timeout: 240_000 },
  async ({ app }) => {
    const page = await app.open('#/lab/classifier', { serviceWorkers: 'block' });
    page.setDefaultTimeout(120_000);
    const chooseFile = (text: string) =>
      page
        .locator('input[type=file]')
        .setInputFiles({ name: 'steps.csv', mimeType: 'text/csv', buffer: Buffer.from(text) });
    await chooseFile('name,score\nAda,3\n');
    expect(await page.getByRole('alert').innerText()).toContain('"before", "after" and "class"');

    const rows = Array.from({ length: 18 }, (_, index) => index + 3).flatMap((n) => [
      `x = -${2 * n}/2,x = ${n},Minus went missing`,
      `x = ${2 * n}/2,x = ${4 * n},Timesed it`,
    ]);
    await chooseFile(['before,after,class', ...rows].join('\n'));
    await page.getByText('36 steps in 2 classes').waitFor();
    await page.getByLabel('Passes').fill('30');
    await button(page, 'Train').click();
    await page.getByText(/right on (\d+) of the \1 that it never saw/).waitFor();
    expect(await page.getByRole('figure').innerText()).toContain('after 30 of 30 updates');

    await button(page, 'Use it in Check').click();
    await page.getByText('Check is using your own classifier').waitFor();
    expect(await accessibilityFaults(page)).toEqual([]);

    await page.goto(`${await app.serve()}#/check/working`);
    await paste(page, ['x = -50/2', 'x = 25']);
    await rowsIn(page).getByText('Minus went missing').waitFor();
  },
);
