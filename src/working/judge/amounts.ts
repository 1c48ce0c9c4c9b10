// Whether two sides without letters are the same amount, in any way that people ordinarily mean it.
import { sameValue } from '../../maths/value/same-value';
import { fraction, operation, simplest } from '../../maths/notation/build';
import { isSum, type Expr, type Line } from '../../maths/notation/tree';
import { contains, rewrite, summandsOf } from '../../maths/notation/walk';
import { Rational } from '../../maths/number/rational';
import { COMMON_MEASURES } from '../../maths/read/unit-table';
import { inDimensions, type Unit } from '../../maths/read/units';
import { unlessStuck } from '../../maths/unworkable';
import { approximate } from '../../maths/value/approximate';
import { near, partsOf } from '../../methods/algebra-errors/sampling';
import { inBaseUnits, isUnitMark, marksIn, unitOf } from '../read/unit-marks';
import { isRounded } from '../solve/follows';
import {
  isCutOff,
  isOneNumber,
  numeralOf,
  roundsTo,
  saysRounded,
  withSchoolPi,
} from '../solve/rounding';
import type { Known } from './known';
import type { Scene } from './scene';

export interface Amount {
  value: Expr;
  written: Expr;
}

const MULTIPLIER =
  /^(?:[mb]illion|thousand|hundred|dozen|ten|half|halves|third|quarter|\w+th)s?\b/i;
const RISE = /\b(?:profit|gain|increase|rise|more)\b/i;
const FALL = /\b(?:loss|decrease|fall|discount|less|off)\b/i;
const SPEEDS = ['km/h', 'm/s', 'm/min', 'km/min'];
const DAYS_IN_A_WEEK = 7;
// A unit that is this many of another is often changed to with no word: 45 × 4 = £1.80.
const LEAST_SILENT_FACTOR = 60;

/** Null where there is no telling, as between miles and kilometres. */
export function isSameAmount(a: Amount, b: Amount, known: Known, scene: Scene): boolean | null {
  const gives = (exact: Expr, written: Expr) => isWrittenAs(exact, written, known, scene);
  const [from, to] = [unitsIn(a), unitsIn(b)];
  const converts = areConvertible([...from, ...to]) && everyNumberHasAUnit(a);
  if (!converts && gives(a.value, b.value)) return true;

  const [target] = marksIn(b.written).length === 1 ? to : [];
  if (from.length > 0 && to.length > 0) {
    if (target ? gives(inUnit(a, target), b.value) : gives(inBase(a), inBase(b))) return true;
  } else if (target) {
    const scaled = (unit: Unit) => operation(a.value, '×', simplest(unit.size.over(target.size)));
    if (silentlyChanged(target).some((unit) => gives(scaled(unit), b.value))) return true;
  } else if (to.length > 1) {
    // `2.5 = 2 h 30 min`
    if (to.some((unit) => gives(a.value, inUnit(b, unit)))) return true;
  } else if (from.some((unit) => gives(inUnit(a, unit), b.value))) return true;

  if (asChanges(a, b, scene).some((change) => gives(change, b.value))) return true;
  if (isWholeThings(a, b, scene)) return true;
  return canCompare(a, b) ? false : null;
}

/** The amount as so many of this unit. */
export function inUnit(amount: Amount, unit: Unit): Expr {
  return fraction(inBase(amount), simplest(unit.size));
}

export function unitsIn({ written }: { written: Line }): Unit[] {
  return marksIn(written).flatMap((spelt) => unitOf(spelt) ?? []);
}

/** Whether two of the units measure one thing, as km/h and minutes both do time. */
export function areConvertible(units: Unit[]): boolean {
  const parts = units.flatMap((unit) => [
    unit,
    ...unit.symbol.split('/').flatMap((part) => unitOf(part.replace(/[²³]/, '')) ?? []),
  ]);
  return parts.some((a) => parts.some((b) => a.measure === b.measure && !a.size.equals(b.size)));
}

