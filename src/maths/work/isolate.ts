import { moveTerm, swapSides, undoCoefficient } from '../moves/equations';
import { relation } from '../notation/build';
import type { Expr, Line, Relation, RelationSign } from '../notation/tree';
import { Rational } from '../number/rational';
import { Unworkable } from '../unworkable';
import { collected, difference } from '../value/polynomial';
import { asQuantity } from '../value/quantity';
import { constantTerm, withCoefficient, type Term } from '../value/term';
import { asTerms, termExpr, termsExpr } from '../value/written-term';
import { reduce } from './reduce';
import { spliced } from './sums';
import type { Place, Work } from './work';

/** A side with at most one term that has the unknown. */
interface Side {
  unknown: Term | undefined;
  numbers: Term[];
}

export interface Balance {
  left: Term[];
  sign: RelationSign;
  right: Term[];
  unknown: string;
}

/** Gets the one kind of unknown term alone on the left: `2x + 3 = 11` → `x = 8/2`. */
export function isolate(balance: Balance, work: Work, place: Place<Line>): Line {
  const { unknown } = balance;
  const split = (terms: Term[]): Side => ({
    unknown: terms.find((term) => unknown in term.powers),
    numbers: terms.filter((term) => !(unknown in term.powers)),
  });
  let { sign } = balance;
  let [left, right] = [split(balance.left), split(balance.right)];

  if (isBetterSwapped(left, sign, right)) {
    const sides = { left: termsExpr(balance.left), sign, right: termsExpr(balance.right), unknown };
    [sign = '='] = work.do(swapSides(sides), place).signs;
    [left, right] = [right, left];
  }

  if (left.unknown && right.unknown) {
    const numbers = left.numbers.map(termExpr);
    const line = (part: Expr) =>
      place(relation(spliced([part, ...numbers]), sign, termsExpr(right.numbers)));
    const moved = work.do(moveTerm({ moved: right.unknown, onto: termExpr(left.unknown) }), line);
    left = split(collected([...termsOf(reduce(moved, work, line)), ...left.numbers]));
  }
  if (!left.unknown) return withoutUnknown(left.numbers, sign, right.numbers);

  let value = termsExpr(right.numbers);
  const staying = [left.unknown, ...left.numbers];
  for (const moved of left.numbers) {
    staying.splice(1, 1);
    const line = (part: Expr) => place(relation(termsExpr(staying), sign, part));
    value = reduce(work.do(moveTerm({ moved, onto: value }), line), work, line);
  }
  // Students undo x/3 by multiplying, so it goes back to be cleared like any other fraction.
  const alone = termExpr(left.unknown);
  if (left.numbers.length > 0 && alone.kind === 'fraction') return relation(alone, sign, value);
  return withoutCoefficient(left.unknown, sign, value, work, place);
}

/** Students keep the unknown where its coefficient stays positive. */
function isBetterSwapped(left: Side, sign: RelationSign, right: Side): boolean {
  if (!right.unknown) return false;
  if (!left.unknown) return true;
  return sign === '=' && right.unknown.coefficient.compare(left.unknown.coefficient) > 0;
}

function termsOf(expr: Expr): Term[] {
  const terms = asTerms(expr);
  if (!terms) throw new Unworkable();
  return terms;
}

function withoutUnknown(left: Term[], sign: RelationSign, right: Term[]): Line {
  if (sign !== '=') throw new Unworkable();
  const isAlwaysTrue = difference(left, right).length === 0;
  return { kind: 'phrase', meaning: isAlwaysTrue ? 'any number' : 'no solution' };
}

function withoutCoefficient(
  term: Term,
  sign: RelationSign,
  value: Expr,
  work: Work,
  place: Place<Line>,
): Relation {
  const target = termExpr(withCoefficient(term, Rational.ONE));
  const coefficient = asQuantity(termExpr(constantTerm(term.coefficient, term.isDecimal)));
  if (!coefficient || term.surd > 1n) throw new Unworkable();
  if (coefficient.value.is(1n)) return relation(target, sign, value);
  return work.do(undoCoefficient({ coefficient, target, sign, value }), place);
}
