import type { ReadingSettings } from '../domain/attempt';
import { InputError } from '../domain/input-error';
import type { PaperQuestion } from '../formats/quiz/paper';
import { sameText } from '../maths/answers/kinds/word';
import { sameAnswer } from '../maths/answers/same-answer';

export interface Review {
  outcome: 'right' | 'same-value' | 'wrong' | 'blank' | 'unmarked';
  feedback?: string;
}

/**
 * What a pupil's own device says of an answer. It has no engine, so a typed answer is called wrong
 * only when it is one that the quiz expected.
 */
export function reviewAnswer(
  { options, review }: PaperQuestion,
  answer: string,
  settings: ReadingSettings,
): Review {
  if (answer.trim() === '') return { outcome: 'blank' };
  if (!review) return { outcome: 'unmarked' };
  if (answer.trim() === review.key.trim() || (!options && sameText(answer, review.key)))
    return { outcome: 'right' };
  const listed = review.wrong.find(({ text }) => text.trim() === answer.trim());
  if (options) return { outcome: 'wrong', feedback: listed?.feedback };

  try {
    if (sameAnswer(answer, review.key, settings))
      return { outcome: 'same-value', feedback: listed?.feedback };
    const expected = review.wrong.find(({ text }) => sameAnswer(answer, text, settings));
    if (expected) return { outcome: 'wrong', feedback: expected.feedback };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
  }
  return { outcome: 'unmarked' };
}
