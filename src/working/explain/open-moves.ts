// The engine's method takes one route from a line, and a student may take any. These are the moves
// that the next line shows signs of. What a belief makes of a move is for its record to say.
import { distribute } from '../../maths/moves/algebra';
import { moveTerm, swapSides, undoCoefficient } from '../../maths/moves/equations';
import type { Chance, Stage } from '../../maths/moves/move';
import { scaleSides } from '../../maths/moves/openings';
import { opposite, relation, simplest, sumOf, whole } from '../../maths/notation/build';
import { isExpr, isProduct, isSum, type Expr, type Line } from '../../maths/notation/tree';
import { hasLetters, lettersIn, mapExprs, rewrite } from '../../maths/notation/walk';
import { Rational } from '../../maths/number/rational';
import { factorise } from '../../maths/value/factorise';
import { asQuantity } from '../../maths/value/quantity';
import { letterTerm, lettersOf, negatedTerm } from '../../maths/value/term';
import { asTerm, asTerms, termExpr, termsExpr } from '../../maths/value/written-term';
import { spliced } from '../../maths/work/sums';
import { agree, asDivision, partsOf, signedTerms } from '../../methods/algebra-errors/sampling';
import {
  collectedSides,
  ratiosBetween,
  scaled,
  termsOf,
  twoSides,
  type TwoSides,
} from '../solve/two-sides';

export interface OpenMove {
  chance: Chance;
  /** The whole line, with a result in the place of the part that the move works on. */
  place(result: Line): Line;
  /** A right move that came before it, in the same line of working. */
  first?: Stage;
}

const MOST_TERMS = 12;
const MOST_PARTS = 120;
const wholeLine = (line: Line) => line;

export function openMoves(before: Line, after: Line): OpenMove[] {
  const inBrackets = countBrackets(after) < countBrackets(before) ? expansions(before) : [];
  const [from, to] = [twoSides(before), twoSides(after)];
  if (!from || !to || [from.left, from.right].flatMap(signedTerms).length > MOST_TERMS) {
    return inBrackets;
  }
  const across = transfers(from, to);
  return [
    ...inBrackets,
    ...across,
    ...scalings(from, to),
    ...divisions(from, to),
    ...across.flatMap((move) => divisionsAfter(move, to)),
    ...sharedFactors(from),
    ...swaps(from, to, before),
  ];
}

function countBrackets(line: Line): number {
  return partsOf(line).filter((part) => part.kind === 'brackets' && isSum(part.inside)).length;
}

function expansions(line: Line): OpenMove[] {
  const parts = partsOf(line).filter(isExpr);
  if (parts.length > MOST_PARTS) return [];
  return parts.flatMap((part) => {
    const body = afterMinus(part) ?? part;
    const [factor, bracket] = isProduct(body) ? [body.left, body.right] : [whole(1n), body];
    if (bracket.kind !== 'brackets' || !isSum(bracket.inside) || bracket === part) return [];
    const [size, inside] = [asTerm(factor), asTerms(bracket.inside) ?? termsOf(bracket)];
    if (!size || !inside) return [];

    const kept = isSum(part) ? [part.left] : [];
    const place = (result: Line) => {
      const sum = spliced([...kept, result as Expr]);
      return mapExprs(line, (side) => rewrite(side, (it) => (it === part ? sum : null)));
    };
    const outside = body === part ? size : negatedTerm(size);
    return [{ chance: distribute({ outside, inside }), place }];
  });
}

function afterMinus(part: Expr): Expr | null {
  if (part.kind === 'negative') return part.inside;
  return isSum(part) && part.operator === '-' ? part.right : null;
}

/** Each term that has left its side. */
function transfers(from: TwoSides, to: TwoSides): OpenMove[] {
  // `+ 4 - 4` counts as gone.
  const count = (side: Expr, like: Expr) =>
    signedTerms(side).filter((term, _, all) => {
      const isCancelled = all.some((other) => agree(term, opposite(other)));
      return hasLetters(term) === hasLetters(like) && !isCancelled;
    }).length;

  return (['left', 'right'] as const).flatMap((side) => {
    const terms = signedTerms(from[side]);
    const onto = side === 'left' ? from.right : from.left;
    return terms.flatMap((term) => {
      const [moved, another] = termsOf(term) ?? [];
      if (!moved || another || count(to[side], term) >= count(from[side], term)) return [];
      // A lone term that has only been worked out to 0 has gone nowhere.
      if (terms.length === 1 && agree(onto, side === 'left' ? to.right : to.left)) return [];
      const here = sumOf(terms.filter((other) => other !== term));
      const place = (result: Line) => {
        const there = result as Expr;
        return side === 'left'
          ? relation(here, from.sign, there)
          : relation(there, from.sign, here);
      };
      return [{ chance: moveTerm({ moved, onto }), place }];
    });
  });
}

