// Equations whose unknown is under a root, between bars or in a power.
import { splitAbsolute } from '../moves/absolute-values';
import { equatePowers, undoRoot } from '../moves/equations';
import { letter, operation, relation } from '../notation/build';
import type { Expr, Line, Relation, RelationSign } from '../notation/tree';
import { contains, hasLetters, mapExprs, rewrite, withoutBrackets } from '../notation/walk';
import { giveUp } from '../unworkable';
import { polynomialValue } from '../value/exact-value';
import { asQuantity } from '../value/quantity';
import { negatedTerm, termQuotient, withPowers } from '../value/term';
import { termsExpr } from '../value/written-term';
import { wholeLine, type Place, type Work } from './work';

/** Stands for the root while it is made the subject. It is never shown, and no question has it. */
export const STAND_IN = '◊';

/** Solves a line for the stand-in, in the usual way. */
type Isolate = (line: Relation, place: Place<Line>) => Line;

export function isWrapped(part: Line): boolean {
  if (part.kind === 'root' || part.kind === 'call') return hasLetters(part.inside);
  if (part.kind !== 'power') return false;
  const index = asQuantity(part.exponent)?.value;
  return index ? !index.isWhole && hasLetters(part.base) : hasLetters(part.exponent);
}

/** Gets the root, the bars or the power alone, and then undoes it. */
export function unwrapped(question: Relation, work: Work, isolate: Isolate): Line {
  const [left, right] = question.sides.map(withoutBrackets) as [Expr, Expr];
  const [sign = '=', another] = question.signs;
  if (another) giveUp();
  if (isWrapped(left) && (isWrapped(right) || !contains(right, isWrapped))) {
    return undone(left, sign, right, work);
  }

  const found: Expr[] = [];
  const masked = mapExprs(question, (side) =>
    rewrite(side, (part) => (isWrapped(part) && found.push(part) ? letter(STAND_IN) : null)),
  ) as Relation;
  const [wrapped, second] = found;
  if (!wrapped || second) giveUp();
  const restored = (line: Line) =>
    mapExprs(line, (side) => rewrite(side, (part) => (isStandIn(part) ? wrapped : null)));

  const hasOthers = contains(masked, (part) => part.kind === 'letter' && !isStandIn(part));
  const alone = hasOthers ? madeSubject(masked) : isolate(masked, restored);
  const [subject, other] = alone.kind === 'relation' ? alone.sides : [];
  if (alone.kind !== 'relation' || !subject || !other || !isStandIn(subject)) giveUp();
  work.show(restored(alone), 'Get that part on its own.');
  return undone(wrapped, alone.signs[0] ?? '=', other, work);
}

function isStandIn(part: Line): boolean {
  return part.kind === 'letter' && part.name === STAND_IN;
}

/** `◊ + 3 = x` → `◊ = x - 3` */
function madeSubject({ sides, signs }: Relation): Relation {
  const terms = polynomialValue(operation(sides[0] as Expr, '-', sides[1] as Expr)) ?? giveUp();
  const [own, another] = terms.filter(({ powers }) => STAND_IN in powers);
  const isLinear = own?.powers[STAND_IN] === 1 && Object.keys(own.powers).length === 1;
  if (!isLinear || another || signs[0] !== '=') giveUp();
  const coefficient = withPowers(own, {});
  const rest = terms.filter((term) => term !== own);
  const other = rest.map((term) => termQuotient(negatedTerm(term), coefficient));
  return relation(letter(STAND_IN), '=', termsExpr(other));
}

function undone(wrapped: Expr, sign: RelationSign, other: Expr, work: Work): Line {
  if (wrapped.kind === 'call') {
    if (sign !== '=' && hasLetters(other)) giveUp();
    const bare = other.kind === 'call' && isWrapped(other) ? other.inside : other;
    return work.do(splitAbsolute({ inside: wrapped.inside, sign, other: bare }), wholeLine);
  }
  if (sign !== '=') giveUp();
  if (wrapped.kind === 'power' && hasLetters(wrapped.exponent)) {
    return work.do(equatePowers({ left: wrapped, right: other }), wholeLine);
  }

  const { inside, index } = asRoot(wrapped) ?? giveUp();
  const like = isWrapped(other) && (asRoot(other) ?? giveUp());
  if (!like) return work.do(undoRoot({ inside, index, other }), wholeLine);
  if (like.index !== index) giveUp();
  const equal = relation(inside, '=', like.inside);
  work.show(equal, 'The roots are equal only if what is under them is equal.');
  return equal;
}

function asRoot(expr: Expr): { inside: Expr; index: number } | null {
  if (expr.kind === 'root') return expr;
  const index = expr.kind === 'power' && asQuantity(expr.exponent)?.value;
  if (!index || index.top !== 1n) return null;
  return { inside: withoutBrackets(expr.base), index: Number(index.bottom) };
}
