import { expect } from 'vitest';
import { catalogue } from '../../src/explain/catalogue';
import { pythonCatalogue } from '../../src/explain/python-catalogue';
import { browserTest } from './harness/browser-test';
import { box, button, check, heading } from './harness/check-page';
import { link } from './harness/class-page';
import { goTo } from './harness/device-page';
import { everythingStored } from './harness/everything-stored';
import { expectFocusToBeKept, tabAndPress, tabAndType } from './harness/keyboard';
import { answer, answerOf, expectFitForAll, openOnPhone } from './harness/practise-page';

const PLANTED = 'adds-tops-and-bottoms';
const WEEK_MS = 7 * 24 * 60 * 60 * 1000;
const PICTURE = { name: /^Fraction bars/ };

browserTest(
  'on a phone, a belief is found, pictured, cleared, and asked about a week later',
  async ({ app }) => {
    const page = await openOnPhone(app);
    await goTo(page, 'Practise');
    await page.getByRole('checkbox', { name: 'Fractions', exact: true }).check();
    await expectFitForAll(page, 'the start');
    await button(page, 'Find my gaps').click();
    await box(page, 'Your answer').waitFor();
    await expectFitForAll(page, 'a question');
    while (!(await heading(page, 'How you did').isVisible())) await answer(page, PLANTED);
    await page
      .getByRole('heading', { name: /more than once.*add the tops and add the bottoms/ })
      .waitFor();
    await expectFitForAll(page, 'the summary');

    await button(page, 'Put it right').click();
    await page.getByText('Your way gives').waitFor();
    await expectFitForAll(page, 'the prediction');
    await button(page, 'Just right').click();
    await page.getByRole('img', PICTURE).waitFor();
    await expectFitForAll(page, 'the picture');
    await button(page, 'Next').click();
    await button(page, 'Show me this step').click();
    await expectFitForAll(page, 'the right way');
    while (!(await button(page, 'Next').isVisible()))
      await button(page, 'Show me this step').click();
    await button(page, 'Next').click();
    await expectFitForAll(page, 'the hunt');
    for (let option = 0; !(await button(page, 'Next').isVisible()); option++)
      await page
        .getByRole('button', { name: /^(Line|Answer) \d/ })
        .nth(option)
        .click();
    await button(page, 'Next').click();

    for (let wrong = 0; wrong < 5; wrong++) {
      await answer(page, PLANTED);
      await page.getByRole('img', PICTURE).waitFor();
      if (wrong === 4) await expectFitForAll(page, 'a fifth wrong answer');
      await button(page, 'Next question').click();
    }
    for (let right = 1; right <= 3; right++) {
      await answer(page);
      if (right < 3) await button(page, 'Next question').click();
    }
    await page.getByText('Cleared. Well done!').waitFor();
    expect(await everythingStored(page), 'stored before the student chooses').not.toContain(
      PLANTED,
    );
    expect(page.url()).not.toContain(PLANTED);
    await button(page, 'Remember my progress').click();
    await page.getByText('Your progress is kept').waitFor();

    await page.reload();
    await page.getByText('Cleared, and next checked on').waitFor();
    expect(await button(page, 'Check it again').count()).toBe(0);
    await page.clock.setFixedTime(Date.now() + WEEK_MS);
    await page.reload();
    await heading(page, 'Has it stuck?').waitFor();
    await expectFitForAll(page, 'a week later');
    await button(page, 'Check it again').click();
    await answer(page);
    await button(page, 'Next question').click();
    await answer(page);
    await page.getByText('One more check, on').waitFor();

    await button(page, 'Done').click();
    await button(page, 'Forget my progress').click();
    await page.getByText('Your progress has been forgotten.').waitFor();
    expect(await everythingStored(page)).not.toContain(PLANTED);
  },
);

browserTest(
  'a student who is stuck in Check tries each step, with the row of signs',
  async ({ app }) => {
    const page = await openOnPhone(app);
    await box(page, 'The question').fill('2/3 + 1/4');
    await button(page, 'I’m stuck').click();
    const line = box(page, 'Your next line');
    await line.fill('3/7');
    await line.press('Enter');
    await page.getByText('That is not the line I have').waitFor();
    expect(await page.locator('[data-maths="11/12"]').count()).toBe(0);

    await line.fill('8');
    await page.getByRole('button', { name: 'Fraction' }).tap();
    await page.keyboard.type('12');
    await page.getByRole('button', { name: 'Plus' }).tap();
    await page.keyboard.type('3/12');
    expect(await line.inputValue()).toBe('8/12+3/12');
    await expectFitForAll(page, 'stuck in Check');
    await line.press('Enter');
    await page.getByText('Yes, that is it.').waitFor();
    await line.fill('11/12');
    await line.press('Enter');
    await heading(page, 'Here is one like it').waitFor();
  },
);

