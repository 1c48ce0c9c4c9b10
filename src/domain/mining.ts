import type { Evidence } from './finding';

export const MAX_PROGRAM_BYTES = 200_000;

/** One test of a script. */
export interface Case {
  /** What is typed in: a line for each `input()`. */
  input: string;
  /** What should be printed. Unset, it is what the model solution prints. */
  output?: string;
}

/** How a teacher says what a program should do. Any of these may be given together. */
export interface Testing {
  /** Top-level asserts, a pytest or unittest file, doctests, or bare calls for `solution` to answer. */
  tests?: string;
  cases?: Case[];
  /** A model solution, which supplies the expected results. */
  solution?: string;
  /** Whether prompts and trailing spaces count in `cases`. */
  exact?: boolean;
}

/** Just the testing, without whatever is blank. */
export function testingOf({ tests, cases, solution, exact }: Testing): Testing {
  return {
    ...(tests?.trim() && { tests }),
    ...(cases?.length && { cases }),
    ...(solution?.trim() && { solution }),
    ...(exact && { exact }),
  };
}

export function hasTests(testing: Testing): boolean {
  const { tests, cases, solution } = testingOf(testing);
  return Boolean(tests ?? cases ?? solution);
}

export interface Exercise extends Testing {
  /** The task, in words. */
  problem?: string;
}

export interface StudentProgram extends Exercise {
  code: string;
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
  /** Set when one program shows it harmlessly, in code that a teacher might write. Do not show it to a student. */
  ordinary?: true;
  /** What to tell the student. For a belief in no catalogue, the model's explanation. */
  feedback: string;
  /** Unset for a belief that is in no catalogue. */
  prediction?: Prediction;
  proofs: Proof[];
  /** The programs that use the same construct correctly. */
  against: number[];
}

export const worthShowing = (findings: CodeFinding[]) =>
  findings.filter(({ ordinary }) => !ordinary);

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

export interface TestReport {
  source: string;
  passed: boolean;
  /** Why it failed. */
  message?: string;
  expected?: string;
  got?: string;
}

/** The best that can be said of why a program fails. */
export interface Cause {
  /** Best first: a belief proved by repair, a repair found by search, an error, or a failing test. */
  kind: 'belief' | 'repair' | 'error' | 'test';
  line: number;
  /** It never gives the repair away. */
  message: string;
}

/** A whole program that passes every test. */
export interface ProgramRepair {
  code: string;
  /** The lines that changed, as the student's program numbers them. */
  lines: number[];
  /** If the search found it: the change in words, apart from names and numbers. It may only fit the tests. */
  pattern?: string;
}

/** A longer run is recorded only this far. */
export const MOST_TRACED = 400;

/** The state just before a line runs, or `after` the last line of a call or of the program. */
export interface TraceStep {
  line: number;
  variables: [name: string, value: string][];
  output: string;
  after?: boolean;
  returned?: string;
}

export interface ProgramReport {
  notes: Note[];
  /** Set when the program was run. */
  run?: {
    output: string;
    tests: TestReport[];
    /** The place in `tests` of the smallest that fails. */
    smallestFailure?: number;
    /** Set when the tests were found in the program itself. */
    areOwnTests?: true;
  };
  /** Set when the program fails. */
  cause?: Cause;
  repair?: ProgramRepair;
  /** On request, for a program that fails: each step of its smallest failing run. */
  trace?: TraceStep[];
}

const UNREADABLE: NoteKind[] = ['syntax', 'indentation', 'python-2'];

/** Whether any of a program's lines ran. */
export function hasStarted({ run, notes }: ProgramReport): boolean {
  return run !== undefined && !notes.some(({ kind }) => UNREADABLE.includes(kind));
}

/** The smallest failing test, if its run can be stepped through. */
export function testToFollow(report: ProgramReport) {
  const place = report.run?.smallestFailure ?? -1;
  const test = report.run?.tests[place];
  return test && hasStarted(report) ? { place, source: test.source } : undefined;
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
  /** Set when Python could not be started, so that some programs were only read. */
  notRun?: string;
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
