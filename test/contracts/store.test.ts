import 'fake-indexeddb/auto';
import { randomUUID } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeEach, describe, expect, test } from 'vitest';
import { openFileStore } from '../../src/adapters/files-store';
import { openIndexedDbStore } from '../../src/adapters/indexeddb-store';
import type { Migration } from '../../src/adapters/store-migrations';
import type { Change } from '../../src/ports/store';

const root = mkdtempSync(join(tmpdir(), 'whywrong-store-'));
afterAll(() => rmSync(root, { recursive: true }));

const ADAPTERS = {
  IndexedDB: openIndexedDbStore,
  files: (name: string, migrations?: Migration[]) => openFileStore(join(root, name), migrations),
};

const put = (key: string, value: unknown, collection = 'notes'): Change => ({
  kind: 'put',
  collection,
  key,
  value,
});

/** Each migration appends its number to a record, so the record shows which ran. */
function history(length: number): Migration[] {
  return Array.from({ length }, (_, index) => ({
    version: index + 1,
    changes: async (data) => [put('log', `${(await data.get('notes', 'log')) ?? ''}${index + 1}`)],
  }));
}

describe.each(Object.entries(ADAPTERS))('a store in %s', (_, openNamed) => {
  let name: string;
  beforeEach(() => void (name = randomUUID()));
  const open = (migrations?: Migration[]) => openNamed(name, migrations);

  test('starts empty', async () => {
    const store = await open();
    expect(await store.get('notes', 'a')).toBeUndefined();
    expect(await store.entries('notes')).toEqual(new Map());
  });

  test('keeps structured values after it is closed', async () => {
    const value = {
      vector: new Float32Array([0.25, -1]),
      bytes: new Uint8Array([1, 2, 3]),
      nested: [new Map([['big', 10n ** 30n]]), new Set(['½']), null],
    };
    const store = await open();
    await store.write([put('a', value)]);
    store.close();
    expect(await (await open()).get('notes', 'a')).toEqual(value);
  });

  test('hands out copies', async () => {
    const store = await open();
    await store.write([put('a', new Float32Array([1]))]);
    ((await store.get('notes', 'a')) as Float32Array).fill(9);
    ((await store.entries('notes')).get('a') as Float32Array).fill(9);
    expect(await store.get('notes', 'a')).toEqual(new Float32Array([1]));
  });

  test('lists one collection in order of key, whatever the names', async () => {
    const store = await open();
    const keys = ['', '../up', '10', '9', '__proto__', 'b', '\uffff'];
    await store.write([...keys.toReversed().map((key) => put(key, 1)), put('a', 2, 'notes2')]);
    expect([...(await store.entries('notes')).keys()]).toEqual(keys);
  });

  test('makes changes in order, and clears only the named collection', async () => {
    const store = await open();
    await store.write([put('a', 1), put('a', 1, 'other')]);
    await store.write([
      { kind: 'clear', collection: 'notes' },
      put('b', 2),
      put('c', 3),
      { kind: 'delete', collection: 'notes', key: 'b' },
    ]);
    expect(await store.entries('notes')).toEqual(new Map([['c', 3]]));
    expect(await store.get('other', 'a')).toBe(1);
  });

  test('makes no change when one of them fails, and goes on working', async () => {
    const store = await open();
    await store.write([put('a', 'before')]);
    const failing = store.write([put('a', 'after'), put('b', () => {}, 'other')]);
    await expect(failing).rejects.toThrow(/cloned/);
    await store.write([put('c', 1)]);
    expect(await store.get('notes', 'a')).toBe('before');
  });

  test('lands writes in the order they were asked for', async () => {
    const store = await open();
    await Promise.all([1, 2, 3, 4, 5].map((value) => store.write([put('a', value)])));
    expect(await store.get('notes', 'a')).toBe(5);
  });

  test('loses nothing when several copies write at once', async () => {
    const stores = await Promise.all([open(), open(), open(), open()]);
    await Promise.all(stores.map((store, index) => store.write([put(`${index}`, index)])));
    expect([...(await stores[0].entries('notes')).values()]).toEqual([0, 1, 2, 3]);
  });

  test('lists and clears every collection', async () => {
    const store = await open();
    await store.write([put('a', 1), put('b', 2, 'other')]);
    expect(await store.everything()).toEqual(
      new Map([
        ['notes', new Map([['a', 1]])],
        ['other', new Map([['b', 2]])],
      ]),
    );
    await store.write([{ kind: 'clear-all' }, put('c', 3)]);
    expect(await store.everything()).toEqual(new Map([['notes', new Map([['c', 3]])]]));
  });

  test('lets only one of two writers replace the revision that both saw', async () => {
    const stores = await Promise.all([open(), open()]);
    const guard = { collection: 'notes', key: 'a', revision: undefined };
    const outcomes = await Promise.allSettled(
      stores.map((store, tab) =>
        store.write([put('a', { revision: `${tab}` }), put(`tab ${tab}`, 1)], guard),
      ),
    );
    expect(outcomes.filter(({ status }) => status === 'rejected')).toMatchObject([
      { reason: { problem: 'conflict' } },
    ]);
    expect((await stores[0].entries('notes')).size).toBe(2);

    const { revision } = (await stores[0].get('notes', 'a')) as { revision: string };
    await stores[1].write([put('a', 'next')], { ...guard, revision });
    expect(await stores[0].get('notes', 'a')).toBe('next');
  });

  test('runs each missing migration once, in order, even from two copies', async () => {
    (await open(history(1))).close();
    const [store] = await Promise.all([open(history(3)), open(history(3))]);
    expect(await store.get('notes', 'log')).toBe('123');
  });

  test('stays at the last good version when a migration fails', async () => {
    const broken = { version: 2, changes: async () => [put('log', 'lost'), put('b', () => {})] };
    await expect(open([...history(1), broken])).rejects.toThrow(/cloned/);
    expect(await (await open(history(1))).get('notes', 'log')).toBe('1');
  });

  test('refuses migrations with a gap', async () => {
    await expect(open(history(3).toSpliced(1, 1))).rejects.toThrow(/no gaps/);
  });

  test('refuses data from a newer version and leaves it untouched', async () => {
    (await open(history(2))).close();
    await expect(open(history(1))).rejects.toMatchObject({ problem: 'newer-version' });
    expect(await (await open(history(2))).get('notes', 'log')).toBe('12');
  });

  test('stops an open copy once a newer one has migrated the data', async () => {
    const stale = await open(history(1));
    const fresh = await open(history(2));
    const refusal = { problem: 'newer-version' };
    await expect(stale.write([put('log', 'stale')])).rejects.toMatchObject(refusal);
    await expect(stale.get('notes', 'log')).rejects.toMatchObject(refusal);
    expect(await fresh.get('notes', 'log')).toBe('12');
  });
});
