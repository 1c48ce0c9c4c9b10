import type { Page } from 'playwright-core';
import type { Quiz } from '../../../src/formats/quiz/quiz';
import { quizToFile } from '../../../src/formats/quiz/quiz-file';
import { box, button, heading } from './check-page';
import { link } from './class-page';
import { pickFiles } from './device-page';

/** Brings a quiz in as a file, so that the test knows its options. */
export async function openQuiz(page: Page, quiz: Quiz) {
  await page.getByRole('radio', { name: 'My own' }).check();
  const buffer = Buffer.from(JSON.stringify(quizToFile(quiz)));
  const file = { name: 'quiz.json', mimeType: 'application/json', buffer };
  await pickFiles(page, () => button(page, 'Add from a file').click(), file);
  await button(page, 'Edit question 1').waitFor();
}

export async function startClass(page: Page, names: string[]) {
  await link(page, 'Enter answers').first().click();
  await box(page, 'Class name').fill('8B');
  await box(page, 'Pupils’ names, one on each line').fill(names.join('\n'));
  await button(page, 'Start the class').click();
  await heading(page, 'From paper').waitFor();
}

export async function signIn(page: Page, name: string) {
  await box(page, 'Your name or number').fill(name);
  await button(page, 'Start').click();
}

export const optionOf = (page: Page, question: number, letter: string) =>
  page
    .getByRole('radiogroup')
    .nth(question - 1)
    .getByRole('radio')
    .nth('ABCD'.indexOf(letter));

/** Each pupil's row of the grid, as its letters. */
export function gridRows(page: Page): Promise<string[]> {
  return page
    .getByRole('table', { name: 'Answers' })
    .locator('tbody tr')
    .evaluateAll((rows) =>
      rows.map((row) => [...row.querySelectorAll('input')].map(({ value }) => value).join('')),
    );
}
