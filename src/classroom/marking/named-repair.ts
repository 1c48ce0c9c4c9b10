import type { Knowledge } from '../../department/knowledge';
import type { CodeFinding } from '../../domain/mining';
import type { Marking } from './marking';

// Larger than for a proved belief, as a searched repair may only fit the tests.
const COINCIDENCE = 0.001;

/** Where a teacher has named the repair that mends a program, the program shows that belief. */
export function withNamedRepair<Marked extends Marking>(marked: Marked, knowledge: Knowledge) {
  const { repair, run } = marked.program ?? {};
  const named = repair?.pattern && knowledge.behindRepair(repair.pattern);
  if (!named || !run) return marked;
  const { id, belief, feedback } = named;
  const tests = run.tests.length;
  const passedBefore = run.tests.filter(({ passed }) => passed).length;
  const finding: CodeFinding = {
    id,
    belief,
    evidence: 'replayed',
    places: repair.lines.map((line) => ({ program: 0, line })),
    harmful: true,
    feedback,
    proofs: [{ program: 0, repaired: repair.code, passedBefore, passedAfter: tests, tests }],
    against: [],
  };
  return {
    ...marked,
    findings: [finding, ...marked.findings],
    matches: [{ id, coincidence: COINCIDENCE }, ...marked.matches],
    isRepairNamed: true,
  };
}
