import type { ProgramReport, StudentProgram } from '../../domain/mining';
import type { PythonRunner } from '../../ports/python-runner';
import { lineFinder } from '../../python/lines';
import type { Program } from '../../python/program';
import type { PythonParser } from '../../python/tree';
import { obstacles, reportRun } from './describe-run';
import { detect, type Sighting } from './detect';
import { prove } from './prove';
import { readProgram } from './read-program';

export interface PythonTools {
  parser: PythonParser;
  /** Without one, nothing is run and no finding is `replayed`. */
  runner?: PythonRunner;
  signal?: AbortSignal;
}

export interface Examined {
  program: Program;
  /** Without the suspects that no test proved. */
  sightings: Sighting[];
  report: ProgramReport;
}

/** Everything that rules can say about one program. It is run if it has tests, or on request. */
export async function examine(
  student: StudentProgram,
  { parser, runner, signal }: PythonTools,
  alwaysRun = false,
): Promise<Examined> {
  signal?.throwIfAborted();
  const read = readProgram(parser, student);
  const { source, program, notes } = read;
  const tests = student.tests?.trim() ? student.tests : undefined;
  let sightings = detect(read);
  let report: ProgramReport;

  if (runner && (tests || alwaysRun)) {
    const result = await runner.run(
      { code: source, tests, input: tests ? [] : student.input },
      signal,
    );
    report = reportRun(notes, result);
    if (tests) sightings = await prove(sightings, { source, result }, { runner, tests, signal });
  } else {
    report = { notes: [...notes, ...obstacles(program, lineFinder(program.source))] };
  }
  return {
    program,
    report,
    sightings: sightings.filter(({ strength, proof }) => proof || strength !== 'suspect'),
  };
}
