import { isSum, type Expr, type Operation } from '../notation/tree';

/** How tightly an expression holds together when typed. A looser part needs brackets. */
export const Binding = {
  sum: 1,
  product: 2,
  negative: 3,
  fraction: 4,
  sideBySide: 5,
  power: 6,
  atom: 7,
} as const;

export function bindingOf(expr: Expr): number {
  switch (expr.kind) {
    case 'operation':
      if (isSum(expr)) return Binding.sum;
      return showsNoSign(expr) ? Binding.sideBySide : Binding.product;
    case 'negative':
      return Binding.negative;
    case 'fraction':
    case 'mixed':
      return Binding.fraction;
    case 'power':
    case 'percent':
    case 'root':
      return Binding.power;
    default:
      return Binding.atom;
  }
}

/** Side by side, two numbers would run together, so they get a times sign after all. */
export function showsNoSign({ operator, right }: Operation): boolean {
  return operator === 'next-to' && !startsWithDigit(right);
}

function startsWithDigit(expr: Expr): boolean {
  switch (expr.kind) {
    case 'number':
      return true;
    case 'power':
      return startsWithDigit(expr.base);
    case 'percent':
      return startsWithDigit(expr.inside);
    case 'operation':
      return showsNoSign(expr) && startsWithDigit(expr.left);
    default:
      return false;
  }
}

/** `3 - (-2)` is easier to read than `3 - -2`. */
export function startsWithMinus(expr: Expr): boolean {
  return expr.kind === 'operation' ? startsWithMinus(expr.left) : expr.kind === 'negative';
}
