import type { Page } from 'playwright-core';
import { expect } from 'vitest';
import { demonstrate } from '../../src/explain/catalogue';
import { diagnose } from '../../src/explain/diagnose';
import { browserTest } from './harness/browser-test';
import { answerFollowUp, box, button, check, heading, mathsIn } from './harness/check-page';

const [ADDS_ACROSS] = diagnose({ question: '2/3 + 1/4', answer: '3/7' }).findings;
const rightly = (question: string) => diagnose({ question, answer: '0' }).expected!;
const mistakenly = (question: string) => demonstrate(ADDS_ACROSS.id, question)!.answer;

async function practiseUntil(page: Page, text: string, answerTo: (question: string) => string) {
  for (let round = 0; round < 8; round++) {
    await answerFollowUp(page, answerTo);
    if (await page.getByText(text).isVisible()) return;
  }
  expect.fail(`"${text}" never appeared.`);
}

browserTest('goes from a wrong answer through the follow-up to cleared', async ({ app }) => {
  const page = await app.open();
  await check(page, '2/3 + 1/4', '3/7');
  await heading(page, 'Not quite').waitFor();

  const text = await page.getByRole('main').innerText();
  expect(text).toContain(ADDS_ACROSS.belief);
  expect(text).toContain('Why it cannot be right');
  expect(await mathsIn(page.getByRole('group', { name: 'Your way' }).first())).toContain('3/7');

  await practiseUntil(page, 'Cleared', rightly);
  await button(page, 'Check another question').click();
  expect(await box(page, 'The question').inputValue()).toBe('');
});

browserTest('confirms a belief, and lets the student practise until cleared', async ({ app }) => {
  const page = await app.open();
  await check(page, '2/3 + 1/4', '3/7');
  await practiseUntil(page, 'We have found the idea to work on', mistakenly);
  await heading(page, 'Keep practising').waitFor();
  await practiseUntil(page, 'Cleared', rightly);
});

browserTest('hides the right answer until the student asks', async ({ app }) => {
  const page = await app.open();
  for (const [question, answer] of [
    ['2/3 + 1/4', '3/7'],
    ['Expand 7(x + 13)', '7x + 13'],
    ['123 × 7', '5'],
  ]) {
    await check(page, question, answer);
    await heading(page, 'Not quite').waitFor();
    // The follow-up under this card is drawn at random, and may have the same number in it.
    const result = page.locator('.card', { has: heading(page, 'Not quite') });
    expect(await result.innerHTML()).not.toContain(rightly(question));
    await button(page, 'Show the answer').first().click();
    expect(await mathsIn(result)).toContain(rightly(question));
  }
});

browserTest('explains every example that it opens with', async ({ app }) => {
  const page = await app.open();
  const examples = page.getByRole('button', { name: /Someone answered/ });
  await examples.first().waitFor();
  for (const example of await examples.all()) {
    await example.click();
    await page.getByText('Here is the slip').first().waitFor();
    expect(await box(page, 'Your answer').inputValue()).not.toBe('');
    await button(page, 'Clear').click();
  }
});

browserTest('shows how it reads each box as the student types', async ({ app }) => {
  const page = await app.open();
  await box(page, 'The question').fill('3/4+3/4');
  await box(page, 'Your answer').fill('1½');
  await page.getByText('1 and 1 over 2').waitFor();
  await page.getByText('3 over 4 plus 3 over 4').waitFor();
  expect(await page.getByText('I read this as').count()).toBe(2);
});

browserTest('asks for a key when it cannot work the question out', async ({ app }) => {
  const page = await app.open();
  await check(page, 'How many legs do three spiders have?', '24');
  await box(page, 'The right answer').fill('24');
  await page.keyboard.press('Enter');
  await heading(page, 'That’s right').waitFor();

  await box(page, 'Your answer').fill('18');
  await page.keyboard.press('Enter');
  await heading(page, 'Not quite').waitFor();

  await box(page, 'The question').fill('1 + 1');
  expect(await box(page, 'The right answer').count()).toBe(0);
});

browserTest('diagnoses a question that was copied from a worksheet', async ({ app }) => {
  const page = await app.open();
  await check(page, '3. (a) Work out 2/3 + 1/4 [2 marks]', '3/7');
  await heading(page, 'Not quite').waitFor();
  await page.getByText(ADDS_ACROSS.feedback!.slice(0, 25)).waitFor();

  await box(page, 'Your answer').fill('11/1');
  await heading(page, 'Not quite').waitFor({ state: 'detached' });
});

browserTest(
  'diagnoses a question that no reader knows, through a typed method',
  async ({ app }) => {
    const page = await app.open();
    await check(page, 'Jo paints 2/3 of a fence and Al paints 1/4. How much is painted?', '3/7');
    await box(page, 'The calculation').and(page.locator(':focus')).waitFor();
    await page.keyboard.type('2/3 +');
    await page.keyboard.press('Enter');
    await page.locator('[aria-invalid=true]:focus').waitFor();

    await page.keyboard.type(' 1/4');
    await page.keyboard.press('Enter');
    await page.getByText('Marked by your calculation').waitFor();
    await page.getByText(ADDS_ACROSS.feedback!.slice(0, 25)).waitFor();
  },
);

browserTest('shows the numbers as it took them, and can be told otherwise', async ({ app }) => {
  const page = await app.open();
  await check(page, 'Find the area of a rectangle 8 cm by 5 cm', '80');
  await heading(page, 'Not quite').waitFor();
  const result = page.getByRole('region', { name: 'Not quite' });
  await result.locator('[data-prose$="rectangle with base 8 and height 5"]').first().waitFor();

  await result.getByRole('button', { name: 'That is not what it asks' }).click();
  await box(page, 'The calculation').fill('2 × 8 × 5');
  await page.keyboard.press('Enter');
  await heading(page, 'That’s right').waitFor();
});

for (const [what, question, answer] of [
  ['answer', 'Simplify 3x/6', '1/2x'],
  ['number', 'Work out 96 ÷ 8', '12,000'],
  ['question', 'Work out 12 ÷ 2(1 + 2)', '2'],
]) {
  browserTest(`marks an ambiguous ${what} by the reading that is chosen`, async ({ app }) => {
    const page = await app.open();
    const verdicts: string[] = [];
    for (const index of [0, 1]) {
      await check(page, question, answer);
      await page.getByRole('button', { name: 'I meant' }).nth(index).click();
      verdicts.push(await page.getByRole('heading', { name: /Not quite|s right/ }).innerText());
    }
    expect(verdicts.map((verdict) => verdict.trim()).sort()).toEqual(['Not quite', 'That’s right']);
  });
}

browserTest('says what is missing, unreadable or too big, and keeps the text', async ({ app }) => {
  const page = await app.open();
  await check(page, '', '');
  await page.getByText('Type the question first.').waitFor();
  await check(page, '1 + 1', '');
  await page.getByText('Type your answer first').waitFor();
  await check(page, '1 + 1', '2 +');
  await page.locator('[aria-invalid=true]:focus').waitFor();
  expect(await box(page, 'Your answer').inputValue()).toBe('2 +');
  await check(page, '1 + 1', '1+'.repeat(1500) + '1');
  expect(await page.getByRole('alert').innerText()).toMatch(/2,?000/);
});

browserTest('shows markup in a question as text', async ({ app }) => {
  const page = await app.open();
  await check(page, 'Who wrote <img src="x"> here?', '1');
  await box(page, 'The right answer').waitFor();
  expect(await page.getByRole('main').locator('img').count()).toBe(0);
});
