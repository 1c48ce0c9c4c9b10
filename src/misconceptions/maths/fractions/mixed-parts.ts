import type { Pair } from '../../../maths/moves/arithmetic';
import { wholeFraction } from '../../../maths/notation/build';
import { isFractional, type Quantity } from '../../../maths/value/quantity';

/** 2 1/3 → 2, 1 and 3. A fraction has no wholes, and a whole number has 0 over 1. */
export function mixedParts({ expr, form, top, bottom }: Quantity) {
  if (expr.kind === 'mixed') return { wholes: expr.whole, top: expr.top, bottom };
  return form === 'whole' ? { wholes: top, top: 0n, bottom } : { wholes: 0n, top, bottom };
}

/** The parts of a subtraction in which the first fraction is too small to take the second from. */
export function shortOfPieces({ left, right }: Pair) {
  const canSplit = (left.form === 'mixed' || left.form === 'whole') && isFractional(right);
  if (!canSplit || !right.value.isPositive || left.value.compare(right.value) <= 0) return null;

  const [a, b] = [mixedParts(left), mixedParts(right)];
  if (a.top * b.bottom >= b.top * a.bottom) return null;
  const first = a.top === 0n ? 0n : wholeFraction(a.top, a.bottom);
  return { a, b, first, second: wholeFraction(b.top, b.bottom) };
}
