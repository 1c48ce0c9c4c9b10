import { readFile } from 'node:fs/promises';
import type { Locator, Page } from 'playwright-core';
import { box, button, heading } from './check-page';

export const link = (page: Page, name: string) => page.getByRole('link', { name, exact: true });

/** Drops a file on the page, as from a file manager. */
export async function drop(page: Page, { path, bytes }: { path: string; bytes: Uint8Array }) {
  await heading(page, 'Drop your export here, just as it came').waitFor();
  await page.evaluate(
    ({ path, base64 }) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(
        new File([Uint8Array.from(atob(base64), (one) => one.charCodeAt(0))], path),
      );
      document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }));
    },
    { path, base64: Buffer.from(bytes).toString('base64') },
  );
  await heading(page, 'Check the import').waitFor();
}

export async function saveImport(page: Page, className?: string) {
  if (className) await box(page, 'Class name').fill(className);
  await button(page, 'Save and see the results').click();
  await heading(page, 'What to teach next').waitFor();
}

export async function downloadFrom(target: Locator): Promise<Buffer> {
  const [download] = await Promise.all([target.page().waitForEvent('download'), target.click()]);
  return readFile(await download.path());
}

/** Everything in the app's database, as text. */
export function storedText(page: Page): Promise<string> {
  return page.evaluate(async () => {
    if ((await indexedDB.databases()).length === 0) return '[]';
    const settled = (request: IDBRequest) =>
      new Promise<any>((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await settled(indexedDB.open('whywrong'));
    const records = await settled(database.transaction('records').objectStore('records').getAll());
    database.close();
    return JSON.stringify(records);
  });
}
