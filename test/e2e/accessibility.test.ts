import type { Page } from 'playwright-core';
import { expect } from 'vitest';
import { catalogue } from '../../src/explain/catalogue';
import { accessibilityFaults } from './harness/accessibility';
import { browserTest } from './harness/browser-test';
import { answerFollowUp, box, button, check, heading } from './harness/check-page';

const STATES: [name: string, route: string, reach: (page: Page) => Promise<unknown>][] = [
  ['Check, empty', '', (page) => heading(page, 'Or try an example').waitFor()],
  [
    'Check, with a finding and a follow-up',
    '',
    async (page) => {
      await check(page, 'Expand 3(x + 4)', '3x + 4');
      await answerFollowUp(page, () => '999');
    },
  ],
  [
    'Check, with a choice of readings',
    '',
    async (page) => {
      await check(page, 'Simplify 3x/6', '1/2x');
      await heading(page, 'Which did you mean?').waitFor();
    },
  ],
  [
    'Check, asking for a key',
    '',
    async (page) => {
      await check(page, 'How many legs do three spiders have?', '18');
      await box(page, 'The right answer').waitFor();
    },
  ],
  ['the catalogue', '#/catalogue', (page) => page.getByRole('searchbox').fill('fraction')],
  ['an entry', `#/catalogue/${catalogue()[0].id}`, (page) => button(page, 'New example').click()],
  ['the not-found screen', '#/nowhere', (page) => heading(page, 'Page not found').waitFor()],
];

for (const [name, route, reach] of STATES) {
  browserTest(`${name}: passes axe in light and dark, and fits 360 px`, async ({ app }) => {
    const page = await app.open(route, { viewport: { width: 360, height: 740 } });
    await reach(page);
    expect(await accessibilityFaults(page)).toEqual([]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  });
}
