import type { ReadingSettings } from '../domain/attempt';
import { InputError } from '../domain/input-error';
import { only } from '../domain/only';
import { keyOf, type Quiz, type QuizQuestion } from '../formats/quiz/quiz';
import { soleTask } from '../maths/answers/understood';
import { taskToRecord } from '../maths/task/record/write-record';
import { understand } from '../reading/understand';

/** Gives a task to a question that a teacher wrote or reworded, if it can be read in just one way. */
export function withTask(question: QuizQuestion, settings: ReadingSettings = {}): QuizQuestion {
  if (question.task || question.code !== undefined) return question;
  try {
    // The words alone come first, so that a wrong key cannot talk the reader out of them.
    const solved =
      only(understand({ question: question.stem }, settings).readings) ??
      soleTask(understand({ question: question.stem, correct: keyOf(question) }, settings));
    return solved ? { ...question, task: taskToRecord(solved.task) } : question;
  } catch (error) {
    if (error instanceof InputError) return question;
    throw error;
  }
}

export function withTasks<Kept extends Quiz>(quiz: Kept, settings: ReadingSettings = {}): Kept {
  return { ...quiz, questions: quiz.questions.map((one) => withTask(one, settings)) };
}
