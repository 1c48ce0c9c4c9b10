import { opposite } from '../../maths/notation/build';
import { isExpr, type Expr, type Line } from '../../maths/notation/tree';
import { contains, hasLetters, isUnknown, summandsOf } from '../../maths/notation/walk';
import { Rational } from '../../maths/number/rational';
import { print } from '../../maths/print/print';
import { collected, difference, type Polynomial } from '../../maths/value/polynomial';
import { kindOf } from '../../maths/value/term';
import { termExpr } from '../../maths/value/written-term';
import type { SideMove } from '../../methods/algebra-errors/both-sides';
import { applyMove } from '../../methods/algebra-errors/infer-move';
import { agree, signedTerms } from '../../methods/algebra-errors/sampling';
import {
  collectedSides,
  ratiosBetween,
  scaled,
  termsOf,
  twoSides,
  type Pair,
} from '../solve/two-sides';

/** The parts of a line that went wrong: some of its terms, or its inequality signs. */
export type Culprits = Expr[] | 'sign';

/** Finds the move that explains most of the new line. What it leaves unexplained went wrong. */
export function findCulprits(before: Line, after: Line, noted: SideMove | null): Culprits {
  if (isExpr(before) && isExpr(after)) return wrongTermsOfExpression(before, after);
  const best = bestAccount(before, after, noted);
  if (!best) return valuesIn(after);
  if (best.cost < 1) return 'sign';
  const bracketed = newlyBracketed(before, after);
  if (bracketed) return bracketed;
  const to = twoSides(after);
  const sides = to ? [to.left, to.right] : [];
  const isSolved = sides.some(isUnknown) && !sides.every(hasLetters);
  const isWorkedOut = best.terms.length === 0 || best.terms.some(isUnknown);
  if (isSolved && isWorkedOut) return valuesIn(after);
  return best.terms.length > 0 ? best.terms : (rewrittenTerms(before, after) ?? valuesIn(after));
}

/** Factorising and completing the square rewrite one side, so the side that is copied is sound. */
function newlyBracketed(before: Line, after: Line): Expr[] | null {
  const [from, to] = [twoSides(before), twoSides(after)];
  if (!from || !to || print(from.right) !== print(to.right)) return null;
  const hasBrackets = (expr: Expr) =>
    contains(expr, (part) => part.kind === 'brackets' && hasLetters(part));
  if (hasBrackets(from.left) || !hasBrackets(to.left)) return null;
  const terms = wrongTermsOfExpression(from.left, to.left);
  const [old, fresh] = [termsOf(from.left), termsOf(to.left)];
  const isOnlyConstant = old && fresh && difference(fresh, old).every((it) => kindOf(it) === '');
  const numbers = terms.filter((term) => !hasLetters(term));
  return isOnlyConstant && numbers.length > 0 ? numbers : terms;
}

/** A term that is missing cannot be marked, so the rest of the side that lost it is. */
function rewrittenTerms(before: Line, after: Line): Expr[] | null {
  const [from, to] = [twoSides(before), twoSides(after)];
  if (!from || !to) return null;
  const isCopied = (side: Expr) => [from.left, from.right].map(print).includes(print(side));
  const [side, other] = [to.left, to.right].filter((one) => !isCopied(one));
  if (!side || other) return null;
  const old = [from.left, from.right].flatMap(writtenTermsOf).map(print);
  const fresh = writtenTermsOf(side).filter((term) => !old.includes(print(term)));
  return fresh.length > 0 ? fresh : writtenTermsOf(side);
}

/** The terms that the likeliest move leaves unexplained, and how much it leaves. */
export function bestAccount(before: Line, after: Line, noted: SideMove | null) {
  const [from, to] = [twoSides(before), twoSides(after)];
  const [old, fresh] = [from && collectedSides(from), to && collectedSides(to)];
  if (!from || !to || !old || !fresh) return null;

  const byNote =
    noted &&
    collectedSides({
      ...from,
      left: applyMove(from.left, noted),
      right: applyMove(from.right, noted),
    });
  const tried = [
    ...(byNote ? [byNote] : []),
    ...likelyResults(old, fresh),
    ...likelyResults([old[1], old[0]], fresh),
  ];
  const outcomes = tried.map((expected, place) => {
    const faults = [difference(fresh[0], expected[0]), difference(fresh[1], expected[1])] as const;
    const terms = [
      ...notExplained(termsLike(to.left, faults[0]), from.left, to.left),
      ...notExplained(termsLike(to.right, faults[1]), from.right, to.right),
    ];
    // A missing term cannot be pointed at, so a fault that shows is the better account.
    const doubt = terms.length === 0 ? 0.5 : terms.length / 100;
    return { terms, cost: faults.flat().length + doubt + place / 10_000 };
  });
  return outcomes.sort((a, b) => a.cost - b.cost)[0] ?? null;
}

