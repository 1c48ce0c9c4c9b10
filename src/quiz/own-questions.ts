import { NO_KNOWLEDGE } from '../department/knowledge';
import type { ReadingSettings } from '../domain/attempt';
import { LimitError } from '../domain/input-error';
import { seededRandom } from '../domain/random';
import { bytesOf, decodeText, isZip } from '../formats/decode-text';
import { MOST_QUESTIONS, type QuizQuestion } from '../formats/quiz/quiz';
import { looksLikeQuizFile, readOwnQuiz } from '../formats/quiz/quiz-file';
import { readQuestions } from '../formats/quiz/read-questions';
import { buildKnownQuestion } from './known-question';

/** A teacher's own questions, each with its distractors. Whywrong's own quiz file comes in whole. */
export async function ownQuestions(
  file: Blob,
  seed: number,
  settings: ReadingSettings,
  knowledge = NO_KNOWLEDGE,
): Promise<{ title?: string; questions: QuizQuestion[] }> {
  const bytes = await bytesOf(file);
  if (!isZip(bytes) && looksLikeQuizFile(decodeText(bytes))) return readOwnQuiz(bytes);
  const questions = await readQuestions(bytes);
  if (questions.length > MOST_QUESTIONS)
    throw new LimitError(`A quiz can have up to ${MOST_QUESTIONS} questions.`);
  const context = { knowledge, random: seededRandom(seed), settings };
  return { questions: questions.map((question) => buildKnownQuestion(question, context)) };
}
