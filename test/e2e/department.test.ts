import type { Page } from 'playwright-core';
import { expect } from 'vitest';
import { makeQuestions } from '../../src/quiz/make-questions';
import { textFile } from '../fixtures/exports';
import { accessibilityFaults } from './harness/accessibility';
import { browserTest } from './harness/browser-test';
import { box, button, heading } from './harness/check-page';
import { downloadFrom, drop, link, saveImport } from './harness/class-page';
import { goTo, pickFiles, SLOW } from './harness/device-page';

import { openQuiz } from './harness/quiz-page';

const SHAPE = 'How many lines of symmetry has the shape on the board?';
const DIAGONALS = 'Every diagonal is a line of symmetry.';
const RISE = 'The rise is the new price.';
const ticket = (price: string, rate: string) =>
  `A pass is £${price}. Fares go up by ${rate}% in May. What will it be?`;

async function labelAnAnswer(page: Page) {
  await drop(page, textFile(`Name,1. ${SHAPE}\nAnswer key,2\nAnn,4\nBob,4\nCy,2\nDee,7`));
  await saveImport(page, '8A');
  await link(page, 'Answers').click();
  await button(page, 'Label').first().click();
  await page.keyboard.type(DIAGONALS);
  await page.keyboard.press('Enter');
  await page.getByText('Changed for 2 pupils.').waitFor();
  // The next answer's box is ready to type in.
  await page.getByRole('combobox').and(page.locator(':focus')).waitFor();
}

async function writeAPattern(page: Page) {
  await goTo(page, 'Catalogue');
  await link(page, 'Add your own').click();
  await box(page, 'What the pupil believes').fill(RISE);
  await page.getByLabel('Feedback for the pupil').fill('Add the rise to the old price.');
  await page.getByLabel('with a name in braces').fill(ticket('{price}', '{rate}'));
  await box(page, 'The right method').fill('{price} × (1 + {rate}/100)');
  await box(page, 'The wrong method').fill('{price} × {rate}/100');
  await page.locator('[data-prose^="A pass is £"]').first().waitFor();
  expect(await accessibilityFaults(page)).toEqual([]);
  await button(page, 'Save the misconception').click();
  await page.getByRole('heading', { level: 1, name: RISE }).waitFor();
}

browserTest('what one teacher knows diagnoses another’s class', SLOW, async ({ app }) => {
  const first = await app.open('#/class');
  await labelAnAnswer(first);
  await writeAPattern(first);
  await first.goto(`${await app.serve()}#/catalogue/files`);
  const buffer = await downloadFrom(button(first, 'Save the department file'));
  expect(String(buffer)).not.toMatch(/Ann|Bob|8A/);

  const second = await app.open('#/catalogue/files', { viewport: { width: 360, height: 740 } });
  const file = { name: 'department.json', mimeType: 'application/json', buffer };
  await pickFiles(second, () => button(second, 'Import a file or a table').click(), file);
  await second.getByText(/2 misconceptions, 1 question/).waitFor();
  expect(await accessibilityFaults(second)).toEqual([]);
  await link(second, 'Question bank').click();
  await second.getByText(DIAGONALS).waitFor();
  expect(await accessibilityFaults(second)).toEqual([]);

  await goTo(second, 'Class');
  const results = `Name,Q1 ${ticket('80', '15')},Q2 ${SHAPE}\nDi,£12,four\nEd,12,2\nFay,£92,4 lines`;
  await drop(second, textFile(results));
  await saveImport(second, '8B');
  const pupilsWho = (belief: string) =>
    second.getByRole('article').filter({ hasText: belief }).innerText();
  expect(await pupilsWho(RISE)).toMatch(/Di\s+Ed/);
  expect(await pupilsWho(DIAGONALS)).toMatch(/Di\s+Fay/);

  await button(second, 'Make a follow-up quiz').click();
  const quiz = String(await downloadFrom(button(second, 'Export for GIFT')));
  expect(quiz).toMatch(/A pass is £\d+\. Fares go up[^]*Add the rise to the old price/);
  expect(quiz).toContain(SHAPE);

  await second.reload();
  await button(second, 'Export for GIFT').waitFor();
  await second.goto(`${await app.serve()}#/class/compare`);
  await heading(second, 'Classes side by side').waitFor();
  await second.getByRole('rowheader', { name: RISE }).waitFor();
  expect(await accessibilityFaults(second)).toEqual([]);
});

browserTest('a printed quiz of six questions has no blank page', async ({ app }) => {
  const page = await app.open('#/quiz');
  const ids = ['adds-tops-and-bottoms', 'works-left-to-right', 'multiplies-only-the-first-term'];
  await openQuiz(page, { title: 'Six', ...(await makeQuestions({ ids, count: 6, seed: 2 })) });
  const pdf = await page.pdf({ format: 'A4' });
  // One for the paper, and one for the key.
  expect(pdf.toString('latin1').match(/\/Type \/Page\b/g)).toHaveLength(2);
});
