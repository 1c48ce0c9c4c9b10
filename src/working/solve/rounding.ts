import { decimal, fraction, whole } from '../../maths/notation/build';
import { isProduct, type Expr, type Line, type Numeral } from '../../maths/notation/tree';
import { contains, mapExprs, rewrite } from '../../maths/notation/walk';
import { decimalValue } from '../../maths/number/decimal';
import { approximate } from '../../maths/value/approximate';

const ROUNDING = /\bround|nearest|\babout\b|approx|estimat|\d\s*(?:d\.?\s?p|s\.?\s?f|decimal|sig)/i;
const SCHOOL_PI = [
  decimal(decimalValue('3.14')),
  decimal(decimalValue('3.142')),
  fraction(whole(22n), whole(7n)),
];

export function saysRounded(said: string): boolean {
  return ROUNDING.test(said);
}

/**
 * `5/28 ≈ 0.17` claims only to be near, so its digits may be cut off and not rounded.
 * @param isMeasured It ends a calculation in a story, where endless digits are often just stopped.
 */
export function isCutOff(exact: number, written: Expr, said: string, isMeasured: boolean): boolean {
  const numeral = numeralOf(written);
  const isFine = written.kind === 'percent' || !!numeral?.text.includes('.');
  const isRough = /approx/i.test(said) || (isMeasured && isFine && goesOn(exact));
  const isOnlyNear = isRough && !saysRounded(said.replace(/approx/gi, ''));
  if (!numeral || !isOnlyNear || numeral.text.replace(/^[0.]+|\./g, '').length < 2) return false;
  const goingOn = { ...numeral, text: `${numeral.text}…` };
  const trailing = rewrite(written, (part) => (part === numeral ? goingOn : null));
  return roundsTo(exact, trailing, false);
}

/** Three or more of the value's endless digits, with no rounding. */
export function isCutShort(exact: number, written: Expr): boolean {
  const figures = numeralOf(written)?.text.replace(/^[0.]+|\./g, '').length ?? 0;
  const isShort = Math.abs(approximate(written)) < Math.abs(exact);
  return figures > 2 && isShort && roundsTo(exact, written, false);
}

function goesOn(value: number): boolean {
  return Math.abs(value * 1e6 - Math.round(value * 1e6)) > 1e-4 + Math.abs(value) * 1e-9;
}

/** The line again for each value that schools use for π. */
export function withSchoolPi<Part extends Line>(line: Part): Part[] {
  const isPi = (part: Line) => part.kind === 'letter' && part.name === 'π';
  if (!contains(line, isPi)) return [];
  return SCHOOL_PI.map((pi) => {
    return mapExprs(line, (side) => rewrite(side, (part) => (isPi(part) ? pi : null))) as Part;
  });
}

/** The digits of `7`, `-0.25`, `12%` or `3.2 × 10^5`. Null for anything that is still to work out. */
export function numeralOf(expr: Line): Numeral | null {
  if (expr.kind === 'number') return /^[\d.]+…?$/.test(expr.text) ? expr : null;
  if (expr.kind === 'negative' || expr.kind === 'percent') return numeralOf(expr.inside);
  if (expr.kind !== 'operation' || !isProduct(expr) || expr.right.kind !== 'power') return null;
  const { base } = expr.right;
  return base.kind === 'number' && base.text === '10' ? numeralOf(expr.left) : null;
}

export function isOneNumber(expr: Line): boolean {
  if (expr.kind === 'negative') return isOneNumber(expr.inside);
  return numeralOf(expr) !== null || expr.kind === 'fraction' || expr.kind === 'mixed';
}

/**
 * Whether people write this one number for the exact value.
 * @param isAnnounced The student said that they rounded, so any number of figures will do.
 */
export function roundsTo(exact: number, written: Expr, isAnnounced: boolean): boolean {
  const numeral = numeralOf(written);
  const size = numeral?.value.toNumber();
  if (!numeral || !size) return false;
  // In the numeral's own terms, without its sign, per cent sign or power of ten.
  const wanted = (exact * size) / approximate(written);
  const digits = numeral.text.replace('…', '');
  const places = digits.split('.')[1]?.length ?? 0;
  const figures = digits.replace(/^[0.]+|\./g, '').length;
  const unit = 10 ** -places;
  const isWithin = (reach: number) => Math.abs(wanted - size) <= reach * 1.000001;
  const isEndless = goesOn(wanted);

  const mayBeCut = (isEndless && places > 0 && figures > 2) || (figures > 3 && !isAnnounced);
  const isJustUnder = wanted > size && wanted - size < unit * (1 - 1e-6);
  if (isJustUnder && (mayBeCut || numeral.text.endsWith('…'))) return true;

  const zeros = places === 0 ? (/0*$/.exec(digits)?.[0].length ?? 0) : 0;
  if (isAnnounced) return isWithin((unit * 10 ** zeros) / 2);
  if (isEndless && figures - zeros > 2 && isWithin((unit * 10 ** zeros) / 2)) return true;

  const isFine = places > 0 || written.kind === 'percent';
  const leastFigures = 3 - Number(isEndless) - Number(isFine);
  // `2 × 3.14 × 7 = 44` would be 44.0 to three figures.
  const isVeryNear = isWithin(size / 1000);
  return (figures >= leastFigures || isVeryNear) && isWithin(unit / 2);
}
