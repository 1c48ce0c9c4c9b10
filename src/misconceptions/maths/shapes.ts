// Ways for a rule to ask "is this the kind of step that my belief is about?"
import { combineFractions, type FractionPair } from '../../maths/moves/algebra';
import { add, divide, multiply, subtract, type Pair } from '../../maths/moves/arithmetic';
import { decimal } from '../../maths/notation/build';
import type { Piece } from '../../maths/notation/template';
import type { Expr } from '../../maths/notation/tree';
import { decimalValue } from '../../maths/number/decimal';
import { asQuantity, type Quantity } from '../../maths/value/quantity';
import { on, type Outcome, type Rule } from './misconception';

export const ARITHMETIC = { '+': add, '-': subtract, '×': multiply, '÷': divide };

/** A whole number or a decimal that ends, with no minus sign. */
export function isPlain({ expr }: Quantity): boolean {
  return expr.kind === 'number' && !expr.text.endsWith('…');
}

export function arePlain({ left, right }: Pair): boolean {
  return isPlain(left) && isPlain(right);
}

export function areWhole(pair: Pair): boolean {
  return arePlain(pair) && pair.left.form === 'whole' && pair.right.form === 'whole';
}

export function hasDecimal(pair: Pair): boolean {
  return arePlain(pair) && !areWhole(pair);
}

/** The number that these digits spell, keeping any trailing zeros. */
export function spelt(digits: string): Expr {
  return decimal(decimalValue(digits), digits.split('.')[1]?.length ?? 0);
}

/** The digits before and after the point of a plain number. */
export function partsOf({ top, bottom, places }: Quantity): [wholes: bigint, decimals: string] {
  return [top / bottom, places === 0 ? '' : String(top % bottom).padStart(places, '0')];
}

/** Tries a rule with the two numbers either way round, for when order does not matter. */
export function eitherWay(rule: (one: Quantity, other: Quantity) => Outcome<Expr>) {
  return ({ left, right }: Pair) => rule(left, right) || rule(right, left);
}

type Fractions<Part> = Record<'a' | 'b' | 'c' | 'd', Part>;
type Operator = FractionPair['operator'];

/** A rule for a/b and c/d, where all four are whole numbers. */
export function onNumberFractions(
  operator: Operator,
  rule: (parts: Fractions<bigint>) => Outcome<Expr>,
): Rule {
  return on(ARITHMETIC[operator], ({ left, right }) => {
    if (left.form !== 'fraction' || right.form !== 'fraction') return null;
    return rule({ a: left.top, b: left.bottom, c: right.top, d: right.bottom });
  });
}

/** Rules for a/b and c/d, in numbers or in letters. */
export function onFractions(
  operator: Operator,
  rule: (parts: Fractions<Piece>) => Outcome<Expr>,
): Rule[] {
  const isOne = (bottom: Expr) => asQuantity(bottom)?.value.is(1n);
  const inLetters = on(combineFractions, (pair) => {
    return pair.operator === operator && !isOne(pair.b) && !isOne(pair.d) && rule(pair);
  });
  return [onNumberFractions(operator, rule), inLetters];
}
