// The engine writes decimal points. These give a comma to those who have asked for one.
import type { ReadingSettings } from '../domain/attempt';
import type { Diagnosis } from '../domain/diagnosis';
import type { Step } from '../domain/finding';
import { withDecimalMark } from '../maths/print/decimal-mark';

export function stepsInUsersNotation(steps: Step[], settings: ReadingSettings): Step[] {
  return steps.map((step) => ({ ...step, maths: withDecimalMark(step.maths, settings) }));
}

export function inUsersNotation(diagnosis: Diagnosis, settings: ReadingSettings): Diagnosis {
  if (settings.decimal !== 'comma') return diagnosis;
  const local = (text: string) => withDecimalMark(text, settings);
  const { readAs, expected, reading, working, findings, message, senseCheck, questionReadAs } =
    diagnosis;
  return {
    ...diagnosis,
    readAs: readAs.map(local),
    expected: expected && local(expected),
    reading: reading && {
      ...reading,
      ...(reading.summary && { summary: local(reading.summary) }),
      ...(reading.candidates && { candidates: reading.candidates.map(local) }),
      ...(reading.calculation && { calculation: local(reading.calculation) }),
    },
    working: stepsInUsersNotation(working, settings),
    findings: findings.map((one) => ({ ...one, steps: stepsInUsersNotation(one.steps, settings) })),
    ...(message && { message: local(message) }),
    ...(senseCheck && { senseCheck: local(senseCheck) }),
    ...(questionReadAs && { questionReadAs: questionReadAs.map(local) }),
  };
}
