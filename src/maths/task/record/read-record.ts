import * as v from 'valibot';
import { InputError } from '../../../domain/input-error';
import type { Task } from '../task';
import { bareGoal, demands } from './bare-schema';
import { INPUT_SCHEMAS } from './problem-schema';
import { TASK_VERSION } from './write-record';

const problems = Object.entries(INPUT_SCHEMAS).map(([method, input]) =>
  v.object({ kind: v.literal('problem'), method: v.literal(method), input }),
);
const problemTask = v.object({
  goal: v.variant('method', problems, 'is not a method that Whywrong has.'),
  ...demands,
});
const bareTask = v.object({ goal: bareGoal, ...demands });

/**
 * Checks a task from any source: a file, a store, a person or a model.
 * @throws InputError naming the first field that is wrong.
 */
export function taskFromRecord(record: unknown): Task {
  const { version, goal } = (record ?? {}) as { version?: unknown; goal?: { kind?: unknown } };
  if (typeof version !== 'number') throw new InputError('This is not a task: it has no version.');
  if (version > TASK_VERSION) {
    throw new InputError(
      'This task was written by a later version of Whywrong. Update to open it.',
    );
  }

  const result = v.safeParse(goal?.kind === 'problem' ? problemTask : bareTask, record);
  // Each method's name is tied to its input in INPUT_SCHEMAS.
  if (result.success) return result.output as Task;
  const [issue] = result.issues;
  const fault = /^(?:must|is) /.test(issue.message) ? issue.message : 'is missing or not valid.';
  throw new InputError(`The task’s ${v.getDotPath(issue) ?? 'record'} ${fault}`);
}
