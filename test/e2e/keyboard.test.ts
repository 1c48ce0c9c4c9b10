// Each main task, from the front page, with no pointer and no focus set from outside.
import type { Page } from 'playwright-core';
import { expect } from 'vitest';
import { samplePath } from '../fixtures/exports';
import { browserTest, type App } from './harness/browser-test';
import { box, button, heading } from './harness/check-page';
import { link } from './harness/class-page';
import { pickFiles } from './harness/device-page';
import {
  expectFocusToBeKept,
  tabAndDownload,
  tabAndPress,
  tabAndType,
  tabTo,
} from './harness/keyboard';

const menu = (page: Page, name: string) =>
  page.getByRole('navigation', { name: 'Screens' }).getByRole('link', { name });

async function openByMenu(app: App, screen: string) {
  const page = await app.open();
  await tabAndPress(menu(page, screen));
  return page;
}

/** Presses a button, waits for what it brings, and checks that focus still has a place. */
async function pressFor(page: Page, name: string, title: string) {
  await tabAndPress(button(page, name).first());
  await heading(page, title).waitFor();
  await expectFocusToBeKept(page);
}

browserTest('a student checks an answer and tries the next question', async ({ app }) => {
  const page = await app.open();
  await box(page, 'The question').waitFor();
  await tabAndPress(button(page, 'Skip to content'));
  await tabAndType(box(page, 'The question'), '2/3 + 1/4\n3/7\n');
  await page.getByRole('region', { name: 'Not quite' }).and(page.locator(':focus')).waitFor();

  await tabAndPress(button(page, 'Show the answer'));
  await button(page, 'Hide the answer').and(page.locator(':focus')).waitFor();

  await tabAndType(box(page, 'Your answer to this one'), '999\n');
  await heading(page, 'Not quite yet').waitFor();
  expect(await page.locator(':focus').innerText()).toContain('Not quite yet');
});

browserTest(
  'a student checks working, then a program, and can leave the editor',
  async ({ app }) => {
    const page = await app.open();
    await tabAndPress(link(page, 'Working'));
    await tabAndType(box(page, 'Your working'), '2x + 3 = 11\n2x = 14');
    await pressFor(page, 'Check my working', 'Look again at line 2');

    await tabAndPress(link(page, 'Python'));
    await page.locator('.cm-editor').waitFor();
    await tabAndType(box(page, 'Your code'), "name = 'ada'\nname.upper()\nprint(name)");
    await page.keyboard.press('Escape');
    await tabAndPress(button(page, 'Check my code'));
    await page.getByRole('heading', { name: 'upper() changes the string' }).waitFor();
    await expectFocusToBeKept(page);
  },
);

browserTest('a teacher imports, overrules, exports, backs up and wipes', async ({ app }) => {
  const page = await openByMenu(app, 'Class');
  const choose = () => tabAndPress(button(page, 'Choose a file'));
  await pickFiles(page, choose, samplePath('google-forms-quiz.csv'));
  await heading(page, 'Check the import').waitFor();
  await expectFocusToBeKept(page);
  await tabAndType(box(page, 'Class name'), '8B');
  await pressFor(page, 'Save and see the results', 'What to teach next');

  await tabAndPress(link(page, 'Answers'));
  await tabAndPress(button(page, 'Overrule').first());
  await expectFocusToBeKept(page);
  await tabAndType(page.getByLabel('The misconception behind it'), 'Fifths are the favourite.');
  await pressFor(page, 'Use this', 'Your decisions');

  await tabAndPress(link(page, 'Print and export'));
  expect(await tabAndDownload(page, 'Export as CSV')).toMatch(/8B.*\.csv$/);

  await tabAndPress(menu(page, 'Device'));
  expect(await tabAndDownload(page, 'Download a backup')).toMatch(/\.zip$/);
  await tabAndPress(button(page, 'Delete everything'));
  await page.keyboard.press('Escape');
  await button(page, 'Delete everything').and(page.locator(':focus')).press('Enter');
  await tabAndPress(button(page, 'Delete it all'));
  await page.getByText('Everything was deleted.').waitFor();
  await expectFocusToBeKept(page);
});

browserTest('a teacher makes, edits and exports a quiz', async ({ app }) => {
  const page = await openByMenu(app, 'Quiz');
  await tabAndPress(page.getByRole('checkbox', { name: 'Fractions', exact: true }), 'Space');
  await tabAndPress(button(page, 'Add questions'));
  await tabAndPress(button(page, 'Edit question 2'));
  await expectFocusToBeKept(page);
  // The options are shuffled, and a spoilt key would rightly hold up the export.
  const isKey = await page.getByRole('radio', { name: /^Right ?: option B$/ }).isChecked();
  await tabAndType(box(page, isKey ? 'Option A' : 'Option B'), '99');
  await tabAndPress(button(page, 'Move question 2 up'));
  await expectFocusToBeKept(page);
  await tabAndPress(button(page, 'Remove question 2'));
  await button(page, 'Edit question 6').waitFor({ state: 'detached' });
  await expectFocusToBeKept(page);
  expect(await tabAndDownload(page, 'Export for GIFT')).toMatch(/\.txt$/);
});

browserTest('a presenter looks up a belief, plays a student and generates', async ({ app }) => {
  const page = await openByMenu(app, 'Catalogue');
  await tabAndType(page.getByRole('searchbox'), 'adds-tops-and-bottoms');
  await tabAndPress(page.getByRole('link', { name: 'you add the tops and add the bottoms' }));
  await tabAndType(box(page, 'Change the question'), '4/7 + 5/6');
  await page.locator('[data-maths="9/13"]').waitFor();

  await tabAndPress(menu(page, 'Lab'));
  await tabAndType(box(page, 'The question'), '1/2 + 1/3\n');
  await page.getByText('The student answers').locator('[data-prose="2/5"]').waitFor();
  await tabAndPress(button(page, 'Suggest one'));
  await page.locator('button:enabled', { hasText: 'Set it' }).waitFor();
  await tabAndPress(button(page, 'Set it'));
  await page.getByRole('list', { name: 'Answers so far' }).getByRole('listitem').waitFor();
  await expectFocusToBeKept(page);

  await tabAndPress(link(page, 'Generate'));
  await tabAndType(page.getByLabel('Most questions'), '2\n');
  await page.getByText('2 of 2 questions done').waitFor();
  await tabTo(page.getByLabel('Search'));
  expect(await tabAndDownload(page, 'Export')).toMatch(/\.jsonl$/);
});
