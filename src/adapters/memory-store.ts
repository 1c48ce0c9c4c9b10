import type { Change, Collections, Guard, Store } from '../ports/store';
import { MIGRATIONS, type Migration } from './store-migrations';
import { checkGuard, openVersionedStore, type Backend } from './versioned-store';

/** A whole store. It is replaced by each write, and never changed in place. */
export interface Contents {
  version: number;
  collections: Collections;
}

/** A store that lasts only as long as the program. Older contents are migrated as it opens. */
export function openMemoryStore(
  contents: Contents = { version: 0, collections: new Map() },
  migrations: readonly Migration[] = MIGRATIONS,
): Promise<Store> {
  const backend: Backend = {
    ...readersOf(async () => contents),
    async commit(changes, from, to, guard) {
      const after = committed(contents, structuredClone(changes), from, to, guard);
      contents = after ?? contents;
      return after !== null;
    },
    close() {},
  };
  return openVersionedStore(backend, migrations);
}

export function readersOf(current: () => Promise<Contents>): Omit<Backend, 'commit' | 'close'> {
  return {
    version: async () => (await current()).version,
    async get(collection, key) {
      return structuredClone((await current()).collections.get(collection)?.get(key));
    },
    async entries(collection) {
      const records = [...((await current()).collections.get(collection) ?? [])];
      return structuredClone(new Map(records.sort(([a], [b]) => (a < b ? -1 : 1))));
    },
    everything: async () => structuredClone((await current()).collections),
  };
}

/** The contents after a commit, or null when their version is not `from`. */
export function committed(
  before: Contents,
  changes: readonly Change[],
  from: number,
  to: number,
  guard?: Guard,
): Contents | null {
  if (before.version !== from) return null;
  if (guard) checkGuard(guard, before.collections.get(guard.collection)?.get(guard.key));

  const after = new Map([...before.collections].map(([name, records]) => [name, new Map(records)]));
  for (const change of changes) {
    if (change.kind === 'clear-all') {
      after.clear();
      continue;
    }
    const records = after.get(change.collection) ?? new Map<string, unknown>();
    if (change.kind === 'put') records.set(change.key, change.value);
    else if (change.kind === 'delete') records.delete(change.key);
    else records.clear();
    if (records.size > 0) after.set(change.collection, records);
    else after.delete(change.collection);
  }
  return { version: to, collections: after };
}
