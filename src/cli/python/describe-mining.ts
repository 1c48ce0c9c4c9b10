import {
  worthShowing,
  type CodeFinding,
  type Mining,
  type Place,
  type ProgramReport,
  type StudentProgram,
  type TraceStep,
} from '../../domain/mining';

const MOST_PLACES = 5;

export function describeMining(
  mining: Mining,
  programs: StudentProgram[],
  names: string[] = [],
): string {
  const nameOf = (index: number) => names[index] ?? `Program ${index + 1}`;
  const describePlace = ({ program, line }: Place) =>
    `  ${nameOf(program)}, line ${line}: ${programs[program]?.code.split(/\r\n?|\n/)[line - 1]?.trim() ?? ''}`;

  function describeFinding({
    id,
    belief,
    evidence,
    harmful,
    places,
    proofs,
    feedback,
  }: CodeFinding): string[] {
    const more = places.length - MOST_PLACES;
    return [
      '',
      `${belief} (${id}, ${evidence}, ${harmful ? 'harmful' : 'harmless'})`,
      ...places.slice(0, MOST_PLACES).map(describePlace),
      ...(more > 0 ? [`  and ${more} more`] : []),
      ...proofs.map(
        (proof) =>
          `  Repairing ${nameOf(proof.program)} takes it from ${proof.passedBefore} to ${proof.passedAfter} of ${proof.tests} tests.`,
      ),
      `  ${feedback}`,
    ];
  }

  const findings = worthShowing(mining.findings);
  const reports = mining.programs.flatMap((report, index) => [
    ...describeReport(report).map((line) => `${nameOf(index)}: ${line}`),
    ...(report.trace ?? []).map(describeStep),
  ]);
  let verdict =
    findings.length > 0 ? 'The evidence is too thin for a verdict.' : 'No misconception was found.';
  if (mining.top) verdict = `Most likely: ${mining.top}`;
  return [...reports, verdict, ...findings.flatMap(describeFinding)].join('\n');
}

function describeReport({ notes, run, cause, repair }: ProgramReport): string[] {
  const passed = run?.tests.filter((test) => test.passed).length;
  // An error is among the notes, and a belief among the findings.
  const why = cause?.kind === 'repair' || cause?.kind === 'test' ? cause.message : '';
  return [
    run?.tests.length ? `${passed} of ${run.tests.length} tests pass.` : '',
    why,
    ...notes.map(({ message }) => message).filter((message) => !why.includes(message)),
    repair?.pattern ? `The change: ${repair.pattern}.` : '',
  ].filter(Boolean);
}

function describeStep({ line, after, variables, returned }: TraceStep): string {
  const held = variables.map(([name, value]) => `${name} = ${value}`);
  if (returned !== undefined) held.push(`it returns ${returned}`);
  return `  ${after ? 'After' : 'Before'} line ${line}: ${held.join(', ') || 'no variables'}`;
}
