import type { Step } from '../../domain/finding';
import type { Chance } from '../moves/move';
import type { Line, Relation } from '../notation/tree';

import type { Task } from '../task/task';
import { asCalculated } from '../print/as-calculated';
import { giveUp } from '../unworkable';

import { Ended, Work } from './work';

/**
 * What the engine does with a task. Check's first load has a solver that only calculates.
 */
export interface Solver {
  /** Does the task by its method, and gives the answer. Throws `Unworkable` if there is none. */
  workOut(task: Task, work: Work): Line;
  /** The task as a question with one reading. */
  describe(task: Task): string;
  /** The task as one calculation in the question's own numbers, where it is one. */
  calculationOf(task: Task): string | undefined;
  /** Finishes an answer such as `2x = 6`. Absent from a solver that takes no equations. */
  solverFor?(unknown: string): (statement: Relation) => Line | null;
}

/** A task, rightly worked out. */
export interface Solved {
  task: Task;
  answer: Line;
  steps: Step[];
  chances: Chance[];
  solver: Solver;
}

/** @param canEndOn Whether a belief that stops part way, with this result, has answered. */
export function fromStartToAnswer(
  start: Line,
  work: Work,
  method: () => Line,
  canEndOn: (result: Line) => boolean = () => true,
): Line {
  work.show(start, 'Start with the question.');
  let answer: Line;
  try {
    answer = method();
  } catch (thrown) {
    if (!(thrown instanceof Ended)) throw thrown;
    answer = canEndOn(thrown.answer) ? thrown.answer : giveUp();
  }
  work.finish(asCalculated(answer), 'This is the answer.');
  return answer;
}

/** @throws Unworkable when the task has no answer, or no method. */
export function solveWith(solver: Solver, task: Task): Solved {
  const work = new Work(true);
  const answer = solver.workOut(task, work);
  return { task, answer, steps: work.steps, chances: work.chances, solver };
}

export function describeSolved({ task, solver }: Solved): string {
  return solver.describe(task);
}
