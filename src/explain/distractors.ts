import type { Question, ReadingSettings } from '../domain/attempt';
import { soleTask } from '../maths/answers/understood';
import { withDecimalMark } from '../maths/print/decimal-mark';
import { printAnswer } from '../maths/print/print-answer';
import type { Solved } from '../maths/work/solved';
import { understand } from '../reading/understand';
import { wrongAnswers } from '../replay/wrong-answers';
import { checkAttempt } from './diagnose';

export interface Distractor {
  answer: string;
  /** The likeliest belief behind this answer. */
  id: string;
  belief: string;
  feedback: string;
  /** The ids of any other beliefs that give it too. With none, the answer reveals one belief. */
  rivals: string[];
  /** False for an answer that few students would give. */
  isLikely: boolean;
}

const LIKELY_SECOND = 0.7;
const LIKELY_THIRD = 2;

/**
 * Each wrong answer that one belief leads to, likeliest first. No two are equal in value, and none
 * equals the right answer. Empty when the engine cannot work the question out in just one way.
 */
export function distractors(question: Question, settings: ReadingSettings = {}): Distractor[] {
  const solved = soleTask(understand(question, settings));
  return solved ? distractorsOf(solved, settings) : [];
}

/** As `distractors`, for a task that is already worked out. */
export function distractorsOf(solved: Solved, settings: ReadingSettings): Distractor[] {
  return wrongAnswers(solved).map(
    ({ line, records: [{ id, belief, feedback }, ...rivals], appeal }, place) => ({
      answer: withDecimalMark(printAnswer({ line, unit: solved.task.unit }), settings),
      id,
      belief,
      feedback,
      rivals: rivals.map((rival) => rival.id),
      isLikely: place === 0 || appeal >= (place === 1 ? LIKELY_SECOND : LIKELY_THIRD),
    }),
  );
}

/** The distractors that are worth offering: three at most. */
export function likelyDistractors(
  question: Question,
  settings: ReadingSettings = {},
): Distractor[] {
  checkAttempt({ ...question, answer: '' });
  return distractors(question, settings)
    .filter(({ isLikely }) => isLikely)
    .slice(0, 3);
}
