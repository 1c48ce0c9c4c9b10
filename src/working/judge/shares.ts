// `10% = 8` and `5 pens = £2` are not equations. Each says what a share is worth, and so fixes what
// every other share is worth.
import { isExpr, type Expr, type Line } from '../../maths/notation/tree';
import { hasLetters, summandsOf } from '../../maths/notation/walk';
import { print } from '../../maths/print/print';
import { approximate } from '../../maths/value/approximate';
import { near, partsOf } from '../../methods/algebra-errors/sampling';
import { valuesIn } from '../explain/mark-term';
import { marksIn, unitOf } from '../read/unit-marks';
import { numeralOf, roundsTo } from '../solve/rounding';
import { twoSides } from '../solve/two-sides';
import { isMapScale, isOneQuantity, type Amount } from './amounts';
import { latestFirst, type Known, type Outcome, type Share } from './known';
import type { Scene } from './scene';

const THE_WHOLE = 'the whole';

/** Null if the two sides cannot be meant as a share and its worth. */
export function judgeShare(a: Amount, b: Amount, known: Known, scene: Scene): Outcome | null {
  const share = shareIn(a, b, known);
  if (!share) return null;
  const earlier = known.shares.filter(({ of }) => of === share.of);
  const next = { ...known, shares: latestFirst(share, known.shares) };
  const isWorth = (value: number) => {
    return worthsOf(b).some((it) => near(value, it)) || roundsTo(value, b.value, false);
  };

  if (expectedFrom(earlier, share).some(isWorth)) return { known: next, role: 'step' };
  const results = known.results.flatMap(({ value }) =>
    isExpr(value) && !isPart(value) ? approximate(value) : [],
  );
  const wholes = share.of === THE_WHOLE ? [...scene.numbers, ...results] : [];
  if (
    wholes.some(
      (whole) =>
        near(whole * share.amount, share.value) || roundsTo(whole * share.amount, b.value, false),
    )
  )
    return { known: next, role: 'step' };

  // A share that is given a second worth is a share of something else.
  const isAfresh = earlier.some(({ amount }) => amount !== 1 && near(amount, share.amount));
  const hasBeenLeft = share.of !== THE_WHOLE && known.shares[0] !== earlier[0];
  if (earlier.length === 0 || isAfresh || hasBeenLeft || !known.last) {
    return share.of !== THE_WHOLE || isLikelyAShare(a, b, scene)
      ? { known: next, role: 'given' }
      : null;
  }
  const explain = () => ({
    verdict: 'incorrect' as const,
    message: `This is not what ${print(a.written)} comes to, going by the lines above.`,
    findings: [],
    culprits: valuesIn(b.value),
  });
  return {
    known: next,
    role: 'step',
    fault: { verdict: 'incorrect', from: known.last.line, explain },
  };
}

/** `15% of 80` says that the whole is 80. */
export function withWholesIn(line: Line, known: Known): Known {
  const wholes = partsOf(line).flatMap((part): Share[] => {
    if (part.kind !== 'operation' || hasLetters(part) || !isPart(part.left)) return [];
    const isOf = part.operator === 'of' || (part.operator === '×' && part.left.kind === 'percent');
    return isOf ? [{ of: THE_WHOLE, amount: 1, value: approximate(part.right) }] : [];
  });
  return { ...known, shares: wholes.reduce((all, one) => latestFirst(one, all), known.shares) };
}

function shareIn(a: Amount, b: Amount, { shares }: Known): Share | null {
  const [amount, value] = [approximate(a.value), approximate(b.value)];
  if (!amount || !Number.isFinite(value)) return null;
  const [thing, worth] = [a, b].map(({ written }) => marksIn(written).map(kindOf).join());
  if (isOneQuantity(a)) {
    const isConversion = !worth && unitOf(marksIn(a.written).join());
    const isScale =
      isMapScale(a, b) || (thing === 'length' && shares.some(({ of }) => of === thing));
    return (thing === worth && !isScale) || isConversion
      ? null
      : { of: thing ?? '', amount, value };
  }
  const isOfTheWhole = !thing && summandsOf(a.value).every(({ expr }) => isPart(expr));
  const isAnotherForm = b.value.kind === 'percent' || isPart(b.value) || b.value.kind === 'mixed';
  const isFractionSum = summandsOf(a.value).length > 1 && !print(a.value).includes('%');
  return isOfTheWhole && !isAnotherForm && !isFractionSum ? { of: THE_WHOLE, amount, value } : null;
}

function kindOf(spelt: string): string {
  return (
    unitOf(spelt)?.measure ??
    spelt
      .toLowerCase()
      .replace(/(?:ie|e)?s$|[ye]$/, '')
      .replace('men', 'man')
  );
}

function isPart(expr: Expr): boolean {
  if (expr.kind === 'percent') return true;
  if (expr.kind !== 'fraction' || !numeralOf(expr.top) || !numeralOf(expr.bottom)) return false;
  return approximate(expr) <= 1;
}

/** `40p` may carry on from shares in pounds. */
function worthsOf(amount: Amount): number[] {
  const value = approximate(amount.value);
  return marksIn(amount.written).length > 0
    ? [1, 100, 1000, 60].flatMap((n) => [value * n, value / n])
    : [value];
}

/** In proportion to any earlier share, or made up of two or three of them. */
function expectedFrom(earlier: Share[], { of, amount }: Share): number[] {
  const direct = earlier.map((one) => (one.value / one.amount) * amount);
  // Four workers take 6 days, and one takes 24.
  const inverse = of === THE_WHOLE ? [] : earlier.map((one) => (one.value * one.amount) / amount);
  const signed = earlier
    .slice(0, 6)
    .flatMap((one) => [one, { of, amount: -one.amount, value: -one.value }]);
  const sums = signed.flatMap((a) =>
    signed.flatMap((b) =>
      [...signed, { amount: 0, value: 0 }].flatMap((c) => {
        return near(a.amount + b.amount + c.amount, amount) ? a.value + b.value + c.value : [];
      }),
    ),
  );
  return [...direct, ...inverse, ...sums];
}

/** With no whole in sight, `5% = 0.5` and `2/8 = 4` are more likely slips. */
function isLikelyAShare(a: Amount, b: Amount, { later, isApplied }: Scene): boolean {
  const isBuiltOn = later.some((line) => {
    const sides = twoSides(line);
    return (
      !!sides && isPart(sides.left) && !near(approximate(sides.left), approximate(sides.right))
    );
  });
  if (isBuiltOn || marksIn(b.written).length > 0) return true;
  return approximate(b.value) >= 1 && (isApplied || a.value.kind !== 'fraction');
}
