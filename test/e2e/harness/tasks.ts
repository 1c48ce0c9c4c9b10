// The shortest real use of each screen, for the tests of each way to run the app.
import type { Page } from 'playwright-core';
import { sample } from '../../fixtures/exports';
import { box, button, heading } from './check-page';
import { drop, link, saveImport } from './class-page';
import { goTo, press, SLOW } from './device-page';

export async function findSlipInWorking(page: Page) {
  await goTo(page, 'Check');
  await link(page, 'Working').click();
  await box(page, 'Your working').fill('2x + 3 = 11\n2x = 14\nx = 7');
  await button(page, 'Check my working').click();
  await heading(page, 'Look again at line 2').waitFor();
}

export async function findBeliefInPython(page: Page) {
  await goTo(page, 'Check');
  await link(page, 'Python').click();
  await page.getByRole('button', { name: 'A name that stays in small letters' }).click();
  await page.getByRole('heading', { name: 'upper() changes the string' }).waitFor();
}

/** Follows `findBeliefInPython`. */
export async function runPrediction(page: Page) {
  await page.getByRole('radio', { name: 'HI', exact: true }).check();
  await press(page, 'Run it and see');
  await page.getByText('Python did something else').waitFor(SLOW);
}

export async function importClassAndMakeQuiz(page: Page, name: string) {
  await goTo(page, 'Class');
  await drop(page, sample('microsoft-forms-quiz.xlsx'));
  await saveImport(page, name);
  await press(page, 'Make a follow-up quiz');
  await button(page, 'Edit question 2').waitFor();
}