/** What some term has been multiplied by, on its way to the next line. */
function factorsBetween(from: TwoSides, to: TwoSides): Rational[] {
  const [old, fresh] = [collectedSides(from), collectedSides(to)];
  if (!old || !fresh) return [];
  const all = [...ratiosBetween(old[0], fresh[0]), ...ratiosBetween(old[1], fresh[1])];
  return all.filter((it, index) => !it.is(1n) && all.findIndex((one) => one.equals(it)) === index);
}

/** Multiplying to clear a fraction, or dividing to clear a coefficient. */
function scalings(from: TwoSides, to: TwoSides): OpenMove[] {
  const [left, right] = [signedTerms(from.left), signedTerms(from.right)];
  const clears = (factor: Rational, term: Expr) => {
    const bottom = asDivision(term)?.bottom;
    const [size] = termsOf(bottom ?? term) ?? [];
    if (!size || !hasLetters(term) || (factor.isWhole && !bottom)) return false;
    return (bottom ? factor.over(size.coefficient) : factor.times(size.coefficient)).isWhole;
  };
  return factorsBetween(from, to).flatMap((factor) => {
    const by = factor.isWhole ? factor : Rational.ONE.over(factor);
    if (by.abs().is(1n) || !by.isWhole) return [];
    if (![...left, ...right].some((term) => clears(factor, term))) return [];
    const operator = factor.isWhole ? '×' : '÷';
    const chance = scaleSides({ left, sign: from.sign, right, operator, by: simplest(by) });
    return [{ chance, place: wholeLine }];
  });
}

/** The left side has been divided as a whole, so a slip is in the sign or on the right. */
function divisions(from: TwoSides, to: TwoSides): OpenMove[] {
  const old = termsOf(from.left);
  if (!old || !hasLetters(from.left)) return [];
  // An equation has more likely slips, and the method itself finds those.
  const isTelling = (factor: Rational) => from.sign !== '=' || factor.is(-1n);
  return factorsBetween(from, to).flatMap((factor) => {
    const coefficient = asQuantity(simplest(Rational.ONE.over(factor)));
    const target = termsExpr(scaled(old, factor));
    if (!coefficient || !isTelling(factor) || !agree(target, to.left)) return [];
    const chance = undoCoefficient({ coefficient, target, sign: from.sign, value: from.right });
    return [{ chance, place: wholeLine }];
  });
}

function divisionsAfter({ chance, place }: OpenMove, to: TwoSides): OpenMove[] {
  const [moved] = chance.correct();
  const terms = moved && termsOf(moved.maths as Expr);
  if (!terms) return [];
  const first = { maths: place(termsExpr(terms)), note: moved.note };
  const from = twoSides(first.maths);
  return from ? divisions(from, to).map((move) => ({ ...move, first })) : [];
}

/** Each factor of the left side that has a letter in it, as something to divide by. */
function sharedFactors(from: TwoSides): OpenMove[] {
  const terms = termsOf(from.left);
  if (from.sign !== '=' || !terms?.length || !hasLetters(from.left)) return [];
  const { outside, brackets } = factorise(terms);
  const letters = lettersOf(outside).map((name) => termExpr(letterTerm(name)));
  return [...letters, ...brackets.map(termsExpr)].map((by) => {
    const sides = { left: [from.left], sign: from.sign, right: [from.right] };
    return { chance: scaleSides({ ...sides, operator: '÷', by }), place: wholeLine };
  });
}

function swaps(from: TwoSides, to: TwoSides, before: Line): OpenMove[] {
  const [unknown] = lettersIn(before);
  if (!unknown || hasLetters(from.left) === hasLetters(to.left)) return [];
  return [{ chance: swapSides({ ...from, unknown }), place: wholeLine }];
}
