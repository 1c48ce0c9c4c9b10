import { LimitError } from '../domain/input-error';

export const MAX_CHARACTERS = 2_000;
/** A question may wrap its maths in prose, such as the description of a picture. */
export const MAX_QUESTION_CHARACTERS = 20_000;
/** A long chain of operations is as deep a tree as a nest of brackets. */
const MAX_SYMBOLS = 600;
export const MAX_DEPTH = 50;
export const MAX_DIGITS = 1_000;
export const MAX_TERMS = 200;

export function checkLength(text: string): void {
  if (text.length > MAX_CHARACTERS) {
    throw new LimitError('This is too long: the limit is 2,000 characters for one expression.');
  }
}

export function checkQuestionLength(text: string): void {
  if (text.length > MAX_QUESTION_CHARACTERS) {
    throw new LimitError(
      'This is too long: the limit is 20,000 characters for a question, and 2,000 characters for one expression.',
    );
  }
}

export function checkSymbolCount(count: number): void {
  if (count > MAX_SYMBOLS) {
    throw new LimitError('This is too long: the limit is 600 numbers, letters and signs.');
  }
}

export function tooDeep(): LimitError {
  return new LimitError('This is nested too deeply: the limit is 50 levels.');
}

export function tooManyDigits(): LimitError {
  return new LimitError('A number here is too large: the limit is 1,000 digits.');
}

export function tooMuchWorking(): LimitError {
  return new LimitError('This takes too much working out: try it in smaller parts.');
}

export function tooManyTerms(): LimitError {
  return new LimitError('This multiplies out too far: the limit is 200 terms.');
}
