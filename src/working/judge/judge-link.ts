// One equals sign in a chain, where the second side is meant to be the first one worked on.
import { sameValue } from '../../maths/value/same-value';
import { withValues } from '../../maths/moves/algebra';
import { relation } from '../../maths/notation/build';
import { isExpr, type Expr } from '../../maths/notation/tree';
import { childrenOf, hasLetters, lettersIn } from '../../maths/notation/walk';
import { print } from '../../maths/print/print';
import { unlessStuck } from '../../maths/unworkable';
import { approximate } from '../../maths/value/approximate';
import { near } from '../../methods/algebra-errors/sampling';
import { explainIncorrect, type Fault } from '../explain/explain-step';
import { valuesIn } from '../explain/mark-term';
import type { Side } from '../read/statement';
import { marksIn } from '../read/unit-marks';
import { isRounded } from '../solve/follows';
import { numeralOf, saysRounded, withSchoolPi } from '../solve/rounding';
import { areConvertible, isSameAmount, unitsIn, type Amount } from './amounts';
import { undefinedFault } from './judge-step';
import type { Known, Outcome } from './known';
import { asQuotient, partsAstray } from './ratios';
import { disowns, type Scene } from './scene';
import { fitIn } from './worlds';

export function isAmount(side: Side): side is Amount {
  return isExpr(side.value) && isExpr(side.written);
}

export function judgeLink(a: Side, b: Side, known: Known, scene: Scene): Outcome {
  if (!isAmount(a) || !isAmount(b)) return betweenRatios(a, b, known, scene);
  if (hasLetters(a.value) || hasLetters(b.value)) return betweenExpressions(a, b, known, scene);

  const isSame = isSameAmount(a, b, known, scene);
  if (isSame) return { known: withRounded(a, b, known), role: 'step' };
  const isEstimate = saysRounded(scene.said) && !numeralOf(b.value);
  if (isSame === null || isEstimate) return { known, role: 'given' };
  return unequal(a, b, known, scene, () => undefinedFault(b.value) ?? explainAmounts(a, b));
}

function betweenExpressions(a: Amount, b: Amount, known: Known, scene: Scene): Outcome {
  const isSame = (first: Expr) => sameValue(first, b.value) || isRounded(first, b.value);
  if (unlessStuck(() => [a.value, ...withSchoolPi(a.value)].some(isSame))) {
    return { known, role: 'step' };
  }
  const [first, second] = [a, b].map(({ value }) => withValues(value, known.values)) as [
    Expr,
    Expr,
  ];
  const isNumeric = !hasLetters(first) && !hasLetters(second);
  const isSameNow = isNumeric
    ? isSameAmount({ value: first, written: first }, { ...b, value: second }, known, scene)
    : unlessStuck(() => sameValue(first, second));
  if (isSameNow || fitIn(known.worlds, relation(a.value, '=', b.value), 'none') === 'follows') {
    return { known, role: 'step' };
  }

  const [old, fresh] = [lettersIn(first), [...lettersIn(second)]];
  const hasNewLetters = fresh.some((name) => !old.has(name));
  // Numbers that were given in the question, and not in the working, may have been put in.
  const isSubstituted =
    fresh.length < old.size &&
    (scene.isApplied || !!known.last?.stated || isPutInto(first, second));
  // `0.25x = 25%` reads a rate off.
  const isRate = b.value.kind === 'percent' && !isNumeric;
  if (hasNewLetters || isSubstituted || isRate) return { known, role: 'given' };
  const from = isNumeric ? first : a.value;
  return unequal(a, b, known, scene, () => explainIncorrect(from, b.value, null));
}

/** `3a + 2` → `3 × 4 + 2` keeps every number and adds one. `3a + 2` → `5` does neither. */
function isPutInto(expr: Expr, result: Expr): boolean {
  const numbers = (it: Expr): string[] => print(it).match(/[\d.]+/g) ?? [];
  const [old, fresh] = [numbers(expr), numbers(result)];
  if (fresh.length > old.length) return true;
  // `(x + 1/x)^2 - 2` → `9 - 2` has a value in place of a whole part.
  const hasNewValue = result.kind === 'operation' && fresh.some((it) => !old.includes(it));
  return !hasLetters(result) && (lettersIn(expr).size > 1 || hasNewValue);
}

function betweenRatios(a: Side, b: Side, known: Known, scene: Scene): Outcome {
  const astray = partsAstray(a, b);
  if (astray?.length === 0) return { known, role: 'step' };
  if (astray && !hasLetters(a.value) && !hasLetters(b.value)) {
    const message = 'The parts have not all been scaled by the same number.';
    return unequal(a, b, known, scene, () => {
      return { verdict: 'incorrect', message, findings: [], culprits: astray };
    });
  }
  const [first, second] = [asQuotient(a), asQuotient(b)];
  const isSame = first && second && unlessStuck(() => sameValue(first, second));
  return { known, role: isSame ? 'step' : 'given' };
}

function unequal(a: Side, b: Side, known: Known, scene: Scene, explain: () => Fault): Outcome {
  if (scene.isLoose || disowns(scene)) return { known, role: 'given' };
  const isFromAbove = known.last?.side === a;
  const inPlace = (): Fault => {
    const fault = explain();
    if (isFromAbove || !fault.message.endsWith('the line before.')) return fault;
    return { ...fault, message: `This is not equal to ${print(a.written)}.` };
  };
  return { known, role: 'step', fault: { verdict: 'incorrect', from: a.value, explain: inPlace } };
}

function explainAmounts(a: Amount, b: Amount): Fault {
  const plain = { verdict: 'incorrect' as const, findings: [], culprits: valuesIn(b.value) };
  if (areConvertible([...unitsIn(a), ...unitsIn(b)])) {
    return { ...plain, message: 'These are not the same amount. Look at how the units convert.' };
  }
  const start = leftmost(b.value);
  if (
    start !== b.value &&
    a.value.kind === 'operation' &&
    near(approximate(a.value), approximate(start))
  ) {
    const message =
      'An equals sign says that both sides are worth the same, so the next sum needs a line of its own.';
    const culprits = b.value.kind === 'operation' ? plain.culprits.slice(-1) : plain.culprits;
    return { ...plain, message, culprits };
  }
  return explainIncorrect(a.value, b.value, null);
}

function leftmost(expr: Expr): Expr {
  return expr.kind === 'operation' ? leftmost(childrenOf(expr)[0] as Expr) : expr;
}

function withRounded(a: Amount, b: Amount, known: Known): Known {
  const [exact, written] = [approximate(a.value), approximate(b.value)];
  const isRounding = exact !== written && Math.abs(exact / written - 1) < 0.1;
  if (b.value.kind !== 'number' || !isRounding || marksIn(a.written).length > 1) return known;
  return { ...known, rounded: new Map([...known.rounded, [b.value.text, a.value]]) };
}
