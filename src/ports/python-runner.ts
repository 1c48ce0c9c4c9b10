export type RunResult =
  | { kind: 'finished'; output: string }
  | { kind: 'raised'; output: string; error: string; line?: number }
  | { kind: 'stopped'; output: string; limit: 'time' | 'output' };

/** Runs a student's program with no network and no access to stored data. */
export interface PythonRunner {
  run(code: string, signal?: AbortSignal): Promise<RunResult>;
}
