import type { Question, ReadingSettings } from '../domain/attempt';
import { InputError } from '../domain/input-error';
import { withDecimalMark } from '../maths/print/decimal-mark';
import { printAnswer } from '../maths/print/print-answer';
import { settledByKey } from '../replay/judge';
import { readKey } from '../replay/key';
import { solveQuestion } from '../replay/solved';
import { wrongAnswers } from '../replay/wrong-answers';

export interface Distractor {
  answer: string;
  /** The likeliest belief behind this answer. */
  id: string;
  belief: string;
  feedback: string;
  /** The ids of any other beliefs that give it too. With none, the answer reveals one belief. */
  rivals: string[];
}

/**
 * Each wrong answer that one belief leads to, likeliest first. No two are equal in value, and none
 * equals the right answer. Empty when the engine cannot work the question out in just one way.
 */
export function distractors(question: Question, settings: ReadingSettings = {}): Distractor[] {
  if (!question.question.trim()) throw new InputError('The question is empty.');
  const { readings } = solveQuestion(question.question, settings);
  const [solved, otherReading] = settledByKey(readings, readKey(question, settings));
  if (!solved || otherReading) return [];

  return wrongAnswers(solved).map(({ line, records: [{ id, belief, feedback }, ...rivals] }) => ({
    answer: withDecimalMark(printAnswer({ line, unit: solved.task.unit }), settings),
    id,
    belief,
    feedback,
    rivals: rivals.map((rival) => rival.id),
  }));
}
