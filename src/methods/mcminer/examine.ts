import type { Note, ProgramReport, StudentProgram, TraceStep } from '../../domain/mining';
import type { PythonRecord } from '../../misconceptions/python/catalogue';
import type { PythonRunner } from '../../ports/python-runner';
import { lineFinder } from '../../python/lines';
import { prepare } from '../../python/prepare';
import type { Program } from '../../python/program';
import type { PythonParser } from '../../python/tree';
import { chooseTests } from './choose-tests';
import { obstacles, reportRun } from './describe-run';
import { detect, type Sighting } from './detect';
import { causeOf, isCure, repairOf } from './find-cause';
import { isFair, passes, prove } from './prove';
import { readProgram } from './read-program';
import { searchForRepair } from './repair/search';

export interface PythonTools {
  parser: PythonParser;
  /** Without one, nothing is run and no finding is `replayed`. */
  runner?: PythonRunner;
  signal?: AbortSignal;
  /** Leaves out the search for a repair, where only beliefs are wanted. */
  skipsSearch?: boolean;
  /** The records to look for, where a benchmark hides some. Unset, the whole catalogue. */
  records?: readonly PythonRecord[];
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
  { parser, runner, signal, skipsSearch, records }: PythonTools,
  alwaysRun = false,
): Promise<Examined> {
  signal?.throwIfAborted();
  const { code, below, testing, areOwn, problem } = chooseTests(parser, student);
  const read = readProgram(
    parser,
    { code, problem: student.problem, tests: testing?.tests },
    records,
  );
  const { source, program } = read;
  const notes: Note[] = problem ? [...read.notes, { kind: 'tests', message: problem }] : read.notes;
  let sightings = detect(read, records);
  let report: ProgramReport;

  if (runner && (testing || alwaysRun)) {
    const result = await runner.run(
      { code: source, ...(testing ?? { input: student.input }) },
      signal,
    );
    report = reportRun(notes, result);
    if (report.run && areOwn) report.run.areOwnTests = true;
    if (testing) {
      const prover = { runner, testing, signal };
      const isMisindented = notes.some(({ kind }) => kind === 'indentation');
      sightings = await prove(sightings, { source, result, isMisindented }, prover);
      const isUnexplained =
        passes(result).includes(false) && isFair(result) && !sightings.some(isCure);
      const starts = [program.source, ...sightings.flatMap(({ proof }) => proof?.repaired ?? [])];
      const found =
        isUnexplained && !skipsSearch
          ? await searchForRepair(starts, result, parser, prover)
          : undefined;
      const repair = repairOf(source, sightings, found);
      if (repair) report.repair = { ...repair, code: repair.code + below };
    }
  } else {
    report = { notes: [...notes, ...obstacles(program, lineFinder(program.source))] };
  }
  const cause = causeOf(program, sightings, report);
  if (cause) report.cause = cause;
  for (const { proof } of sightings) if (proof) proof.repaired += below;
  return {
    program,
    report,
    sightings: sightings.filter(({ strength, proof }) => proof || strength !== 'suspect'),
  };
}

// Enough for the first few hundred lines, which are all that is recorded.
const TRACE_STEPS = 100_000;

/** Each line that runs, for the test in this place or for the program if it has no tests. */
export async function traceRun(
  student: StudentProgram,
  test: number,
  { parser, runner, signal }: PythonTools & { runner: PythonRunner },
): Promise<TraceStep[]> {
  const { code, testing } = chooseTests(parser, student);
  const request = {
    code: prepare(code).source,
    ...testing,
    input: student.input,
    maxSteps: TRACE_STEPS,
    trace: test,
  };
  return (await runner.run(request, signal)).trace ?? [];
}
