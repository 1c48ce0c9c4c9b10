import { mkdir, readFile, rename, rm, stat, open } from 'node:fs/promises';
import { join } from 'node:path';
import { Deserializer, Serializer } from 'node:v8';
import { StoreError, type Change, type Store } from '../ports/store';
import { withLock } from './files-lock';
import { MIGRATIONS, type Migration } from './store-migrations';
import { openVersionedStore, type Backend } from './versioned-store';

interface Contents {
  version: number;
  collections: Map<string, Map<string, unknown>>;
}

/**
 * Keeps everything in one file in `folder`, in V8's structured-clone format. Each write replaces
 * the whole file by renaming, which makes it atomic, so put many records in one write.
 */
export function openFileStore(
  folder: string,
  migrations: readonly Migration[] = MIGRATIONS,
): Promise<Store> {
  return openVersionedStore(backendIn(folder), migrations);
}

function backendIn(folder: string): Backend {
  const file = join(folder, 'store.bin');
  let cached: { stamp: string; contents: Contents } | undefined;

  async function current(): Promise<Contents> {
    try {
      const { ino, size, mtimeNs } = await stat(file, { bigint: true });
      const stamp = `${ino} ${size} ${mtimeNs}`;
      if (cached?.stamp !== stamp) cached = { stamp, contents: decode(await readFile(file), file) };
      return cached.contents;
    } catch (error) {
      if (codeOf(error) === 'ENOENT') return { version: 0, collections: new Map() };
      throw explain(error, folder);
    }
  }

  async function commit(changes: readonly Change[], from: number, to: number): Promise<boolean> {
    // File times are too coarse to trust when another writer's records are at stake.
    cached = undefined;
    const { version, collections } = await current();
    if (version !== from) return false;
    await replace(file, encode({ version: to, collections: changed(collections, changes) }));
    cached = undefined;
    return true;
  }

  // Writes land in the order they were asked for, as they do in IndexedDB.
  let lastWrite: Promise<unknown> = Promise.resolve();

  return {
    version: async () => (await current()).version,
    async get(collection, key) {
      return structuredClone((await current()).collections.get(collection)?.get(key));
    },
    async entries(collection) {
      const records = [...((await current()).collections.get(collection) ?? [])];
      return structuredClone(new Map(records.sort(([a], [b]) => (a < b ? -1 : 1))));
    },
    commit(changes, from, to) {
      const write = lastWrite
        .then(() => mkdir(folder, { recursive: true, mode: 0o700 }))
        .then(() => withLock(`${file}.lock`, () => commit(changes, from, to)))
        .catch((error) => Promise.reject(explain(error, folder)));
      lastWrite = Promise.allSettled([write]);
      return write;
    },
    close() {
      cached = undefined;
    },
  };
}

function changed(before: Contents['collections'], changes: readonly Change[]) {
  const after = new Map([...before].map(([name, records]) => [name, new Map(records)]));
  for (const change of changes) {
    const records = after.get(change.collection) ?? new Map<string, unknown>();
    after.set(change.collection, records);
    if (change.kind === 'put') records.set(change.key, change.value);
    else if (change.kind === 'delete') records.delete(change.key);
    else records.clear();
  }
  return after;
}

async function replace(file: string, bytes: Uint8Array): Promise<void> {
  const draft = `${file}.draft`;
  try {
    const handle = await open(draft, 'w', 0o600);
    try {
      await handle.writeFile(bytes);
      await handle.sync();
    } finally {
      await handle.close();
    }
    await rename(draft, file);
  } catch (error) {
    await rm(draft, { force: true });
    throw error;
  }
}

// Not v8.serialize: its typed arrays come back as views on the whole file, and copy all of it.
function encode(contents: Contents): Uint8Array {
  const serializer = new Serializer();
  serializer.writeHeader();
  serializer.writeValue(contents);
  return serializer.releaseBuffer();
}

function decode(bytes: Uint8Array, file: string): Contents {
  try {
    const deserializer = new Deserializer(bytes);
    deserializer.readHeader();
    const contents: Contents = deserializer.readValue();
    if (Number.isInteger(contents.version) && contents.collections instanceof Map) return contents;
    throw new TypeError('The file holds something other than a store.');
  } catch (cause) {
    const message = `${file} cannot be read, so it was left as it is. Move it away to start afresh.`;
    throw new StoreError('damaged', message, { cause });
  }
}

function explain(cause: unknown, folder: string): unknown {
  const code = codeOf(cause);
  if (code === undefined) return cause;
  if (code === 'ENOSPC' || code === 'EDQUOT') {
    return new StoreError('full', `There is no room left in ${folder}.`, { cause });
  }
  return new StoreError('unavailable', `Data cannot be kept in ${folder} (${code}).`, { cause });
}

function codeOf(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException).code;
}
