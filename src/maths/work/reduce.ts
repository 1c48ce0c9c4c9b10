import { takeAbsolute } from '../moves/absolute-values';
import { cancel, collect, distribute, multiplyBrackets, raiseBracket } from '../moves/algebra';
import { add, subtract } from '../moves/arithmetic';
import type { Chance } from '../moves/move';
import { applyIndexLaw, takeRoot, type IndexPair } from '../moves/powers';
import { useExactValue } from '../moves/trigonometry';
import {
  absolute,
  brackets,
  fraction,
  negative,
  operation,
  opposite,
  percent,
  power,
  root,
  sumOf,
  wholeFraction,
} from '../notation/build';
import { isSum, type Expr, type Fraction, type Operation, type Power } from '../notation/tree';
import { hasLetters, summandsOf, type Summand } from '../notation/walk';
import { Rational } from '../number/rational';
import { Unworkable } from '../unworkable';
import { asQuantity } from '../value/quantity';
import { constantTerm } from '../value/term';
import { isTrigonometric } from '../value/trigonometry';
import { asTerm, asTerms } from '../value/written-term';
import {
  asIndexPair,
  fractionsMove,
  isAlgebraicFraction,
  isFraction,
  powerMove,
  productMove,
} from './choose-move';
import { joined, signedParts, spliced } from './sums';
import { wholeLine, Work, type Place } from './work';

const MINUS_ONE = constantTerm(Rational.of(-1n));

/**
 * Works an expression out from the inside, a move at a time, until it is one number, a sum of
 * unlike terms or one algebraic fraction.
 */
export function reduce(expr: Expr, work: Work, place: Place<Expr>): Expr {
  if (asQuantity(expr) || asTerm(expr)) return expr;
  switch (expr.kind) {
    case 'brackets':
      return reduce(expr.inside, work, (part) => place(isSum(part) ? brackets(part) : part));
    case 'negative':
      return reduceNegative(expr.inside, work, place);
    case 'percent': {
      const count = reduce(expr.inside, work, (part) => place(percent(part)));
      if (!asQuantity(count)) throw new Unworkable();
      return percent(count);
    }
    case 'root': {
      const { index } = expr;
      const inside = asQuantity(reduce(expr.inside, work, (part) => place(root(part, index))));
      if (!inside) throw new Unworkable();
      return perform(takeRoot({ inside, index }), work, place);
    }
    case 'call': {
      if (isTrigonometric(expr)) return perform(useExactValue(expr), work, place);
      const inside = reduce(expr.inside, work, (part) => place(absolute(part)));
      if (hasLetters(inside)) throw new Unworkable();
      const size = perform(takeAbsolute(inside), work, place);
      return reduce(size, work, place);
    }
    case 'power':
      return reducePower(expr, work, place);
    case 'fraction':
      return reduceFraction(expr, work, place);
    case 'operation':
      return isSum(expr) ? reduceSum(expr, work, place) : reduceProduct(expr, work, place);
    default:
      return expr;
  }
}

/** Works something out rightly, as one line. */
export function settle(expr: Expr, work: Work, place: Place<Expr>): Expr {
  const result = reduce(expr, new Work(), wholeLine);
  work.show(result, 'Work it out.', place);
  return result;
}

/** Makes a move. A habit gives its result in the student's own numbers, still to be worked out. */
export function perform(chance: Chance<Expr>, work: Work, place: Place<Expr>): Expr {
  const before = work.mistakes;
  const result = work.do(chance, place);
  if (work.mistakes > before) return (work.isOpen ? reduce : settle)(result, work, place);
  const leavesLikeTerms = chance.move === multiplyBrackets.id || chance.move === raiseBracket.id;
  return leavesLikeTerms ? reduce(result, work, place) : result;
}

function reduceNegative(inside: Expr, work: Work, place: Place<Expr>): Expr {
  // -2(x + 3) multiplies the bracket by -2.
  if (inside.kind === 'operation' && inside.operator === 'next-to') {
    return reduce({ ...inside, left: negative(inside.left) }, work, place);
  }
  const value = reduce(inside, work, (part) => place(negative(part)));
  const terms = asTerms(value);
  if (terms && terms.length > 1) {
    return perform(distribute({ outside: MINUS_ONE, inside: terms }), work, place);
  }
  const result = asQuantity(value)?.value.isZero ? value : opposite(value);
  if (value.kind === 'negative')
    work.show(result, 'The opposite of a negative is positive.', place);
  return result;
}

