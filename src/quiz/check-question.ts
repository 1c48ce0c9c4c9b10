import type { ReadingSettings } from '../domain/attempt';
import { InputError } from '../domain/input-error';
import { diagnose } from '../explain/diagnose';
import { optionLetter, type QuizQuestion } from '../formats/quiz/quiz';
import { sameAnswer } from '../maths/answers/same-answer';
import { understand } from '../reading/understand';

export interface Problem {
  message: string;
  /** A platform would refuse the question, or mark it wrongly. */
  stopsExport?: true;
}

/** What is wrong with a question that the teacher may have edited. */
export function checkQuestion(question: QuizQuestion, settings: ReadingSettings = {}): Problem[] {
  const gap = firstGap(question);
  if (gap) return [{ message: gap, stopsExport: true }];
  if (question.code !== undefined) return [];
  try {
    return [...equalOptions(question, settings), ...againstEngine(question, settings)].map(
      (message) => ({ message }),
    );
  } catch (error) {
    if (error instanceof InputError) return [{ message: error.message }];
    throw error;
  }
}

function firstGap({ stem, options }: QuizQuestion): string | undefined {
  const texts = options.map(({ text }) => text.trim());
  if (stem.trim() === '') return 'The question is empty.';
  if (options.length < 2) return 'It needs at least two options.';
  if (texts.includes('')) return `Option ${optionLetter(texts.indexOf(''))} is empty.`;
  if (new Set(texts).size < texts.length) return 'Two options are the same.';
  if (options.filter(({ isCorrect }) => isCorrect).length !== 1) return 'Choose the right answer.';
  return undefined;
}

function equalOptions({ options }: QuizQuestion, settings: ReadingSettings): string[] {
  return options.flatMap(({ text }, index) => {
    const twin = options
      .slice(0, index)
      .findIndex((other) => sameAnswer(other.text, text, settings));
    return twin < 0
      ? []
      : [`Options ${optionLetter(twin)} and ${optionLetter(index)} are equal in value.`];
  });
}

function againstEngine({ stem, options }: QuizQuestion, settings: ReadingSettings): string[] {
  if (understand({ question: stem }, settings).readings.length !== 1) return [];
  return options.flatMap(({ text, isCorrect, belief }, index) => {
    const { verdict, expected, findings } = diagnose({ question: stem, answer: text }, settings);
    const option = `Option ${optionLetter(index)}`;
    if (isCorrect)
      return verdict === 'incorrect'
        ? [`${option} is marked as right, but the answer is ${expected}.`]
        : [];
    if (verdict === 'correct') return [`${option} is marked as wrong, but it is right.`];
    const isStale =
      belief && verdict === 'incorrect' && !findings.some(({ id }) => id === belief.id);
    return isStale ? [`${option} is no longer what its misconception gives.`] : [];
  });
}
