import { decimal, fraction, operation, opposite, simplest } from '../../maths/notation/build';
import type { Expr } from '../../maths/notation/tree';
import { withoutBrackets } from '../../maths/notation/walk';
import { print } from '../../maths/print/print';
import { unlessStuck } from '../../maths/unworkable';
import { cancelled } from '../../maths/value/cancel';
import { polynomialValue, rationalValue } from '../../maths/value/exact-value';
import { termsExpr } from '../../maths/value/written-term';
import type { SideMove } from './both-sides';
import type { Rewrite } from './rewrite';
import { agree, areAlike, coefficientOf, isSteady, signedTerms } from './sampling';

export function applyMove(side: Expr, { operator, operand }: SideMove): Expr {
  return operation(side, operator, operand);
}

/** The single moves that turn one side into the other, the likeliest first. */
export function movesBetween({ from, to }: Rewrite): SideMove[] {
  const moves = [additionBetween(from, to), scalingBetween(from, to)].filter((move) => !!move);
  const isScaled = !isSteady(from) && areAlike(from, to);
  return isScaled ? moves.reverse() : moves;
}

function additionBetween(from: Expr, to: Expr): SideMove | null {
  const terms = unlessStuck(() => polynomialValue(operation(to, '-', from)));
  if (terms?.length !== 1) return null;
  const gap = termsExpr(terms);
  const isTaken = coefficientOf(gap) < 0;
  const size = isTaken ? opposite(gap) : gap;
  return { operator: isTaken ? '-' : '+', operand: asWrittenIn(from, size) };
}

function scalingBetween(from: Expr, to: Expr): SideMove | null {
  const factor = unlessStuck(() => cancelled(fraction(to, from)));
  if (!factor || agree(from, to) || signedTerms(factor).length > 1) return null;
  const value = rationalValue(factor);
  if (value?.isZero) return null;
  const divisor = unlessStuck(() => cancelled(fraction(from, to)));
  if (value?.isWhole || !divisor) return { operator: '×', operand: factor };
  const divisorValue = rationalValue(divisor);
  if (divisorValue && /\d\.\d/.test(print(from)) && 1_000_000n % divisorValue.bottom === 0n) {
    return { operator: '÷', operand: decimal(divisorValue) };
  }
  return print(factor).includes('/')
    ? { operator: '÷', operand: divisorValue ? simplest(divisorValue) : divisor }
    : { operator: '×', operand: factor };
}

/** The student's `2.5` is better than our `5/2`. */
function asWrittenIn(side: Expr, size: Expr): Expr {
  const sizes = signedTerms(side).map((term) => (term.kind === 'negative' ? term.inside : term));
  return withoutBrackets(sizes.find((candidate) => agree(candidate, size)) ?? size);
}
