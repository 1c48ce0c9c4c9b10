import { withIndexedDbStore as withStore } from '../../src/adapters/indexeddb-store';
import { StoreError, type Store } from '../../src/ports/store';

export { withStore };

/** Where the browser allows no storage, nothing has been saved. */
export async function ifStored<T>(read: (store: Store) => Promise<T>): Promise<T | undefined> {
  try {
    return await withStore(read);
  } catch (error) {
    if (error instanceof StoreError && error.problem === 'unavailable') return undefined;
    throw error;
  }
}

export function readSaved(collection: string, key: string): Promise<unknown> {
  return ifStored((store) => store.get(collection, key));
}
