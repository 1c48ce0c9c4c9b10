// "I read this as…", for a question that has been understood.
import type { ReadingSettings } from '../domain/attempt';
import type { Preview } from '../domain/diagnosis';
import { expectedOf } from '../maths/answers/for-task';
import { readAnswer } from '../maths/answers/mark';
import { readAlone } from '../maths/answers/same-answer';
import type { Understood } from '../maths/answers/understood';
import { withDecimalMark } from '../maths/print/decimal-mark';
import { print } from '../maths/print/print';
import { printAnswer } from '../maths/print/print-answer';
import { simpleInstruction, startingLine } from '../maths/task/describe-task';
import { isWorded } from '../maths/task/task';
import { describeSolved } from '../maths/work/solver';

export function previewOfQuestion(
  { readings, reason }: Understood,
  settings: ReadingSettings,
): Preview {
  const first = readings[0]?.task;
  if (!first) return { kind: 'unreadable', reason };

  const instruction = simpleInstruction(first);
  const shown = readings
    .map((one) => (instruction ? print(startingLine(one.task.goal)) : describeSolved(one)))
    .map((text) => withDecimalMark(text, settings));
  return {
    kind: 'read',
    readings: shown,
    ...(instruction && { instruction }),
    ...(isWorded(first) && { inWords: true }),
  };
}

export function previewOfAnswer(
  answer: string,
  question: Understood | null,
  settings: ReadingSettings,
): Preview {
  if (!answer.trim()) return { kind: 'blank' };
  const solved = question?.readings[0];
  const result = solved
    ? readAnswer(answer, expectedOf(solved, question.setting))
    : readAlone(answer, settings);
  if (result.kind === 'unreadable') return result;
  return {
    kind: 'read',
    readings: result.readings.map((one) => withDecimalMark(printAnswer(one), settings)),
  };
}
