// A catalogue record replaces a move of the engine's own method. A student may take another route,
// so these rules put the commonest of those beliefs at any place in a line.
import { fraction, operation, opposite, relation, simplest, sumOf } from '../maths/notation/build';
import { isExpr, isProduct, isSum, reversed, type Expr, type Line } from '../maths/notation/tree';
import { hasLetters, mapExprs, rewrite, withoutBrackets } from '../maths/notation/walk';
import { Rational } from '../maths/number/rational';
import {
  agree,
  asDivision,
  coefficientOf,
  partsOf,
  signedTerms,
} from '../methods/algebra-errors/sampling';
import {
  collectedSides,
  ratiosBetween,
  termsOf,
  twoSides,
  type Pair,
  type TwoSides,
} from './two-sides';

/** What a line becomes for a student who holds the belief with this catalogue id. */
export interface WrongMove {
  id: string;
  line: Line;
}

const MOST_TERMS = 12;

/** `after` only narrows the search to what the student can be seen to have tried. */
export function wrongMoves(before: Line, after: Line): WrongMove[] {
  const [from, to] = [twoSides(before), twoSides(after)];
  const inBrackets = countBrackets(after) < countBrackets(before) ? bracketSlips(before) : [];
  if (!from || !to) return [...inBrackets, ...turnedSigns(before, after)];
  return [
    ...inBrackets,
    ...transfers(from, to),
    ...partialScalings(from, to),
    ...turnedSigns(before, after),
  ];
}

function countBrackets(line: Line): number {
  return partsOf(line).filter((part) => part.kind === 'brackets' && isSum(part.inside)).length;
}

function bracketSlips(line: Line): WrongMove[] {
  const parts = partsOf(line).filter(isExpr);
  if (parts.length > MOST_TERMS * 10) return [];
  return parts.flatMap((part) =>
    slipsIn(part).map(([id, slip]) => ({
      id,
      line: mapExprs(line, (side) => rewrite(side, (it) => (it === part ? slip : null))),
    })),
  );
}

function afterMinus(part: Expr): Expr | null {
  if (part.kind === 'negative') return part.inside;
  return isSum(part) && part.operator === '-' ? part.right : null;
}

function slipsIn(part: Expr): [id: string, slip: Expr][] {
  const body = afterMinus(part) ?? part;
  const [outside, inside] = isProduct(body) ? [body.left, body.right] : [null, body];
  if (inside.kind !== 'brackets' || !isSum(inside.inside)) return [];

  const [first, ...rest] = signedTerms(inside) as [Expr, ...Expr[]];
  const times = (term: Expr): Expr => {
    if (term.kind === 'negative') return opposite(times(term.inside));
    return outside ? operation(outside, '×', term) : term;
  };
  const kept = isSum(part) ? signedTerms(part.left) : [];
  const isMinus = body !== part;
  const head = isMinus ? opposite(times(first)) : times(first);
  const slip = (terms: Expr[]) => sumOf([...kept, head, ...terms]);

  const slips: [string, Expr][] = [];
  if (outside) slips.push(['multiplies-only-the-first-term', slip(rest)]);
  if (isMinus) slips.push(['minus-reaches-only-the-first-term', slip(rest.map(times))]);
  if (outside && coefficientOf(outside) < 0) {
    slips.push(['minus-reaches-only-the-first-term', slip(rest.map((it) => opposite(times(it))))]);
  }
  return slips;
}

