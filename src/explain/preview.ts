import type { ReadingSettings } from '../domain/attempt';
import type { Preview } from '../domain/diagnosis';
import { withDecimalMark } from '../maths/print/decimal-mark';
import { print } from '../maths/print/print';
import { printAnswer } from '../maths/print/print-answer';
import { describeTask, simpleInstruction, startingLine } from '../maths/question/describe-task';
import { readQuestion } from '../maths/question/read-question';
import { readAnswer } from '../maths/read/read-answer';
import { unlessStuck } from '../maths/unworkable';
import { answerContext } from '../replay/answer-context';
import { solveQuestion } from '../replay/solved';

export function previewQuestion(question: string, settings: ReadingSettings = {}): Preview {
  if (!question.trim()) return { kind: 'blank' };
  const result = readQuestion(question, settings);
  if (result.kind === 'unreadable') return { kind: 'unreadable', reason: result.reason };

  const instruction = simpleInstruction(result.readings[0]);
  const readings = result.readings
    .map((task) => (instruction ? print(startingLine(task.goal)) : describeTask(task)))
    .map((text) => withDecimalMark(text, settings));
  return { kind: 'read', readings, ...(instruction && { instruction }) };
}

export function previewAnswer(
  answer: string,
  question: string,
  settings: ReadingSettings = {},
): Preview {
  if (!answer.trim()) return { kind: 'blank' };
  // A fault in the question is reported under the question's own box.
  const solved = unlessStuck(() => solveQuestion(question, settings));
  const result = readAnswer(answer, solved ? answerContext(solved, undefined, settings) : settings);
  if (result.kind === 'unreadable') return result;
  return {
    kind: 'read',
    readings: result.readings.map((one) => withDecimalMark(printAnswer(one), settings)),
  };
}
