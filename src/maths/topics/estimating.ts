import { round, roundingOf } from '../moves/place-value';
import { isExpr, type Expr } from '../notation/tree';
import { hasLetters, rewrite } from '../notation/walk';
import { print } from '../print/print';
import type { Accuracy } from '../question/task';
import { rationalValue } from '../value/exact-value';
import { asQuantity } from '../value/quantity';
import { wholeLine, Work } from '../work/work';
import { finished } from '../work/work-out';
import { mathsIn, notUnderstood, numberOf, only, pattern } from './phrases';
import { calculating, problem, type Topic } from './problem';

const ONE_FIGURE: Accuracy = { kind: 'figures', count: 1 };
const REPLACED = pattern(
  'what (?:number )?should replace #|involving # ?, you should (?:instead )?use',
);

/** An estimate has no one right answer unless the question says how to round. */
export const ESTIMATING: Topic = {
  mentions: /estimat/i,

  read({ text, picture }) {
    if (picture) return null;
    const [, number, involved] = REPLACED.exec(text) ?? [];
    const saysHow = /1 (?:significant figure|s\.?f)|one significant figure/i.test(text);
    if (involved || (number && saysHow))
      return { ...calculating(numberOf(number ?? involved).expr), accuracy: ONE_FIGURE };

    const expr = saysHow && only(mathsIn(text.replace(/1 (?:significant|s\.?f\.?)/i, '')));
    if (
      !expr ||
      !isExpr(expr) ||
      hasLetters(expr) ||
      asQuantity(expr) ||
      /over|under|which/i.test(text)
    )
      return null;
    return problem(`Estimate ${print(expr)}`, (work, task) => {
      const rounded = rewrite(expr, (part) => {
        if (part.kind === 'power') return { ...part, base: roundedPart(part.base, work) };
        return part.kind === 'number' ? roundedPart(part, work) : null;
      });
      work.show(rounded, 'Use the rounded numbers.');
      return finished(rounded, task, work);
    });
  },
};

function roundedPart(part: Expr, work: Work): Expr {
  const value = rationalValue(part) ?? notUnderstood();
  return value.isZero ? part : work.do(round(roundingOf(value, ONE_FIGURE)), wholeLine);
}
