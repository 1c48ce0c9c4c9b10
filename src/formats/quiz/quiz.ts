import type { TaskRecord } from '../../maths/task/record/write-record';

export const MOST_QUESTIONS = 100;
export const MOST_OPTIONS = 26;

/** A picture held as a data address, with words for those who cannot see it. */
export interface Picture {
  data: string;
  description: string;
}

export interface QuizOption {
  text: string;
  isCorrect: boolean;
  /** What choosing this option reveals. */
  belief?: { id: string; belief: string };
  /** The belief is a teacher's word, and no rule's result. */
  tagged?: true;
  /** For the student who chooses it. */
  feedback?: string;
}

export interface QuizQuestion {
  stem: string;
  /** A program to show under the stem. Its options are then what it might print. */
  code?: string;
  picture?: Picture;
  /** The belief that the question was drawn to test. */
  target?: string;
  /** What the stem asks. Answers are marked against this, and the stem is not read again. */
  task?: TaskRecord;
  /** Pupils write their answer. The options are then the key and the wrong answers to expect. */
  typed?: true;
  options: QuizOption[];
}

export interface Quiz {
  title: string;
  questions: QuizQuestion[];
}

export function keyOf({ options }: QuizQuestion): string | undefined {
  return options.find(({ isCorrect }) => isCorrect)?.text;
}

/** The stem, with any program under it. */
export function wordingOf({ stem, code }: Pick<QuizQuestion, 'stem' | 'code'>): string {
  return code === undefined ? stem : `${stem}\n\n${code}`;
}

/** The other way: the stem alone. */
export function stemIn(wording: string, code: string | undefined): string {
  return code && wording.endsWith(code) ? wording.slice(0, -code.length).trimEnd() : wording;
}

/** From 0 for A, in either case. Undefined for anything but one letter. */
export function placeOfLetter(letter: string): number | undefined {
  if (!/^[a-z]$/i.test(letter)) return undefined;
  return letter.toUpperCase().charCodeAt(0) - 'A'.charCodeAt(0);
}

export function optionLetter(index: number): string {
  return String.fromCharCode('A'.charCodeAt(0) + index);
}
