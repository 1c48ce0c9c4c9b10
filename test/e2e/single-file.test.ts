import { statSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { accessibilityFaults } from './harness/accessibility';
import { APP_FOLDER, browserTest } from './harness/browser-test';
import { button, heading } from './harness/check-page';
import { downloadFrom, storedText } from './harness/class-page';
import {
  checkWithKey,
  MIXED_UP_WORDS,
  expectRulesToWork,
  goTo,
  press,
  restoreFrom,
  SLOW,
} from './harness/device-page';
import { findBeliefInPython, findSlipInWorking, importClassAndMakeQuiz } from './harness/tasks';

const FILE = join(APP_FOLDER, '../whywrong.html');
const ADDRESS = pathToFileURL(FILE).href;

test('the single file is at most 5 MB', () => {
  expect(statSync(FILE).size).toBeLessThanOrEqual(5e6);
});

browserTest('checks answers, working and Python from file://', SLOW, async ({ app }) => {
  const page = await app.newPage({ offline: true });
  const requests: string[] = [];
  page.context().on('request', (request) => requests.push(request.url()));
  await page.goto(ADDRESS);
  await checkWithKey(page, MIXED_UP_WORDS);
  await heading(page, 'Worth checking…').waitFor();
  await expectRulesToWork(page);
  await heading(page, 'What needs a server').waitFor();
  expect(await accessibilityFaults(page)).toEqual([]);
  await findSlipInWorking(page);
  await findBeliefInPython(page);
  await page.getByRole('radio', { name: 'HI', exact: true }).check();
  await page.getByRole('button', { name: 'Show me' }).click();
  await page.getByText('Python did something else').waitFor();
  expect(requests.filter((url) => !/^(blob|data):/.test(url))).toEqual([ADDRESS]);
});

browserTest(
  'keeps a class in memory only, and gets it back from a backup',
  SLOW,
  async ({ app }) => {
    const page = await app.newPage();
    await page.goto(ADDRESS);
    await importClassAndMakeQuiz(page, 'Year 8 Maple');
    await page.getByText('Your changes will be lost').waitFor();
    const buffer = await downloadFrom(button(page, 'Save a backup'));
    expect(await storedText(page)).toBe('[]');
    expect(await page.evaluate(() => localStorage.length + sessionStorage.length)).toBe(0);

    await page.reload();
    await goTo(page, 'Class');
    await heading(page, 'Drop your export here, just as it came').waitFor();
    expect(await page.getByText('Year 8 Maple').count()).toBe(0);

    await goTo(page, 'Device');
    const backup = { name: 'backup.zip', mimeType: 'application/zip', buffer };
    await restoreFrom(page, backup);
    await goTo(page, 'Class');
    await page.getByRole('link', { name: 'Year 8 Maple' }).click();
    await heading(page, 'What to teach next').waitFor();

    await goTo(page, 'Device');
    await press(page, 'Delete everything');
    await press(page, 'Delete it all');
    await page.getByText('Everything was deleted.').waitFor();
    expect(
      await page.evaluate(
        'whywrongRecords.then((store) => store.entries("classes")).then((all) => all.size)',
      ),
    ).toBe(0);
  },
);
