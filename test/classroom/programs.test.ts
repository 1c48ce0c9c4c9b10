import { beforeEach, expect, test } from 'vitest';
import { Analyses, type MarkingHost } from '../../src/classroom/analyses';
import { ClassImport } from '../../src/classroom/class-import';
import { ClassViews } from '../../src/classroom/class-views';
import { OpenClasses } from '../../src/classroom/open-classes';
import { mine } from '../../src/explain/mine';
import { PythonStartError, type PythonRunner } from '../../src/ports/python-runner';
import { CLOCK, inMemory } from '../fixtures/device';
import { FIRST_WEEK, SECOND_WEEK } from '../fixtures/scripts';
import { testParser } from '../python/test-parser';
import { testRunner } from '../python/test-runner';

const SIGN = '`>` becomes `<` in a test';
const BELIEF = 'The sign points at the larger number.';

const [parser, python] = [await testParser(), testRunner()];
const onNewDevice = async () => new OpenClasses((await inMemory()).keeping, () => '2026-03-02');

let classes: OpenClasses;
let views: ClassViews;

beforeEach(async () => {
  classes = await onNewDevice();
  views = new ClassViews(classes, new Analyses(CLOCK));
});

async function imported({ path, bytes }: typeof FIRST_WEEK) {
  const draft = new ClassImport(classes);
  const questions = await draft.readFiles([{ path, file: new Blob([bytes]) }]);
  return draft.save({ attempts: 'first' }, { className: '8B', title: path, questions });
}

async function viewOf(id: string, runner: PythonRunner = python) {
  const host: MarkingHost = {
    mine: (programs) => mine(programs, { parser, runner, mayOnlyRead: true }),
    onProgress() {},
  };
  const view = await views.view({ id, hideNames: false, settings: {} }, host);
  const report = view.report!;
  const held = report.beliefs.map(({ id, weak, pattern }) => [
    report.about.get(id)?.belief,
    [...pattern, ...weak].map((pupil) => view.names.get(pupil)),
  ]);
  return { ...view, report, held };
}

test('a repair that recurs is a pattern until it is named, and is then found in one pupil', async () => {
  const [first, second] = [await imported(FIRST_WEEK), await imported(SECOND_WEEK)];
  expect((await viewOf(second)).report.priorities).toEqual([]);
  const { repairs } = (await viewOf(first)).report;
  expect(repairs).toMatchObject([{ pattern: SIGN, pupils: [2, 3], programs: 2 }]);

  await classes.department.nameRepair(SIGN, BELIEF);
  const after = await viewOf(first);
  expect(after.report.repairs).toEqual([]);
  expect(after.held).toContainEqual([BELIEF, ['Cy', 'Dee']]);
  expect((await viewOf(second)).held).toEqual([[BELIEF, ['Eve']]]);
});

test('the repairs of one belief add up, also between devices', async () => {
  const other = await onNewDevice();
  await other.department.nameRepair('A `not` is dropped', BELIEF);
  await classes.department.nameRepair(SIGN, BELIEF);
  await classes.department.nameRepair(SIGN, ` ${BELIEF.toUpperCase()}`);
  await classes.department.importFile(new Blob([await other.department.exportFile()]));
  expect((await classes.department.contents()).beliefs).toMatchObject([
    { subject: 'python', belief: BELIEF, repairs: [SIGN, 'A `not` is dropped'] },
  ]);
  await expect(classes.department.nameRepair(SIGN, ' ')).rejects.toThrow('Say what');
});

test('a test that everyone fails is doubted, and can be put right after saving', async () => {
  const id = await imported(SECOND_WEEK);
  const sitting = (await classes.open(id)).current.sittings[0].id;
  const viewWith = async (output: string) => {
    const task = { cases: [{ input: '-1', output }] };
    await classes.edit(id, [{ kind: 'tests', sitting, exercise: 0, task }]);
    return viewOf(id);
  };
  expect((await viewWith('snow')).warnings).toEqual([expect.stringContaining('Nobody passes')]);
  expect(await viewWith('ice')).toMatchObject({
    warnings: [],
    report: { questions: [{ right: 2, marked: 3 }] },
  });
});

test('a class says when Python did not start, and is marked once it does', async () => {
  const id = await imported(SECOND_WEEK);
  const missing = { run: () => Promise.reject(new PythonStartError('No Python.')) };
  expect(await viewOf(id, missing)).toMatchObject({
    notRun: 'No Python.',
    report: { questions: [{ marked: 0 }] },
  });
  expect(await viewOf(id)).toMatchObject({
    notRun: undefined,
    report: { questions: [{ marked: 3 }] },
  });
});
