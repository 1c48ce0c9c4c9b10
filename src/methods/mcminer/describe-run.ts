import type { Note, ProgramReport, TestReport } from '../../domain/mining';
import {
  RUN_LIMITS,
  type Ending,
  type RunResult,
  type TestResult,
} from '../../ports/python-runner';
import type { Program } from '../../python/program';
import { explainError } from './explain-error';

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
      return { kind, line, message: explainError(ending) };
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

const isFailure = ({ ending }: TestResult) => ending.kind !== 'finished';

/** Whether the test got as far as a result, and did not like it. */
function isWrongResult({ ending }: TestResult): boolean {
  return (
    ending.kind === 'raised' && ending.line === undefined && /^AssertionError/.test(ending.error)
  );
}

function describeTest(test: TestResult): TestReport {
  const { source, ending, call, typed, expected, got } = test;
  if (!isFailure(test)) return { source, passed: true };
  if (expected === undefined || got === undefined) {
    const message =
      ending.kind === 'raised' && isWrongResult(test)
        ? ending.error
        : describeEnding(ending)?.message;
    return { source, passed: false, message };
  }
  const quoted = (text: string) => (text ? `\`${text.replaceAll('\n', ' ⏎ ')}\`` : 'nothing');
  // Inside a test function, a call's arguments may be names that only the test's own row explains.
  const within =
    call && /^test\w*\(/.test(source) && !source.includes(call) ? `In ${quoted(source)}, ` : '';
  const message =
    typed === undefined
      ? `${within}${quoted(call ?? source)} should give ${quoted(expected)}, but it gave ${quoted(got)}.`
      : `${source}, it should print ${quoted(expected)}, but it printed ${quoted(got)}.${aboutWording(expected, got)}`;
  return { source, passed: false, message, expected, got };
}

/** The shortest to read, and then the one with the smallest numbers. */
function smallest(tests: TestResult[]): TestResult | undefined {
  const given = ({ typed, call, source }: TestResult) => typed ?? call ?? source;
  const magnitude = (test: TestResult) =>
    (given(test).match(/\d+/g) ?? []).reduce((sum, digits) => sum + Number(digits), 0);
  return tests.toSorted(
    (a, b) => given(a).length - given(b).length || magnitude(a) - magnitude(b),
  )[0];
}

export function reportRun(
  notes: Note[],
  { output, ending, tests, testsError }: RunResult,
): ProgramReport {
  const failures = tests.filter(isFailure);
  // A wrong result belongs to its test, but an error, a limit or a missing package concerns the whole run.
  const broken = failures.filter((test) => !isWrongResult(test));
  const unfair = broken.find((test) => test.ending.kind === 'missing-package');
  const worst = unfair ?? smallest(broken);
  // A script's own call to input() does not stop its functions from being tested.
  const isBeside = ending.kind === 'needs-input' && tests.length > 0;
  const isCutShort = broken.length === tests.length && worst && !('line' in worst.ending);
  const note =
    (isBeside && !isCutShort ? undefined : describeEnding(ending)) ??
    (worst && describeEnding(worst.ending));
  const isUnreadable =
    ending.kind === 'raised' && /^(Syntax|Indentation|Tab)Error/.test(ending.error);
  // Python's own complaint is more exact than a guess, but less helpful than a known cause.
  const kept = notes.filter(
    ({ message }) => !(isUnreadable && message.startsWith('Python cannot read')),
  );
  if (note && !(isUnreadable && kept.length > 0))
    kept.push(isUnreadable ? { ...note, kind: 'syntax' } : note);
  if (testsError)
    kept.push({ kind: 'tests', message: `The tests could not be run: ${testsError}` });

  const shown = worst ?? smallest(failures);
  return {
    notes: kept,
    run: {
      output: output.length > SHOWN_OUTPUT ? `${output.slice(0, SHOWN_OUTPUT)}…` : output,
      tests: tests.map(describeTest),
      ...(shown && { smallestFailure: tests.indexOf(shown) }),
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

/** For "The total is 6" in place of 6, or 5.0 in place of 5. Expected words may be a result too. */
function aboutWording(expected: string, got: string): string {
  const numbersIn = (text: string) => String(text.match(/-?\d+(?:\.\d+)?/g)?.map(Number));
  const isJustNumbers = /^[-\d.,\s]+$/.test(expected);
  return isJustNumbers && numbersIn(expected) === numbersIn(got)
    ? ' The numbers are right, but they are not printed as the test wants.'
    : '';
}
