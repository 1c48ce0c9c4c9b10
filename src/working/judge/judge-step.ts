import { isExpr, type Line } from '../../maths/notation/tree';
import { lettersIn } from '../../maths/notation/walk';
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
import { extraRootFinding, invitesExtraRoots, isCaseOf, rootChange } from '../solve/root-faults';
import { saysRounded, withSchoolPi } from '../solve/rounding';
import { without } from '../solve/solutions';
import { isSolved, stagesOf } from '../solve/stages';
import type { Outcome, Position } from './known';
import { mayLeaveOut } from './measured-roots';
import { rejectsARoot, type Scene } from './scene';

export interface Judgement extends Pick<Outcome, 'fault'> {
  position: Position;
  /** The line does not follow from this one, but it may from others. */
  mayFollowOtherwise?: true;
}

/** Judges an equation or an inequality as a rewriting of an earlier one. */
export function judgeStep(position: Position, after: Line, scene: Scene): Judgement {
  const from = position.line;
  const incorrect = (at: Position, explain: () => Fault): Judgement => {
    return { position: at, fault: { verdict: 'incorrect', from, explain } };
  };

  const undefinedHere = !whyUndefined(from) && undefinedFault(after);
  // Nothing can follow from it, so the next line is judged against the one before.
  if (undefinedHere) return incorrect(position, () => undefinedHere);

  const next = unlessStuck(() => soundPosition(position, after, scene));
  if (!next) {
    const onward = { line: after, fork: position.fork };
    const judgement = incorrect(onward, () => explainIncorrect(from, after, scene.move));
    return { ...judgement, mayFollowOtherwise: true };
  }
  const isFinal = scene.later.length === 0 && isSolved(after) && !rejectsARoot(scene);
  const kept = isFinal && unlessStuck(() => extraRootsKept(next));
  if (kept) return incorrect(next, () => kept);

  // Once there is a story, `2x = 80` may be the very thing that was asked for.
  const isAimless = !scene.isApplied && unlessStuck(() => leadsAway(from, after));
  if (!isAimless) return { position: next };
  const explain = () => explainUnhelpful(from, after);
  return { position: next, fault: { verdict: 'unhelpful', from, explain } };
}

export function undefinedFault(line: Line): Fault | null {
  const message = whyUndefined(line);
  return message ? { verdict: 'incorrect', message, findings: [], culprits: valuesIn(line) } : null;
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
function soundPosition(position: Position, after: Line, scene: Scene): Position | null {
  const { line: before, unrounded, fork, strict } = position;
  const next = { ...position, line: after };
  const gives = (line?: Line) =>
    !!line && (isEquivalent(line, after) || isRounded(line, after, saysRounded(scene.said)));

  if (isEquivalent(before, after)) return next;
  if ([before, unrounded, ...withSchoolPi(before)].some(gives))
    return { ...next, unrounded: unrounded ?? before };
  if (gives(strict) || gives(fork) || (fork && isCaseOf(fork, after))) return next;

  const change = rootChange(before, after);
  if (change?.lost.length === 0 && invitesExtraRoots(before) && !isSolved(after)) {
    return { ...next, strict: strict ?? before };
  }
  if (!isCaseOf(before, after)) return null;
  if (mayLeaveOut(before, change, scene)) return next;

  // The other solutions may be on lines of their own, further down.
  const [unknown = 'x'] = lettersIn(before);
  const cases = scene.later.flatMap((line) => stagesOf(line, unknown));
  const others = cases.filter((line) => !isExpr(line) && unlessStuck(() => isCaseOf(before, line)));
  const found = others.flatMap((line) => rootChange(before, line)?.kept ?? []);
  const isCovered = change?.kept.length
    ? without(change.lost, found).length === 0
    : others.some((it) => !isEquivalent(it, after));
  return isCovered ? { ...next, fork: before } : null;
}
