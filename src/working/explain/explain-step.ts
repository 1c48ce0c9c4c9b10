import type { Finding } from '../../domain/finding';
import { isExpr, type Line } from '../../maths/notation/tree';
import { unlessStuck } from '../../maths/unworkable';
import type { SideMove } from '../../methods/algebra-errors/both-sides';
import { isEquivalent } from '../solve/follows';
import { findCulprits, newTerms, valuesIn, type Culprits } from './mark-term';
import { replayLine } from './replay-line';
import { classFindings } from './step-classes';
import {
  casesOf,
  describeRoots,
  extraRootFinding,
  invitesExtraRoots,
  isCaseOf,
  LOSES_A_ROOT,
  rootChange,
} from '../solve/root-faults';

/** What is wrong with a step. */
export interface Fault {
  verdict: 'incorrect' | 'unhelpful';
  message: string;
  findings: Finding[];
  culprits: Culprits;
}

export function explainIncorrect(before: Line, after: Line, noted: SideMove | null): Fault {
  const verdict = 'incorrect';
  const change = unlessStuck(() => rootChange(before, after));
  if (change && change.kept.length > 0 && change.gained.length === 0) {
    const count = change.lost.length === 1 ? 'a solution' : 'some solutions';
    const message = `This loses ${count} that the line before has.`;
    const replayed = replayLine(before, after).slice(0, 1);
    const findings = replayed.length > 0 ? replayed : [LOSES_A_ROOT];
    return { verdict, message, findings, culprits: valuesIn(after) };
  }
  if (change?.lost.length === 0 && (change.kept.length > 0 || invitesExtraRoots(before))) {
    const message = `This makes ${describeRoots(change.gained)} a solution, which it was not before.`;
    const findings = [extraRootFinding(change.gained)];
    return { verdict, message, findings, culprits: wrongCases(before, after) };
  }

  const [from, to] = narrowedToOneCase(before, after);
  const culprits =
    to.kind === 'list' ? wrongCases(from, to) : unlessStuck(() => findCulprits(from, to, noted));
  const message = isExpr(before)
    ? 'This is not equal to the line before.'
    : 'This does not follow from the line before.';
  const classes = culprits === 'sign' ? [] : classFindings(from, to, false);
  const findings = [...replayLine(from, to), ...classes];
  return { verdict, message, findings, culprits: culprits ?? valuesIn(to) };
}

export function explainUnhelpful(before: Line, after: Line): Fault {
  return {
    verdict: 'unhelpful',
    message: 'This is still true, but it is no nearer to the answer.',
    findings: classFindings(before, after, true),
    culprits: newTerms(before, after),
  };
}

/** In `2x = 4 or 3x = 9` → `x = 2 or x = 6`, only the second case needs explaining. */
function narrowedToOneCase(before: Line, after: Line): [Line, Line] {
  const unmatched = (line: Line, other: Line) =>
    casesOf(line).filter(
      (one) => !casesOf(other).some((it) => unlessStuck(() => isEquivalent(one, it))),
    );
  if (before.kind !== 'list' || after.kind !== 'list') return [before, after];
  const [[from, secondFrom], [to, secondTo]] = [unmatched(before, after), unmatched(after, before)];
  return from && to && !secondFrom && !secondTo ? [from, to] : [before, after];
}

export function wrongCases(before: Line, after: Line): Culprits {
  const wrong = casesOf(after).filter((one) => !unlessStuck(() => isCaseOf(before, one)));
  return (wrong.length > 0 ? wrong : [after]).flatMap(valuesIn);
}
