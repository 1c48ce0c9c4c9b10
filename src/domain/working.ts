import type { Finding } from './finding';

export interface Working {
  /** One line of working each. A line may end with a note, or be only a note. */
  lines: string[];
  /** `actions[i]` is what the student did to get from `lines[i]` to `lines[i + 1]`. */
  actions?: (string | undefined)[];
  /** The question, where it is not the first line. The set-up and the answer are checked against it. */
  question?: string;
}

export type LineVerdict = 'sound' | 'unhelpful' | 'incorrect' | 'unreadable' | 'blank';

/** A term of a line, with the sign or word in front of it. */
export interface Piece {
  sign: string;
  maths: string;
  /** The unit or noun after the maths. */
  unit?: string;
  /** `maths` is words, or has units inside it, so it is not to be drawn as algebra. */
  upright?: true;
  /** Which of the two went wrong, if either did. */
  marked?: 'term' | 'sign';
}

export interface CheckedLine {
  verdict: LineVerdict;
  /**
   * A `step` follows from what came before, and an `aside` is true by itself. The `start`, and a
   * new statement that is `given`, cannot be checked and are taken on trust.
   */
  role: 'start' | 'step' | 'note' | 'aside' | 'given';
  /** The maths as it was read, or as it was typed where it could not be. */
  readAs: string;
  /** The same, term by term. */
  pieces: Piece[];
  /** Best first. Several replayed findings are rivals: each of them gives this line. */
  findings: Finding[];
  /** The line that it was judged against. */
  from?: string;
  /** What the student wrote beside the maths. */
  note?: string;
  /** Why the verdict is what it is, where that needs saying. */
  message?: string;
  /** The term that went wrong. */
  term?: string;
  /** A question whose answer would tell rival findings apart. */
  question?: string;
  /** What the classifier made of a bad line, if it was confident. */
  classified?: { class: string; score: number };
}

export interface CheckedWorking {
  start: CheckedLine;
  /** One for each line after the first. */
  steps: CheckedLine[];
  /** The first incorrect line, or else the first unhelpful one. Lines count from 1. */
  firstBad: number | null;
}
