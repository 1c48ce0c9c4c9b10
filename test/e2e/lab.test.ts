import { expect } from 'vitest';
import { accessibilityFaults } from './harness/accessibility';
import { browserTest } from './harness/browser-test';
import { box, button } from './harness/check-page';
import { goTo, inUse, pickFiles, press, SLOW, WORD_PROBLEM } from './harness/device-page';
import { exported, file, visit } from './harness/lab-page';
import { scriptedAdapter, withLlama } from './harness/scripted-llama';

browserTest(
  'with no model, the rules play students, generate and are evaluated',
  { timeout: 180_000 },
  async ({ app }) => {
    const page = await app.open('#/lab/students', { serviceWorkers: 'block' });
    await page.getByText('The student answers').locator('[data-prose="3/7"]').waitFor(SLOW);
    const watch = page.getByRole('region', { name: 'Watch a student' });
    await box(page, 'Or type any belief').fill('Longer decimals are larger');
    await watch.getByLabel('The question').fill('Name a zorble.');
    await press(watch, 'Ask the student');
    await watch.getByText('The question was not understood').waitFor();
    await watch.getByLabel('The question').fill('Which is larger, 0.25 or 0.3?');
    await press(watch, 'Ask the student');
    await watch.getByText('Is this the misconception that you mean?').waitFor();
    expect(await watch.getByText('The student answers').count()).toBe(0);
    await press(watch, 'No');
    await watch.getByText('No rule plays your words').waitFor();
    await press(watch, 'Ask the student');
    await press(watch, 'Yes, play it');
    await watch.getByText('The student answers').locator('[data-prose="0.25"]').waitFor();

    await press(page, 'Suggest one');
    await press(page, 'Set it');
    await page.getByRole('list', { name: 'Answers so far' }).getByRole('listitem').waitFor();
    const game = page.getByRole('region', { name: 'Find the hidden belief' });
    for (const suspect of await game.locator('button.tile').all())
      await suspect.dispatchEvent('click');
    await game.getByText('Found, after 1 question').waitFor();
    expect(await accessibilityFaults(page)).toEqual([]);

    await visit(page, 'lab/generate');
    await page.getByLabel('Most questions').fill('2');
    await button(page, 'Generate').dblclick();
    await page.getByText('2 of 2 questions done').waitFor();
    expect(await page.getByRole('button', { name: 'Fractions, round 0' }).count()).toBe(1);
    const { y } = (await page.getByText('2 of 2 questions done').boundingBox())!;
    expect(y).toBeLessThan(page.viewportSize()!.height);
    const records = page.getByRole('list', { name: 'Records, newest first' }).locator('> li');
    expect(await records.count()).toBe(6);
    expect(await accessibilityFaults(page)).toEqual([]);
    await page.getByLabel('Search').fill('no such words');
    expect(await records.count()).toBe(0);

    const text = await exported(page);
    await press(page, 'Delete');
    await press(page.getByRole('alertdialog'), 'Delete');
    await page.getByText('No data sets yet').waitFor();
    await pickFiles(page, () => press(page, 'Import'), file('set.jsonl', text));
    expect(await exported(page)).toBe(text);

    const header = JSON.parse(text.split('\n')[0]!);
    const foreign = { ...header, engine: 'model', models: { base: 'other' }, prompts: {} };
    await pickFiles(
      page,
      () => press(page, 'Import'),
      file('other.jsonl', JSON.stringify(foreign)),
    );
    await press(page, 'Resume');
    await page.getByText('This run was started with other prompts').waitFor();

    await visit(page, 'lab/evaluate');
    await page.getByRole('heading', { name: 'Evaluate' }).waitFor();
    await page.getByLabel('Most questions').fill('2');
    await press(page, 'Run the evaluation');
    await page.getByText('These scores do not compare with the paper’s').waitFor();
    expect(await page.getByRole('row', { name: 'Solving accuracy' }).innerText()).toMatch(
      /1\.000 ± 0\.000.*0\.694/s,
    );
    expect(await accessibilityFaults(page)).toEqual([]);
  },
);

browserTest(
  "Quiz offers only those of a model's wrong answers that close the cycle",
  async ({ app }) => {
    const page = await withLlama(app, scriptedAdapter(0));
    await inUse(page).waitFor();
    await goTo(page, 'Quiz');
    await page.getByRole('radio', { name: 'My own' }).check();
    await box(page, 'One question on each line').fill(`${WORD_PROBLEM.question} | 26`);
    await press(page, 'Add these questions');
    await press(page, 'Ask a language model for wrong answers');

    // It proposes 40, 13 and 3, but its student always answers 40.
    await page.getByText('Zorbles <b>the</b> quux.').waitFor();
    const offers = page.getByRole('button', { name: /^Add \d/ });
    expect(await offers.count()).toBe(1);
    await offers.click();
    await button(page, 'Edit question 1').click();
    expect(await box(page, 'Option B').inputValue()).toBe('40');
  },
);
