import { decimal, percent, simplest, simplestMixed } from '../notation/build';
import type { Expr } from '../notation/tree';
import { placesNeeded } from '../number/decimal';
import { tenTo } from '../number/integers';
import { Rational } from '../number/rational';

export type NumberForm = 'whole' | 'decimal' | 'fraction' | 'mixed' | 'percent';

/** A single number, with the details of how it is written. */
export interface Quantity {
  expr: Expr;
  value: Rational;
  form: NumberForm;
  /** The number as a fraction, not cancelled: 6/8 stays 6/8, 0.50 is 50/100 and 2 1/3 is 7/3. */
  top: bigint;
  bottom: bigint;
  /** Decimal places as written. */
  places: number;
}

/** Null when there is still something to work out. */
export function asQuantity(expr: Expr): Quantity | null {
  switch (expr.kind) {
    case 'number':
      return fromNumeral(expr, expr.text, expr.value);
    case 'mixed':
      return fromParts(expr, 'mixed', expr.whole * expr.bottom + expr.top, expr.bottom);
    case 'fraction': {
      if (!isDigits(expr.top) || !isDigits(expr.bottom)) return null;
      return fromParts(expr, 'fraction', expr.top.value.top, expr.bottom.value.top);
    }
    case 'percent': {
      const count = asQuantity(expr.inside);
      return count && fromParts(expr, 'percent', count.top, count.bottom * 100n);
    }
    case 'negative': {
      const size = expr.inside.kind === 'negative' ? null : asQuantity(expr.inside);
      if (!size) return null;
      const { form, top, bottom, places } = size;
      return { expr, value: size.value.negated(), form, top: -top, bottom, places };
    }
    default:
      return null;
  }
}

function isDigits(expr: Expr): expr is Extract<Expr, { kind: 'number' }> {
  return expr.kind === 'number' && !expr.text.includes('.');
}

function fromParts(expr: Expr, form: NumberForm, top: bigint, bottom: bigint): Quantity {
  return { expr, value: Rational.of(top, bottom), form, top, bottom, places: 0 };
}

function fromNumeral(expr: Expr, text: string, value: Rational): Quantity {
  const point = text.indexOf('.');
  if (point < 0) return { expr, value, form: 'whole', top: value.top, bottom: 1n, places: 0 };
  if (text.endsWith('…')) return fromParts(expr, 'decimal', value.top, value.bottom);

  const places = text.length - point - 1;
  const bottom = tenTo(places);
  return { expr, value, form: 'decimal', top: (value.top * bottom) / value.bottom, bottom, places };
}

export function isFractional({ form }: Quantity): boolean {
  return form === 'fraction' || form === 'mixed';
}

/** A decimal where that ends, and otherwise a fraction. */
export function decimalIfExact(value: Rational): Expr {
  return placesNeeded(value) === null ? simplest(value) : decimal(value);
}

/** Writes a result in the style of the numbers that it came from. */
export function writtenLike(value: Rational, ...sources: Quantity[]): Expr {
  const forms = sources.map(({ form }) => form);
  if (forms.includes('mixed')) return simplestMixed(value);
  if (forms.includes('fraction')) return simplest(value);
  if (forms.every((form) => form === 'percent')) {
    return percent(decimalIfExact(value.times(Rational.HUNDRED)));
  }
  return decimalIfExact(value);
}
