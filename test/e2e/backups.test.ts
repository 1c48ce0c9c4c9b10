import { Decrypter } from 'age-encryption';
import { expect } from 'vitest';
import { sample } from '../fixtures/exports';
import { accessibilityFaults } from './harness/accessibility';
import { browserTest } from './harness/browser-test';
import { button } from './harness/check-page';
import { downloadFrom, drop, link, saveImport, storedText } from './harness/class-page';
import { pickFiles, press, SLOW } from './harness/device-page';

const PASSPHRASE = 'three café owls';

browserTest('a teacher is reminded to back up, and can use a passphrase', SLOW, async ({ app }) => {
  const page = await app.open('#/class', { viewport: { width: 360, height: 740 } });
  await drop(page, sample('microsoft-forms-quiz.xlsx'));
  await saveImport(page, '8B');
  await link(page, 'Make a backup').click();
  await page.getByLabel('Passphrase for a new backup').fill(PASSPHRASE);
  await page.getByLabel('The same again').fill('three cafe owls');
  await press(page, 'Download a backup');
  await page.getByText('The two passphrases differ.').waitFor();
  expect(await accessibilityFaults(page)).toEqual([]);
  await page.getByLabel('The same again').fill(PASSPHRASE);
  const buffer = await downloadFrom(button(page, 'Download a backup'));
  await link(page, 'All classes').click();
  await page.getByText('6 pupils, 1 quiz').waitFor();
  expect(await link(page, 'Make a backup').count()).toBe(0);

  const decrypter = new Decrypter();
  decrypter.addPassphrase(PASSPHRASE);
  expect(Buffer.from(await decrypter.decrypt(buffer)).toString('latin1')).toMatch(/^PK/);

  const other = await app.open('#/class');
  await drop(other, sample('canvas-new-quizzes.csv'));
  await saveImport(other, '9C');
  const before = await storedText(other);
  await link(other, 'Make a backup').click();
  const file = { name: 'backup.zip.age', mimeType: 'application/octet-stream', buffer };
  await pickFiles(other, () => press(other, 'Restore a backup'), file);
  const unlock = async (passphrase: string) => {
    await other.getByLabel('The passphrase of backup.zip.age').fill(passphrase);
    await press(other, 'Unlock it');
  };
  await unlock('two owls');
  await other.getByText('The passphrase is wrong').waitFor(SLOW);
  expect(await storedText(other)).toBe(before);
  await unlock(PASSPHRASE.normalize('NFD'));
  await button(other, 'Replace everything').click(SLOW);
  await other.getByText('The backup was restored.').waitFor(SLOW);
  expect(await storedText(other)).toContain('8B');
});

browserTest('the choice of where models come from outlasts a reload', async ({ app }) => {
  await app.serve({ offersModels: true });
  const page = await app.open('#/device');
  const choice = (name: string) => page.getByRole('radio', { name });
  expect(await choice('This site’s server').isChecked()).toBe(true);
  await choice('A folder').check();
  await page.reload();
  expect(await choice('A folder').isChecked()).toBe(true);
  await page.getByText('Ready to use offline.').waitFor();
});
