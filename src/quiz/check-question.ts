import { builtInBelief } from '../department/diagnose-known';
import type { ReadingSettings } from '../domain/attempt';
import { InputError } from '../domain/input-error';
import { diagnoseTask } from '../explain/diagnose';
import { optionLetter, type Quiz, type QuizQuestion } from '../formats/quiz/quiz';
import { sameAnswer } from '../maths/answers/same-answer';
import { withTask } from './with-task';

export interface Problem {
  message: string;
  /** Pupils could not answer the question, or would be marked wrongly. */
  isSerious?: true;
}

/** What is wrong with a question that the teacher may have edited. */
export function checkQuestion(question: QuizQuestion, settings: ReadingSettings = {}): Problem[] {
  const gap = firstGap(question);
  if (gap) return [{ message: gap, isSerious: true }];
  if (question.code !== undefined) return [];
  try {
    return [...equalOptions(question, settings), ...againstEngine(question, settings)];
  } catch (error) {
    if (error instanceof InputError) return [{ message: error.message }];
    throw error;
  }
}

/** What the teacher is asked about before the quiz goes to pupils. */
export function doubtsAbout({ questions }: Quiz, settings: ReadingSettings = {}): string[] {
  return questions.flatMap((question, index) => {
    const problem = checkQuestion(question, settings).find(({ isSerious }) => isSerious);
    return problem ? `Question ${index + 1}: ${problem.message}` : [];
  });
}

export function firstGap({ stem, typed, options }: QuizQuestion): string | undefined {
  const texts = options.map(({ text }) => text.trim());
  if (stem.trim() === '') return 'The question is empty.';
  if (options.length < 2 && !typed) return 'It needs at least two options.';
  if (texts.includes('')) return `Option ${optionLetter(texts.indexOf(''))} is empty.`;
  if (new Set(texts).size < texts.length) return 'Two options are the same.';
  if (options.filter(({ isCorrect }) => isCorrect).length !== 1) return 'Choose the right answer.';
  return undefined;
}

function equalOptions({ typed, options }: QuizQuestion, settings: ReadingSettings): Problem[] {
  if (typed) return [];
  return options.flatMap(({ text }, index) => {
    const twin = options
      .slice(0, index)
      .findIndex((other) => sameAnswer(other.text, text, settings));
    if (twin < 0) return [];
    return {
      message: `Options ${optionLetter(twin)} and ${optionLetter(index)} are equal in value.`,
    };
  });
}

function againstEngine(question: QuizQuestion, settings: ReadingSettings): Problem[] {
  const { stem, task, options } = withTask(question, settings);
  if (!task) return [];
  return options.flatMap(({ text, isCorrect, belief, tagged }, index): Problem | [] => {
    const attempt = { question: stem, answer: text };
    const { verdict, expected, findings } = diagnoseTask(task, attempt, settings);
    const option = `Option ${optionLetter(index)}`;
    if (isCorrect && verdict === 'incorrect') {
      const message = `${option} is marked as right, but the answer is ${expected}.`;
      return { message, isSerious: true };
    }
    if (!isCorrect && verdict === 'correct') {
      return { message: `${option} is marked as wrong, but it is right.`, isSerious: true };
    }
    const isStale =
      belief &&
      !tagged &&
      builtInBelief(belief.id) &&
      verdict === 'incorrect' &&
      !findings.some(({ id }) => id === belief.id);
    return isStale ? { message: `${option} is no longer what its misconception gives.` } : [];
  });
}