/** What both sides would be after doing nothing, or after a move that one part of them shows. */
function likelyResults(old: Pair<Polynomial>, fresh: Pair<Polynomial>): Pair<Polynomial>[] {
  const sums = [difference(fresh[0], old[0]), difference(fresh[1], old[1])];
  const ratios = [...ratiosBetween(old[0], fresh[0]), ...ratiosBetween(old[1], fresh[1])];
  const each = (change: (side: Polynomial) => Polynomial): Pair<Polynomial> => [
    change(old[0]),
    change(old[1]),
  ];
  const scalings = ratios
    .filter((ratio) => !ratio.equals(Rational.ONE))
    .map((ratio) => each((side) => scaled(side, ratio)));
  const additions = sums.map((sum) => each((side) => collected([...side, ...sum])));
  // Adding explains any one side, so it is the better account only when a term has gone.
  const hasFewerTerms = fresh.flat().length < old.flat().length;
  return hasFewerTerms ? [old, ...additions, ...scalings] : [old, ...scalings, ...additions];
}

function writtenTermsOf(side: Expr): Expr[] {
  return summandsOf(side).map(({ expr }) => expr);
}

function termsLike(side: Expr, faults: Polynomial): Expr[] {
  const kinds = new Set(faults.map(kindOf));
  const signed = signedTerms(side);
  // `+ 4 - 4` is a move that has been written out.
  const isCancelled = (term?: Expr) => !!term && signed.some((it) => agree(it, opposite(term)));
  return writtenTermsOf(side).filter((expr, index) => {
    const terms = termsOf(expr) ?? [];
    if (terms.length > 0 && isCancelled(signed[index])) return false;
    return terms.length === 0 ? kinds.has('') : terms.some((term) => kinds.has(kindOf(term)));
  });
}

/**
 * Of several like terms, one that is an old term copied, worked out or rightly multiplied out is not
 * the one to blame. Each old term accounts for one new one.
 */
function notExplained(suspects: Expr[], old: Expr, side: Expr): Expr[] {
  const sources = signedTerms(old).flatMap((term) => {
    const parts = termsOf(term);
    return parts?.length ? parts.map(termExpr) : [term];
  });
  const signed = new Map(
    summandsOf(side).map(({ sign, expr }) => [expr, sign === '-' ? opposite(expr) : expr]),
  );
  const isExplained = (term: Expr) => {
    const index = sources.findIndex((source) => agree(source, signed.get(term) ?? term));
    return index >= 0 && sources.splice(index, 1).length > 0;
  };
  const changed = suspects.toReversed().filter((term) => !isExplained(term));
  return changed.length > 0 ? changed.reverse() : suspects;
}

function wrongTermsOfExpression(before: Expr, after: Expr): Expr[] {
  const [old, fresh] = [termsOf(before), termsOf(after)];
  const suspects = old && fresh ? termsLike(after, difference(fresh, old)) : [];
  return notExplained(suspects.length > 0 ? suspects : writtenTermsOf(after), before, after);
}

/** The terms that a move has put in, or changed, beside the unknown. */
export function newTerms(before: Line, after: Line): Expr[] {
  if (before.kind !== 'relation' || after.kind !== 'relation') return [];
  const index = after.sides.findIndex(hasLetters);
  const old = writtenTermsOf(before.sides[index] ?? (before.sides[0] as Expr)).map(print);
  const fresh = writtenTermsOf(after.sides[index] ?? (after.sides[0] as Expr));
  return fresh.filter((term, place) => print(term) !== old[place]);
}

/** Every term but an unknown that stands alone. */
export function valuesIn(line: Line): Expr[] {
  if (line.kind === 'list') return line.items.flatMap(valuesIn);
  if (line.kind !== 'relation') return isExpr(line) ? writtenTermsOf(line) : [];
  const plain = line.sides.filter((side) => !hasLetters(side));
  return (plain.length > 0 ? plain : line.sides.filter((it) => !isUnknown(it))).flatMap(
    writtenTermsOf,
  );
}
