import { parse } from 'gift-pegjs';
import type { Page } from 'playwright-core';
import { expect } from 'vitest';
import { diagnose } from '../../src/explain/diagnose';
import { htmlToText } from '../../src/formats/html-text';
import { sample, SAMPLE_QUESTIONS, samplePath, textFile } from '../fixtures/exports';
import { accessibilityFaults } from './harness/accessibility';
import { browserTest } from './harness/browser-test';
import { box, button, heading } from './harness/check-page';
import { downloadFrom, drop, link, saveImport } from './harness/class-page';

const topBelief = (page: Page) => page.getByRole('article').first().innerText();
const region = (page: Page, name: string) => page.getByRole('region', { name, exact: true });

browserTest('from a dropped export to a follow-up quiz in GIFT', async ({ app }) => {
  const page = await app.open('#/class');
  await drop(page, sample('microsoft-forms-quiz.xlsx'));
  await saveImport(page, '8B');
  const top = await topBelief(page);
  expect(top).toMatch(/add the tops and add the bottoms[^]*Pupil 02\s+Pupil 03[^]*2\/5/);
  await page.getByText('The platform marked down 5 answers').waitFor();

  await page.reload();
  await heading(page, '8B').waitFor();
  expect(await topBelief(page)).toBe(top);

  await button(page, 'Make a follow-up quiz').click();
  const questions = parse(String(await downloadFrom(button(page, 'Export for GIFT')))) as any[];
  expect(questions.map(({ type }) => type)).toEqual(Array(6).fill('MC'));
  const revealed = questions.map(({ stem, choices }) => {
    expect(choices.filter((choice: any) => choice.isCorrect)).toHaveLength(1);
    return choices.flatMap(({ text, isCorrect, feedback }: any) => {
      const { verdict, findings } = diagnose({
        question: htmlToText(stem.text),
        answer: htmlToText(text.text),
      });
      expect([verdict, feedback === null]).toEqual([
        isCorrect ? 'correct' : 'incorrect',
        isCorrect,
      ]);
      return findings.map(({ id }) => id);
    });
  });
  expect(revealed[0]).toContain('adds-tops-and-bottoms');
});

browserTest(
  'asks for missing questions, and follows pupils into the next quiz',
  async ({ app }) => {
    const page = await app.open('#/class');
    await page
      .locator('input[type=file]')
      .first()
      .setInputFiles(samplePath('moodle-responses-default.csv'));
    await page.getByText('4 questions still to fill in').waitFor();
    for (const [index, question] of SAMPLE_QUESTIONS.entries())
      await box(page, `Response ${index + 1}`).fill(question);
    await saveImport(page, '8B');

    await link(page, 'Add a quiz').click();
    await button(page, 'Paste cells').click();
    await page
      .getByRole('textbox')
      .fill('Email\t2/3 + 1/4\npupil02@example.org\t11/12\nnew@example.org\t3/7');
    await button(page, 'Read these cells').click();
    await page.getByText('Already in this class: 1 of 2 pupils').waitFor();
    await saveImport(page);
    await link(page, 'Change').click();
    await page.getByText('Last tested in moodle responses default').waitFor();
    expect(await topBelief(page)).toMatch(/No longer shows it: 1\s+Pupil 02\s+New this time: 1/);

    await link(page, 'Manage').click();
    await button(page, 'Merge new@example.org').click();
    await button(page, 'Same pupil: Pupil 03').click();
    await page.getByText('Merged.').waitFor();
    await link(page, 'Change').click();
    await heading(page, 'Still shows it: 1').waitFor();
  },
);

browserTest('a ruling covers identical answers, and can be undone', async ({ app }) => {
  const page = await app.open('#/class');
  await drop(
    page,
    textFile(
      'Name,Expand 2(x + 3),Expand 3(x + 5)\nAnn,2x + 91,3x+15\nBob,2x+91,3x+15\nCy,2x+6,3x + 91',
    ),
  );
  await saveImport(page);
  await link(page, 'Answers').click();
  await button(page, 'Label').first().click();
  await page.getByLabel('The misconception behind it').fill('Ninety-one is lucky.');
  await button(page, 'Use this').click();
  await page.getByText('Changed for 2 pupils.').waitFor();

  await region(page, 'Your decisions').getByText('Ninety-one is lucky.').waitFor();

  await button(page, 'Undo').click();
  await region(page, 'Your decisions').waitFor({ state: 'detached' });
  await region(page, 'Unexplained').getByRole('link', { name: 'Bob' }).waitFor();
});

