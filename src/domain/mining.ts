import type { Evidence } from './finding';

export interface StudentProgram {
  code: string;
  /** The exercise, in words. */
  problem?: string;
  /** Python source. Each top-level `assert` is one test. */
  tests?: string;
  /** What `input()` returns, in order, when it is run without tests. */
  input?: string[];
}

/** `program` counts from 0, and `line` from 1. */
export interface Place {
  program: number;
  line: number;
}

/** A repair of one belief that made failing tests pass. */
export interface Proof {
  program: number;
  repaired: string;
  passedBefore: number;
  passedAfter: number;
  tests: number;
}

export interface CodeFinding {
  id: string;
  belief: string;
  evidence: Evidence;
  places: Place[];
  /** Whether it can change what the program does. */
  harmful: boolean;
  /** What to tell the student. For a belief in no catalogue, the model's explanation. */
  feedback: string;
  /** Unset for a belief that is in no catalogue. */
  prediction?: Prediction;
  proofs: Proof[];
  /** The programs that use the same construct correctly. */
  against: number[];
}

export type NoteKind =
  | 'curly-quotes'
  | 'odd-character'
  | 'indentation'
  | 'python-2'
  | 'syntax'
  | 'raised'
  | 'stopped'
  | 'needs-input'
  | 'missing-package'
  | 'tests';

/** Something the student needs to know that is not a misconception. */
export interface Note {
  kind: NoteKind;
  message: string;
  line?: number;
}

export interface ProgramReport {
  notes: Note[];
  /** Set when the program was run. */
  run?: { output: string; tests: { source: string; passed: boolean; message?: string }[] };
}

/** McMiner-S votes over programs one at a time. McMiner-M weighs them together. */
export type MiningMode = 'single' | 'multi';

export interface Mining {
  /** All that was seen, best first. */
  findings: CodeFinding[];
  /** The verdict on the student, or null when the evidence is too thin. */
  top: string | null;
  /** Every belief with enough evidence to be a verdict, starting with `top`. */
  held: string[];
  programs: ProgramReport[];
  /** Set when a language model was asked. */
  model?: { id: string; rejected: number; failure?: string };
}

/** A tiny program on which a belief predicts the wrong output. */
export interface Prediction {
  code: string;
  /** What Python prints. An error is shown by its name, after any earlier output. */
  prints: string;
  /** What a student with the belief expects. */
  believed: string;
}
