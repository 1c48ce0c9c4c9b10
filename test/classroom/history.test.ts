import { beforeEach, expect, test } from 'vitest';
import { Analyses } from '../../src/classroom/analyses';
import { ClassImport } from '../../src/classroom/class-import';
import { ClassHistory } from '../../src/classroom/history/class-history';
import { OpenClasses } from '../../src/classroom/open-classes';
import { CLOCK, inMemory } from '../fixtures/device';
import { MARKING } from './classes';

const ADDS = 'adds-tops-and-bottoms';
const HOST = { mine: MARKING.mine, onProgress() {} };

let today: string;
let classes: OpenClasses;
let history: ClassHistory;

beforeEach(async () => {
  today = '2026-03-02';
  classes = new OpenClasses((await inMemory()).keeping, () => today);
  history = new ClassHistory(classes, new Analyses(CLOCK));
});

async function classWith(className: string, ...tables: string[]): Promise<string> {
  let classId: string | undefined;
  for (const [week, table] of tables.entries()) {
    const draft = new ClassImport(classes);
    const questions = await draft.readFiles([{ path: 'marks.csv', file: new Blob([table]) }]);
    const heading = { className, title: `Week ${week + 1}`, questions };
    classId = await draft.save({ attempts: 'first', classId }, heading);
  }
  return classId!;
}

const historyOf = (id: string, pupil?: number) => history.of({ id, settings: {} }, HOST, pupil);

test('a belief that has gone is told from one that was not tested', async () => {
  const id = await classWith(
    '8B',
    'Name,1/2 + 1/3\nAnn Lee,2/5\nBob,2/5\nCy,2/5\nDi,5/6',
    'Name,2/3 + 1/4\nDi,3/7\n"LEE, Ann",11/12\nBob,3/7',
  );
  expect((await historyOf(id)).change).toEqual([
    { id: ADDS, since: 0, shifted: [0], still: [1], notTested: [2], fresh: [3], back: [] },
  ]);
});

test('a belief is compared with the last quiz that tested it', async () => {
  const id = await classWith(
    '8B',
    'Name,1/2 + 1/3\nAnn,2/5',
    'Name,Expand 2(x + 3)\nAnn,2x + 6',
    'Name,2/3 + 1/4\nAnn,3/7',
  );
  expect((await historyOf(id)).change).toMatchObject([{ since: 0, still: [0], fresh: [] }]);
});

test('a belief that had gone and returns is not new, and the timeline shows each test', async () => {
  const id = await classWith(
    '8B',
    'Name,1/2 + 1/3\nAnn,2/5',
    'Name,1/4 + 1/3\nAnn,7/12',
    'Name,2/3 + 1/4\nAnn,3/7',
  );
  const { change, timeline } = await historyOf(id, 0);
  expect(change).toMatchObject([{ back: [0], fresh: [] }]);
  expect(timeline.map(({ tested }) => tested[0].showed)).toEqual([true, false, true]);
});

test('a recheck falls due a week after the quiz, by its edited date', async () => {
  const id = await classWith('8B', 'Name,1/2 + 1/3\nAnn,2/5\nBob,5/6');
  expect((await historyOf(id)).rechecks).toEqual([
    { id: ADDS, pupils: [0], due: '2026-03-09', isDue: false },
  ]);
  const [{ id: sitting, title }] = (await classes.open(id)).current.sittings;
  const details = { title, date: '2026-02-01' };
  await classes.edit(id, [{ kind: 'describe-sitting', sitting, details }]);
  expect((await historyOf(id)).rechecks).toMatchObject([{ due: '2026-02-08', isDue: true }]);
});

test('classes stand side by side, and an edit makes a standing stale', async () => {
  const first = await classWith('8A', 'Name,1/2 + 1/3\nAnn,2/5\nBob,5/6');
  const second = await classWith('8B', 'Name,1/2 + 1/3\nCy,5/6');
  await historyOf(first);
  await historyOf(second);
  const byName = async () =>
    Object.fromEntries((await history.sideBySide({})).map((one) => [one.name, one]));

  const before = await byName();
  expect(before['8A'].standing.beliefs).toMatchObject([{ id: ADDS, showing: 1, tested: 2 }]);
  expect(before['8B'].standing.neverShown).toContain(ADDS);

  await classes.edit(first, [{ kind: 'delete-pupil', pupil: 0 }]);
  expect(await byName()).toMatchObject({ '8A': { isCurrent: false }, '8B': { isCurrent: true } });
});

test('a pupil who went wrong in another way counts as tested, and one who was away does not', async () => {
  const id = await classWith('8A', 'Name,1/2 + 1/3\nAnn,2/5\nBob,91\nCy,abs');
  await historyOf(id);
  const [{ standing }] = await history.sideBySide({});
  expect(standing!.beliefs).toMatchObject([{ id: ADDS, showing: 1, tested: 2 }]);
});
