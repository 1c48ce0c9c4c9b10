// A student may work out any one part of a line and copy the rest: a quotient on the right, a sum
// in a bracket, or the top of a fraction. Each such part is a move that a belief can change.
import { cancel, collect, divideTerms, multiplyTerms } from '../../maths/moves/algebra';
import type { Chance } from '../../maths/moves/move';
import { brackets, operation, sumOf } from '../../maths/notation/build';
import { isExpr, isProduct, isSum, type Expr, type Line } from '../../maths/notation/tree';
import { hasLetters, mapExprs, rewrite, withoutBrackets } from '../../maths/notation/walk';
import { Rational } from '../../maths/number/rational';
import { unlessStuck } from '../../maths/unworkable';
import { asQuantity, decimalIfExact, type Quantity } from '../../maths/value/quantity';
import {
  isConstant,
  kindOf,
  negatedTerm,
  termProduct,
  termQuotient,
  withCoefficient,
  type Term,
} from '../../maths/value/term';
import { termExpr } from '../../maths/value/written-term';
import { asDivision, partsOf, signedTerms } from '../../methods/algebra-errors/sampling';
import { ARITHMETIC } from '../../misconceptions/maths/shapes';
import { termsOf } from '../solve/two-sides';
import type { OpenMove } from './open-moves';

/** A move inside one part of a line. */
interface PartMove {
  chance: Chance;
  /** The whole part, where the move gives only some of it. */
  complete?: (result: Expr) => Expr;
}

const MOST_PARTS = 60;

export function innerMoves(line: Line): OpenMove[] {
  const parts = partsOf(line).filter(isExpr);
  if (parts.length > MOST_PARTS) return [];
  // In `-8/-2`, the student sees two negatives, and not a minus sign in front of `8/-2`.
  const signed = parts.flatMap((part) =>
    part.kind === 'negative' && asDivision(part) ? part.inside : [],
  );
  return parts
    .filter((part) => !signed.includes(part))
    .flatMap((part) =>
      (unlessStuck(() => movesIn(part)) ?? []).map(({ chance, complete }) => ({
        chance,
        place(result: Line) {
          const fresh = complete?.(result as Expr) ?? (result as Expr);
          return mapExprs(line, (side) => {
            if (side === part) return fresh;
            return rewrite(side, (it) => (it === part ? bracketedIfSum(fresh) : null));
          });
        },
      })),
    );
}

function movesIn(part: Expr): PartMove[] {
  if (part.kind === 'brackets') return [];
  if (isSum(part)) return inSum(part);
  if (isProduct(part)) return inProduct(part.left, part.right);
  const division = asDivision(part);
  return division ? inQuotient(division.top, division.bottom) : [];
}

function inSum(sum: Expr & { right: Expr; operator: string }): PartMove[] {
  const written = signedTerms(sum);
  const terms = written.flatMap((one) => loneTerm(one) ?? []);
  const [left, right] = terms.slice(-2);
  if (terms.length < written.length || !left || !right) return [];
  const moves: PartMove[] = hasLetters(sum) ? [{ chance: collect(terms) }] : [];
  if (kindOf(left) !== kindOf(right)) return moves;

  // A shorter sum is a part of its own, so the last two terms stand for every neighbouring pair.
  const sign = sum.operator === '-' ? '-' : '+';
  const pair = onCoefficients(left, sign, sign === '-' ? negatedTerm(right) : right, left);
  const kept = written.slice(0, -2);
  const complete = (result: Expr) => sumOf([...kept, bracketedIfSum(pair.complete(result))]);
  return [...moves, { chance: pair.chance, complete }];
}

function inProduct(first: Expr, second: Expr): PartMove[] {
  const [left, right] = [loneTerm(first), loneTerm(second)];
  // `3x` is how a term is written, and not something to work out.
  if (!left || !right || (isConstant(left) && second.kind === 'letter')) return [];
  const numbers = onCoefficients(left, '×', right, termProduct(left, right));
  if (isConstant(left) && isConstant(right)) return [numbers];
  return [{ chance: multiplyTerms({ left, right }) }, numbers];
}

function inQuotient(top: Expr, bottom: Expr): PartMove[] {
  const [left, right] = [loneTerm(top), loneTerm(bottom)];
  if (!left || !right) return [{ chance: cancel({ top, bottom }) }];
  const numbers = onCoefficients(left, '÷', right, termQuotient(left, right));
  if (isConstant(left) && isConstant(right)) return [numbers];
  return [{ chance: divideTerms({ left, right }) }, numbers];
}

/** The arithmetic on two terms' numbers, with the letters of `like` put back after it. */
function onCoefficients(left: Term, sign: keyof typeof ARITHMETIC, right: Term, like: Term) {
  const letters = termExpr(withCoefficient(like, Rational.ONE));
  return {
    chance: ARITHMETIC[sign]({ left: numberOf(left), right: numberOf(right) }),
    complete: (result: Expr) =>
      isConstant(like) ? result : operation(bracketedIfSum(result), '×', letters),
  };
}

function numberOf({ coefficient }: Term): Quantity {
  return asQuantity(decimalIfExact(coefficient)) as Quantity;
}

function loneTerm(expr: Expr): Term | null {
  if (isSum(withoutBrackets(expr))) return null;
  const [term, another] = termsOf(expr) ?? [];
  return term && !another ? term : null;
}

function bracketedIfSum(expr: Expr): Expr {
  return isSum(expr) ? brackets(expr) : expr;
}
