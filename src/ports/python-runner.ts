export const RUN_LIMITS = { seconds: 5, outputCharacters: 1_000_000 } as const;

export interface RunRequest {
  code: string;
  /** Python source, run after the code. Each top-level `assert` is one test. */
  tests?: string;
  /** What `input()` returns, in order. */
  input?: string[];
  /** Stops the code, and each test, after this many turns of a loop or calls. Unlike time, it repeats. */
  maxSteps?: number;
}

/** How the code, or one test, ended. `line` is in the code, never in the tests. */
export type Ending =
  | { kind: 'finished' }
  | { kind: 'raised'; error: string; line?: number }
  | { kind: 'stopped'; limit: 'time' | 'output' | 'steps' | 'memory'; line?: number }
  | { kind: 'needs-input'; line?: number }
  | { kind: 'missing-package'; name: string; line?: number };

export interface TestResult {
  source: string;
  /** A test passes when it finishes. */
  ending: Ending;
}

export interface RunResult {
  output: string;
  ending: Ending;
  tests: TestResult[];
  /** The most steps that the code, or any one test, took to finish. */
  steps: number;
  /** Why the tests themselves could not be read. */
  testsError?: string;
}

/** Runs a student's program with no network and no access to stored data. */
export interface PythonRunner {
  run(request: RunRequest, signal?: AbortSignal): Promise<RunResult>;
}
