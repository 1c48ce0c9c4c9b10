export const MOST_QUESTIONS = 100;

export interface QuizOption {
  text: string;
  isCorrect: boolean;
  /** What choosing this option reveals. */
  belief?: { id: string; belief: string };
  /** For the student who chooses it. */
  feedback?: string;
}

export interface QuizQuestion {
  stem: string;
  /** A program to show under the stem. Its options are then what it might print. */
  code?: string;
  /** The belief that the question was drawn to test. */
  target?: string;
  options: QuizOption[];
}

export interface Quiz {
  title: string;
  questions: QuizQuestion[];
}

export function optionLetter(index: number): string {
  return String.fromCharCode('A'.charCodeAt(0) + index);
}
