import { InputError } from '../domain/input-error';
import type { CheckedLine } from '../domain/working';
import { checkWorking } from '../explain/working';
import type { Failure } from './failure';

/** A student's solution, as a teacher marked it. */
export interface MarkedSolution {
  lines: string[];
  right: boolean;
  /** The teacher's name for what went wrong. */
  error?: string | null;
}

// The other kinds of error, such as misreading the question, need not show in the lines at all.
const SHOWS_IN_THE_LINES = /^(?:algebraic|arithmetical)/i;

/** How often right solutions are flagged, and how often those with a slip in them are. */
export function scoreSolutions(solutions: MarkedSolution[]) {
  const right = { solutions: 0, flagged: 0, lines: 0, unreadable: 0, onTrust: 0 };
  const slips = { solutions: 0, flagged: 0 };
  const failures: Failure[] = [];

  for (const solution of solutions) {
    if (!solution.right && !SHOWS_IN_THE_LINES.test(solution.error ?? '')) continue;
    const lines = checkedLines(solution);
    const bad = lines.find(({ verdict }) => verdict === 'incorrect' || verdict === 'unhelpful');
    const question = solution.lines.join(' ; ');
    if (solution.right) {
      right.solutions++;
      right.lines += lines.length;
      right.unreadable += lines.filter(({ verdict }) => verdict === 'unreadable').length;
      right.onTrust += lines.filter(({ role }) => role === 'given').length;
      if (!bad) continue;
      right.flagged++;
      failures.push({ kind: 'alarm', question, answer: bad.readAs, detail: bad.message ?? '' });
    } else {
      slips.solutions++;
      if (lines.some(({ verdict }) => verdict === 'incorrect')) slips.flagged++;
      else failures.push({ kind: 'missed', question, answer: '', detail: solution.error ?? '' });
    }
  }
  return { right, slips, failures };
}

/** A solution that is refused is not flagged, and none of it is read. */
function checkedLines({
  lines,
}: MarkedSolution): Pick<CheckedLine, 'verdict' | 'role' | 'readAs' | 'message'>[] {
  try {
    const { start, steps } = checkWorking({ lines });
    return [start, ...steps];
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return lines.map((readAs) => ({ verdict: 'unreadable', role: 'step', readAs }));
  }
}