/** One number with one unit or noun. */
export function isOneQuantity({ value, written }: Amount): boolean {
  return isOneNumber(value) && marksIn(written).length === 1;
}

function isWrittenAs(exact: Expr, written: Expr, known: Known, scene: Scene): boolean {
  const isAnnounced = saysRounded(`${scene.label} ${scene.said}`);
  // The calculator still holds the digits of a result that was written down rounded.
  const unrounded = rewrite(exact, (it) =>
    it.kind === 'number' ? known.rounded.get(it.text) : null,
  );
  const sources = [exact, unrounded, ...withSchoolPi(exact)];
  const isGivenBy = (source: Expr) => {
    const value = approximate(source);
    const rests = [written, ...withoutPercentSign(source, written)];
    return (
      sameValue(source, written) ||
      isCutOff(value, written, scene.said, scene.isApplied && source.kind === 'operation') ||
      rests.some(
        (it) => roundsTo(value, it, isAnnounced) || (it !== written && sameValue(source, it)),
      ) ||
      (contains(source, isNamedValue) && near(value, approximate(written))) ||
      (!numeralOf(written) && isRounded(source, written, isAnnounced))
    );
  };
  const fits = () =>
    [...sources, ...asPercentages(exact)].some(isGivenBy) ||
    withSchoolPi(written).some((it) => sameValue(exact, it)) ||
    (!numeralOf(written) && roundsTo(approximate(written), exact, isAnnounced));
  return unlessStuck(fits) === true;
}

function isNamedValue(part: Line): boolean {
  return part.kind === 'number' && numeralOf(part) === null;
}

/** `12/50 × 100 = 24%` puts the sign on at the end. `0.5 = 0.5%` is a slip. */
function withoutPercentSign(source: Expr, written: Expr): Expr[] {
  if (written.kind === 'negative')
    return withoutPercentSign(source, written.inside).map((inside) => ({
      kind: 'negative',
      inside,
    }));
  const isCount = source.kind === 'operation' || Math.abs(approximate(source)) >= 1;
  return written.kind === 'percent' && isCount ? [written.inside] : [];
}

/** `20% + 30% = 50` leaves the sign off, and a calculator takes `80 + 15%` for 92. */
function asPercentages(expr: Expr): Expr[] {
  const isShare = (part: Expr) => part.kind === 'percent' || approximate(part) === 1;
  const hundredfold = operation(expr, '×', simplest(Rational.HUNDRED));
  if (expr.kind === 'operation' && expr.right.kind === 'percent' && isShare(expr.left)) {
    if (isSum(expr) || expr.operator === '×') return [hundredfold];
  }
  if (expr.kind === 'operation' && expr.right.kind === 'percent' && !isSum(expr)) {
    return near(approximate(expr.right), 1) ? [{ ...expr, right: expr.right.inside }] : [];
  }
  if (!isSum(expr) || expr.right.kind !== 'percent') return [];
  if (summandsOf(expr).every((term) => term.expr.kind === 'percent')) {
    return [hundredfold];
  }
  return [{ ...expr, right: operation(expr.right, 'of', expr.left) }];
}

/** `-0.1` and `0.9` are both a "10% loss", where the word gives the direction. */
function asChanges({ value }: Amount, b: Amount, { said }: Scene): Expr[] {
  const words = [said, ...marksIn(b.written)].join(' ');
  if (b.value.kind !== 'percent' || RISE.test(words) === FALL.test(words)) return [];
  const one = simplest(Rational.ONE);
  if (RISE.test(words)) return [operation(value, '-', one)];
  return [{ kind: 'negative', inside: value }, operation(one, '-', value)];
}

