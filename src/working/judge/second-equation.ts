// An equation in several letters that does not follow may be a slip, or a second equation.
import { isExpr, isSum, type Expr, type Line } from '../../maths/notation/tree';
import { contains, hasLetters, isUnknown, lettersIn } from '../../maths/notation/walk';
import type { Rational } from '../../maths/number/rational';
import { print } from '../../maths/print/print';
import { unlessStuck } from '../../maths/unworkable';
import { exactValue } from '../../maths/value/exact-value';
import { degreeOf } from '../../maths/value/term';
import { signedTerms } from '../../methods/algebra-errors/sampling';
import { isEquivalent } from '../solve/follows';
import { gapOf, solveTogether } from '../solve/system';
import { ratiosBetween, termsOf, twoSides } from '../solve/two-sides';
import { haveSameLetters } from './known';
import { type Scene } from './scene';
import { isEquation } from './worlds';

/** For two lines in the same several letters: whether the second is meant to follow. */
export function looksRewritten(before: Line, after: Line, { later }: Scene): boolean {
  const [from, to] = [twoSides(before), twoSides(after)];
  if (!from || !to) return false;
  if (!isEquation(before) || !isEquation(after)) {
    return isEquation(before) === isEquation(after) && !areAlikeInForm(before, after);
  }
  const changesSubject = isUnknown(from.left) && isUnknown(to.left);
  const count = lettersIn(after).size;
  if (count === 2 && !changesSubject && degreeIn(before) !== degreeIn(after)) return false;
  const isSolvedLater = later.some((line) => {
    const letters = [...lettersIn(line)];
    const isPart = letters.length > 0 && letters.every((name) => lettersIn(after).has(name));
    return !isExpr(line) && isPart && letters.length < count;
  });
  if (!isSolvedLater) return !areAlikeInForm(before, after) && !putsValuesIn(before, after);
  if (isPartlyScaled(before, after, later)) return true;
  // In a system, only multiplying out is sure to be a rewriting.
  const keepsASide = [from.left, from.right].some((side) => {
    return [to.left, to.right].some(
      (other) => !isUnknown(other) && unlessStuck(() => isEquivalent(side, other)),
    );
  });
  return hasBrackets(before) && !hasBrackets(after) && keepsASide;
}

/** `p + q = 28 + 14` uses values that were found by trial, and rewrites nothing. */
function putsValuesIn(before: Line, after: Line): boolean {
  const { left, right } = twoSides(after) ?? {};
  if (!left || !right || left.kind !== 'operation' || right.kind !== 'operation') return false;
  const isOfLetters = isUnknown(left.left) && isUnknown(left.right);
  const isOld = contains(before, (part) => print(part) === print(left));
  return isOfLetters && !isOld && !hasLetters(right) && left.operator === right.operator;
}

/** All but one term has been multiplied up, and the real second equation is still to come. */
function isPartlyScaled(before: Line, after: Line, later: Line[]): boolean {
  const [old, fresh] = [before, after].map((line) => termsOf(gapOf(line) as Expr) ?? []);
  const ratios = ratiosBetween(old ?? [], fresh ?? []);
  const isShared = (ratio: Rational) =>
    ratios.filter((it) => it.equals(ratio)).length === ratios.length - 1;
  if (ratios.length < 3 || !ratios.some((ratio) => !ratio.abs().is(1n) && isShared(ratio)))
    return false;
  const next = later.find((line) => haveSameLetters(line, after) && isEquation(line));
  return !!next && !solveTogether([before, after, next]);
}

/** `v - u = a` under `v = u + at`, with nothing later to use it. */
export function dropsALetter(before: Line, after: Line, { later }: Scene): boolean {
  const [old, fresh] = [lettersIn(before), [...lettersIn(after)]];
  const hasNumbers = contains(after, (part) => part.kind === 'number');
  const isOneShort = fresh.length === old.size - 1 && fresh.every((name) => old.has(name));
  const staysAFormula = later.every((line) => lettersIn(line).size >= fresh.length);
  return isOneShort && fresh.length > 2 && !hasNumbers && staysAFormula;
}

/** Both are `ax + by = c`, or both give the same letter, with nothing left to tidy in the first. */
export function areAlikeInForm(before: Line, after: Line): boolean {
  const [from, to] = [twoSides(before), twoSides(after)];
  if (!from || !to || hasBrackets(before)) return false;
  const isTidy = [from.left, from.right].every((side) => {
    return signedTerms(side).length <= Math.max(1, termsOf(side)?.length ?? Infinity);
  });
  const hasSums = contains(before, (part) => part.kind === 'operation' && !hasLetters(part));
  const haveOneSubject =
    isUnknown(from.left) && isUnknown(to.left) && from.left.name === to.left.name;
  return (
    isTidy && !hasSums && (haveOneSubject || (!hasLetters(from.right) && !hasLetters(to.right)))
  );
}

/** Once any fractions are cleared. */
function degreeIn(line: Line): number {
  const gap = gapOf(line);
  const terms = (gap && unlessStuck(() => exactValue(gap)?.top)) ?? [];
  const lowest = [...lettersIn(line)].map((name) =>
    Math.min(0, ...terms.map((it) => it.powers[name] ?? 0)),
  );
  return Math.max(0, ...terms.map(degreeOf)) - lowest.reduce((sum, power) => sum + power, 0);
}

function hasBrackets(line: Line): boolean {
  return contains(line, (part) => part.kind === 'brackets' && isSum(part.inside));
}
