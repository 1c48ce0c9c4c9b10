import { readExpression } from '../moves/openings';
import { phrase } from '../notation/build';
import { isExpr, type Expr, type Phrase } from '../notation/tree';
import { childrenOf, hasLetters, withoutBrackets } from '../notation/walk';
import { print } from '../print/print';
import { asQuantity } from '../value/quantity';
import { wholeLine } from '../work/work';
import { exprOf, mathsIn, notUnderstood, only } from './phrases';
import { problem, type Topic } from './problem';

/** The operations that could be done now, as all that they act on are numbers. */
function readyIn(expr: Expr): Expr[] {
  if (asQuantity(expr)) return [];
  const children = childrenOf(expr) as Expr[];
  const isReady =
    expr.kind !== 'brackets' && children.every((child) => asQuantity(withoutBrackets(child)));
  return isReady ? [expr] : children.flatMap(readyIn);
}

/** Null where several operations could be done first. */
function firstOf(expr: Expr): Phrase | null {
  const first = only(readyIn(expr));
  return first ? phrase(print(first)) : null;
}

/** "Which calculation should you do first?" A misreading of the expression changes the answer. */
export const FIRST_OPERATION: Topic = {
  mentions: /do first|done first|out first/i,

  read({ text }) {
    const expr = only(mathsIn(text.replace(/=(?=\s|$)/, '')));
    if (!expr || !isExpr(expr) || hasLetters(expr) || !firstOf(expr)) return null;
    const readAnswer = (plain: string) => {
      const given = exprOf(plain);
      if (given) return phrase(print(withoutBrackets(given)));
      return /matter/i.test(plain) ? phrase('it does not matter') : null;
    };
    return problem(
      `Find the first operation in ${print(expr)}`,
      (work) => firstOf(work.offer(readExpression(expr), wholeLine) ?? expr) ?? notUnderstood(),
      { readAnswer },
    );
  },
};
