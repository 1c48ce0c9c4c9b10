import { only } from '../../domain/only';
import { chooseFirst, readExpression } from '../moves/openings';
import { round, roundingOf } from '../moves/place-value';
import { fraction, phrase, simplest } from '../notation/build';
import type { Expr, Phrase } from '../notation/tree';
import { childrenOf, rewrite, withoutBrackets } from '../notation/walk';
import { print } from '../print/print';
import type { Accuracy, Demands } from '../task/goal';
import type { Inputs } from '../task/problem';
import { giveUp } from '../unworkable';
import { polynomialValue, rationalValue } from '../value/exact-value';
import { asQuantity } from '../value/quantity';
import { reduce } from './reduce';
import { wholeLine, Work } from './work';
import { finished } from './work-calculation';

const ONE_FIGURE: Accuracy = { kind: 'figures', count: 1 };

/** Rounds each number to one significant figure, and works with those. */
export function estimate(expr: Expr, work: Work, demands: Demands): Expr {
  const roundedPart = (part: Expr) => {
    const value = rationalValue(part) ?? giveUp();
    return value.isZero ? part : work.do(round(roundingOf(value, ONE_FIGURE)), wholeLine);
  };
  const rounded = rewrite(expr, (part) => {
    if (part.kind === 'power') return { ...part, base: roundedPart(part.base) };
    return part.kind === 'number' ? roundedPart(part) : null;
  });
  work.show(rounded, 'Use the rounded numbers.');
  return finished(rounded, demands, work);
}

/** The operations that could be done now, as all that they act on are numbers. */
function readyIn(expr: Expr): Expr[] {
  if (asQuantity(expr)) return [];
  const children = childrenOf(expr) as Expr[];
  const isReady =
    expr.kind !== 'brackets' && children.every((child) => asQuantity(withoutBrackets(child)));
  return isReady ? [expr] : children.flatMap(readyIn);
}

/** A misreading of the expression changes which operation comes first. */
export function firstOperation(expr: Expr, work: Work): Phrase {
  const guessed = work.offer(chooseFirst(expr), wholeLine);
  if (guessed) return guessed;
  const asRead = work.offer(readExpression(expr), wholeLine) ?? expr;
  return phrase(print(only(readyIn(asRead)) ?? giveUp()));
}

export function countSurds({ expr, surd }: Inputs['count-surds'], work: Work): Expr {
  const count = polynomialValue(fraction(reduce(expr, work, wholeLine), surd));
  const { coefficient, surd: left } = only(count ?? []) ?? giveUp();
  return left === 1n ? simplest(coefficient) : giveUp();
}
