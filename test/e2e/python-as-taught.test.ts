import type { Page } from 'playwright-core';
import { expect } from 'vitest';
import { FIRST_WEEK, SECOND_WEEK } from '../fixtures/scripts';
import { accessibilityFaults } from './harness/accessibility';
import { browserTest } from './harness/browser-test';
import { box, button, heading } from './harness/check-page';
import { drop, link, saveImport } from './harness/class-page';

const LONG = { timeout: 400_000 };
const PHONE = { viewport: { width: 360, height: 740 } };
const BELIEF = 'The sign points at the larger number.';

const card = (page: Page, hasText: string) => page.getByRole('article').filter({ hasText });
const found = (page: Page) => page.getByRole('region', { name: 'What was found' });

async function expectUsable(page: Page) {
  expect(await accessibilityFaults(page)).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
}

browserTest(
  'a zip of scripts and cases proves a belief, and a recurring repair is named and found again',
  LONG,
  async ({ app }) => {
    const page = await app.open('#/class', PHONE);
    page.setDefaultTimeout(90_000);
    await drop(page, FIRST_WEEK);
    await page.getByText('Marked with 2 cases.').first().click();
    expect(await box(page, 'Typed in, case 1').inputValue()).toBe('3\n8');
    await expectUsable(page);
    await saveImport(page, '8B');

    const range = card(page, 'range(1, top)');
    expect(await range.getByRole('heading', { level: 3 }).innerText()).toContain('range');
    expect(await range.getByRole('link', { name: /^(Ada|Ben|Cy|Dee)$/ }).allInnerTexts()).toEqual([
      'Ada',
      'Ben',
    ]);

    expect(await range.innerText()).toContain('Proved by repair');

    const repair = card(page, 'One change mends 2 programs');
    expect(await repair.getByRole('link').allInnerTexts()).toEqual(['Cy', 'Dee']);
    await expectUsable(page);
    await box(page, 'What do these pupils believe?').fill(BELIEF);
    await button(page, 'Name it and keep it').click();
    await card(page, BELIEF).getByText('2 of 4 pupils').waitFor();
    expect(await repair.count()).toBe(0);
    expect(await card(page, BELIEF).innerText()).not.toContain('Proved');

    await link(page, 'Ada').click();
    await page.getByText('Show the change that passes the tests').click();
    expect(await page.getByRole('group', { name: 'After the change' }).innerText()).toContain(
      'range(1, top + 1)',
    );
    await button(page, 'Step through the run').click();
    await page.getByRole('slider', { name: 'Step' }).press('End');
    expect(await page.getByLabel('Variables').innerText()).toMatch(/top\s+3\s+total\s+3/);
    await expectUsable(page);

    await page.reload();
    await link(page, 'Class').click();
    await drop(page, SECOND_WEEK);
    await saveImport(page, '8C');
    await card(page, BELIEF).getByRole('link', { name: 'Eve' }).waitFor();

    await link(page, 'By question').click();
    await button(page, 'Edit the tests for ice').click();
    await box(page, 'Should be printed, case 3').fill('slush');
    await expectUsable(page);
    await button(page, 'Save and mark again').click();
    await page.getByText('0 of 3 right').waitFor();
    await link(page, 'Overview').click();
    await page.getByText('Nobody passes this test of ice').waitFor();
    await expectUsable(page);
    await button(page, 'Undo').click();
    await card(page, BELIEF).getByRole('link', { name: 'in the catalogue' }).click();
    await heading(page, 'How it is found').waitFor();
  },
);

browserTest(
  'a student sees the line, then the change, and steps through',
  LONG,
  async ({ app }) => {
    const page = await app.open('#/check/python', PHONE);
    page.setDefaultTimeout(90_000);
    await page.getByRole('button', { name: 'A script that picks the wrong one' }).click();
    await found(page).getByText('Look at line 3').waitFor();
    expect(await found(page).innerText()).not.toMatch(/first < second|No mistaken idea found/);
    await page.getByText('Show the change').click();
    expect(await found(page).innerText()).toContain('first < second');

    await button(page, 'Step through the run').click();
    await button(page, 'Next').click();
    expect(await page.getByLabel('Variables').innerText()).toMatch(/^first\s+3$/);
    await page.getByText('Task and tests').click();
    await expectUsable(page);

    await box(page, 'Should be printed, case 1').fill('Pay 8');
    await found(page).getByText('You have made a change').waitFor();
    expect(await found(page).innerText()).not.toContain('line 3');

    const warned = page.waitForEvent('dialog');
    await page.evaluate(() => void setTimeout(() => location.reload()));
    expect((await warned).type()).toBe('beforeunload');
    await (await warned).dismiss();
  },
);

browserTest('without Python, the code is still read', async ({ app }) => {
  const page = await app.newPage({ ...PHONE, serviceWorkers: 'block' });
  await page.context().route(/pyodide[^/]*\.wasm/, (route) => route.abort());
  app.allowErrors(/ERR_FAILED/);
  await page.goto(`${await app.serve()}#/check/python`);
  await page.getByRole('button', { name: 'A name that stays in small letters' }).click();
  await found(page).getByRole('heading', { name: 'upper() changes the string' }).waitFor();
  await button(page, 'Check and run').click();
  await found(page).getByText('The code was read, but not run').waitFor();
  await found(page).getByRole('heading', { name: 'upper() changes the string' }).waitFor();
  await found(page).getByRole('link', { name: 'Device' }).waitFor();
  await expectUsable(page);
});
