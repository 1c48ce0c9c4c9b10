import type { Note, ProgramReport } from '../../domain/mining';
import { RUN_LIMITS, type Ending, type RunResult } from '../../ports/python-runner';
import type { Program } from '../../python/program';

const SHOWN_OUTPUT = 10_000;
const ENDLESS = 'It may have a loop that never ends.';

const STOPPED = {
  time: `The program was stopped after ${RUN_LIMITS.seconds} seconds. ${ENDLESS}`,
  output: `The program was stopped after printing ${RUN_LIMITS.outputCharacters / 1e6} MB. ${ENDLESS}`,
  steps: `The program was stopped after too many steps. ${ENDLESS}`,
  memory: 'The program was stopped because it ran out of memory.',
};

/** What to tell the student about how a run, or a test, ended. */
function describeEnding(ending: Ending): Note | undefined {
  if (ending.kind === 'finished') return undefined;
  const { kind, line } = ending;
  const where = line === undefined ? '' : ` on line ${line}`;
  switch (ending.kind) {
    case 'raised':
      return { kind, line, message: `Python stopped${where} with ${ending.error}` };
    case 'stopped':
      return { kind, line, message: STOPPED[ending.limit] };
    case 'needs-input':
      return {
        kind,
        line,
        message: `The program needs input${where}, so it could not be run to the end.`,
      };
    case 'missing-package':
      return {
        kind,
        line,
        message: `The run was skipped, because the package “${ending.name}” is not available here. That is not a mistake in the code.`,
      };
  }
}

export function reportRun(
  notes: Note[],
  { output, ending, tests, testsError }: RunResult,
): ProgramReport {
  // A failed assertion belongs to its test, but a limit or a missing package concerns the whole run.
  const inTests = tests.find((test) => !['finished', 'raised'].includes(test.ending.kind))?.ending;
  const note = describeEnding(ending) ?? (inTests && describeEnding(inTests));
  const isUnreadable =
    ending.kind === 'raised' && /^(Syntax|Indentation|Tab)Error/.test(ending.error);
  // Python's own complaint is more exact than a guess, but less helpful than a known cause.
  const kept = notes.filter(
    ({ message }) => !(isUnreadable && message.startsWith('Python cannot read')),
  );
  if (note && !(isUnreadable && kept.length > 0)) kept.push(note);
  if (testsError)
    kept.push({ kind: 'tests', message: `The tests could not be run: ${testsError}` });

  return {
    notes: kept,
    run: {
      output: output.length > SHOWN_OUTPUT ? `${output.slice(0, SHOWN_OUTPUT)}…` : output,
      tests: tests.map(({ source, ending: own }) => ({
        source,
        passed: own.kind === 'finished',
        ...(own.kind !== 'finished' && {
          message: own.kind === 'raised' ? own.error : describeEnding(own)?.message,
        }),
      })),
    },
  };
}

const NOT_INSTALLED =
  /^(matplotlib|numpy|pandas|pygame|requests|scipy|seaborn|sklearn|tkinter|torch|turtle)\b/;

/** What would stop a run, where that can be seen without starting Python. */
export function obstacles(program: Program, lineAt: (offset: number) => number): Note[] {
  const imports = [...program.all('import_statement'), ...program.all('import_from_statement')];
  for (const { start, children } of imports) {
    const name = NOT_INSTALLED.exec(children[0]?.text ?? '')?.[1];
    const note = name && describeEnding({ kind: 'missing-package', name, line: lineAt(start) });
    if (note) return [note];
  }
  const [asking] = program.builtinCalls('input');
  const note = asking && describeEnding({ kind: 'needs-input', line: lineAt(asking.start) });
  return note ? [note] : [];
}
