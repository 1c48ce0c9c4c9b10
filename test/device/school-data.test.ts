import { beforeEach, expect, test } from 'vitest';
import { OpenClasses } from '../../src/classroom/open-classes';
import { SchoolData } from '../../src/device/school-data';
import { catalogue } from '../../src/explain/catalogue';
import { importOf } from '../classroom/classes';
import { inMemory, NO_STORAGE } from '../fixtures/device';

const BUILT_IN = catalogue()[0];
const csv = (text: string) => new File([text], 'ours.csv');
const answersOf = (...ids: string[]) =>
  csv(['question,answer,misconception', ...ids.map((id, n) => `1 + ${n},9,${id}`)].join('\n'));

let memory: Awaited<ReturnType<typeof inMemory>>;
let school: SchoolData;

beforeEach(async () => {
  memory = await inMemory();
  school = new SchoolData(memory.keeping);
});

async function teacherRules(id: string, belief: string) {
  const given = { subject: 'maths', question: '1/2 + 1/3', answer: '77' } as const;
  await new OpenClasses(memory.keeping, () => '2026-03-02')
    .create('8B')
    .edit(await importOf('Name,1/2 + 1/3\nAnn,77'), {
      kind: 'rule',
      given,
      decision: { kind: 'belief', id, belief },
    });
}

const wordingsOf = async (id: string) =>
  (await school.records()).filter((record) => record.id === id).map(({ belief }) => belief);

test("the school's wording wins over ours, and ours over a teacher's ruling", async () => {
  await teacherRules(BUILT_IN.id, 'As the teacher put it');
  expect(await wordingsOf(BUILT_IN.id)).toEqual([BUILT_IN.belief]);
  await school.import('catalogue', csv(`id,belief\n${BUILT_IN.id},As the school puts it`));
  expect(await wordingsOf(BUILT_IN.id)).toEqual(['As the school puts it']);
  await school.remove('catalogue');
  expect(await wordingsOf(BUILT_IN.id)).toEqual([BUILT_IN.belief]);
});

test("a teacher's own belief becomes a record and a labelled answer", async () => {
  await teacherRules('own', 'Guesses');
  expect(await wordingsOf('own')).toEqual(['Guesses']);
  expect(await school.answers()).toMatchObject([{ answer: '77', misconception: 'own' }]);
});

test('answers are counted, with those that match no record apart', async () => {
  await school.import('answers', answersOf(BUILT_IN.id, 'B9', 'B9'));
  expect((await school.summary()).answers).toEqual({
    fileName: 'ours.csv',
    count: 3,
    unmatched: 2,
  });
});

test.each([
  ['answers', answersOf('B9'), 'Import your catalogue first'],
  ['catalogue', csv('a,b\n1,2'), 'No header was found'],
] as const)('%s that cannot be used changes nothing', async (kind, file, message) => {
  await school.import('catalogue', csv('id,belief\nA1,Guesses wildly'));
  await school.import('answers', answersOf('A1'));
  const before = await memory.store.everything();
  await expect(school.import(kind, file)).rejects.toThrow(message);
  expect(await memory.store.everything()).toEqual(before);
});

test('the revision changes with each import, ruling and removal', async () => {
  const seen = new Set([await school.revision()]);
  for (const change of [
    () => school.import('catalogue', csv('id,belief\nA1,Guesses wildly')),
    () => teacherRules('own', 'Guesses'),
    () => school.remove('catalogue'),
  ]) {
    await change();
    seen.add(await school.revision());
  }
  expect(seen.size).toBe(4);
});

test('a damaged record, or no storage at all, leaves the built-in catalogue', async () => {
  await memory.store.write([
    { kind: 'put', collection: 'school', key: 'catalogue', value: { rows: 'damaged' } },
  ]);
  expect(await school.records()).toEqual(catalogue());
  expect(await new SchoolData(NO_STORAGE).records()).toEqual(catalogue());
});
