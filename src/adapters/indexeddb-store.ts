import { deleteDB, openDB, type DBSchema, type IDBPDatabase, type IDBPObjectStore } from 'idb';
import { StoreError, type Change, type Collections, type Guard, type Store } from '../ports/store';
import { MIGRATIONS, type Migration } from './store-migrations';
import { checkGuard, openVersionedStore, type Backend } from './versioned-store';

// IndexedDB's own version stays at 1. The data's version is a record, so that it changes in the
// same transaction as the data, and a new collection needs no upgrade that other tabs could block.
interface Schema extends DBSchema {
  records: { key: [collection: string, key: string]; value: unknown };
  meta: { key: 'version'; value: number };
}

type Records = IDBPObjectStore<Schema, ('records' | 'meta')[], 'records', 'readwrite'>;

const DATABASE = 'whywrong';

/** Works in the page and in workers. */
export async function openIndexedDbStore(
  name = DATABASE,
  migrations: readonly Migration[] = MIGRATIONS,
): Promise<Store> {
  return openVersionedStore(backendOn(await openDatabase(name)), migrations);
}

/** Opens the store for one piece of work. */
export async function withIndexedDbStore<T>(use: (store: Store) => Promise<T>): Promise<T> {
  const store = await openIndexedDbStore();
  return use(store).finally(() => store.close());
}

/** Removes the database itself, whatever version wrote it. */
export function deleteIndexedDbStore(name = DATABASE): Promise<void> {
  return deleteDB(name);
}

async function openDatabase(name: string): Promise<IDBPDatabase<Schema>> {
  try {
    const database = await openDB<Schema>(name, 1, {
      upgrade(created) {
        created.createObjectStore('records');
        created.createObjectStore('meta');
      },
      // Lets another tab delete the database.
      blocking: () => database.close(),
    });
    return database;
  } catch (cause) {
    throw new StoreError('unavailable', 'This browser is not letting Whywrong save anything.', {
      cause,
    });
  }
}

function backendOn(database: IDBPDatabase<Schema>): Backend {
  return {
    version: async () => (await database.get('meta', 'version')) ?? 0,
    get: (collection, key) => database.get('records', [collection, key]),
    async entries(collection) {
      const { store } = database.transaction('records');
      const range = wholeOf(collection);
      const [keys, values] = await Promise.all([store.getAllKeys(range), store.getAll(range)]);
      return new Map(keys.map(([, key], index) => [key, values[index]]));
    },
    async everything() {
      const { store } = database.transaction('records');
      const [keys, values] = await Promise.all([store.getAllKeys(), store.getAll()]);
      const collections: Collections = new Map();
      keys.forEach(([collection, key], index) => {
        const records = collections.get(collection) ?? new Map();
        collections.set(collection, records.set(key, values[index]));
      });
      return collections;
    },
    commit: (...request) => commit(database, ...request),
    close: () => database.close(),
  };
}

async function commit(
  database: IDBPDatabase<Schema>,
  changes: readonly Change[],
  from: number,
  to: number,
  guard?: Guard,
): Promise<boolean> {
  // Strict, so that "saved" means on the disk, even if the battery then runs out.
  const transaction = database.transaction(['records', 'meta'], 'readwrite', {
    durability: 'strict',
  });
  const records = transaction.objectStore('records');
  const meta = transaction.objectStore('meta');

  async function request(): Promise<boolean> {
    if (((await meta.get('version')) ?? 0) !== from) return false;
    if (guard) checkGuard(guard, await records.get([guard.collection, guard.key]));
    const requests: Promise<unknown>[] = [meta.put(to, 'version')];
    try {
      for (const change of changes) requests.push(apply(records, change));
    } catch (error) {
      // A value that cannot be copied throws at once, and would let the earlier ones commit.
      void Promise.allSettled([...requests, transaction.done]);
      transaction.abort();
      throw error;
    }
    await Promise.all(requests);
    return true;
  }

  try {
    const [committed] = await Promise.all([request(), transaction.done]);
    return committed;
  } catch (error) {
    // The requests of an aborted transaction say only that. The transaction itself says why.
    throw explainFullDisk(transaction.error ?? error);
  }
}

function apply(records: Records, change: Change): Promise<unknown> {
  switch (change.kind) {
    case 'put':
      return records.put(change.value, [change.collection, change.key]);
    case 'delete':
      return records.delete([change.collection, change.key]);
    case 'clear':
      return records.delete(wholeOf(change.collection));
    case 'clear-all':
      return records.clear();
  }
}

// IndexedDB sorts an array after every string.
function wholeOf(collection: string): IDBKeyRange {
  return IDBKeyRange.bound([collection], [collection, []]);
}

function explainFullDisk(cause: unknown): unknown {
  if (!(cause instanceof DOMException && cause.name === 'QuotaExceededError')) return cause;
  const message = 'There is no room left on this device, so nothing was saved.';
  return new StoreError('full', message, { cause });
}
