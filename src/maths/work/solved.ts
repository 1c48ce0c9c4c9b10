import type { Step } from '../../domain/finding';
import type { Chance } from '../moves/move';
import type { Line } from '../notation/tree';
import type { Task } from '../task/task';
import { Work } from './work';
import { workOut } from './work-out';

/** A task, rightly worked out. */
export interface Solved {
  task: Task;
  answer: Line;
  steps: Step[];
  chances: Chance[];
}

/** @throws Unworkable when the task has no answer, or no method. */
export function solveTask(task: Task): Solved {
  const work = new Work(true);
  const answer = workOut(task, work);
  return { task, answer, steps: work.steps, chances: work.chances };
}