browserTest(
  'every view of the demo class passes axe, fits 360 px, and can hide names',
  async ({ app }) => {
    const page = await app.open('#/class', { viewport: { width: 360, height: 740 } });
    await page.getByRole('button', { name: 'Demo maths class' }).click();
    await page.getByText('Simulated: these pupils are not real').waitFor();
    await page.getByLabel('Hide names').check();
    await page.getByText('Pupil #').first().click();
    await heading(page, 'Each answer').waitFor();

    for (const tab of [null, 'By question', 'Answers', 'Change', 'Manage', 'Print and export']) {
      if (tab) await link(page, tab).click();
      if (tab) await link(page, tab).and(page.locator('[aria-current]')).waitFor();
      expect(await accessibilityFaults(page)).toEqual([]);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
      expect(await page.content()).not.toMatch(/Aisha|Hamza|Viktor/);
    }
    await page.getByLabel('What to print').selectOption('A sheet for each pupil');
    await expect.poll(() => page.locator('.pupil-sheet').count(), { timeout: 20_000 }).toBe(26);
  },
  120_000,
);

browserTest(
  'a quiz can be edited, reordered, printed with a key and found again',
  async ({ app }) => {
    const page = await app.open('#/quiz', { viewport: { width: 360, height: 740 } });
    await page.getByRole('radio', { name: 'My own' }).check();
    await box(page, 'One question on each line').fill('Work out 2/3 + 1/4\nCapital of Peru | Lima');
    await button(page, 'Add these questions').click();
    await button(page, 'Edit question 2').click();
    await page.getByLabel('Pupils write their answer').uncheck();
    await button(page, 'Add an option').click();
    await button(page, 'Export for Moodle XML').click();
    await page.getByRole('alertdialog').getByText('Question 2: Option B is empty.').waitFor();
    await button(page, 'Cancel').click();
    await box(page, 'Option B').fill('Cusco & <b>');
    expect(await accessibilityFaults(page)).toEqual([]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    await button(page, 'Move question 2 up').click();
    const xml = String(await downloadFrom(button(page, 'Export for Moodle XML')));
    const answers = await page.evaluate((xml) => {
      const first = new DOMParser().parseFromString(xml, 'text/xml').querySelector('question')!;
      return [...first.querySelectorAll('answer > text')].map((text) => text.textContent);
    }, xml);
    expect(answers).toEqual(['Lima', 'Cusco &amp; &lt;b&gt;']);

    await button(page, 'Close').click();
    await heading(page, 'Your quizzes').waitFor();
    await page.reload();
    await page.getByRole('button', { name: 'My quiz' }).click();
    await page.emulateMedia({ media: 'print' });
    expect(await region(page, 'The paper').innerText()).toMatch(
      /^(?![^]*right answer)[^]*Peru[^]*Work out/,
    );
    expect(await region(page, 'The key').innerText()).toMatch(/Lima\s+The right answer/);
  },
);

browserTest(
  'a zip of programs is run against its tests, and leads to a quiz on what code prints',
  async ({ app }) => {
    const page = await app.open('#/class', { viewport: { width: 360, height: 740 } });
    page.setDefaultTimeout(60_000);
    await drop(page, sample('github-classroom.zip'));
    const fields = page.getByRole('group', { name: 'Tests for total', includeHidden: true });
    expect(await fields.getByLabel('Tests', { exact: true }).inputValue()).toContain(
      'total([1, 2, 3]) == 6',
    );
    expect(await accessibilityFaults(page)).toEqual([]);
    await saveImport(page);
    const card = page
      .getByRole('article')
      .filter({ hasText: 'inside a loop lets the loop finish' });
    expect(await card.getByRole('link', { name: 'pupil-' }).allInnerTexts()).toEqual(['pupil-02']);
    expect(await card.locator('.line.marked').innerText()).toContain('return s');
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);

    await button(page, 'Make a follow-up quiz').click();
    const questions = parse(String(await downloadFrom(button(page, 'Export for GIFT')))) as any[];
    expect(questions.map(({ stem }) => stem.text)).toEqual(
      Array(3).fill(expect.stringContaining('<pre>')),
    );

    await link(page, 'Class').click();
    await page.getByRole('button', { name: 'Demo Python class' }).click();
    await heading(page, 'Demo Python class').waitFor();
    expect(await topBelief(page)).toContain('A pattern');
  },
  120_000,
);

browserTest('a teacher says what a column is, and is warned before saving', async ({ app }) => {
  const page = await app.open('#/class');
  const file = textFile('Timestamp,Handle,Work out 7 × 8\n2026-03-02,ada,54\n2026-03-02,bo,54');
  await drop(page, file);
  await page.getByText('they are all anonymous').waitFor();
  await page.getByText('Say what each column is').click();
  await page.getByRole('combobox', { name: 'Handle' }).selectOption('name');
  await page.getByRole('rowheader', { name: 'ada' }).waitFor();
  await page.getByText('Most of the class gave 54').waitFor();
  expect(await accessibilityFaults(page)).toEqual([]);
  await saveImport(page, '8B');
  await page.getByText('Most of the class gave 54').waitFor();

  await link(page, 'All classes').click();
  await drop(page, file);
  await page.getByRole('rowheader', { name: 'ada' }).waitFor();
  await page.getByText('You have added this file before').waitFor();
});
