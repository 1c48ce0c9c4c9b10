import { asTimesPowerOfTen } from '../value/form';
import { compareNumbers, type Order } from '../moves/comparing';
import { relation } from '../notation/build';
import type { Expr, Phrase } from '../notation/tree';
import { asQuantity } from '../value/quantity';
import { reduce } from './reduce';
import { wholeLine, Work } from './work';

/** Works out whatever is more than one number, and then compares. */
export function compared(left: Expr, right: Expr, work: Work): Order {
  const [a, b] = [left, right].map((side) =>
    asQuantity(side) || asTimesPowerOfTen(side) ? side : reduce(side, work, wholeLine),
  ) as [Expr, Expr];
  const place = (sign: Phrase) => relation(a, sign.meaning as Order, b);
  return work.do(compareNumbers({ left: a, right: b }), place).meaning as Order;
}

/** Smallest first. A belief may not give a consistent order, so this does not trust `sort`. */
export function inOrderOfSize(numbers: Expr[], work: Work): Expr[] {
  const ordered: Expr[] = [];
  for (const number of numbers) {
    const place = ordered.findIndex((other) => compared(number, other, work) === '<');
    ordered.splice(place < 0 ? ordered.length : place, 0, number);
  }
  return ordered;
}
