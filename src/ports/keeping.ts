import { StoreError, type Store } from './store';

/** What it takes to keep records: the store, which is open only while in use, and ids for them. */
export interface Keeping {
  withStore<T>(use: (store: Store) => Promise<T>): Promise<T>;
  /** Text that has never been given before. Ids sort by age. */
  freshId(): string;
}

/** Where the browser allows no storage, or has no room even to start a store, nothing has been saved. */
export async function ifStored<T>(
  keeping: Keeping,
  read: (store: Store) => Promise<T>,
): Promise<T | undefined> {
  try {
    return await keeping.withStore(read);
  } catch (error) {
    const hasNoStore =
      error instanceof StoreError && ['unavailable', 'full'].includes(error.problem);
    if (hasNoStore) return undefined;
    throw error;
  }
}

export function readSaved(keeping: Keeping, collection: string, key: string): Promise<unknown> {
  return ifStored(keeping, (store) => store.get(collection, key));
}
