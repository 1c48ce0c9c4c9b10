import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import encodeQR from 'qr';
import { expect, onTestFinished } from 'vitest';
import { seededRandom } from '../../src/domain/random';
import { writeHandIn } from '../../src/formats/quiz/hand-in';
import { paperOf } from '../../src/formats/quiz/paper';
import { makeQuestions } from '../../src/quiz/make-questions';
import { textFile } from '../fixtures/exports';
import { choice, SHORT_QUIZ } from '../fixtures/quizzes';
import { accessibilityFaults } from './harness/accessibility';
import { browserTest } from './harness/browser-test';
import { box, button, heading } from './harness/check-page';
import { downloadFrom, drop, link, saveImport } from './harness/class-page';
import { goTo } from './harness/device-page';
import { gridRows, openQuiz, optionOf, signIn, startClass } from './harness/quiz-page';
import { holdUp, installCamera } from './harness/stand-in-camera';

const PHONE = { viewport: { width: 360, height: 740 } };
const BELIEFS = ['adds-tops-and-bottoms', 'works-left-to-right', 'multiplies-only-the-first-term'];
const NAMES = Array.from({ length: 30 }, (_, place) => `Pupil ${place + 101}`);
const TEN = {
  title: 'Ten',
  questions: Array.from({ length: 10 }, (_, n) =>
    choice(`Work out ${n} + 1`, `*${n + 1}`, `${n + 2}`, `${n + 3}`, `${n + 4}`),
  ),
};
const random = seededRandom(1);
const PAPERS = NAMES.map(() => TEN.questions.map(() => random.pick([...'ABCD'])).join(''));

browserTest('a quiz is handed out, sat offline, and taken in three ways', async ({ app }) => {
  const { questions } = await makeQuestions({ ids: BELIEFS, count: 6, seed: 2 });
  /** The letters of a pupil who has one belief, and is otherwise right. */
  const lettersOf = (id: string) =>
    questions.map(({ options }) => {
      const own = options.findIndex(({ belief }) => belief?.id === id);
      return 'ABCD'[own < 0 ? options.findIndex(({ isCorrect }) => isCorrect) : own];
    });

  const teacher = await app.newPage();
  await installCamera(teacher);
  await teacher.goto(`${await app.serve()}#/quiz`);
  await openQuiz(teacher, { title: 'Starter', questions });
  await link(teacher, 'Hand out').click();
  const folder = await mkdtemp(join(tmpdir(), 'whywrong-quiz-'));
  onTestFinished(() => rm(folder, { recursive: true }));
  const file = join(folder, 'quiz.html');
  await writeFile(file, await downloadFrom(button(teacher, 'Save as one file')));
  await teacher.getByLabel('Show pupils their diagnosis at the end').check();
  await button(teacher, 'Show the link and QR code').click();
  const address = await box(teacher, 'Link for pupils').inputValue();

  const ada = await app.newPage({ ...PHONE, offline: true });
  await ada.goto(pathToFileURL(file).href);
  await signIn(ada, 'ada');
  for (const [place, letter] of lettersOf(BELIEFS[0]).entries()) {
    await optionOf(ada, place + 1, letter).check();
    if (place === 2) await ada.reload();
  }
  await button(ada, 'Finish').click();
  const qrCode = await ada.getByRole('img', { name: 'QR code of your answers' }).screenshot();
  expect(await heading(ada, 'How you did').count()).toBe(0);

  const bo = await app.newPage({ ...PHONE, serviceWorkers: 'block' });
  await bo.goto(address);
  await signIn(bo, '2');
  await bo.context().setOffline(true);
  expect(await bo.getByRole('link').count()).toBe(0);
  for (const [place, letter] of lettersOf(BELIEFS[1]).entries())
    await optionOf(bo, place + 1, letter).check();
  await button(bo, 'Finish').click();
  await button(bo, 'Yes, finish').click();
  await bo.getByText('Not this time').first().waitFor();
  const code = await bo.locator('code').first().innerText();

  await startClass(teacher, ['Ada Ng', 'Bo Li', 'Cy Roy']);
  await button(teacher, 'Scan with the camera').click();
  await holdUp(teacher, qrCode, { blur: 1, turn: 12, lean: 15, light: 0.5 });
  await teacher.getByText('Ada Ng’s answers are in.').waitFor();
  await button(teacher, 'Stop the camera').click();
  for (const [typed, outcome] of [
    [code.replace(/.$/, (sign) => (sign === '7' ? '8' : '7')), 'That code has a mistake in it'],
    [code, 'Bo Li’s answers are in.'],
    [code, 'This was taken already, for Bo Li.'],
  ]) {
    await box(teacher, 'Or type a hand-in code').fill(typed);
    await teacher.keyboard.press('Enter');
    await teacher.getByText(outcome).waitFor();
  }
  await button(teacher, 'Leave them out').click();
  await box(teacher, 'Cy Roy, question 1').focus();
  await teacher.keyboard.type(lettersOf(BELIEFS[2]).join(''));

  for (const [place, name] of ['Ada Ng', 'Bo Li', 'Cy Roy'].entries()) {
    const card = teacher.getByRole('article').filter({ hasText: name });
    await card.locator(`a[href="#/catalogue/${BELIEFS[place]}"]`).waitFor();
  }
});

