import type { Question, ReadingSettings } from '../../src/domain/attempt';
import { LimitError } from '../../src/domain/input-error';
import { seededRandom } from '../../src/domain/random';
import { MOST_QUESTIONS, type QuizQuestion } from '../../src/formats/quiz/quiz';
import { readQuestions } from '../../src/formats/quiz/read-questions';
import { buildQuestion } from '../../src/quiz/build-question';
import { checkQuestion } from '../../src/quiz/check-question';
import { exportQuiz } from '../../src/quiz/export-quiz';
import { makeQuestions, quizTopics, type QuizRequest } from '../../src/quiz/make-questions';
import { deleteQuiz, listQuizzes, saveQuiz, type SavedQuiz } from '../../src/quiz/saved-quizzes';
import { bytesOf } from './imports';
import { keeping } from './open-classes';

export const quizzes = {
  exportQuiz,
  quizTopics,

  /** `goesOn` hears of the progress, and stops the work by answering false. */
  makeQuestions: (request: QuizRequest, goesOn: (fraction: number) => boolean) =>
    makeQuestions(request, async (fraction) => {
      if (!(await goesOn(fraction))) throw new Error('Cancelled.');
    }),

  async ownQuestions(file: Blob, seed: number, settings: ReadingSettings): Promise<QuizQuestion[]> {
    const questions = await readQuestions(await bytesOf(file));
    if (questions.length > MOST_QUESTIONS)
      throw new LimitError(`A quiz can have up to ${MOST_QUESTIONS} questions.`);
    const random = seededRandom(seed);
    return questions.map((question) => buildQuestion(question, random, settings));
  },

  buildQuestion: (question: Question, seed: number, settings: ReadingSettings) =>
    buildQuestion(question, seededRandom(seed), settings),
  checkQuestion,

  listQuizzes: () => keeping.withStore(listQuizzes),
  saveQuiz: (quiz: SavedQuiz) =>
    keeping.withStore((store) => saveQuiz(store, quiz, keeping.freshId)),
  deleteQuiz: (id: string) => keeping.withStore((store) => deleteQuiz(store, id)),
};
