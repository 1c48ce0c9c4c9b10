export interface Question {
  /** Typed or LaTeX, with or without an instruction such as "Expand". */
  question: string;
  /** The right answer as text, never an option letter. */
  correct?: string;
  options?: string[];
  topic?: string;
}

export interface Attempt extends Question {
  answer: string;
}

export type DecimalMark = 'point' | 'comma';

export interface ReadingSettings {
  /** When unset, both marks are read, and `12,000` has two readings. */
  decimal?: DecimalMark;
}
