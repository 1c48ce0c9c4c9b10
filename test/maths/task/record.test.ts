import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { InputError } from '../../../src/domain/input-error';
import { print } from '../../../src/maths/print/print';
import { ANSWERING, SETTING_UP } from '../../../src/maths/task/problem';
import { INPUT_SCHEMAS } from '../../../src/maths/task/record/problem-schema';
import { taskFromRecord } from '../../../src/maths/task/record/read-record';
import { taskToRecord } from '../../../src/maths/task/record/write-record';
import { solveTask } from '../../../src/maths/work/solved';
import { understand } from '../../../src/reading/understand';
import { WORDED } from '../../reading/worded-questions';

const modules = import.meta.glob('../../../src/maths/moves/*.ts', { eager: true });
const moveIds = Object.values(modules)
  .flatMap((module) => Object.values(module as object))
  .flatMap((value) => (typeof value === 'function' && value.id) || []);

test('every move and method keeps its id, and no two moves share one', () => {
  expect(new Set(moveIds).size).toBe(moveIds.length);
  const ids = new Set([...moveIds, ...Object.keys(INPUT_SCHEMAS)]);
  const released = readFileSync('test/fixtures/move-ids.txt', 'utf8').trim().split('\n');
  expect(released.filter((id) => !ids.has(id))).toEqual([]);
});

test('a method of one move has that move’s id', () => {
  for (const [name, move] of Object.entries({ ...SETTING_UP, ...ANSWERING }))
    expect(move.id).toBe(name);
});

test.each(WORDED)('the task of "%s" comes back whole from JSON', (question) => {
  const [solved] = understand({ question }).readings;
  const record = JSON.parse(JSON.stringify(taskToRecord(solved.task)));
  const restored = taskFromRecord(record);
  expect(taskToRecord(restored)).toEqual(record);
  expect(solveTask(restored).steps).toEqual(solved.steps);
});

const AREA = {
  kind: 'problem',
  method: 'find-area',
  input: { shape: 'triangle', base: '6', height: '2.5' },
};

test('any source can write a task', () => {
  expect(print(solveTask(taskFromRecord({ version: 1, goal: AREA, unit: 'cm²' })).answer)).toBe(
    '7.5',
  );
});

test.each([
  [null, 'no version'],
  [{ version: 2, goal: AREA }, 'later version'],
  [{ version: 1 }, 'goal'],
  [{ version: 1, goal: { ...AREA, method: 'guess' } }, 'goal.method is not a method'],
  [
    { version: 1, goal: { ...AREA, input: { ...AREA.input, base: '6 +' } } },
    'goal.input.base must be an expression',
  ],
  [
    { version: 1, goal: { kind: 'calculate', expr: 7 } },
    'goal.expr must be an expression, as text',
  ],
  [{ version: 1, goal: AREA, unit: 'furlongs of cheese' }, 'unit must be a unit'],
])('%j is refused', (record, cause) => {
  expect(() => taskFromRecord(record)).toThrow(InputError);
  expect(() => taskFromRecord(record)).toThrow(cause);
});
