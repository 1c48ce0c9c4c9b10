import type { Page } from 'playwright-core';

/** All that the browser keeps for the page's origin, of every kind, as text. */
export async function everythingStored(page: Page): Promise<string> {
  // Cookies, local storage and every IndexedDB database.
  const state = await page.context().storageState({ indexedDB: true });
  const rest = await page.evaluate(async () => {
    const texts = [JSON.stringify([sessionStorage, history.state]), window.name];
    for (const name of await caches.keys()) {
      const cache = await caches.open(name);
      for (const request of await cache.keys()) {
        texts.push(name, request.url, await (await cache.match(request))!.text());
      }
    }
    const entries: any[] = [await navigator.storage.getDirectory()];
    for (const entry of entries) {
      texts.push(entry.name);
      if (entry.kind === 'file') texts.push(await (await entry.getFile()).text());
      else for await (const child of entry.values()) entries.push(child);
    }
    return texts.join('\n');
  });
  return JSON.stringify(state) + rest;
}
