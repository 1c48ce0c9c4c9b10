import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { restoreBackup, writeBackup } from '../../../src/adapters/backup/backup-file';
import { openMemoryStore } from '../../../src/adapters/memory-store';

async function storeWith(collection: string, value: unknown) {
  const store = await openMemoryStore();
  await store.write([{ kind: 'put', collection, key: 'a', value }]);
  return store;
}

function edited(backup: Uint8Array, name: string, edit: (text: string) => string) {
  const files = unzipSync(backup);
  return zipSync({ ...files, [name]: strToU8(edit(strFromU8(files[name]))) });
}

test('a backup brings back any collection and any kind of value, and only those', async () => {
  const source = await storeWith('added-later', {
    weights: new Float32Array([9, 0.25, -1]).subarray(1),
    buffer: new Uint8Array([1, 2]).buffer,
    nested: [new Map([['big', 10n ** 30n]]), new Set(['½']), null, undefined, NaN, -Infinity],
    when: new Date(5),
    looksTagged: { $: 'bigint', value: '1' },
  });
  const target = await storeWith('old', 1);
  await restoreBackup(await writeBackup(source), target);
  expect(await target.everything()).toEqual(await source.everything());
});

test('a backup brings back a blob', async () => {
  const target = await openMemoryStore();
  const source = await storeWith('files', new Blob(['abc'], { type: 'text/plain' }));
  await restoreBackup(await writeBackup(source), target);
  const blob = (await target.get('files', 'a')) as Blob;
  expect([await blob.text(), blob.type]).toEqual(['abc', 'text/plain']);
});

test.each<[string, (backup: Uint8Array) => Uint8Array, RegExp]>([
  ['is cut short', (backup) => backup.slice(0, -30), /damaged/],
  ['is some other zip', () => zipSync({ 'a.py': strToU8('x') }), /not a Whywrong backup/],
  [
    'has changed',
    (backup) => edited(backup, 'records.json', (text) => text.replace('new', 'now')),
    /damaged/,
  ],
  [
    'is from a newer version',
    (backup) =>
      edited(backup, 'whywrong-backup.json', (text) =>
        text.replace(/"version":\d+/, '"version":999'),
      ),
    /newer version/,
  ],
])('a backup that %s changes nothing', async (_, spoil, message) => {
  const target = await storeWith('old', 1);
  const backup = spoil(await writeBackup(await storeWith('notes', 'new')));
  await expect(restoreBackup(backup, target)).rejects.toThrow(message);
  expect(await target.get('old', 'a')).toBe(1);
});
