import type { Call, Expr, Operator } from '../notation/tree';

export const DEGREE = Math.PI / 180;
const ODD_INDICES = [3, 5, 7, 9, 11, 13, 15];

/** In floating point, for what has no exact form. NaN where the expression has no value. */
export function approximate(expr: Expr, valueOf: (letter: string) => number = () => NaN): number {
  const of = (part: Expr) => approximate(part, valueOf);
  switch (expr.kind) {
    case 'number':
      return expr.value.toNumber();
    case 'letter':
      return expr.name === 'π' ? Math.PI : valueOf(expr.name);
    case 'mixed':
      return Number(expr.whole) + Number(expr.top) / Number(expr.bottom);
    case 'brackets':
      return of(expr.inside);
    case 'negative':
      return -of(expr.inside);
    case 'percent':
      return of(expr.inside) / 100;
    case 'root':
      return realRoot(of(expr.inside), expr.index);
    case 'call':
      return called(expr, of(expr.inside));
    case 'fraction':
      return of(expr.top) / of(expr.bottom);
    case 'power':
      return realPower(of(expr.base), of(expr.exponent));
    case 'operation':
      return operate(of(expr.left), expr.operator, of(expr.right));
  }
}

function called({ name, isInverse }: Call, input: number): number {
  if (name === 'abs') return Math.abs(input);
  return isInverse ? Math[`a${name}`](input) / DEGREE : Math[name](input * DEGREE);
}

/** (-8)^(1/3) is a cube root, which floating point does not see. */
function realPower(base: number, exponent: number): number {
  if (base >= 0 || Number.isInteger(exponent)) return base ** exponent;
  const index = ODD_INDICES.find(
    (one) => Math.abs(exponent * one - Math.round(exponent * one)) < 1e-9,
  );
  return index ? realRoot(base, index) ** Math.round(exponent * index) : NaN;
}

function realRoot(value: number, index: number): number {
  return value < 0 && index % 2 === 1 ? -((-value) ** (1 / index)) : value ** (1 / index);
}

function operate(a: number, operator: Operator, b: number): number {
  if (operator === '+') return a + b;
  if (operator === '-') return a - b;
  return operator === '÷' ? a / b : a * b;
}
