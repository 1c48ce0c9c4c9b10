import { isExpr, type Line } from '../../maths/notation/tree';
import { print } from '../../maths/print/print';
import { unlessStuck, Unworkable } from '../../maths/unworkable';
import {
  explainIncorrect,
  explainUnhelpful,
  wrongCases,
  type Fault,
} from '../explain/explain-step';
import { isEquivalent, isRounded } from '../solve/follows';
import { leadsAway } from './leads-away';
import { valuesIn } from '../explain/mark-term';
import type { ReadLine } from '../read/read-lines';
import { extraRootFinding, invitesExtraRoots, isCaseOf, rootChange } from '../solve/root-faults';
import { without } from '../solve/solutions';
import { isSolved, stagesOf } from '../solve/stages';

/** Where the working has got to. */
export interface Position {
  line: Line;
  /** The last line before a decimal was rounded, as a calculator keeps the other digits. */
  unrounded?: Line;
  /** A line whose solutions are being followed one at a time. */
  fork?: Line;
  /** The line before a move that may have brought in extra roots. */
  strict?: Line;
}

export interface Judgement {
  position: Position;
  /** Explaining is slow, so it is put off until this reading of the line has been chosen. */
  fault?: { verdict: Fault['verdict']; from: Line; explain(): Fault };
}

const ROUNDING = /round|nearest|\d\s*(?:d\.?p|s\.?f|decimal|sig)/i;
const REJECTING = /reject|since|because|positive|negative|cannot|can't|not (?:valid|possible)/i;

/** @param later The readable lines further down, which may finish what this one starts. */
export function judgeStep(
  position: Position,
  after: Line,
  read: ReadLine,
  later: ReadLine[],
): Judgement {
  const from = position.line;
  const incorrect = (at: Position, explain: () => Fault): Judgement => {
    return { position: at, fault: { verdict: 'incorrect', from, explain } };
  };

  const message = whyUndefined(after);
  if (message && !whyUndefined(from)) {
    // Nothing can follow from it, so the next line is judged against the one before.
    return incorrect(position, () => ({
      verdict: 'incorrect',
      message,
      findings: [],
      culprits: valuesIn(after),
    }));
  }

  const next = unlessStuck(() => soundPosition(position, after, read, later));
  if (!next) {
    const onward = { line: after, fork: position.fork };
    return incorrect(onward, () => explainIncorrect(from, after, read.move));
  }
  const isFinal = later.length === 0 && isSolved(after) && !REJECTING.test(read.said);
  const kept = isFinal && unlessStuck(() => extraRootsKept(next));
  if (kept) return incorrect(next, () => kept);

  if (!unlessStuck(() => leadsAway(from, after))) return { position: next };
  const explain = () => explainUnhelpful(from, after);
  return { position: next, fault: { verdict: 'unhelpful', from, explain } };
}

/** A root that squaring brought in is a fault only if it is still there at the end. */
function extraRootsKept({ line, strict }: Position): Fault | null {
  const extra = strict && rootChange(strict, line)?.gained;
  if (!extra?.length || !strict || isRounded(strict, line)) return null;
  return {
    verdict: 'incorrect',
    message: `Not every value here solves ${print(strict)}.`,
    findings: [extraRootFinding(extra)],
    culprits: wrongCases(strict, line),
  };
}

function whyUndefined(line: Line): string | undefined {
  try {
    isEquivalent(line, line);
    return undefined;
  } catch (error) {
    if (error instanceof Unworkable) return error.reason;
    throw error;
  }
}

/** Where the working stands after this line, if there is any fair way to see it as sound. */
function soundPosition(
  position: Position,
  after: Line,
  read: ReadLine,
  later: ReadLine[],
): Position | null {
  const { line: before, unrounded, fork, strict } = position;
  const next = { ...position, line: after };
  const gives = (line?: Line) =>
    !!line && (isEquivalent(line, after) || isRounded(line, after, ROUNDING.test(read.said)));

  if (isEquivalent(before, after)) return next;
  if (gives(before) || gives(unrounded)) return { ...next, unrounded: unrounded ?? before };
  if (gives(strict) || gives(fork) || (fork && isCaseOf(fork, after))) return next;

  const change = rootChange(before, after);
  if (change?.lost.length === 0 && invitesExtraRoots(before) && !isSolved(after)) {
    return { ...next, strict: strict ?? before };
  }
  if (!isCaseOf(before, after)) return null;
  if (REJECTING.test(read.said)) return next;

  // The other solutions may be on lines of their own, further down.
  const cases = later.flatMap(({ readings }) =>
    readings.slice(0, 1).flatMap((it) => stagesOf(it, before, false)),
  );
  const others = cases.filter((line) => !isExpr(line) && isCaseOf(before, line));
  const found = others.flatMap((line) => rootChange(before, line)?.kept ?? []);
  const isCovered = change?.kept.length
    ? without(change.lost, found).length === 0
    : others.some((it) => !isEquivalent(it, after));
  return isCovered ? { ...next, fork: before } : null;
}