browserTest(
  'by keyboard, from an answer in Check to its picture, its lesson and practice',
  async ({ app }) => {
    const page = await app.open('', { serviceWorkers: 'block' });
    await check(page, '2/3 + 1/4', '3/7');
    await tabAndPress(button(page, 'Show the answer'));
    await page.getByRole('img', { name: /3\/7 is less than 2\/3/ }).waitFor();
    await tabAndPress(link(page, 'See why, and put it right'));
    await page.locator('[data-question="2/3 + 1/4"]').waitFor();
    for (const name of [
      'Too small',
      'Next',
      'Show me this step',
      'Skip to practice',
      'I’m stuck',
    ]) {
      await tabAndPress(button(page, name));
      await expectFocusToBeKept(page);
    }
    await box(page, 'Your next line').waitFor();
    await tabAndType(box(page, 'Your answer'), `${await answerOf(page)}\n`);
    await page.getByText('Now try one on your own.').waitFor();
    await tabAndPress(button(page, 'Next question'));
    await heading(page, 'Get 3 right in a row. So far: 0').waitFor();
    await tabAndPress(button(page, 'I don’t know'));
    await heading(page, 'Here is how it goes').and(page.locator(':focus')).waitFor();
  },
);

browserTest(
  'the Catalogue leads to practice for a figure, a program and a belief with no rule',
  async ({ app }) => {
    const page = await openOnPhone(app, '#/catalogue/triangle-area-is-not-halved');
    await link(page, 'Practise this').click();
    await page.getByRole('img', { name: /^Labelled shape/ }).waitFor();
    await expectFitForAll(page, 'a figure');

    await page.goto(`${await app.serve()}#/practise/${pythonCatalogue()[8].id}`);
    await button(page, 'It is right').click();
    await button(page, 'Next').click();
    await page.getByText('Which answer is wrong?').waitFor();
    await expectFitForAll(page, 'a program');
    await button(page, 'Skip to practice').click();
    await button(page, 'I’m stuck').click();
    await button(page, 'Give me another hint').click();
    await expectFitForAll(page, 'stuck on a program');

    const { id } = catalogue().find(({ executable, topic }) => !executable && topic === 'Angles')!;
    await page.goto(`${await app.serve()}#/practise/${id}`);
    await button(page, 'Find my gaps in Angles').click();
    await page.getByRole('img', { name: /^Angles/ }).waitFor();
  },
);

browserTest(
  'a teacher prints and projects a pack, and pupils’ sheets end with new questions',
  async ({ app }) => {
    const page = await openOnPhone(app, `#/catalogue/${PLANTED}`);
    await link(page, 'Reteaching pack').click();
    await page.getByRole('img', PICTURE).waitFor();
    const practice = page.locator('section', { has: heading(page, 'Your turn') }).first();
    expect(await practice.getByRole('listitem').count()).toBe(6);
    await expectFitForAll(page, 'a pack');
    await button(page, 'Project').click();
    await page.keyboard.press('PageDown');
    await page.getByText('2 of 5').waitFor();
    expect(await heading(page, 'For the teacher').count()).toBe(0);
    await button(page, 'Stop projecting').click();

    await goTo(page, 'Class');
    await page.getByRole('button', { name: 'Demo maths class' }).click();
    await link(page, 'Print and export').click();
    await page.getByLabel('What to print').selectOption({ label: 'A sheet for each pupil' });
    await heading(page, 'For the teacher: answers to the new questions').waitFor();
    expect(await heading(page, 'New questions for you').count()).toBeGreaterThan(5);
  },
);

browserTest(
  'a link gives two devices the same hidden student, and the guide fits one page',
  async ({ app }) => {
    const first = await app.open('#/lab/students', { serviceWorkers: 'block' });
    await first.getByText('Share them with a room').click();
    const address = await box(first, 'Link to this student').inputValue();
    const second = await openOnPhone(app, new URL(address).hash);
    const games = [first, second].map(async (page) => {
      await button(page, 'Show me').click();
      const game = page.getByRole('region', { name: 'Find the hidden belief' });
      return [
        await game.locator('.tile').allInnerTexts(),
        await game.locator('.notice').innerText(),
      ];
    });
    expect(await games[1]).toEqual(await games[0]);
    await second.getByText('Share them with a room').click();
    await expectFitForAll(second, 'a shared student');

    await link(first, 'Workshop').click();
    await heading(first, 'A 20-minute workshop').waitFor();
    const printed = await first.pdf({ format: 'A4', margin: { top: '1cm', bottom: '1cm' } });
    expect(String(printed).match(/\/Type \/Page\b/g)).toHaveLength(1);
  },
);
