import type { ReadingSettings } from '../domain/attempt';
import { LimitError } from '../domain/input-error';
import { seededRandom } from '../domain/random';
import { bytesOf } from '../formats/decode-text';
import { MOST_QUESTIONS, type QuizQuestion } from '../formats/quiz/quiz';
import { readQuestions } from '../formats/quiz/read-questions';
import { buildQuestion } from './build-question';

/** A teacher's own questions, each with its distractors. */
export async function ownQuestions(
  file: Blob,
  seed: number,
  settings: ReadingSettings,
): Promise<QuizQuestion[]> {
  const questions = await readQuestions(await bytesOf(file));
  if (questions.length > MOST_QUESTIONS)
    throw new LimitError(`A quiz can have up to ${MOST_QUESTIONS} questions.`);
  const random = seededRandom(seed);
  return questions.map((question) => buildQuestion(question, random, settings));
}
