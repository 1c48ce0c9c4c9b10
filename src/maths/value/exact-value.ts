import { tooManyDigits } from '../limits';
import { isSum, type Expr, type Operation, type Power } from '../notation/tree';
import { summandsOf } from '../notation/walk';
import { Rational } from '../number/rational';
import { Unworkable } from '../unworkable';
import { collected, ONE, product, raised, type Polynomial } from './polynomial';
import {
  constantTerm,
  isConstant,
  letterTerm,
  negatedTerm,
  rootTerm,
  termPower,
  type Term,
} from './term';
import { exactForm, isTrigonometric } from './trigonometry';

/** The value of an expression of numbers. Null if it has letters, or is not plainly rational. */
export function rationalValue(expr: Expr): Rational | null {
  switch (expr.kind) {
    case 'number':
      return expr.value;
    case 'letter':
      return null;
    case 'mixed':
      return Rational.of(expr.whole * expr.bottom + expr.top, expr.bottom);
    case 'brackets':
      return rationalValue(expr.inside);
    case 'negative':
      return rationalValue(expr.inside)?.negated() ?? null;
    case 'percent':
      return rationalValue(expr.inside)?.over(Rational.HUNDRED) ?? null;
    case 'root':
      return rationalValue(expr.inside)?.root(expr.index) ?? null;
    case 'call': {
      if (!isTrigonometric(expr)) return rationalValue(expr.inside)?.abs() ?? null;
      const exact = exactForm(expr);
      return exact && rationalValue(exact);
    }
    case 'fraction':
      return combined(expr.top, expr.bottom, (a, b) => a.over(b));
    case 'power':
      return combined(expr.base, expr.exponent, (a, b) => a.toThe(b));
    case 'operation':
      return combined(expr.left, expr.right, (a, b) => operate(a, expr.operator, b));
  }
}

function combined(left: Expr, right: Expr, combine: (a: Rational, b: Rational) => Rational | null) {
  const a = rationalValue(left);
  const b = a && rationalValue(right);
  return a && b && combine(a, b);
}

export function operate(a: Rational, operator: Operation['operator'], b: Rational): Rational {
  if (operator === '+') return a.plus(b);
  if (operator === '-') return a.minus(b);
  return operator === '÷' ? a.over(b) : a.times(b);
}

/** One polynomial over another, not cancelled. */
export interface Quotient {
  top: Polynomial;
  bottom: Polynomial;
}

/** Null for what polynomials and square roots of numbers cannot express, such as `2^x` or `∛2`. */
export function exactValue(expr: Expr): Quotient | null {
  switch (expr.kind) {
    case 'number':
    case 'mixed':
      return ofTerm(constantTerm(rationalValue(expr) as Rational));
    case 'letter':
      return ofTerm(letterTerm(expr.name));
    case 'brackets':
      return exactValue(expr.inside);
    case 'negative':
      return times(exactValue(expr.inside), ofTerm(constantTerm(Rational.of(-1n))));
    case 'percent':
      return times(exactValue(expr.inside), ofTerm(constantTerm(Rational.of(1n, 100n))));
    case 'root':
      return rootOf(expr.inside, expr.index);
    case 'call': {
      const exact = isTrigonometric(expr) && exactForm(expr);
      const size = exact ? null : rationalValue(expr);
      return exact ? exactValue(exact) : size && ofTerm(constantTerm(size));
    }
    case 'fraction':
      return times(exactValue(expr.top), inverse(exactValue(expr.bottom)));
    case 'power':
      return powerOf(expr);
    case 'operation': {
      if (isSum(expr)) return total(expr);
      const right = exactValue(expr.right);
      return times(exactValue(expr.left), expr.operator === '÷' ? inverse(right) : right);
    }
  }
}

/** The collected terms of an expression, unless it divides by a sum. */
export function polynomialValue(expr: Expr): Polynomial | null {
  const value = exactValue(expr);
  return value?.bottom === ONE ? value.top : null;
}

function ofTerm(term: Term): Quotient {
  return { top: term.coefficient.isZero ? [] : [term], bottom: ONE };
}

function times(a: Quotient | null, b: Quotient | null): Quotient | null {
  return a && b && { top: product(a.top, b.top), bottom: product(a.bottom, b.bottom) };
}

function inverse(value: Quotient | null): Quotient | null {
  if (!value) return null;
  const [first, second] = value.top;
  if (!first) throw new Unworkable('It divides by zero, so it has no answer.');
  if (second) return { top: value.bottom, bottom: value.top };
  return { top: product(value.bottom, [termPower(first, -1)]), bottom: ONE };
}

function total(sum: Expr): Quotient | null {
  let top: Term[] = [];
  let bottom = ONE;
  for (const { sign, expr } of summandsOf(sum)) {
    const value = exactValue(expr);
    if (!value) return null;
    const added = product(sign === '-' ? value.top.map(negatedTerm) : value.top, bottom);
    if (value.bottom !== ONE) top = [...product(collected(top), value.bottom)];
    top.push(...added);
    bottom = product(bottom, value.bottom);
  }
  return { top: collected(top), bottom };
}

function constantOf(expr: Expr): Rational | null {
  const terms = polynomialValue(expr);
  if (!terms?.every(isConstant)) return null;
  return terms[0]?.coefficient ?? Rational.ZERO;
}

function rootOf(inside: Expr, index: number): Quotient | null {
  const value = constantOf(inside);
  if (!value) return null;
  if (value.isNegative && index % 2 === 0) {
    throw new Unworkable('It takes the square root of a negative number, so it has no answer.');
  }
  const exact = value.root(index);
  if (exact) return ofTerm(constantTerm(exact));
  return index === 2 ? ofTerm(rootTerm(value)) : null;
}

function powerOf({ base, exponent }: Power): Quotient | null {
  const index = constantOf(exponent);
  if (!index) return null;
  const value = index.isWhole ? exactValue(base) : rootOf(base, Number(index.bottom));
  if (!value) return null;

  const count = Number(index.abs().top);
  if (!Number.isSafeInteger(count)) throw tooManyDigits();
  const [only = constantTerm(Rational.ZERO), second] = value.top;
  const top = second ? raised(value.top, count) : ofTerm(termPower(only, count)).top;
  const result = { top, bottom: value.bottom === ONE ? ONE : raised(value.bottom, count) };
  return index.isNegative ? inverse(result) : result;
}
