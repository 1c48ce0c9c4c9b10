import type { Line } from '../notation/tree';
import { startingLine } from '../task/describe-task';
import type { BareTask } from '../task/goal';
import type { Task } from '../task/task';
import { Work } from './work';
import { workBare } from './work-calculation';
import { workProblem } from './work-problem';

/** Does the task by its method, and gives the answer. Throws `Unworkable` if there is none. */
export function workOut(task: Task, work: Work): Line {
  const { goal } = task;
  work.show(goal.kind === 'change' ? goal.amount : startingLine(goal), 'Start with the question.');
  const answer =
    goal.kind === 'problem' ? workProblem(goal, task, work) : workBare(task as BareTask, work);
  work.finish(answer, 'This is the answer.');
  return answer;
}
