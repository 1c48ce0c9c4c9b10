import type { Line } from '../../notation/tree';
import { Rational } from '../../number/rational';
import { print } from '../../print/print';
import { written } from '../../print/written';
import type { Unit } from '../../read/units';
import type { Quantity } from '../../value/quantity';
import type { Task } from '../task';

export const TASK_VERSION = 1;

type Json = string | number | boolean | Json[] | { [key: string]: Json };

/** A task as plain JSON, with its maths in typed notation. docs/formats.md describes it. */
export interface TaskRecord {
  version: number;
  goal: { [key: string]: Json };
}

export function taskToRecord(task: Task): TaskRecord {
  return { version: TASK_VERSION, ...(toJson(task) as Pick<TaskRecord, 'goal'>) };
}

const LINE_KINDS = new Set<Line['kind']>([
  'number',
  'fraction',
  'operation',
  'power',
  'letter',
  'mixed',
  'root',
  'call',
  'negative',
  'percent',
  'brackets',
  'relation',
  'ratio',
  'list',
]);

function isLine(value: object): value is Line {
  // A machine's square root is a `root` too, with nothing inside it.
  return (
    'kind' in value && LINE_KINDS.has(value.kind as Line['kind']) && Object.keys(value).length > 1
  );
}

function toJson(value: unknown): Json {
  if (typeof value === 'bigint') return String(value);
  if (typeof value !== 'object' || value === null) return value as Json;
  if (Array.isArray(value)) return value.map(toJson);
  if (value instanceof Rational) return written(value);
  if (isLine(value)) return print(value);
  if ('places' in value && 'expr' in value) return print((value as Quantity).expr);
  if ('symbol' in value) return (value as Unit).symbol;
  // A line's coefficients follow from its equation.
  if ('equation' in value) return { equation: toJson(value.equation) };

  const entries = value instanceof Map ? [...value] : Object.entries(value);
  const given = entries.filter(([, part]) => part !== undefined);
  return Object.fromEntries(given.map(([name, part]) => [name, toJson(part)]));
}
