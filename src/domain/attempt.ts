export interface Question {
  /** Typed or LaTeX, with or without an instruction such as "Expand". */
  question: string;
  /** The right answer as text, never an option letter. */
  correct?: string;
  /** The calculation or equation behind the question, such as `80 × 0.85`. It overrules the words. */
  method?: string;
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
