import { randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { beforeEach, expect, test } from 'vitest';
import { restoreBackup } from '../../src/adapters/backup/backup-file';
import { openMemoryStore } from '../../src/adapters/memory-store';
import { MIGRATIONS } from '../../src/adapters/store-migrations';
import { emptyClassroom } from '../../src/classroom/classroom';
import { OpenClass } from '../../src/classroom/open-class';
import {
  deleteClass,
  listClasses,
  loadClass,
  ruledAnswers,
} from '../../src/classroom/saved-classes';
import type { Keeping } from '../../src/ports/keeping';
import { StoreError, type Store } from '../../src/ports/store';
import { listQuizzes } from '../../src/quiz/saved-quizzes';
import { analyse, importOf } from './classes';

let store: Store;
let isFull: boolean;
let open: OpenClass;

const keeping: Keeping = {
  freshId: randomUUID,
  withStore: (use) =>
    use({
      ...store,
      write: (...request) =>
        isFull ? Promise.reject(new StoreError('full', 'No room.')) : store.write(...request),
    }),
};
const everything = async () =>
  JSON.stringify([...(await store.everything()).values()].map((records) => [...records]));
const given = { subject: 'maths', question: '1/2 + 1/3', answer: '77' } as const;
const decision = { kind: 'belief', id: 'own', belief: 'Guesses.' } as const;

beforeEach(async () => {
  store = await openMemoryStore();
  isFull = false;
  open = new OpenClass(keeping, emptyClassroom('c', '8B'));
  await open.edit(await importOf('Name,Email,1/2 + 1/3\nAnn,ann@example.org,77\nBob,,2/5'));
});

test('a class comes back as it was saved', async () => {
  await open.edit({ kind: 'rule', given, decision });
  expect((await loadClass(store, 'c'))?.classroom).toEqual(open.current);
  expect(await ruledAnswers(store)).toMatchObject([
    { question: '1/2 + 1/3', answer: '77', misconception: 'own' },
  ]);
});

test('two tabs both keep their changes', async () => {
  const other = await OpenClass.load(keeping, 'c');
  await Promise.all([
    open.edit(await importOf('Name,2 + 2\nCy,4', 'mine')),
    other.edit(await importOf('Name,2 + 2\nDi,5\nCy,3', 'theirs')),
  ]);
  const { sittings, pupils } = (await loadClass(store, 'c'))!.classroom;
  expect(sittings.map(({ id }) => id).sort()).toEqual(['first', 'mine', 'theirs']);
  expect(pupils.map(({ identities }) => identities[0].name).sort()).toEqual([
    'Ann',
    'Bob',
    'Cy',
    'Di',
  ]);
});

test('a failed save changes nothing, keeps the work, and can be tried again', async () => {
  const before = await everything();
  isFull = true;
  await open.edit(await importOf('Name,2 + 2\nCy,4', 'second'));
  expect(open.unsaved).toBe('No room.');
  expect(open.current.sittings).toHaveLength(2);
  expect(await everything()).toBe(before);

  isFull = false;
  await open.edit();
  expect(open.unsaved).toBeUndefined();
  expect(await listClasses(store)).toMatchObject([{ pupils: 3, sittings: 2 }]);
});

test('a deleted pupil leaves no name, answer or ruling behind', async () => {
  const suggestion = { ...given, ideas: [], askedModel: false };
  const remark = () =>
    open.edit({ kind: 'rule', given, decision }, { kind: 'suggest', suggestion });
  await remark();
  expect(await everything()).toContain('askedModel');
  await open.edit({ kind: 'delete-pupil', pupil: 0 });
  // As when a model was already working on the answer.
  await remark();
  expect(await everything()).not.toMatch(/Ann|ann@|"77"/);
  expect(await everything()).toContain('Bob');
});

test('a deleted class leaves nothing, and a tab that still has it open does not bring it back', async () => {
  await deleteClass(store, 'c');
  await expect(open.edit({ kind: 'rename', name: 'Back' })).rejects.toThrow(
    'deleted in another tab',
  );
  expect(await everything()).toBe('[]');
});

test('a damaged class is refused and left alone', async () => {
  await store.write([{ kind: 'put', collection: 'sittings/c', key: 'first', value: 'junk' }]);
  await expect(loadClass(store, 'c')).rejects.toMatchObject({ problem: 'damaged' });
  expect(await listClasses(store)).toHaveLength(1);
});

// Each fixture is a backup written by that version. Never write one again: add the next.
test.each(MIGRATIONS)('data from version $version is still read', async ({ version }) => {
  await restoreBackup(
    readFileSync(new URL(`../fixtures/store/version-${version}.zip`, import.meta.url)),
    store,
  );
  const { classroom } = (await loadClass(store, 'frozen'))!;
  expect(classroom).toMatchObject({
    name: '8B',
    rulings: [{ decision }],
    suggestions: [{ askedModel: true }],
  });
  expect(classroom.pupils[2]).toMatchObject({ mergedInto: 0 });
  expect((await analyse(classroom)).beliefs.map(({ id }) => id)).toEqual([
    'adds-tops-and-bottoms',
    'own',
  ]);
  expect(await listQuizzes(store)).toMatchObject([
    { title: 'Follow-up', questions: [{ stem: '2/3 + 1/4' }] },
  ]);
  expect(await store.get('settings', 'decimal')).toBe('point');
});
