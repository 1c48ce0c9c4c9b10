import { defineMove, stage } from '../moves/move';
import { brackets, letter, operation, power, whole } from '../notation/build';
import type { Expr } from '../notation/tree';
import { contains, lettersIn } from '../notation/walk';
import { Rational } from '../number/rational';
import { print } from '../print/print';
import type { Task } from '../question/task';
import { polynomialValue, rationalValue } from '../value/exact-value';
import { coefficientsIn } from '../value/polynomial';
import { decimalIfExact } from '../value/quantity';
import { wholeLine, Work } from '../work/work';
import { notUnderstood, only } from './phrases';
import { problem } from './problem';
import { plus } from './sequences';

/** ax² + bx + c, and for the second move the p of a(x + p)². */
export interface Square {
  a: Rational;
  b: Rational;
  c: Rational;
  p: Rational;
}

const TWO = Rational.of(2n);

export const halveMiddle = defineMove<Square>(({ a, b }) => [
  stage(
    decimalIfExact(b.over(a).over(TWO)),
    'The number in the bracket is half of the number with the letter, once any factor is out.',
  ),
]);

export const correctConstant = defineMove<Square>(({ a, c, p }) => [
  stage(
    decimalIfExact(c.minus(a.times(p).times(p))),
    'Squaring the bracket adds a number. Take that away again.',
  ),
]);

/** Null unless it is a quadratic in one letter. */
export function asQuadratic(expr: Expr): (Square & { name: string }) | null {
  const name = only([...lettersIn(expr)]);
  const terms = name && polynomialValue(expr);
  const [c, b, a, higher] = (name && terms && coefficientsIn(terms, name)) || [];
  return name && a && b && c && !higher ? { a, b, c, p: b.over(a).over(TWO), name } : null;
}

export function inBracket(square: Square, work: Work): Rational {
  return rationalValue(work.do(halveMiddle(square), wholeLine)) ?? notUnderstood();
}

export function afterBracket(square: Square, work: Work): Rational {
  return rationalValue(work.do(correctConstant(square), wholeLine)) ?? notUnderstood();
}

export function completingTheSquare(expr: Expr): Task | null {
  const square = asQuadratic(expr);
  if (!square || square.b.isZero) return null;
  const formFault = (value: Expr) =>
    contains(value, (part) => part.kind === 'power' && part.base.kind === 'brackets')
      ? null
      : 'The value is right, but it is not written with a squared bracket.';

  return problem(
    `Complete the square for ${print(expr)}`,
    (work) => {
      const p = inBracket(square, work);
      const q = afterBracket({ ...square, p }, work);
      const squared = power(brackets(plus(letter(square.name), p)), whole(2n));
      const scaled = square.a.is(1n)
        ? squared
        : operation(decimalIfExact(square.a), 'next-to', squared);
      return q.isZero ? scaled : plus(scaled, q);
    },
    { formFault },
  );
}
