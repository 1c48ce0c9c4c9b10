import type { Question } from '../domain/attempt';
import type { Understood } from '../maths/answers/understood';
import type { Task } from '../maths/task/task';
import { Unworkable } from '../maths/unworkable';
import { BARE_SOLVER } from '../maths/work/work-calculation';
import { readCalculation } from './calculations/read-calculation';
import { settle, solveEach } from './settle';
import type { Source } from './source';

/** The tasks of a question that is just maths and an instruction, in each way of taking it. */
export function readBare(sources: readonly Source[]): { tasks: Task[]; reason?: string } {
  const tasks: Task[] = [];
  let reason: string | undefined;
  for (const { plain, context } of sources) {
    try {
      const read = readCalculation(plain, context);
      if (read.kind === 'read') tasks.push(...read.readings);
      else reason ??= read.reason;
    } catch (error) {
      // Reading looks at the values of numbers, so it can already meet a division by zero.
      if (!(error instanceof Unworkable)) throw error;
      reason ??= error.reason;
    }
  }
  return { tasks, reason };
}

/** As `understand`, with none of the readers of words. */
export function understandBare(
  sources: [Source, ...Source[]],
  question: Question,
): { understood?: Understood; reason?: string } {
  const read = readBare(sources);
  const { readings, reason = read.reason } = solveEach(BARE_SOLVER, read.tasks);
  return readings.length > 0
    ? { understood: settle(readings, question, sources[0].context) }
    : { reason };
}
