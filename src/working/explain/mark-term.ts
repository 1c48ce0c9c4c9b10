import type { Piece } from '../../domain/working';
import { isExpr, type Expr, type Line } from '../../maths/notation/tree';
import { hasLetters, isUnknown, summandsOf } from '../../maths/notation/walk';
import { Rational } from '../../maths/number/rational';
import { print } from '../../maths/print/print';
import { collected, difference, type Polynomial } from '../../maths/value/polynomial';
import { kindOf } from '../../maths/value/term';
import type { SideMove } from '../../methods/algebra-errors/both-sides';
import { applyMove } from '../../methods/algebra-errors/infer-move';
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
  const [from, to] = [twoSides(before), twoSides(after)];
  const [old, fresh] = [from && collectedSides(from), to && collectedSides(to)];
  if (!from || !to || !old || !fresh) return valuesIn(after);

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
  const outcomes = tried.map((expected) => {
    const faults = [difference(fresh[0], expected[0]), difference(fresh[1], expected[1])] as const;
    const terms = [
      ...notCopied(termsLike(to.left, faults[0]), from.left),
      ...notCopied(termsLike(to.right, faults[1]), from.right),
    ];
    // A missing term cannot be pointed at, so a fault that shows is the better account.
    return { terms, cost: faults.flat().length + (terms.length === 0 ? 0.5 : terms.length / 100) };
  });
  const [best] = outcomes.sort((a, b) => a.cost - b.cost);
  if (!best || best.cost < 1) return 'sign';
  const isSolved = [to.left, to.right].some(isUnknown) && ![to.left, to.right].every(hasLetters);
  return isSolved || best.terms.length === 0 ? valuesIn(after) : best.terms;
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
  return writtenTermsOf(side).filter((expr) => {
    const terms = termsOf(expr) ?? [];
    return terms.length === 0 ? kinds.has('') : terms.some((term) => kinds.has(kindOf(term)));
  });
}

/** Of several like terms, one that stood in the line before is not the one to blame. */
function notCopied(suspects: Expr[], old: Expr): Expr[] {
  const copied = new Set(writtenTermsOf(old).map(print));
  const changed = suspects.filter((term) => !copied.has(print(term)));
  return changed.length > 0 ? changed : suspects;
}

function wrongTermsOfExpression(before: Expr, after: Expr): Expr[] {
  const [old, fresh] = [termsOf(before), termsOf(after)];
  const suspects = old && fresh ? termsLike(after, difference(fresh, old)) : [];
  return notCopied(suspects.length > 0 ? suspects : writtenTermsOf(after), before);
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

export function piecesOf(line: Line, culprits: Culprits = [], lead = ''): Piece[] {
  if (line.kind === 'list') {
    return line.items.flatMap((item, index) =>
      piecesOf(item, culprits, index ? line.joiner : lead),
    );
  }
  if (line.kind === 'relation') {
    return line.sides.flatMap((side, index) =>
      piecesOf(side, culprits, line.signs[index - 1] ?? lead),
    );
  }
  if (!isExpr(line)) return [{ sign: lead, maths: print(line) }];
  return summandsOf(line).map(({ sign, expr }, index): Piece => {
    const text = print(expr);
    const piece =
      index === 0
        ? { sign: lead, maths: text }
        : { sign, maths: text.startsWith('-') ? `(${text})` : text };
    if (culprits === 'sign')
      return /[<>≤≥=]/.test(piece.sign) ? { ...piece, marked: 'sign' } : piece;
    return culprits.includes(expr) ? { ...piece, marked: 'term' } : piece;
  });
}
