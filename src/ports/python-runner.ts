import { InputError } from '../domain/input-error';
import { MOST_TRACED, type Testing, type TraceStep } from '../domain/mining';

export const RUN_LIMITS = {
  seconds: 5,
  outputCharacters: 1_000_000,
  mostTraced: MOST_TRACED,
} as const;

/** Python's files are missing, or this device refuses to start it. */
export class PythonStartError extends InputError {
  override readonly name = 'PythonStartError';
}

export interface RunRequest extends Testing {
  code: string;
  /** What `input()` returns, in order. */
  input?: string[];
  /** Stops the code, and each test, after this many turns of a loop or calls. Unlike time, it repeats. */
  maxSteps?: number;
  /** Records each line of the test in this place, or of the code if there are no tests. */
  trace?: number;
  /** Tests each of these in place of `code`, until one passes or the time is up. */
  trials?: { programs: string[]; seconds: number; areGraded: boolean };
}

/** Part of the expression that raised an error. */
export interface ValueAtError {
  code: string;
  value: string;
  type: string;
  length?: number;
}

export interface Trial {
  passes: boolean;
  /** If graded: 1 for each test passed, and less for a near miss. It is -1 for a syntax error. */
  score: number;
  /** Equal for two programs whose tests came out alike. */
  outcome: number;
}

/** How the code, or one test, ended. `line` is in the code, never in the tests. */
export type Ending =
  | { kind: 'finished' }
  | { kind: 'raised'; error: string; line?: number; expression?: string; values?: ValueAtError[] }
  | { kind: 'stopped'; limit: 'time' | 'output' | 'steps' | 'memory'; line?: number }
  | { kind: 'needs-input'; line?: number }
  | { kind: 'missing-package'; name: string; line?: number };

export interface TestResult {
  source: string;
  /** A test passes when it finishes. */
  ending: Ending;
  /** What was called or typed. */
  call?: string;
  typed?: string;
  /** Set where a wrong result was compared with the right one. */
  expected?: string;
  got?: string;
}

export interface RunResult {
  output: string;
  ending: Ending;
  tests: TestResult[];
  /** The most steps that the code, or any one test, took to finish. */
  steps: number;
  /** Why the tests themselves could not be read. */
  testsError?: string;
  trace?: TraceStep[];
  trials?: Trial[];
  /** How long the trials took. */
  seconds?: number;
}

/** Runs a student's program with no network and no access to stored data. */
export interface PythonRunner {
  run(request: RunRequest, signal?: AbortSignal): Promise<RunResult>;
}
