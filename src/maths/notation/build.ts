import { decimalText, fixedText } from '../number/decimal';
import { abs } from '../number/integers';
import { Rational } from '../number/rational';
import type {
  Expr,
  Line,
  List,
  Operator,
  Phrase,
  Ratio,
  Relation,
  RelationSign,
  TrigRatio,
} from './tree';

export function letter(name: string): Expr {
  return { kind: 'letter', name };
}

export function operation(left: Expr, operator: Operator, right: Expr): Expr {
  return { kind: 'operation', operator, left, right };
}

export function fraction(top: Expr, bottom: Expr): Expr {
  return { kind: 'fraction', top, bottom };
}

export function power(base: Expr, exponent: Expr): Expr {
  return { kind: 'power', base, exponent };
}

export function root(inside: Expr, index = 2): Expr {
  return { kind: 'root', index, inside };
}

export function absolute(inside: Expr): Expr {
  return { kind: 'call', name: 'abs', inside };
}

export function trig(name: TrigRatio, angle: Expr): Expr {
  return { kind: 'call', name, inside: angle };
}

export function inverseTrig(name: TrigRatio, ratio: Expr): Expr {
  return { kind: 'call', name, inside: ratio, isInverse: true };
}

export function negative(inside: Expr): Expr {
  return { kind: 'negative', inside };
}

export function brackets(inside: Expr): Expr {
  return { kind: 'brackets', inside };
}

export function percent(inside: Expr): Expr {
  return inside.kind === 'negative'
    ? negative(percent(inside.inside))
    : { kind: 'percent', inside };
}

export function relation(left: Expr, sign: RelationSign, right: Expr): Relation {
  return { kind: 'relation', sides: [left, right], signs: [sign] };
}

export function ratio(parts: Expr[]): Ratio {
  return { kind: 'ratio', parts };
}

export function list(items: Line[], joiner: List['joiner']): Line {
  const [only] = items;
  return only && items.length === 1 ? only : { kind: 'list', items, joiner };
}

/** Adds a minus sign, or takes one away. */
export function opposite(expr: Expr): Expr {
  return expr.kind === 'negative' ? expr.inside : negative(expr);
}

export function signed(isNegative: boolean, size: Expr): Expr {
  return isNegative ? negative(size) : size;
}

export function whole(n: bigint): Expr {
  return decimal(Rational.of(n));
}

/** With `places`, the decimal keeps trailing zeros. */
export function decimal(value: Rational, places?: number): Expr {
  const text = places === undefined ? decimalText(value) : fixedText(value, places);
  return signed(value.isNegative, { kind: 'number', value: value.abs(), text });
}

/** As given, not cancelled, with any minus sign in front. */
export function wholeFraction(top: bigint, bottom: bigint): Expr {
  const isNegative = top !== 0n && top < 0n !== bottom < 0n;
  return signed(isNegative, fraction(whole(abs(top)), whole(abs(bottom))));
}

/** A whole number, or a fraction in lowest terms. */
export function simplest(value: Rational): Expr {
  return value.isWhole ? decimal(value) : wholeFraction(value.top, value.bottom);
}

export function mixed(wholes: bigint, top: bigint, bottom: bigint): Expr {
  return { kind: 'mixed', whole: wholes, top, bottom };
}

/** A mixed number where the value has both a whole part and a fraction. */
export function simplestMixed(value: Rational): Expr {
  if (value.isWhole || value.wholePart === 0n) return simplest(value);
  const size = mixed(abs(value.wholePart), abs(value.top) % value.bottom, value.bottom);
  return signed(value.isNegative, size);
}

/** [2x, -3] → 2x - 3 */
export function sumOf(terms: readonly Expr[]): Expr {
  const [first = whole(0n), ...rest] = terms;
  return rest.reduce((sum, term) => {
    if (term.kind === 'negative') return operation(sum, '-', term.inside);
    return operation(sum, '+', term);
  }, first);
}

export function productOf(factors: readonly Expr[], operator: '×' | 'next-to'): Expr {
  const [first = whole(1n), ...rest] = factors;
  return rest.reduce((product, factor) => operation(product, operator, factor), first);
}

export function phrase(meaning: string): Phrase {
  return { kind: 'phrase', meaning };
}
