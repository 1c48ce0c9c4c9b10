import type { Finding, Step } from './finding';

export type Verdict =
  'correct' | 'wrong-form' | 'incorrect' | 'ambiguous' | 'unreadable' | 'blank' | 'unmarked';

export type ReadingSource = 'question' | 'method' | 'key' | 'model';

/** What a verdict rests on. */
export interface Reading {
  source: ReadingSource;
  /** The question as it was taken, with its numbers. Absent when there was only the key to go on. */
  summary?: string;
  /** Where the task is one calculation: that, in the question's own numbers. */
  calculation?: string;
  /** Calculations that each give the key, where none stands out. Any can be given as the method. */
  candidates?: string[];
}

export interface Diagnosis {
  verdict: Verdict;
  /** How the answer was read: one text, or each reading when it is ambiguous. */
  readAs: string[];
  /** The engine's own answer, or null when it cannot work the question out. */
  expected: string | null;
  /** Null when there was nothing to mark against. */
  reading: Reading | null;
  /** Best first. Several findings are rivals: each of them gives this answer. */
  findings: Finding[];
  /** The right path, starting with the question. Its last line gives the answer away. */
  working: Step[];
  /** Why the verdict is what it is, where that needs saying. It never gives the answer away. */
  message?: string;
  /** Why the answer cannot be right, in a way that the student can check alone. */
  senseCheck?: string;
  /** With no finding: how the answer stands to the right one, such as ten times too large. */
  difference?: string;
  /** Set when the question itself has two readings. Each can be asked again as it stands. */
  questionReadAs?: string[];
}

/** What the reader makes of text that is still being typed. */
export type Preview =
  | { kind: 'blank' }
  | { kind: 'read'; instruction?: string; readings: string[]; inWords?: boolean }
  | { kind: 'unreadable'; reason: string };
