import { strFromU8, strToU8, unzipSync, zipSync, type Zippable } from 'fflate';
import { createSHA256 } from 'hash-wasm';
import * as v from 'valibot';
import { InputError } from '../../domain/input-error';
import type { Change, Store } from '../../ports/store';
import { openMemoryStore, type Contents } from '../memory-store';
import { MIGRATIONS } from '../store-migrations';
import { fromTagged, toTagged } from './tagged-json';

const INDEX = 'whywrong-backup.json';
const RECORDS = 'records.json';
const binaryName = (index: number) => `binary/${index}`;

const Index = v.object({
  version: v.pipe(v.number(), v.integer(), v.minValue(1)),
  sha256: v.record(v.string(), v.string()),
});
const Records = v.map(v.string(), v.map(v.string(), v.unknown()));

// The zip library does not check a file's CRC, and a restore must not bring back damaged records.
async function digestOf(bytes: Uint8Array): Promise<string> {
  return (await createSHA256()).update(bytes).digest();
}

/** One zip that holds every collection in the store, whichever feature wrote it. */
export async function writeBackup(store: Store): Promise<Uint8Array<ArrayBuffer>> {
  const binaries: Blob[] = [];
  const records = strToU8(JSON.stringify(toTagged(await store.everything(), binaries)));
  const files: Zippable = { [RECORDS]: records };
  const sha256 = { [RECORDS]: await digestOf(records) } as Record<string, string>;
  for (const [index, blob] of binaries.entries()) {
    const bytes = new Uint8Array(await blob.arrayBuffer());
    // Weights and vectors hardly shrink.
    files[binaryName(index)] = [bytes, { level: 0 }];
    sha256[binaryName(index)] = await digestOf(bytes);
  }
  files[INDEX] = strToU8(JSON.stringify({ version: MIGRATIONS.length, sha256 }));
  return zipSync(files) as Uint8Array<ArrayBuffer>;
}

/** Replaces everything in the store, in one write. A file that cannot be used changes nothing. */
export async function restoreBackup(bytes: Uint8Array, store: Store): Promise<void> {
  const contents = await readContents(bytes).catch((cause) => {
    if (cause instanceof InputError) throw cause;
    throw new InputError('This is not a Whywrong backup, or it is damaged. Nothing was changed.', {
      cause,
    });
  });
  const migrated = await openMemoryStore(contents);
  const changes: Change[] = [{ kind: 'clear-all' }];
  for (const [collection, records] of await migrated.everything()) {
    for (const [key, value] of records) changes.push({ kind: 'put', collection, key, value });
  }
  await store.write(changes);
}

async function readContents(bytes: Uint8Array): Promise<Contents> {
  // The index first, so that some other large zip is never unpacked.
  const index = unzipSync(bytes, { filter: ({ name }) => name === INDEX })[INDEX];
  const json = JSON.parse(strFromU8(index ?? new Uint8Array()));
  if (json.version > MIGRATIONS.length) {
    throw new InputError(
      'This backup comes from a newer version of Whywrong. Update Whywrong to restore it.',
    );
  }
  const { version, sha256 } = v.parse(Index, json);

  const files = unzipSync(bytes, { filter: ({ name }) => Object.hasOwn(sha256, name) });
  function file(name: string) {
    if (!files[name]) throw new RangeError(`${name} is missing.`);
    return files[name] as Uint8Array<ArrayBuffer>;
  }
  for (const [name, digest] of Object.entries(sha256)) {
    if ((await digestOf(file(name))) !== digest) throw new RangeError(`${name} has changed.`);
  }
  const records = fromTagged(JSON.parse(strFromU8(file(RECORDS))), (at) => file(binaryName(at)));
  return { version, collections: v.parse(Records, records) };
}
