import type { Locator, Page } from 'playwright-core';
import { expect } from 'vitest';
import { button } from './check-page';

const MOST_TABS = 80;

/** Moves focus with Tab alone, in whichever direction is needed, and checks that it can be seen. */
export async function tabTo(target: Locator): Promise<void> {
  const element = (await target.elementHandle())!;
  const nextKey = () =>
    element.evaluate((wanted) => {
      if (wanted.matches(':focus')) return null;
      const inPage = (wanted.getRootNode() as ShadowRoot).host ?? wanted;
      const position = document.activeElement!.compareDocumentPosition(inPage);
      return position & Node.DOCUMENT_POSITION_PRECEDING ? 'Shift+Tab' : 'Tab';
    });
  for (let tabs = 0, key = await nextKey(); key; tabs++, key = await nextKey()) {
    expect(tabs, `Tab presses to reach ${target}`).toBeLessThan(MOST_TABS);
    await target.page().keyboard.press(key);
  }
  // The code editor draws its ring on a box around the part that has focus.
  const ring = await element.evaluate((focused) => {
    const editor = (focused.getRootNode() as ShadowRoot).host?.closest('.editor');
    return getComputedStyle(editor ?? focused).outlineStyle;
  });
  expect(ring, `the focus ring of ${target}`).not.toBe('none');
}

export async function tabAndPress(target: Locator, key = 'Enter'): Promise<void> {
  await tabTo(target);
  await target.page().keyboard.press(key);
}

export async function tabAndType(target: Locator, text: string): Promise<void> {
  await tabAndPress(target, 'ControlOrMeta+a');
  await target.page().keyboard.type(text);
}

export async function tabAndDownload(page: Page, name: string): Promise<string> {
  const started = page.waitForEvent('download');
  await tabAndPress(button(page, name));
  return (await started).suggestedFilename();
}

/** When the focused control goes away and nothing takes over, a screen reader loses its place. */
export async function expectFocusToBeKept(page: Page): Promise<void> {
  const focused = () => page.evaluate(() => document.activeElement!.tagName);
  await expect.poll(focused, { timeout: 5000 }).not.toBe('BODY');
}
