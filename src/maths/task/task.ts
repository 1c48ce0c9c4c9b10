import type { BareGoal, Demands } from './goal';
import type { Inputs, MethodName, Problem } from './problem';

export type Goal = BareGoal | Problem;

/** What a question asks, as data. Any source may write one, and `record.ts` stores it. */
export interface Task extends Demands {
  goal: Goal;
}

export function problem<Name extends MethodName>(
  method: Name,
  input: Inputs[Name],
  demands: Demands = {},
): Task {
  return { ...demands, goal: { kind: 'problem', method, input } as Problem };
}

/** Whether it comes from a question in words. */
export function isWorded(task: Task | undefined): boolean {
  return task?.goal.kind === 'problem' || task?.inWords === true;
}
