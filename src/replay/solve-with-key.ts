import type { Question, ReadingSettings } from '../domain/attempt';
import { InputError } from '../domain/input-error';
import { readAnswer } from '../maths/read/read-answer';
import { unlessStuck } from '../maths/unworkable';
import { answerContext } from './answer-context';
import { markAgainst, settledByKey } from './judge';
import { readKey, type Key } from './key';
import { solveQuestion, type Solved, type SolvedQuestion } from './solved';

export interface KeyedQuestion extends SolvedQuestion {
  key: Key | null;
}

/** Works the question out, and keeps the readings that its key, if it has one, allows. */
export function solveWithKey(question: Question, settings: ReadingSettings): KeyedQuestion {
  if (!question.question.trim()) throw new InputError('The question is empty.');
  const solved = solveQuestion(question.question, settings, question.options);
  const key = readKey(question, settings, solved.readings[0]);
  let { readings } = solved;
  if (key) readings = settledByKey(readings, key);
  else if (question.options)
    readings = readings.flatMap((one) => settledByOptions(one, solved, question, settings));
  return { readings, key, reason: solved.reason, groupsThousands: solved.groupsThousands };
}

/** If no option has the engine's answer, the question was misread, or wants "none of these". */
function settledByOptions(
  solved: Solved,
  whole: SolvedQuestion,
  { options = [] }: Question,
  settings: ReadingSettings,
): Solved[] {
  if (options.length < 2) return [solved];
  const context = answerContext({ ...whole, readings: [solved] }, undefined, settings);
  const verdicts = options.flatMap((option) => {
    const read = unlessStuck(() => readAnswer(option, context));
    return read?.kind === 'read'
      ? read.readings.map((one) => markAgainst(one, solved).verdict)
      : [];
  });
  if (verdicts.includes('correct')) return [solved];
  return verdicts.includes('wrong-form')
    ? [{ ...solved, task: { ...solved.task, anyForm: true } }]
    : [];
}
