import { mkdir, readFile, rename, rm, stat, open } from 'node:fs/promises';
import { join } from 'node:path';
import { Deserializer, Serializer } from 'node:v8';
import { StoreError, type Store } from '../ports/store';
import { withLock } from './files-lock';
import { committed, readersOf, type Contents } from './memory-store';
import { MIGRATIONS, type Migration } from './store-migrations';
import { openVersionedStore, type Backend } from './versioned-store';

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

  async function commit(...request: Parameters<Backend['commit']>): Promise<boolean> {
    // File times are too coarse to trust when another writer's records are at stake.
    cached = undefined;
    const after = committed(await current(), ...request);
    if (!after) return false;
    await replace(file, encode(after));
    cached = undefined;
    return true;
  }

  // Writes land in the order they were asked for, as they do in IndexedDB.
  let lastWrite: Promise<unknown> = Promise.resolve();

  return {
    ...readersOf(current),
    commit(...request) {
      const write = lastWrite
        .then(() => mkdir(folder, { recursive: true, mode: 0o700 }))
        .then(() => withLock(`${file}.lock`, () => commit(...request)))
        .catch((error) => Promise.reject(explain(error, folder)));
      lastWrite = Promise.allSettled([write]);
      return write;
    },
    close() {
      cached = undefined;
    },
  };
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
