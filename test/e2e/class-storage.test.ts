import { expect } from 'vitest';
import { plantedClass } from '../../src/classroom/simulated/measure-detection';
import { resultsCsv } from '../../src/classroom/simulated/results-csv';
import { seededRandom } from '../../src/domain/random';
import { readResults } from '../../src/formats/results/read-results';
import { sample } from '../fixtures/exports';
import { browserTest, type App } from './harness/browser-test';
import { button, heading } from './harness/check-page';
import { downloadFrom, drop, link, saveImport, storedText } from './harness/class-page';

function simulated(pupils: number) {
  const { results } = plantedClass({ pupils, prevalence: 0.15, slips: 'close' }, seededRandom(1));
  return { path: 'large.csv', bytes: resultsCsv(results) };
}

async function withSavedClass(app: App) {
  const page = await app.open('#/class', { serviceWorkers: 'block' });
  await drop(page, sample('canvas-new-quizzes.csv'));
  await saveImport(page, '8B');
  return page;
}

browserTest(
  'closing the tab in the middle of a save loses nothing that was saved',
  async ({ app }) => {
    const page = await withSavedClass(app);
    const before = await storedText(page);
    await link(page, 'Add a quiz').click();
    await drop(page, simulated(200));

    // The worker stops for good with the answers written and the class not yet updated.
    const stopped = page.waitForEvent('console', (message) => message.text() === 'half written');
    await page
      .workers()
      .find((worker) => worker.url().includes('classroom'))!
      .evaluate(() => {
        const { put } = IDBObjectStore.prototype;
        IDBObjectStore.prototype.put = function (value, key) {
          const request = put.call(this, value, key);
          if (!value?.responses) return request;
          console.log('half written');
          for (;;);
        };
      });
    await button(page, 'Save and see the results').click();
    await stopped;
    const next = await page.context().newPage();
    await page.close();

    await next.goto(`${await app.serve()}#/class`);
    await next.getByText('6 pupils, 1 quiz').waitFor();
    expect(await storedText(next)).toBe(before);
  },
);

browserTest(
  'on a full disk the import stays on screen, can be exported, and is saved later',
  async ({ app }) => {
    const page = await app.newPage({ serviceWorkers: 'block' });
    const origin = new URL(await app.serve()).origin;
    const devTools = await page.context().newCDPSession(page);
    await devTools.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: 60_000 });
    await page.goto(`${origin}/#/class`);
    await drop(page, sample('canvas-new-quizzes.csv'));
    await saveImport(page, '8B');
    const before = await storedText(page);

    await link(page, 'Add a quiz').click();
    await drop(page, simulated(600));
    await saveImport(page);
    expect(await page.getByRole('alert').innerText()).toContain('no room left');
    expect(await storedText(page)).toBe(before);
    const bytes = new Uint8Array(await downloadFrom(button(page, 'Export it now')));
    expect((await readResults([{ path: 'rescued.xlsx', bytes }])).responses).toHaveLength(6000);

    await devTools.send('Storage.overrideQuotaForOrigin', { origin });
    await button(page, 'Try to save again').click();
    await page.getByRole('alert').waitFor({ state: 'detached' });
    expect(await storedText(page)).toContain('Pupil 600');
  },
);

browserTest(
  'a pupil and then everything is deleted for real, and one backup restores it',
  async ({ app }) => {
    const page = await withSavedClass(app);
    await link(page, 'Manage').click();
    await button(page, 'Delete Pupil 05').click();
    await button(page, 'Delete the pupil').click();
    await link(page, 'Pupil 05').waitFor({ state: 'detached' });
    const saved = await storedText(page);
    expect(saved).toContain('Pupil 06');
    expect(saved).not.toMatch(/Pupil 05|idk/);

    const otherTab = await page.context().newPage();
    await otherTab.goto(page.url());
    await link(otherTab, 'Pupil 06').waitFor();

    await link(page, 'Device').first().click();
    const buffer = await downloadFrom(button(page, 'Download a backup'));
    await button(page, 'Delete everything').click();
    await button(page, 'Delete it all').click();
    await page.getByText('Everything was deleted.').waitFor();
    expect(await storedText(page)).toBe('[]');
    await otherTab.getByText('This class is not open').waitFor();

    await page
      .getByRole('region', { name: 'Backups' })
      .locator('input[type=file]')
      .setInputFiles({ name: 'backup.zip', mimeType: 'application/zip', buffer });
    await button(page, 'Replace everything').click();
    await page.getByText('The backup was restored.').waitFor();
    expect(await storedText(page)).toBe(saved);
  },
);

browserTest(
  '100,000 answers are worked on off the page, which draws only part of them',
  async ({ app, annotate }) => {
    const page = await app.open('#/class', { serviceWorkers: 'block' });
    page.setDefaultTimeout(100_000);
    await drop(page, simulated(10_000));
    await page.evaluate(() => {
      const tasks: number[] = ((window as any).longTasks = [0]);
      new PerformanceObserver((list) =>
        tasks.push(...list.getEntries().map(({ duration }) => duration)),
      ).observe({ type: 'longtask' });
    });
    await saveImport(page);
    await page.getByText('10,000 pupils, 100,000 answers').waitFor();
    for (const [tab, title] of [
      ['Heat map', 'Who holds what'],
      ['Groups', 'Groups for reteaching'],
      ['Manage', 'Pupils'],
    ]) {
      await link(page, tab).click();
      await heading(page, title).waitFor();
      expect(await page.locator('*').count()).toBeLessThan(10_000);
    }
    await annotate(`longest task on the page: ${await page.evaluate('Math.max(...longTasks)')} ms`);
  },
  180_000,
);
