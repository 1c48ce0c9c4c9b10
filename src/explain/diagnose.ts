import type { Attempt, ReadingSettings } from '../domain/attempt';
import type { Diagnosis } from '../domain/diagnosis';
import { InputError } from '../domain/input-error';
import { withinEffort } from '../maths/number/effort';
import { taskFromRecord } from '../maths/task/record/read-record';
import type { TaskRecord } from '../maths/task/record/write-record';
import { MATHS_RULES } from '../misconceptions/maths/catalogue';
import { understand, understandTask } from '../reading/understand';
import { diagnoseByRule } from '../replay/diagnose-by-rule';
import { inUsersNotation } from './users-notation';

/**
 * Marks an answer, and finds each misconception that gives exactly that answer.
 * @throws InputError when the question is empty, or when any input is past a limit.
 */
export function diagnose(attempt: Attempt, settings: ReadingSettings = {}): Diagnosis {
  checkAttempt(attempt);
  const diagnosis = withinEffort(() => {
    return diagnoseByRule(attempt, understand(attempt, settings), MATHS_RULES, settings);
  });
  return inUsersNotation(diagnosis, settings);
}

/** As `diagnose`, for a question that carries its task, so that its English is not read. */
export function diagnoseTask(
  task: TaskRecord,
  attempt: Attempt,
  settings: ReadingSettings = {},
): Diagnosis {
  checkAttempt(attempt);
  const diagnosis = withinEffort(() => {
    const understood = understandTask(taskFromRecord(task), attempt, settings);
    return diagnoseByRule(attempt, understood, MATHS_RULES, settings);
  });
  return inUsersNotation(diagnosis, settings);
}

/** Callers in plain JavaScript have no compiler to tell them. */
export function checkAttempt(attempt: Attempt): void {
  for (const field of ['question', 'answer'] as const) {
    if (typeof attempt?.[field] !== 'string') throw new InputError(`The ${field} must be text.`);
  }
  if (typeof (attempt.correct ?? '') !== 'string') throw new InputError('The key must be text.');
  if (typeof (attempt.method ?? '') !== 'string') throw new InputError('The method must be text.');
}