/** Buses are rounded up, and full boxes down. */
function isWholeThings(a: Amount, b: Amount, { said, isApplied, marks }: Scene): boolean {
  // In a story with nothing to measure, `100 ÷ 35 = 2` counts the whole times.
  const isDivision = a.value.kind === 'operation' && a.value.operator === '÷';
  const isQuotient = isDivision && Math.floor(approximate(a.value)) === approximate(b.value);
  if (isQuotient && isApplied && marks.length === 0) return true;
  const isCounted = marksIn(b.written).length > unitsIn(b).length || /\b(?:up|down)\b/.test(said);
  const count = approximate(b.value);
  // A job of 14.3 days ends on the fifteenth.
  const isInDays = [a, b].every((it) => isOneQuantity(it) && unitsIn(it)[0]?.symbol === 'days');
  return (
    (isCounted || isInDays) && Number.isInteger(count) && Math.abs(approximate(a.value) - count) < 1
  );
}

/** A unit that is written once, at the end, belongs to the whole side. */
function inBase(amount: Amount): Expr {
  const [only, second] = partsOf(amount.written).filter(isUnitMark);
  const size = only && !second && unitOf(only.name.trim())?.size;
  return size ? operation(amount.value, '×', simplest(size)) : inBaseUnits(amount.written);
}

/** Not so in `2 m × 100 = 200 cm`, where the 100 does the converting. */
function everyNumberHasAUnit(amount: Amount): boolean {
  const parts = partsOf(amount.written);
  const numbers = parts.filter((part) => part.kind === 'number');
  return isOneQuantity(amount) || parts.filter(isUnitMark).length >= numbers.length;
}

/** The units that a bare number may have been in, before it was written in this one. */
export function silentlyChanged(target: Unit): Unit[] {
  const dimensions = target.symbol.endsWith('²') ? 2 : 3;
  if (target.side) return silentlyChanged(target.side).map((it) => inDimensions(it, dimensions));
  const speeds = SPEEDS.flatMap((it) => unitOf(it) ?? []);
  if (speeds.some(({ measure }) => measure === target.measure)) return speeds;
  const others = (COMMON_MEASURES[target.measure] ?? []).flatMap(([it]) => unitOf(it) ?? []);
  return others.filter(({ size }) => {
    const factor = Math.abs(Math.log(size.over(target.size).toNumber()));
    // A slip often moves the point one place, but it seldom turns days into hours.
    const least = target.measure === 'time' ? DAYS_IN_A_WEEK : LEAST_SILENT_FACTOR;
    return factor >= Math.log(least) - 1e-9 && factor <= Math.log(1001);
  });
}

/** `1 cm = 5 km` is the scale of a map. `5 cm = 500 m` is more likely a conversion gone wrong. */
export function isMapScale(a: Amount, b: Amount): boolean {
  const [[small], [large]] = [unitsIn(a), unitsIn(b)];
  if (small?.symbol !== 'cm' || large?.measure !== 'length' || !isOneQuantity(a)) return false;
  const zeros = Math.log10(approximate(inBase(b)) / approximate(inBase(a)));
  return zeros > 1 && (approximate(a.value) === 1 || !near(zeros, Math.round(zeros)));
}

function canCompare(a: Amount, b: Amount): boolean {
  if (isMapScale(a, b)) return false;
  const marks = [a, b].flatMap(({ written }) => marksIn(written));
  if (marks.some((spelt) => MULTIPLIER.test(spelt))) return false;
  const kindOf = (spelt: string) => unitOf(spelt)?.measure ?? spelt.replace(/s$/, '');
  const [from, to] = [a, b].map(({ written }) => new Set(marksIn(written).map(kindOf))) as [
    Set<string>,
    Set<string>,
  ];
  if (from.size === 0) return true;
  // `5 pens = 2` and `2 h = 2 × 60` may mean anything.
  if (isOneQuantity(a) && to.size === 0) return false;
  if (marks.some((spelt) => spelt.includes('/') && !unitOf(spelt))) return false;
  // A product changes the kind of thing. A sum of unlike things cannot be checked.
  const isProduct = !isOneQuantity(a) && summandsOf(a.value).length === 1;
  return isProduct || new Set([...from, ...to]).size === 1;
}
