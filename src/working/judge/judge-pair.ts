import { sameValue } from '../../maths/value/same-value';
import { decimal, relation, simplest } from '../../maths/notation/build';
import { isExpr, type Expr, type Line } from '../../maths/notation/tree';
import { hasLetters, isUnknown, lettersIn } from '../../maths/notation/walk';
import { placesNeeded } from '../../maths/number/decimal';
import { print } from '../../maths/print/print';
import { unlessStuck } from '../../maths/unworkable';
import { rationalValue } from '../../maths/value/exact-value';
import type { Side } from '../read/statement';
import { marksIn, unitOf } from '../read/unit-marks';
import { isEquivalent } from '../solve/follows';
import { numeralOf } from '../solve/rounding';
import { isSolved } from '../solve/stages';
import { twoSides } from '../solve/two-sides';
import { areConvertible, inUnit, isOneQuantity, silentlyChanged, unitsIn } from './amounts';
import { judgeClaim } from './judge-claim';
import { isAmount, judgeLink } from './judge-link';
import { haveSameLetters, type Known, type Last, type Outcome } from './known';
import { asQuotient } from './ratios';
import { type Scene } from './scene';
import { judgeShare } from './shares';

export type Judged = Outcome & Pick<Last, 'stated'>;

/** The first equals sign of a chain: a sum, an identity, a share or an equation. */
export function judgePair(a: Side, b: Side, known: Known, scene: Scene): Judged {
  if (!hasLetters(a.value) && !hasLetters(b.value)) return judgeSum(a, b, known, scene);
  const [left, right] = [asQuotient(a), asQuotient(b)];
  if (!left || !right || isExpr(a.value) !== isExpr(b.value)) return { known, role: 'given' };

  const isIdentity = unlessStuck(() => sameValue(left, right));
  const hasSameLetters = lettersIn(left).size === lettersIn(right).size;
  const isNamed = scene.label.endsWith('=');
  const isRewriting =
    known.results
      .slice(0, 2)
      .some(({ value }) => !known.last?.stated && print(value) === print(a.value)) ||
    (isNamed && (hasSameLetters || !hasLetters(right)) && hasLetters(left) && !isUnknown(left));
  const stated = relation(left, '=', right);
  if (isIdentity) {
    const above = known.last?.stated;
    const step =
      above && unlessStuck(() => isEquivalent(above, stated))
        ? judgeClaim(stated, known, scene)
        : null;
    if (step?.role === 'step' && !step.fault) return { ...step, stated };
    // An equation that is always true is solved by letting its letters cancel.
    const isBeingSolved =
      !known.last && !scene.label && scene.later.some((it) => it.kind === 'phrase');
    if (!isBeingSolved) return { known, role: 'aside' };
  } else if (isRewriting && !numeralOf(right) && !isSolvedLater(stated, scene))
    return judgeLink(a, b, known, scene);
  if (areConvertible([...unitsIn(a), ...unitsIn(b)])) return { known, role: 'given' };

  const outcome = judgeClaim(stated, known, scene);
  const isMeantOtherwise = (value: Expr) => {
    const other = judgeClaim(relation(left, '=', value), known, scene);
    return other.role === 'step' && !other.fault;
  };
  if (outcome.fault?.verdict === 'incorrect' && otherScales(b, scene).some(isMeantOtherwise)) {
    return { known: outcome.known, role: 'step', stated };
  }
  return { ...outcome, stated };
}

function isSolvedLater(line: Line, { later }: Scene): boolean {
  return later.some((it) => isSolved(it) && haveSameLetters(it, line));
}

/** `x = 20%` may be the 20 of a line above, and `x = 150 cm` its 1.5. */
function otherScales(side: Side, { marks }: Scene): Expr[] {
  if (!isAmount(side)) return [];
  if (side.value.kind === 'percent') return [side.value.inside];
  const [unit] = isOneQuantity(side) ? unitsIn(side) : [];
  const named = [...marks, 'p'].flatMap((spelt) => unitOf(spelt) ?? []);
  const others = [...named, ...(unit ? silentlyChanged(unit) : [])];
  const alike = others.filter((it) => it.measure === unit?.measure && !it.size.equals(unit.size));
  const values = alike.flatMap(
    (other) => unlessStuck(() => rationalValue(inUnit(side, other))) ?? [],
  );
  return values.map((value) => (placesNeeded(value) === null ? simplest(value) : decimal(value)));
}

/** Two sides without letters. */
function judgeSum(a: Side, b: Side, known: Known, scene: Scene): Judged {
  const link = judgeLink(a, b, known, scene);
  const stated = isAmount(a) && isAmount(b) ? relation(a.value, '=', b.value) : null;
  const above = known.last?.stated;
  // The letters of an equation can cancel, rightly or wrongly.
  if (stated && above && !isSolved(above) && marksIn(b.written).length === 0) {
    const step = judgeClaim(stated, known, scene);
    const isFalse = link.fault !== undefined;
    if (!step.fault && step.role === 'step') return { ...step, stated };
    const isBare = [a, b].every(({ value }) => numeralOf(value));
    if (
      step.fault &&
      lettersIn(above).size === 1 &&
      (isBare || (isFalse && isCopiedDown(stated, known)))
    ) {
      return { ...step, stated };
    }
  }
  if (link.role === 'step' && !link.fault) {
    const follows = known.last?.side && isSameAs(known.last.side, a, known, scene);
    return { known: link.known, role: follows ? 'step' : 'aside' };
  }
  const share = isAmount(a) && isAmount(b) && judgeShare(a, b, known, scene);

  return share || link;
}

/** Whether one side is as it was in the equation above. */
function isCopiedDown(line: Line, { last }: Known): boolean {
  const [from, to] = [last?.stated && twoSides(last.stated), twoSides(line)];
  return (
    !!from && !!to && (print(from.left) === print(to.left) || print(from.right) === print(to.right))
  );
}

export function isSameAs(earlier: Side, side: Side, known: Known, scene: Scene): boolean {
  const { role, fault } = judgeLink(earlier, side, known, scene);
  return role === 'step' && !fault;
}
