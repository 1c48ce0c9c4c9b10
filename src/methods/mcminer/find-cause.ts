import type { Cause, Note, NoteKind, ProgramRepair, ProgramReport } from '../../domain/mining';
import { lineChanges } from '../../python/line-changes';
import { lineFinder } from '../../python/lines';
import type { Program } from '../../python/program';
import type { Sighting } from './detect';
import type { Candidate } from './repair/search';

const NOT_THE_STUDENTS: NoteKind[] = ['needs-input', 'missing-package', 'tests'];

export const isOwnFault = ({ kind }: Note) => !NOT_THE_STUDENTS.includes(kind);

export const isCure = ({ proof }: Sighting) => !!proof && proof.passedAfter === proof.tests;

export function repairOf(
  source: string,
  sightings: Sighting[],
  found?: Candidate,
): ProgramRepair | undefined {
  const code = sightings.find(isCure)?.proof?.repaired ?? found?.code;
  if (code === undefined) return undefined;
  const [first, second] = [...new Set(found?.patterns)].sort();
  const pattern = second ? `${first}. ${second}` : first;
  return { code, lines: lineChanges(source, code).lines, ...(pattern && { pattern }) };
}

/** Why a program fails. Unset if, for all that is known, it does not. */
export function causeOf(
  program: Program,
  sightings: Sighting[],
  { notes, run, repair }: ProgramReport,
): Cause | undefined {
  const proved = sightings.find(isCure) ?? sightings.find(({ proof }) => proof);
  if (proved) {
    const message = `This is what you get if you think: ${proved.record.belief}`;
    return { kind: 'belief', line: proved.lines[0] ?? 1, message };
  }
  const error = notes.find(isOwnFault);
  const failure = run?.tests[run.smallestFailure ?? -1];
  if (repair?.pattern) {
    const fix = `A small change to line ${repair.lines.join(' and line ')} makes every test pass. That is a fix and not a belief, and it may only fit the tests.`;
    const why = error?.message ?? failure?.message;
    return { kind: 'repair', line: repair.lines[0] ?? 1, message: why ? `${fix} ${why}` : fix };
  }
  if (error)
    return { kind: 'error', line: error.line ?? lastResultLine(program), message: error.message };
  if (!failure || notes.length > 0) return undefined;
  const message =
    failure.expected === undefined ? `This test fails: \`${failure.source}\`` : failure.message;
  return { kind: 'test', line: lastResultLine(program), message: message ?? '' };
}

/** Where the result that was tested most likely came from. */
function lastResultLine(program: Program): number {
  const tested = program.functions.find(({ name }) => program.exercise.names.has(name));
  const node = tested
    ? (tested.returns.at(-1) ?? tested.node)
    : (program.builtinCalls('print').at(-1)?.node ?? program.functions[0]?.node);
  return lineFinder(program.source)(node?.start ?? 0);
}
