import type { Note, ProgramReport, StudentProgram } from '../../domain/mining';
import type { PythonRunner } from '../../ports/python-runner';
import { lineFinder } from '../../python/lines';
import type { Program } from '../../python/program';
import type { PythonParser } from '../../python/tree';
import { chooseTests } from './choose-tests';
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
  const { code, below, testing, areOwn, problem } = chooseTests(parser, student);
  const read = readProgram(parser, { code, problem: student.problem, tests: testing?.tests });
  const { source, program } = read;
  const notes: Note[] = problem ? [...read.notes, { kind: 'tests', message: problem }] : read.notes;
  let sightings = detect(read);
  let report: ProgramReport;

  if (runner && (testing || alwaysRun)) {
    const result = await runner.run(
      { code: source, ...(testing ?? { input: student.input }) },
      signal,
    );
    report = reportRun(notes, result);
    if (report.run && areOwn) report.run.areOwnTests = true;
    if (testing)
      sightings = await prove(sightings, { source, result }, { runner, testing, signal });
  } else {
    report = { notes: [...notes, ...obstacles(program, lineFinder(program.source))] };
  }
  for (const { proof } of sightings) if (proof) proof.repaired += below;
  return {
    program,
    report,
    sightings: sightings.filter(({ strength, proof }) => proof || strength !== 'suspect'),
  };
}
