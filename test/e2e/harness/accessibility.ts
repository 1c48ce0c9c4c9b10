import axe from 'axe-core';
import type { Page } from 'playwright-core';

const RULE_SETS = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa', 'best-practice'];

/** Everything that axe-core finds wrong with the page as it stands, in light and in dark. */
export async function accessibilityFaults(page: Page): Promise<string[]> {
  // Evaluated from outside, since the page's policy refuses an added script.
  await page.evaluate(axe.source);
  const faults: string[] = [];
  for (const colorScheme of ['light', 'dark'] as const) {
    await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
    const { violations }: axe.AxeResults = await page.evaluate(
      (runOnly) => (window as any).axe.run({ runOnly, preload: false }),
      RULE_SETS,
    );
    for (const { id, nodes } of violations) {
      faults.push(...nodes.map((node) => `${colorScheme}: ${id}: ${node.html}`));
    }
  }
  return faults;
}
