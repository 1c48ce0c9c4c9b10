// "I read this as…", for a question that has been understood.
import type { ReadingSettings } from '../domain/attempt';
import type { Preview } from '../domain/diagnosis';
import { expectedOf } from '../maths/answers/for-task';
import { readAnswer } from '../maths/answers/mark';
import type { Answer } from '../maths/answers/kind';
import type { Understood } from '../maths/answers/understood';
import { withDecimalMark } from '../maths/print/decimal-mark';
import { print } from '../maths/print/print';
import { printAnswer } from '../maths/print/print-answer';
import type { Read } from '../maths/read/read-maths';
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

/** As the kind of answer that the question wants. Undefined if the question was not read. */
export function readAsAsked(answer: string, { readings: [solved], setting }: Understood) {
  return solved && readAnswer(answer, expectedOf(solved, setting));
}

export function previewOfAnswer(result: Read<Answer>, settings: ReadingSettings): Preview {
  if (result.kind === 'unreadable') return result;
  return {
    kind: 'read',
    readings: result.readings.map((one) => withDecimalMark(printAnswer(one), settings)),
  };
}
