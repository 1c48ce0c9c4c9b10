// Stands in for the IndexedDB store in the single file's workers. The records are in the page.
import { wrap, type Remote } from 'comlink';
import type { Store } from '../../src/ports/store';

let page: Remote<Store>;

export function useStoreAt(port: MessagePort): void {
  page = wrap<Store>(port);
}

export async function openIndexedDbStore(): Promise<Store> {
  return {
    get: (collection, key) => page.get(collection, key),
    entries: (collection) => page.entries(collection),
    everything: () => page.everything(),
    write: (changes, guard) => page.write(changes, guard),
    close() {},
  };
}

export async function withIndexedDbStore<T>(use: (store: Store) => Promise<T>): Promise<T> {
  return use(await openIndexedDbStore());
}
