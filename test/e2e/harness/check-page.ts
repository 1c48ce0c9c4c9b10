import type { Locator, Page } from 'playwright-core';

export const box = (page: Page, name: string) => page.getByRole('textbox', { name, exact: true });
export const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
export const heading = (page: Page, name: string) =>
  page.getByRole('heading', { name, exact: true });

export async function check(page: Page, question: string, answer: string): Promise<void> {
  await box(page, 'The question').fill(question);
  await box(page, 'Your answer').fill(answer);
  await button(page, 'Check my answer').click();
}

/** The typed form of all the maths drawn inside an element. */
export function mathsIn(within: Locator): Promise<string[]> {
  return within
    .locator('[data-maths]')
    .evaluateAll((drawn) => drawn.map((element) => element.getAttribute('data-maths')!));
}

/** Answers the follow-up question on the page, and waits until it has been marked. */
export async function answerFollowUp(page: Page, answerTo: (question: string) => string) {
  const form = page.getByRole('region', { name: 'Practice' }).locator('form');
  const question = (await form.locator('[data-prose]').first().getAttribute('data-prose'))!;
  await box(page, 'Your answer to this one').fill(answerTo(question));
  await page.keyboard.press('Enter');
  const asked = form.locator(`[data-prose=${JSON.stringify(question)}]`);
  await asked.waitFor({ state: 'detached' });
}
