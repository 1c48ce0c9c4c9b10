import type { Page } from 'playwright-core';
import { button } from './check-page';
import { downloadFrom } from './class-page';

export const file = (name: string, content: string | Uint8Array) => ({
  name,
  mimeType: 'application/octet-stream',
  buffer: Buffer.from(content),
});

export const visit = (page: Page, route: string) =>
  page.evaluate((hash) => (location.hash = hash), `#/${route}`);

/** The data set on show, as JSON Lines. */
export const exported = async (page: Page) => String(await downloadFrom(button(page, 'Export')));