browserTest('30 papers take one key for each answer, and outlast a reload', async ({ app }) => {
  const page = await app.open('#/quiz');
  await openQuiz(page, TEN);
  await startClass(page, NAMES);
  let keys = 0;
  const first = box(page, `${NAMES[0]}, question 1`);
  for (; !(await first.evaluate((cell) => cell === document.activeElement)); keys++)
    await page.keyboard.press('Tab');

  const typed = PAPERS.with(3, 'x').with(5, 'AB DABCDAB').with(6, 'ZABCDABCDAB').join('');
  await page.keyboard.type(typed.toLowerCase());
  expect(keys + 300).toBeLessThanOrEqual(340);
  await page.getByText(/Answers from 29 of 30, and 1 absent\.\s+Saved/).waitFor();

  await page.reload();
  await first.waitFor();
  expect(await gridRows(page)).toEqual(
    PAPERS.with(3, '').with(5, 'AB–DABCDAB').with(6, 'ABCDABCDAB'),
  );
  await first.press('/');
  await page.keyboard.type('104\ncd');
  await page.keyboard.press('Backspace');
  await page.keyboard.type('a');
  expect((await gridRows(page))[3]).toBe('CA');
});

browserTest('30 hand-ins pass a blurred, tilted and dim camera unchanged', async ({ app }) => {
  const page = await app.newPage();
  await installCamera(page);
  await page.goto(`${await app.serve()}#/quiz`);
  await openQuiz(page, TEN);
  await startClass(page, NAMES);
  await button(page, 'Scan with the camera').click();

  const draw = seededRandom(2);
  for (const [place, name] of NAMES.entries()) {
    const answers = [...PAPERS[place]].map((letter) => 'ABCD'.indexOf(letter));
    const text = writeHandIn(paperOf(TEN), name, answers);
    await holdUp(page, Buffer.from(encodeQR(text, 'gif', { border: 4, scale: 7 })), {
      blur: draw.pick([0.8, 1.2, 1.6]),
      turn: draw.pick([-30, -12, 8, 20, 170]),
      lean: draw.pick([-25, -10, 15, 25]),
      light: draw.pick([0.25, 0.35, 0.5]),
    });
    await page.getByText(`${name}’s answers are in.`).waitFor();
  }
  expect(await gridRows(page)).toEqual(PAPERS);
});

browserTest(
  'the projector counts hands, and then shows the belief behind each',
  async ({ app }) => {
    const page = await app.open('#/quiz');
    await openQuiz(page, SHORT_QUIZ);
    await link(page, 'Project').click();
    await page.getByLabel('Hands for A', { exact: true }).fill('7');
    await button(page, 'One more hand for A').click();
    expect(await page.getByText('Some people think').count()).toBe(0);
    await page.keyboard.press('PageDown');
    await page.getByText('Some people think').waitFor();
    expect(await accessibilityFaults(page)).toEqual([]);

    await page.keyboard.press('PageDown');
    await page.getByText('Question 2 of 2').waitFor();
    await button(page, 'Back').click();
    expect(await page.getByLabel('Hands for A', { exact: true }).inputValue()).toBe('8');
  },
);

browserTest('a wrong key is asked about, and a file of letters finds its quiz', async ({ app }) => {
  const page = await app.open('#/quiz');
  const questions = [...SHORT_QUIZ.questions, choice('Work out 7 × 8', '*54', '56')];
  await openQuiz(page, { title: 'Starter', questions });
  await button(page, 'Export for GIFT').click();
  await page
    .getByRole('alertdialog')
    .getByText(/Question 3: .* the answer is 56/)
    .waitFor();
  await downloadFrom(button(page, 'Export it anyway'));

  await goTo(page, 'Class');
  await drop(page, textFile('Name,Q1,Q2,Q3\nAda,A,A,B\nBo,A,A,B'));
  await page.getByLabel('Are these the answers to a quiz').selectOption({ label: 'Starter' });
  await page.getByText('questions still to fill in').waitFor({ state: 'detached' });
  await saveImport(page, '8B');
  expect(await page.getByRole('article').first().innerText()).toMatch(/add the tops[^]*Ada\s+Bo/);
});
