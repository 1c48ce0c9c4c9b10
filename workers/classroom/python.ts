import type { Mine } from '../../src/classroom/marking/mark-programs';
import { mine } from '../../src/explain/mine';
import type { RunRequest, RunResult } from '../../src/ports/python-runner';
import { openPythonParser, type ParserFiles } from '../../src/python/parser';
import type { PythonParser } from '../../src/python/tree';

/** The page fetches the parser's files and runs programs, and only if a class has any. */
export interface PythonHost {
  parserFiles(): Promise<ParserFiles>;
  run(request: RunRequest): Promise<RunResult>;
}

let parser: PythonParser | undefined;

/** A program is run only if it has tests, so without any the page never fetches Python itself. */
export function minerFor(host: PythonHost, signal: AbortSignal): Mine {
  const runner = { run: (request: RunRequest) => host.run(request) };
  return async (programs) => {
    parser ??= await openPythonParser(await host.parserFiles());
    return mine(programs, { parser, runner, signal });
  };
}
