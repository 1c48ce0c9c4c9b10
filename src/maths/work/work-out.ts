import type { Line } from '../notation/tree';
import { startingLine } from '../task/describe-task';
import type { BareTask } from '../task/goal';
import type { Goal, Task } from '../task/task';
import { giveUp } from '../unworkable';
import { Ended, Work } from './work';
import { workBare } from './work-calculation';
import { workProblem } from './work-problem';

/** Does the task by its method, and gives the answer. Throws `Unworkable` if there is none. */
export function workOut(task: Task, work: Work): Line {
  const { goal } = task;
  work.show(goal.kind === 'change' ? goal.amount : startingLine(goal), 'Start with the question.');
  const answer = answerTo(task, work);
  work.finish(answer, 'This is the answer.');
  return answer;
}

function answerTo(task: Task, work: Work): Line {
  const { goal } = task;
  try {
    return goal.kind === 'problem'
      ? workProblem(goal, task, work)
      : workBare(task as BareTask, work);
  } catch (thrown) {
    if (!(thrown instanceof Ended)) throw thrown;
    return canEndOn(thrown.answer, goal) ? thrown.answer : giveUp();
  }
}

/** Where a method tests or compares several things, what one of them comes to is not the answer. */
function canEndOn(answer: Line, goal: Goal): boolean {
  if (goal.kind !== 'problem') return true;
  return answer.kind === 'phrase' && !['who-is-right', 'which-holds'].includes(goal.method);
}
