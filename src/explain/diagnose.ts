import type { Attempt, ReadingSettings } from '../domain/attempt';
import type { Diagnosis } from '../domain/diagnosis';
import type { Step } from '../domain/finding';
import { InputError } from '../domain/input-error';
import { withDecimalMark } from '../maths/print/decimal-mark';
import { diagnoseByRule } from '../replay/diagnose-by-rule';

/**
 * Marks an answer, and finds each misconception that gives exactly that answer.
 * @throws InputError when the question is empty, or when any input is past a limit.
 */
export function diagnose(attempt: Attempt, settings: ReadingSettings = {}): Diagnosis {
  checkAttempt(attempt);
  const diagnosis = diagnoseByRule(attempt, settings);
  return settings.decimal === 'comma' ? inUsersNotation(diagnosis, settings) : diagnosis;
}

/** Callers in plain JavaScript have no compiler to tell them. */
export function checkAttempt(attempt: Attempt): void {
  for (const field of ['question', 'answer'] as const) {
    if (typeof attempt?.[field] !== 'string') throw new InputError(`The ${field} must be text.`);
  }
  if (typeof (attempt.correct ?? '') !== 'string') throw new InputError('The key must be text.');
}

export function stepsInUsersNotation(steps: Step[], settings: ReadingSettings): Step[] {
  return steps.map((step) => ({ ...step, maths: withDecimalMark(step.maths, settings) }));
}

function inUsersNotation(diagnosis: Diagnosis, settings: ReadingSettings): Diagnosis {
  const local = (text: string) => withDecimalMark(text, settings);
  const { readAs, expected, working, findings, message, senseCheck, questionReadAs } = diagnosis;
  return {
    ...diagnosis,
    readAs: readAs.map(local),
    expected: expected && local(expected),
    working: stepsInUsersNotation(working, settings),
    findings: findings.map((one) => ({ ...one, steps: stepsInUsersNotation(one.steps, settings) })),
    ...(message && { message: local(message) }),
    ...(senseCheck && { senseCheck: local(senseCheck) }),
    ...(questionReadAs && { questionReadAs: questionReadAs.map(local) }),
  };
}
