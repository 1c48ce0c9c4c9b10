import type { Page } from 'playwright-core';
import { expect } from 'vitest';
import { demonstrate } from '../../src/explain/catalogue';
import { diagnose } from '../../src/explain/diagnose';
import { fullCatalogue } from '../../src/explain/full-catalogue';
import { browserTest } from './harness/browser-test';
import { box, button, check, heading, mathsIn } from './harness/check-page';

const ENTRIES = fullCatalogue();
const [{ id }] = diagnose({ question: '2/3 + 1/4', answer: '3/7' }).findings;
const ADDS_ACROSS = ENTRIES.find((entry) => entry.id === id)!;
const POLL = { timeout: 20_000 };
const entryLinks = (page: Page) => page.getByRole('main').getByRole('listitem').getByRole('link');

browserTest('filters by topic and by words, and is found as it was left', async ({ app }) => {
  const page = await app.open('#/catalogue');
  const links = entryLinks(page);
  await page.getByLabel('Topic').waitFor();
  expect(await links.count()).toBe(ENTRIES.length);

  await page.getByLabel('Topic').selectOption(ADDS_ACROSS.topic);
  expect(await links.count()).toBe(ENTRIES.filter((e) => e.topic === ADDS_ACROSS.topic).length);

  await page.getByRole('searchbox').fill('zzzz');
  await button(page, 'Show everything').click();
  await page.keyboard.type(id);
  await links.filter({ hasText: ADDS_ACROSS.belief }).click();
  await heading(page, 'See it at work').waitFor();

  await page.goBack();
  expect(await page.getByRole('searchbox').inputValue()).toBe(id);
  expect(await page.locator(':focus').innerText()).toContain(ADDS_ACROSS.belief);
});

browserTest('replays a belief on an edited or a new question', async ({ app }) => {
  const page = await app.open(`#/catalogue/${id}`);
  const question = box(page, 'Change the question');
  const lastLine = async () =>
    (await mathsIn(page.getByRole('group', { name: 'With this idea' }))).at(-1);
  await expect.poll(lastLine, POLL).toBe(ADDS_ACROSS.examples[0].answer);

  await question.fill('4/7 + 5/6');
  await expect.poll(lastLine, POLL).toBe('9/13');

  await question.fill('2 + 2');
  await page.getByText('Nothing goes wrong here').waitFor();

  await button(page, 'New example').click();
  await page.getByText('Here is the slip').first().waitFor();
  expect(await lastLine()).toBe(demonstrate(id, await question.inputValue())!.steps.at(-1)!.maths);
});

browserTest('is one link from a finding, and Check keeps the work meanwhile', async ({ app }) => {
  const page = await app.open();
  await check(page, '2/3 + 1/4', '3/7');
  await page.getByRole('link', { name: 'More about this idea' }).first().click();
  await page.getByRole('heading', { level: 1, name: ADDS_ACROSS.belief }).waitFor();
  await page.goBack();
  await heading(page, 'Not quite').waitFor();
  expect(await box(page, 'Your answer').inputValue()).toBe('3/7');
});

browserTest(
  'shows a Python belief with its note for the teacher and its program',
  async ({ app }) => {
    const page = await app.open('#/catalogue');
    const links = entryLinks(page);
    await page.getByLabel('Subject').selectOption('python');
    expect(await links.count()).toBe(ENTRIES.filter(({ subject }) => subject === 'python').length);

    await links.filter({ hasText: 'sorted(items) puts the list itself in order' }).click();
    await page.getByText('“sort” is an order to the list').waitFor();
    const program = page.getByRole('group', { name: 'Without it' });
    expect(await program.innerText()).toContain('marks = sorted(marks)');
  },
);

browserTest('says when a screen or an entry does not exist', async ({ app }) => {
  for (const route of ['#/nowhere', '#/catalogue/no-such-id', '#/%E0%']) {
    const page = await app.open(route);
    await heading(page, 'Page not found').waitFor();
    expect(await page.title()).toBe('Page not found · Whywrong');
  }
});