/** A term that has left its side, and arrived with the same sign or not at all. */
function transfers(from: TwoSides, to: TwoSides): WrongMove[] {
  const sides: Pair<Expr[]> = [signedTerms(from.left), signedTerms(from.right)];
  if (sides.flat().length > MOST_TERMS) return [];
  // `+ 4 - 4` counts as gone.
  const count = (side: Expr, like: Expr) =>
    signedTerms(side).filter((term, _, all) => {
      const isCancelled = all.some((other) => agree(term, opposite(other)));
      return hasLetters(term) === hasLetters(like) && !isCancelled;
    }).length;

  return ([0, 1] as const).flatMap((side) => {
    const [old, fresh] = side === 0 ? [from.left, to.left] : [from.right, to.right];
    const leaving = sides[side].filter((term) => count(fresh, term) < count(old, term));
    return leaving.flatMap((term) => {
      const stays = sides[side].filter((other) => other !== term);
      const line = (across: Expr[]) => {
        const [here, there] = [sumOf(stays), sumOf([...sides[side === 0 ? 1 : 0], ...across])];
        return side === 0 ? relation(here, from.sign, there) : relation(there, from.sign, here);
      };
      const moved = { id: 'moves-a-term-without-changing-sign', line: line([term]) };
      return stays.length === 0
        ? [moved]
        : [moved, { id: 'changes-one-side-only', line: line([]) }];
    });
  });
}

/** Multiplying or dividing that misses a term, or a whole side. */
function partialScalings(from: TwoSides, to: TwoSides): WrongMove[] {
  const [old, fresh] = [collectedSides(from), collectedSides(to)];
  const sides: Pair<Expr[]> = [signedTerms(from.left), signedTerms(from.right)];
  if (!old || !fresh || sides.flat().length > MOST_TERMS) return [];

  const undoes = (factor: Rational) =>
    sides.flat().some((term) => {
      const [bottom] = termsOf(asDivision(term)?.bottom ?? term) ?? [];
      if (!bottom || !hasLetters(term)) return false;
      return (asDivision(term) ? factor.over(bottom.coefficient) : factor.times(bottom.coefficient))
        .isWhole;
    });
  const factors = [...ratiosBetween(old[0], fresh[0]), ...ratiosBetween(old[1], fresh[1])].filter(
    (it) => !it.abs().is(1n) && (it.isWhole || Rational.ONE.over(it).isWhole) && undoes(it),
  );

  return factors.flatMap((factor) => {
    if (factor.isWhole && !sides.flat().some(asDivision)) return [];
    const scale = (term: Expr): Expr => {
      if (term.kind === 'negative') return opposite(scale(term.inside));
      return factor.isWhole
        ? operation(simplest(factor), '×', term)
        : fraction(withoutBrackets(term), simplest(Rational.ONE.over(factor)));
    };
    const missing = (missed: Expr[]) => {
      const side = (terms: Expr[]) =>
        sumOf(terms.map((it) => (missed.includes(it) ? it : scale(it))));
      return relation(
        side(sides[0]),
        factor.isNegative ? reversed(from.sign) : from.sign,
        side(sides[1]),
      );
    };
    const some = factor.isWhole ? 'multiplies-only-some-terms' : 'divides-only-some-terms';
    const inSums = sides.filter((terms) => terms.length > 1).flat();
    const whole = sides.flat().filter((term) => !asDivision(term));
    return [
      ...sides.map((terms) => ({ id: 'changes-one-side-only', line: missing(terms) })),
      ...inSums.map((term) => ({ id: some, line: missing([term]) })),
      ...(factor.isWhole && inSums.length > 0 ? [{ id: some, line: missing(whole) }] : []),
    ];
  });
}

function turnedSigns(before: Line, after: Line): WrongMove[] {
  if (before.kind !== 'relation' || after.kind !== 'relation' || before.signs.includes('='))
    return [];
  const line = { ...before, signs: before.signs.map(reversed) };
  if (before.signs.join() !== after.signs.join())
    return [{ id: 'any-negative-turns-the-inequality', line }];
  const isSwapped = before.sides.every(
    (side, index) => hasLetters(side) !== hasLetters(after.sides[index] ?? side),
  );
  return [
    { id: isSwapped ? 'sides-swap-but-the-sign-stays' : 'negative-keeps-the-inequality', line },
  ];
}
