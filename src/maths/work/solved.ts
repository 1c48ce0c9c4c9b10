import type { Move } from '../moves/move';
import { phrase } from '../notation/build';
import type { Line } from '../notation/tree';
import { describeProblem } from '../task/describe-problem';
import { withDemands } from '../task/describe-task';
import { SETTING_UP } from '../task/problem';
import type { Task } from '../task/task';
import { asCalculation } from './calculation-of';
import { fromStartToAnswer, solveWith, type Solved, type Solver } from './solver';
import { BARE_SOLVER } from './work-calculation';
import { workProblem } from './work-problem';

export type { Solved };

const SETS_UP: Partial<Record<string, Move<never>>> = SETTING_UP;
const TESTS_CLAIMS = ['who-is-right', 'which-holds'];

/** For every task. */
export const SOLVER: Solver = {
  ...BARE_SOLVER,
  workOut(task, work) {
    const { goal } = task;
    if (goal.kind !== 'problem') return BARE_SOLVER.workOut(task, work);
    // Describing a problem is slow, and most runs write nothing down.
    const start = phrase(work.narrates ? describeProblem(goal) : '');
    // Where a method tests or compares several things, what one of them comes to is not the answer.
    const canEndOn = ({ kind }: Line) => kind === 'phrase' && !TESTS_CLAIMS.includes(goal.method);
    return fromStartToAnswer(start, work, () => workProblem(goal, task, work), canEndOn);
  },
  describe(task) {
    const { goal } = task;
    return goal.kind === 'problem'
      ? withDemands([describeProblem(goal)], task)
      : BARE_SOLVER.describe(task);
  },
  calculationOf(task) {
    const { goal } = task;
    if (goal.kind !== 'problem') return BARE_SOLVER.calculationOf(task);
    const stages = SETS_UP[goal.method]?.(goal.input as never).correct();
    return asCalculation(stages?.at(-1)?.maths);
  },
};

/** @throws Unworkable when the task has no answer, or no method. */
export function solveTask(task: Task): Solved {
  return solveWith(SOLVER, task);
}
