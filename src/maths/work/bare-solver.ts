import type { Line } from '../notation/tree';
import { describeBare, startingLine } from '../task/describe-task';
import type { BareTask } from '../task/goal';
import type { Task } from '../task/task';
import { giveUp } from '../unworkable';
import { calculationOfBare } from './calculation-of';
import { fromStartToAnswer, type Solver } from './solver';
import type { Work } from './work';

/** For tasks in bare maths, which it does by this method. */
export function bareSolver(method: (task: BareTask, work: Work) => Line): Solver {
  return {
    workOut(task, work) {
      const { goal } = asBare(task);
      const start = goal.kind === 'change' ? goal.amount : startingLine(goal);
      return fromStartToAnswer(start, work, () => method(asBare(task), work));
    },
    describe: (task) => describeBare(asBare(task)),
    calculationOf: (task) => calculationOfBare(asBare(task).goal),
  };
}

function asBare(task: Task): BareTask {
  return task.goal.kind === 'problem' ? giveUp() : (task as BareTask);
}
