import type { Line } from '../../maths/notation/tree';
import { hasLetters, lettersIn } from '../../maths/notation/walk';
import { unlessStuck } from '../../maths/unworkable';
import { explainIncorrect } from '../explain/explain-step';
import { explainMisfit } from '../explain/explain-misfit';
import { isEquivalent } from '../solve/follows';
import { isCaseOf, rootChange } from '../solve/root-faults';
import { saysRounded, withSchoolPi } from '../solve/rounding';
import { afresh, redefines, startsAfresh } from './afresh';
import { judgeStep, type Judgement } from './judge-step';
import {
  haveSameLetters,
  isFinished,
  valueGivenBy,
  withFact,
  type Known,
  type Outcome,
  type Position,
} from './known';
import { dropsALetter, looksRewritten } from './second-equation';
import { goesWithARange } from './ranges';
import { disowns, type Scene } from './scene';
import { alsoRevisedBy, fitIn, isEquation, isInASystem, withPremise, type Fit } from './worlds';

/** Judges an equation, an inequality or a list of cases against all that is known. */
export function judgeClaim(line: Line, known: Known, scene: Scene): Outcome {
  const thread = hasLetters(line)
    ? known.threads.find((it) => haveSameLetters(it.line, line))
    : known.threads[0];
  const step = thread && judgeStep(thread, line, scene);
  if (step && !step.mayFollowOtherwise) return stepped(line, step, known);

  const next = withFact(known, { line });
  const isRestated = known.facts.some((fact) => {
    return (
      fact !== thread?.line &&
      haveSameLetters(fact, line) &&
      unlessStuck(() => isEquivalent(fact, line))
    );
  });
  if (isRestated) return { known: next, role: 'step' };

  const fit = hasLetters(line) ? fitOf(line, known, scene) : 'open';
  const isSystem = isInASystem(known.worlds, line);
  if (fit === 'follows' || (fit === 'partly' && (isSystem || !changesRoots(thread, line)))) {
    return { known: withRounding(line, next), role: 'step' };
  }

  if (fit === 'open' && redefines(line, known)) return afresh(line, known);
  const isInOneLetter = lettersIn(line).size <= 1;
  if (thread && isInOneLetter && goesWithARange(line, thread.line, known, scene)) {
    return { known: { ...next, worlds: withPremise(known.worlds, line) }, role: 'given' };
  }
  const isSlip = !!thread && (isInOneLetter || looksRewritten(thread.line, line, scene));
  if (isSlip || fit === 'contradicts') {
    if (disowns(scene)) return { known, role: 'given' };
    if (startsAfresh(line, known, scene)) return afresh(line, known);
  }

  const worlds = alsoRevisedBy(known.worlds, line);
  const isJustBefore = !!thread && (known.facts[0] === thread.line || !isSystem);
  if (step && isSlip && (isJustBefore || fit !== 'contradicts')) {
    return {
      known: { ...withFact(known, step.position), worlds },
      role: 'step',
      fault: step.fault,
    };
  }
  const [latest] = known.facts;
  if (latest && fit === 'contradicts') {
    const { from, explain } = explainMisfit(line, known.facts, scene.move);
    return {
      known: { ...next, worlds },
      role: 'step',
      fault: { verdict: 'incorrect', from, explain },
    };
  }
  if (latest && isEquation(latest) && dropsALetter(latest, line, scene)) {
    const explain = () => explainIncorrect(latest, line, scene.move);
    return {
      known: { ...next, worlds },
      role: 'step',
      fault: { verdict: 'incorrect', from: latest, explain },
    };
  }
  return { known: { ...next, worlds: withPremise(known.worlds, line) }, role: 'given' };
}

function fitOf(line: Line, { worlds }: Known, scene: Scene): Fit {
  const rounding = saysRounded(scene.said) ? 'announced' : 'usual';
  const follows = withSchoolPi(line).some((it) => fitIn(worlds, it, rounding) === 'follows');
  return follows ? 'follows' : fitIn(worlds, line, rounding);
}

/** `(x - 2)(x + 3) = 0` does not follow from `x^2 - 5x + 6 = 0` for having one root right. */
function changesRoots(thread: Position | undefined, line: Line): boolean {
  if (!thread) return false;
  const changes = () => isCaseOf(thread.line, line) || !!rootChange(thread.line, line)?.lost.length;
  return unlessStuck(changes) === true;
}

function stepped(line: Line, { position, fault }: Judgement, known: Known): Outcome {
  const next = withFact(known, position);
  const isExact = !position.unrounded || position.line !== line;
  // With x found, `3x = 90` uses it and is no longer solving for it.
  const isUsed = known.facts.some((fact) => {
    return (isFinished(fact) || valueGivenBy(fact)) && haveSameLetters(fact, line);
  });
  const kept = isUsed && fault?.verdict === 'unhelpful' ? undefined : fault;
  return { known: isExact ? next : withRounding(line, next), role: 'step', fault: kept };
}

/** Later lines may use a value as it was written, or as it was before it was rounded. */
function withRounding(line: Line, known: Known): Known {
  const [, value] = valueGivenBy(line) ?? [];
  if (!value || fitIn(known.worlds, line, 'none') !== 'contradicts') return known;
  return { ...known, worlds: alsoRevisedBy(known.worlds, line) };
}
