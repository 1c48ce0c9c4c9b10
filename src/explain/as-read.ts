// "I read this as…", for a question that has been understood.
import type { ReadingSettings } from '../domain/attempt';
import type { Preview } from '../domain/diagnosis';
import { answerContext } from '../maths/answers/answer-context';
import type { Understood } from '../maths/answers/understood';
import { withDecimalMark } from '../maths/print/decimal-mark';
import { print } from '../maths/print/print';
import { printAnswer } from '../maths/print/print-answer';
import { readAnswer } from '../maths/read/read-answer';
import { describeTask, simpleInstruction, startingLine } from '../maths/task/describe-task';
import { isWorded } from '../maths/task/task';

export function previewOfQuestion(
  { readings, reason }: Understood,
  settings: ReadingSettings,
): Preview {
  const tasks = readings.map(({ task }) => task);
  const [first] = tasks;
  if (!first) return { kind: 'unreadable', reason };

  const instruction = simpleInstruction(first);
  const shown = tasks
    .map((task) => (instruction ? print(startingLine(task.goal)) : describeTask(task)))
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
  const result = readAnswer(
    answer,
    question ? answerContext(question, undefined, settings) : settings,
  );
  if (result.kind === 'unreadable') return result;
  return {
    kind: 'read',
    readings: result.readings.map((one) => withDecimalMark(printAnswer(one), settings)),
  };
}
