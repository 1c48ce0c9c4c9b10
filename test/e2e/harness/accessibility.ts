import axe from 'axe-core';
import type { Page } from 'playwright-core';

const CHECKS = {
  light: ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa', 'best-practice'],
  // Only the colours differ.
  dark: ['color-contrast', 'link-in-text-block'],
};

/** Everything that axe-core finds wrong with the page as it stands, in light and in dark. */
export async function accessibilityFaults(page: Page): Promise<string[]> {
  // Evaluated from outside, since the page's policy refuses an added script.
  if (await page.evaluate('!window.axe')) await page.evaluate(axe.source);
  const faults: string[] = [];
  for (const colorScheme of ['light', 'dark'] as const) {
    await page.emulateMedia({ colorScheme });
    const { violations }: axe.AxeResults = await page.evaluate(
      (runOnly) =>
        (window as any).axe.run({ runOnly, preload: false, resultTypes: ['violations'] }),
      CHECKS[colorScheme],
    );
    for (const { id, nodes } of violations) {
      faults.push(...nodes.map((node) => `${colorScheme}: ${id}: ${node.html}`));
    }
  }
  return faults;
}
