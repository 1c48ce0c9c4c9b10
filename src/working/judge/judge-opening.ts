// The start of a chain that does not carry on from above: one expression, or a first equals sign.
import { sameValue } from '../../maths/value/same-value';
import { decimal, letter, relation, simplest } from '../../maths/notation/build';
import { isExpr, type Expr, type Line } from '../../maths/notation/tree';
import { contains, hasLetters, isUnknown, lettersIn, summandsOf } from '../../maths/notation/walk';
import { placesNeeded } from '../../maths/number/decimal';
import { print } from '../../maths/print/print';
import { unlessStuck } from '../../maths/unworkable';
import { approximate } from '../../maths/value/approximate';
import { rationalValue } from '../../maths/value/exact-value';
import { near } from '../../methods/algebra-errors/sampling';
import type { Side } from '../read/statement';
import { marksIn, unitOf } from '../read/unit-marks';
import { isEquivalent } from '../solve/follows';
import { isOneNumber, numeralOf } from '../solve/rounding';
import { isSolved } from '../solve/stages';
import { twoSides } from '../solve/two-sides';
import { areConvertible, inUnit, isOneQuantity, unitsIn } from './amounts';
import { judgeClaim } from './judge-claim';
import { isAmount, judgeLink } from './judge-link';
import { isFinished, type Known, type Last, type Outcome } from './known';
import { asQuotient } from './ratios';
import { givesTheAnswer, type Scene } from './scene';
import { judgeShare } from './shares';

export interface Opening extends Outcome {
  last: Last;
  /** How many sides it has dealt with. */
  used: 1 | 2;
}

export function judgeOpening(a: Side, b: Side | undefined, known: Known, scene: Scene): Opening {
  const measured = (side: Side) => (isAmount(side) && isOneQuantity(side) ? side : undefined);
  const { label } = scene;
  if (!b) {
    const { stated, ...outcome } = judgeAlone(a, known, scene);
    const last = {
      line: stated ?? a.value,
      label,
      side: a,
      stated,
      measured: measured(a),
      isBare: !label,
    };
    return { ...outcome, last, used: 1 };
  }
  const { stated, ...outcome } = judgePair(a, b, known, scene);
  const line = stated ?? b.value;
  const last = { line, label, side: b, stated, measured: measured(b) ?? measured(a) };
  return { ...outcome, last, used: 2 };
}

type Judged = Outcome & Pick<Last, 'stated'>;

function judgePair(a: Side, b: Side, known: Known, scene: Scene): Judged {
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
  } else if (isRewriting && !numeralOf(right)) return judgeLink(a, b, known, scene);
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

/** `x = 20%` may be the 20 of a line above, and `x = 150 cm` its 1.5. */
function otherScales(side: Side, { marks }: Scene): Expr[] {
  if (!isAmount(side)) return [];
  if (side.value.kind === 'percent') return [side.value.inside];
  const [unit] = isOneQuantity(side) ? unitsIn(side) : [];
  const others = [...marks, 'p'].flatMap((spelt) => unitOf(spelt) ?? []);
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

function isSameAs(earlier: Side, side: Side, known: Known, scene: Scene): boolean {
  const { role, fault } = judgeLink(earlier, side, known, scene);
  return role === 'step' && !fault;
}

/** An expression with no equals sign: the next in a column, an answer, or the start of a sum. */
function judgeAlone(side: Side, known: Known, scene: Scene): Judged {
  const { last } = known;
  const { value } = side;
  const given: Judged = { known, role: 'given' };
  const isAnswer = givesTheAnswer(scene);
  if (!last || scene.continues || (scene.label !== '' && !isAnswer)) return given;

  const [thread] = known.threads;
  const [name, second] = thread && thread.line === known.facts[0] ? lettersIn(thread.line) : [];
  if (name && !second && !isExpr(last.line) && isExpr(value) && !hasLetters(value)) {
    const { stated, ...outcome } = judgePair(
      { value: letter(name), written: letter(name) },
      side,
      known,
      scene,
    );
    if (!outcome.fault && outcome.role === 'step') return { ...outcome, stated };
    const isMeantAsIt = isAnswer || (isOneNumber(value) && !scene.isLoose && !scene.isApplied);
    if (outcome.fault && isMeantAsIt && !isFinished(last.line)) return { ...outcome, stated };
  }

  if (known.results.some((earlier) => isSameAs(earlier, side, known, scene))) {
    return { known, role: 'step' };
  }
  const source = rewrittenBy(side, known, scene);
  return source ? judgeLink(source, side, known, scene) : given;
}

/** The earlier expression that this one is meant to equal, if there is one. */
function rewrittenBy({ value }: Side, known: Known, scene: Scene): Side | undefined {
  const { last, results, values } = known;
  if (last?.stated) {
    // `3a + 2`, then `a = 4`, then `3 × 4 + 2`.
    const source = results.find((it) => hasLetters(it.value));
    const hasValues = source && [...lettersIn(source.value)].every((name) => values.has(name));
    const terms = (line: Line) => (isExpr(line) ? summandsOf(line).length : 0);
    const isAlike = hasValues && terms(source.value) === terms(value);
    return isAlike && known.facts.every(isSolved) && !scene.isApplied ? source : undefined;
  }
  const before = last?.side;
  if (!before || scene.isLoose) return undefined;
  const isUnfinished = numeralOf(before.value) === null;
  if (!last.isBare)
    return isUnfinished && !scene.isApplied && isOneNumber(value) && !isOneNumber(before.value)
      ? before
      : undefined;
  // A part of the expression may be taken aside, to be worked out first.
  if (scene.isCarriedOn && print(before.value).includes(print(value))) return undefined;
  if (hasLetters(before.value) || !isExpr(before.value)) return before;

  // `6 × 4`, then `24 ÷ 2`, takes the result on.
  const result = approximate(before.value);
  const takesItOn = contains(
    value,
    (part) => part !== value && part.kind === 'number' && near(part.value.toNumber(), result),
  );
  const numbers = (line: Line): string[] => print(line).match(/[\d.]+/g) ?? [];
  const isUnrelated = !numbers(value).some((it) => numbers(before.value).includes(it));
  return takesItOn || (scene.isCarriedOn && (scene.isApplied || isUnrelated)) ? undefined : before;
}
