import { openIndexedDbStore } from '../../src/adapters/indexeddb-store';
import { StoreError, type Store } from '../../src/ports/store';

export async function withStore<T>(use: (store: Store) => Promise<T>): Promise<T> {
  const store = await openIndexedDbStore();
  return use(store).finally(() => store.close());
}

/** Where the browser allows no storage, nothing has been saved. */
export async function readSaved(collection: string, key: string): Promise<unknown> {
  try {
    return await withStore((store) => store.get(collection, key));
  } catch (error) {
    if (error instanceof StoreError && error.problem === 'unavailable') return undefined;
    throw error;
  }
}
