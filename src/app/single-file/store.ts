// Stands in for the IndexedDB store. Any other local file could read that, so records stay in memory.
import { openMemoryStore } from '../../adapters/memory-store';
import type { Store } from '../../ports/store';
import { backupState } from '../state/backup-state.svelte';

declare global {
  interface Window {
    /** On the window, so that it outlasts a fresh start. */
    whywrongRecords?: Promise<Store>;
  }
}

/** Settings and computed vectors are not worth a warning. */
const isWork = (collection: string) => !/^(settings|embeddings)/.test(collection);

export async function openIndexedDbStore(): Promise<Store> {
  const store = await (window.whywrongRecords ??= openMemoryStore());
  return {
    ...store,
    async write(changes, guard) {
      await store.write(changes, guard);
      if (changes.some((change) => 'collection' in change && isWork(change.collection))) {
        backupState.changed();
      }
    },
  };
}

export async function withIndexedDbStore<T>(use: (store: Store) => Promise<T>): Promise<T> {
  return use(await openIndexedDbStore());
}
