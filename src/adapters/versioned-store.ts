import {
  StoreError,
  type Change,
  type Collections,
  type Guard,
  type Store,
  type StoreReader,
} from '../ports/store';
import type { Migration } from './store-migrations';

/** What a place to keep records must offer. Versions and migrations are built on it. */
export interface Backend extends StoreReader {
  /** 0 when nothing was ever written. */
  version(): Promise<number>;
  everything(): Promise<Collections>;
  /**
   * In one transaction: if the version is `from`, makes the changes and sets it to `to`.
   * Otherwise changes nothing and returns false. A guard is checked in the same transaction.
   */
  commit(changes: readonly Change[], from: number, to: number, guard?: Guard): Promise<boolean>;
  close(): void;
}

export async function openVersionedStore(
  backend: Backend,
  migrations: readonly Migration[],
): Promise<Store> {
  try {
    await migrate(backend, migrations);
  } catch (error) {
    backend.close();
    throw error;
  }
  const version = migrations.length;

  // A newer copy of the program may migrate the data at any time, so every use checks again.
  async function ifCurrent<T>(reading: Promise<T>): Promise<T> {
    const value = await reading;
    if ((await backend.version()) !== version) throw newerVersion();
    return value;
  }

  return {
    get: (collection, key) => ifCurrent(backend.get(collection, key)),
    entries: (collection) => ifCurrent(backend.entries(collection)),
    everything: () => ifCurrent(backend.everything()),
    async write(changes, guard) {
      if (!(await backend.commit(changes, version, version, guard))) throw newerVersion();
    },
    close: () => backend.close(),
  };
}

/** Throws unless the record is as the writer last saw it. */
export function checkGuard({ revision }: Guard, record: unknown): void {
  if ((record as { revision?: unknown } | null | undefined)?.revision === revision) return;
  throw new StoreError('conflict', 'This was changed in another tab, so nothing was saved.');
}

async function migrate(backend: Backend, migrations: readonly Migration[]): Promise<void> {
  if (migrations.some(({ version }, index) => version !== index + 1)) {
    throw new RangeError('Migrations must be numbered 1, 2, 3 and so on, with no gaps.');
  }
  for (;;) {
    const version = await backend.version();
    if (version > migrations.length) throw newerVersion();
    const next = migrations[version];
    if (!next) return;
    // A refused commit means that another tab or process took this step first.
    await backend.commit(await next.changes(backend), version, next.version);
  }
}

function newerVersion(): StoreError {
  return new StoreError(
    'newer-version',
    'The saved data comes from a newer version of Whywrong, so it was left as it is. ' +
      'Reload or update Whywrong to use it.',
  );
}