/** The right method works out each power, but a student may misapply an index law first. */
function byIndexHabit(pair: IndexPair | null, work: Work, place: Place<Expr>): Expr | null {
  const result = pair && work.offer(applyIndexLaw(pair), place);
  return result && settle(result, work, place);
}

function reducePower(expr: Power, work: Work, place: Place<Expr>): Expr {
  const strayed = byIndexHabit(asIndexPair(expr.base, '^', expr.exponent), work, place);
  if (strayed) return strayed;
  const base = reduce(expr.base, work, (part) => place(power(part, expr.exponent)));
  const exponent = reduce(expr.exponent, work, (part) => place(power(base, part)));
  return perform(powerMove(base, exponent), work, place);
}

function reduceFraction(expr: Fraction, work: Work, place: Place<Expr>): Expr {
  const strayed = byIndexHabit(asIndexPair(expr.top, '÷', expr.bottom), work, place);
  if (strayed) return strayed;
  // Multiplying out first would hide the factors that cancel.
  if (hasLetters(expr.bottom) && !asTerm(expr.bottom) && !isFraction(expr.bottom)) {
    return perform(cancel(expr), work, place);
  }

  const top = reduce(expr.top, work, (part) => place(fraction(part, expr.bottom)));
  const bottom = reduce(expr.bottom, work, (part) => place(fraction(top, part)));
  const [a, b] = [asQuantity(top), asQuantity(bottom)];
  if (a?.form === 'whole' && b?.form === 'whole' && !a.value.over(b.value).isWhole) {
    return wholeFraction(a.top, b.top);
  }
  return perform(productMove(top, '÷', bottom), work, place);
}

function reduceProduct(expr: Operation, work: Work, place: Place<Expr>): Expr {
  const { operator } = expr;
  const pair = asIndexPair(expr.left, operator === '÷' ? '÷' : '×', expr.right);
  const strayed = byIndexHabit(pair, work, place);
  if (strayed) return strayed;

  const left = reduce(expr.left, work, (part) => place({ ...expr, left: part }));
  const right = reduce(expr.right, work, (part) => place(operation(left, operator, part)));
  const product = operation(left, operator, right);
  return asTerm(product) ? product : perform(productMove(left, operator, right), work, place);
}

function reduceSum(expr: Expr, work: Work, place: Place<Expr>): Expr {
  const summands = summandsOf(expr);
  if (hasLetters(expr)) return reduceTerms(summands, work, place);

  // Everything else comes before adding and subtracting, which then go from left to right.
  for (const summand of summands) {
    summand.expr = reduce(summand.expr, work, (part) => {
      return place(
        joined(summands.map((other) => (other === summand ? { ...other, expr: part } : other))),
      );
    });
  }
  if (!summands.every((summand) => asQuantity(summand.expr)))
    return reduceTerms(summands, work, place);

  const [first, ...rest] = summands as [Summand, ...Summand[]];
  return rest.reduce((total, { sign, expr: next }, index) => {
    const [left, right] = [asQuantity(total), asQuantity(next)];
    if (!left || !right) throw new Unworkable();
    return perform((sign === '+' ? add : subtract)({ left, right }), work, (part) => {
      return place(joined([{ sign: '+', expr: part }, ...rest.slice(index + 1)]));
    });
  }, first.expr);
}

function reduceTerms(summands: Summand[], work: Work, place: Place<Expr>): Expr {
  const parts = signedParts(summands);
  parts.forEach((part, index) => {
    parts[index] = reduce(part, work, (result) => place(spliced(parts.with(index, result))));
  });

  const areTwoFractions =
    parts.length === 2 && parts.every((part) => isFraction(part) && hasLetters(part));
  if (areTwoFractions || parts.some(isAlgebraicFraction)) {
    return parts.reduce((total, next, index) => {
      const chance =
        next.kind === 'negative'
          ? fractionsMove(total, '-', next.inside)
          : fractionsMove(total, '+', next);
      return perform(chance, work, (part) => place(sumOf([part, ...parts.slice(index + 1)])));
    });
  }

  const terms = parts.flatMap((part) => asTerms(part) ?? [null]);
  if (!terms.every((term) => term !== null)) throw new Unworkable();
  return perform(collect(terms), work, place);
}
