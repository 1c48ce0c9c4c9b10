import { sameValue } from '../../maths/value/same-value';
import { isExpr, type Expr, type Relation } from '../../maths/notation/tree';
import { hasLetters, isUnknown, lettersIn } from '../../maths/notation/walk';
import { print } from '../../maths/print/print';
import { unlessStuck } from '../../maths/unworkable';
import type { Side } from '../read/statement';
import { marksIn } from '../read/unit-marks';
import { numeralOf } from '../solve/rounding';
import { isAmount, judgeLink } from './judge-link';
import { judgeOpening } from './judge-opening';
import { latestFirst, withFact, type Known, type Last, type Outcome } from './known';
import type { Scene } from './scene';
import { judgeShare, withWholesIn } from './shares';
import { alsoRevisedBy, fitIn } from './worlds';

/** Judges sides with equals signs between them, from left to right. */
export function judgeChain(sides: Side[], known: Known, scene: Scene): Outcome {
  const [first, second] = sides as [Side, Side?];
  let above = carriedOnFrom(sides, known, scene);
  let outcome: Outcome = { known, role: 'aside' };
  let rest = sides;

  if (!above) {
    const opening = judgeOpening(first, second, known, scene);
    above = opening.last;
    outcome = opening;
    rest = sides.slice(opening.used);
  } else if (!scene.continues && second && isRepeated(first, above)) rest = sides.slice(1);

  for (const side of rest) {
    const link = carryOn(above, side, outcome.known, scene);
    above = link.last;
    outcome = joined(outcome, link);
  }
  // `4x = 4 × 35 = 140` works out something that is wanted, and is no step in solving.
  const isWorkedOut = sides.length > 2 && numeralOf((sides.at(-1) as Side).value) !== null;
  if (isWorkedOut && outcome.fault?.verdict === 'unhelpful')
    outcome = { ...outcome, fault: undefined };

  const results = [first, ...(above.side ? [above.side] : [])].filter(
    (side) => !isUnknown(side.value),
  );
  const next = withWholesIn(first.value, outcome.known);
  const all = results.reduce((earlier, side) => latestFirst(side, earlier), next.results);
  return { ...outcome, known: { ...next, results: all, last: above } };
}

/** The worse of two outcomes, with what is known after the second. */
export function joined(first: Outcome, second: Outcome): Outcome {
  const isWorse = first.fault?.verdict !== 'incorrect' && second.fault;
  const fault = isWorse ? second.fault : first.fault;
  const roles = [first.role, second.role];
  const role = (['given', 'step'] as const).find((it) => roles.includes(it)) ?? 'aside';
  return { known: second.known, role, fault };
}

/** The statement above, if this one only takes it further. */
function carriedOnFrom([first, second]: Side[], known: Known, scene: Scene): Last | undefined {
  const { last } = known;
  if (!first || !last?.side) return undefined;
  if (scene.continues) {
    // Some write an equals sign in front of each new equation.
    const isNewEquation =
      last.stated && second && hasLetters(first.value) && !isUnknown(last.stated.sides[0] as Expr);
    return isNewEquation ? undefined : last;
  }
  const isSameName = scene.label !== '' && scene.label.toLowerCase() === last.label.toLowerCase();
  if (isSameName && !last.stated && last.side.value.kind === 'operation') return last;

  // `x = 150 cm`, and then `x = 1.5 m`.
  if (!second || !isRepeated(first, last) || hasLetters(second.value)) return undefined;
  const { role, fault } = judgeLink(last.side, second, known, scene);
  return !hasLetters(last.side.value) && role === 'step' && !fault ? last : undefined;
}

function isRepeated(side: Side, { stated }: Last): boolean {
  const [subject] = stated?.sides ?? [];
  return !!subject && stated?.signs[0] === '=' && print(subject) === print(side.value);
}

function carryOn(above: Last, side: Side, known: Known, scene: Scene): Outcome & { last: Last } {
  const before = above.side ?? side;
  const { label, stated: old } = above;
  // `3x + 2x = 5x = 20` ends in an equation.
  const isEquated =
    !old && above !== known.last && hasLetters(before.value) && numeralOf(side.value);
  if (isEquated)
    return judgeOpening(before, side, { ...known, results: [] }, { ...scene, label: '' });

  let link = judgeLink(before, side, known, scene);
  // `S = n(n + 1)/2 = 55` and `3a = 4b = 12` each hold a second equation.
  if (link.fault && old && numeralOf(side.value) && hasUnknownsLeft(before, old, known))
    link = { known, role: 'given' };
  // `15% - 10% = 5% = 40` ends by saying what the share is worth.
  if (link.fault && !old && isAmount(before) && isAmount(side) && !hasLetters(side.value)) {
    const isShare = above !== known.last && (before.value.kind === 'percent' || scene.isApplied);
    const share = isShare ? judgeShare(before, side, known, scene) : null;
    if (share && !share.fault && marksIn(before.written).length === 0) link = share;
  }
  const hasUnit = marksIn(side.written).length > 0;
  // In `2 h = 2 × 100 = 200 min`, only the two ends can show the slip.
  if (!link.fault && hasUnit && above.measured && above.measured !== before) {
    link = { ...link, fault: judgeLink(above.measured, side, known, scene).fault };
  }
  const measured = hasUnit ? side : above.measured;
  const last = { label, side, measured: link.fault ? undefined : measured };

  // After a slip, or a sum on the side, an equals sign may take up the main line again.
  if (!old || !isAmount(side)) {
    const isResumed =
      link.fault && above === known.last && known.results.some((it) => isSameSum(it, side));
    return { ...(isResumed ? { known, role: 'step' } : link), last: { ...last, line: side.value } };
  }
  const stated: Relation = { ...old, sides: old.sides.with(-1, side.value) };
  if (link.fault && above === known.last && fitIn(known.worlds, stated, 'usual') === 'follows') {
    link = { known, role: 'step' };
  }
  const next = restated(stated, before, link.known);
  return { ...link, known: next, last: { ...last, line: stated, stated } };
}

function hasUnknownsLeft({ value }: Side, { sides: [subject] }: Relation, known: Known): boolean {
  const own = lettersIn(subject as Expr);
  return [...lettersIn(value)].some((name) => !own.has(name) && !known.values.has(name));
}

function isSameSum(earlier: Side, side: Side): boolean {
  const [a, b] = [earlier.value, side.value];
  return (
    marksIn(earlier.written).length === 0 &&
    a.kind === 'operation' &&
    isExpr(b) &&
    unlessStuck(() => sameValue(a, b)) === true
  );
}

/** `x = 8/2` has become `x = 4`. */
function restated(line: Relation, before: Side, known: Known): Known {
  if (!hasLetters(line)) return known;
  const [old, fresh] = [before.value, line.sides.at(-1) as Expr];
  const [thread] = known.threads;
  const isSame = isExpr(old) && unlessStuck(() => sameValue(old, fresh));
  if (isSame) return withFact(known, { ...thread, line });
  const next = withFact(known, { ...thread, line, unrounded: thread?.unrounded ?? thread?.line });
  return { ...next, worlds: alsoRevisedBy(known.worlds, line) };
}
