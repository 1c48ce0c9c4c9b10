import type { Verdict } from '../../domain/diagnosis';
import {
  worthShowing,
  type Mining,
  type ProgramReport,
  type StudentProgram,
} from '../../domain/mining';
import type { Marking } from './marking';

/** Looks for beliefs in one pupil's programs. It is handed in, since it needs a parser and perhaps a runner. */
export type Mine = (programs: StudentProgram[]) => Promise<Mining>;

/** A finding that the miner would not act on needs to be seen in classmates too. */
const COINCIDENCE = { held: 0.0001, seen: 0.2 };
const STOPS_A_FAIR_TEST = ['needs-input', 'missing-package', 'tests'];

/** One pupil's programs are mined together, as a faint sign in two of them says more than in one. */
export async function markPrograms(programs: StudentProgram[], mine: Mine): Promise<Marking[]> {
  const { findings: all, held, programs: reports, notRun } = await mine(programs);
  return programs.map(({ code }, program) => {
    const report = code.trim() === '' ? undefined : reports[program];
    const findings = worthShowing(all)
      .map((finding) => ({
        ...finding,
        // Each answer is one program, so within it that program's number is 0.
        places: finding.places
          .filter((place) => place.program === program)
          .map((place) => ({ ...place, program: 0 })),
        proofs: finding.proofs
          .filter((proof) => proof.program === program)
          .map((proof) => ({ ...proof, program: 0 })),
        against: [],
      }))
      .filter(({ places }) => places.length > 0)
      .map((finding) => ({
        ...finding,
        evidence: finding.proofs.length > 0 ? finding.evidence : ('observed' as const),
      }));
    return {
      verdict: code.trim() === '' ? 'blank' : verdictOf(report),
      findings,
      matches: findings.map(({ id }) => ({
        id,
        coincidence: held.includes(id) ? COINCIDENCE.held : COINCIDENCE.seen,
      })),
      // A belief is among the findings already.
      message:
        (report?.cause?.kind === 'belief' ? undefined : report?.cause?.message) ??
        report?.notes[0]?.message,
      program: report,
      ...(notRun && { notRun }),
    };
  });
}

/** Only tests can say whether a program is right, so without them it is unmarked, whatever was found. */
function verdictOf(report: ProgramReport | undefined): Verdict {
  const tests = report?.run?.tests ?? [];
  // A pupil's own tests may be too kind, or wrong.
  if (report?.run?.areOwnTests) return 'unmarked';
  if (tests.length === 0 || report?.notes.some(({ kind }) => STOPS_A_FAIR_TEST.includes(kind)))
    return 'unmarked';
  return tests.every(({ passed }) => passed) ? 'correct' : 'incorrect';
}
