import type { Expr } from '../notation/tree';
import { lettersIn } from '../notation/walk';
import { approximate } from './approximate';
import { exactValue, rationalValue, type Quotient } from './exact-value';
import { samePolynomial } from './factorise';
import { product } from './polynomial';

// Fixed, so that a verdict can be repeated, and awkward, so that different expressions differ.
const SAMPLES = [0.7319, 1.4177, 2.3053];
const TOLERANCE = 1e-11;

/** Whether two expressions are equal for all values of their letters. */
export function sameValue(a: Expr, b: Expr): boolean {
  const [first, second] = [rationalValue(a), rationalValue(b)];
  if (first && second) return first.equals(second);

  const [x, y] = [remembered(a), remembered(b)];
  if (x && y) return samePolynomial(product(x.top, y.bottom), product(y.top, x.bottom));
  return agreeWhenSampled(a, b);
}

// One answer is compared with the result of every misconception.
const values = new WeakMap<Expr, Quotient | null>();

function remembered(expr: Expr): Quotient | null {
  if (!values.has(expr)) values.set(expr, exactValue(expr));
  return values.get(expr) ?? null;
}

function agreeWhenSampled(a: Expr, b: Expr): boolean {
  const names = [...lettersIn(b, lettersIn(a))].sort();
  return SAMPLES.every((sample) => {
    const valueOf = (name: string) => sample + Math.sqrt(2 + names.indexOf(name));
    const [x, y] = [approximate(a, valueOf), approximate(b, valueOf)];
    return (
      Number.isFinite(x - y) && Math.abs(x - y) <= TOLERANCE * Math.max(Math.abs(x), Math.abs(y))
    );
  });
}
