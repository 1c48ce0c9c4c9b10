import { beforeEach, expect, test } from 'vitest';
import { Analyses } from '../../src/classroom/analyses';
import { ClassImport } from '../../src/classroom/class-import';
import { ClassViews } from '../../src/classroom/class-views';
import { OpenClasses } from '../../src/classroom/open-classes';
import { CLOCK, inMemory, NO_STORAGE } from '../fixtures/device';
import { MARKING } from './classes';

const today = () => '2026-03-02';

let memory: Awaited<ReturnType<typeof inMemory>>;
let classes: OpenClasses;
let id: string;

async function imported(into: OpenClasses, title: string, classId?: string): Promise<string> {
  const draft = new ClassImport(into);
  const file = new Blob(['Name,1/2 + 1/3\nAnn,5/6\nBob,2/5']);
  const questions = await draft.readFiles([{ path: 'marks.csv', file }]);
  return draft.save({ attempts: 'first', classId }, { className: '8B', title, questions });
}

beforeEach(async () => {
  memory = await inMemory();
  classes = new OpenClasses(memory.keeping, today);
  id = await imported(classes, 'Monday');
});

test.each([
  ['a class', () => classes.delete(id), false],
  ['a pupil', () => classes.edit(id, [{ kind: 'delete-pupil', pupil: 0 }]), false],
  ['nothing', () => classes.edit(id, []), true],
  ['a demo class', async () => classes.delete(await classes.openDemo('maths')), true],
])('after deleting %s, retrieval keeps or forgets what it learned', async (_, change, isKept) => {
  await memory.store.write([{ kind: 'put', collection: 'embeddings', key: '2/5', value: 1 }]);
  await change();
  expect((await memory.collections()).includes('embeddings')).toBe(isKept);
});

test('a demo class is made once, and keeps its changes', async () => {
  const demo = await classes.openDemo('maths');
  const [{ id: sitting }, ...rest] = (await classes.open(demo)).current.sittings;
  await classes.edit(demo, [{ kind: 'delete-sitting', sitting }]);
  const again = await classes.open(await classes.openDemo('maths'));
  expect(again.current.sittings).toHaveLength(rest.length);
});

test('classes that could not be saved are all still listed, with the reason', async () => {
  const unsaved = new OpenClasses({ ...memory.keeping, withStore: NO_STORAGE.withStore }, today);
  await imported(unsaved, 'Monday');
  await imported(unsaved, 'Tuesday');
  expect(await unsaved.list()).toMatchObject({
    classes: [{ pupils: 2 }, { pupils: 2 }],
    problem: 'No storage.',
  });
});

test('a view shows the latest sitting, and marks it only once', async () => {
  await imported(classes, 'Friday', id);
  const views = new ClassViews(classes, new Analyses(CLOCK));
  let markings = 0;
  const host = { mine: MARKING.mine, onProgress: ({ done }) => void (done === 0 && markings++) };
  const request = { id, hideNames: false, settings: {} };
  expect(await views.view(request, host)).toMatchObject({
    sittings: [{ title: 'Monday' }, { title: 'Friday', date: '2026-03-02', answers: 2 }],
  });
  await views.view(request, host);
  expect(markings).toBe(1);
  await views.view({ ...request, settings: { decimal: 'comma' } }, host);
  expect(markings).toBe(2);
});

test('an import that was dropped cannot be saved', async () => {
  const draft = new ClassImport(classes);
  await draft.readFiles([{ path: 'marks.csv', file: new Blob(['Name,1 + 1\nAnn,2']) }]);
  draft.drop();
  await expect(draft.preview({ attempts: 'first' })).rejects.toThrow('Choose it again');
});
