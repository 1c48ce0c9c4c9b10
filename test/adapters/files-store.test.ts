import { mkdir, mkdtemp, readdir, readFile, rm, utimes, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { openFileStore } from '../../src/adapters/files-store';

let folder: string;
beforeEach(async () => void (folder = await mkdtemp(join(tmpdir(), 'whywrong-files-'))));
afterEach(() => rm(folder, { recursive: true }));

test('names a damaged file and leaves it as it is', async () => {
  const file = join(folder, 'store.bin');
  await writeFile(file, 'not a store');
  await expect(openFileStore(folder)).rejects.toMatchObject({
    problem: 'damaged',
    message: expect.stringContaining(file),
  });
  expect(await readFile(file, 'utf8')).toBe('not a store');
});

test('says so when the folder cannot be used', async () => {
  const file = join(folder, 'a-file');
  await writeFile(file, '');
  await expect(openFileStore(join(file, 'data'))).rejects.toMatchObject({ problem: 'unavailable' });
});

test('recovers from a process that died while writing', async () => {
  const lock = join(folder, 'store.bin.lock');
  await mkdir(lock);
  await utimes(lock, 0, 0);
  await writeFile(join(folder, 'store.bin.draft'), 'half a write');
  const store = await openFileStore(folder);
  await store.write([{ kind: 'put', collection: 'notes', key: 'a', value: 1 }]);
  expect(await store.get('notes', 'a')).toBe(1);
  expect(await readdir(folder)).toEqual(['store.bin']);
});
