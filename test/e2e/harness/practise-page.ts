import type { Page } from 'playwright-core';
import { expect } from 'vitest';
import { Tutor } from '../../../src/practise/tutor';
import { accessibilityFaults } from './accessibility';
import type { App } from './browser-test';
import { box } from './check-page';

const tutor = Tutor.with({});
const PHONE = {
  viewport: { width: 360, height: 740 },
  hasTouch: true,
  serviceWorkers: 'block',
} as const;

/** The page draws its seeds from `Math.random`, so this makes each run ask the same questions. */
export async function openOnPhone(app: App, route = ''): Promise<Page> {
  const page = await app.newPage(PHONE);
  await page.addInitScript(() => {
    let state = 1;
    Math.random = () => (state = (state * 48271) % 2147483647) / 2147483647;
  });
  await page.goto((await app.serve()) + route);
  return page;
}

/** What a student answers to the question on the page: rightly, or with this belief. */
export async function answerOf(page: Page, belief = ''): Promise<string> {
  await box(page, 'Your answer').waitFor();
  const text = await page.locator('[data-question]').getAttribute('data-question');
  const question = tutor.recognise(text!)!;
  return (
    tutor.wrongAnswers(question).get(belief) ??
    tutor.judge({ question, answer: '' }).diagnosis.expected!
  );
}

/** Answers, and waits for whatever comes next. */
export async function answer(page: Page, belief?: string): Promise<void> {
  const text = await answerOf(page, belief);
  const field = await box(page, 'Your answer').elementHandle();
  await field!.fill(text);
  await field!.press('Enter');
  await field!.waitForElementState('hidden');
}

export async function expectFitForAll(page: Page, place: string): Promise<void> {
  expect(await accessibilityFaults(page), place).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth), place).toBe(360);
}
