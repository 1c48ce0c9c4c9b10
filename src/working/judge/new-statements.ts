// A line that does not follow may be a slip, or may not be meant to follow. These tell the two apart.
import { list } from '../../maths/notation/build';
import { isExpr, isSum, type Line } from '../../maths/notation/tree';
import { contains, hasLetters, isUnknown, lettersIn } from '../../maths/notation/walk';
import { unlessStuck } from '../../maths/unworkable';
import { approximate } from '../../maths/value/approximate';
import { exactValue } from '../../maths/value/exact-value';
import { degreeOf } from '../../maths/value/term';
import { signedTerms } from '../../methods/algebra-errors/sampling';
import { isEquivalent } from '../solve/follows';
import { casesOf } from '../solve/root-faults';
import { isOneNumber } from '../solve/rounding';
import { isSolved } from '../solve/stages';
import { gapOf, holdsAt } from '../solve/system';
import { termsOf, twoSides } from '../solve/two-sides';
import { haveSameLetters, isFinished, valueGivenBy, type Known } from './known';
import { supposes, type Scene } from './scene';
import { isEquation, isInASystem } from './worlds';

/** Whether the line uses a letter again, for another value or another problem. */
export function startsAfresh(line: Line, known: Known, scene: Scene): boolean {
  if (supposes(scene)) return isSolved(line) || scene.later.length > 0;
  const thread = known.threads.find((it) => haveSameLetters(it.line, line))?.line;
  const [name = '', value] = valueGivenBy(line) ?? [];
  if (lettersIn(line).size > 1) {
    const hasValues = [...lettersIn(line)].every((name) => known.values.has(name));
    // The working has gone on to another straight line.
    const isAnother =
      scene.isApplied && !!thread && thread !== known.facts[0] && areAlikeInForm(thread, line);
    if (isAnother && subjectOf(line) && !known.facts.some((it) => lettersIn(it).size > 2))
      return true;
    // `y = 3x - 5` after c has been found is a conclusion, but a new pair of equations goes on.
    return hasValues && scene.later.some((it) => hasLetters(it));
  }
  if (!thread || !isDoneWith(thread, known)) return false;
  if (!value) return !isSolved(line) && scene.later.some((it) => haveSameLetters(it, line));
  // Another rectangle's area, or another row of a table of values.
  const isJustSaid = known.facts[0] === thread && !isInASystem(known.worlds, line);
  const isOneUnknown = !scene.isApplied && scene.later.length === 0 && /^[xy]$/.test(name);
  return !isJustSaid || (!isOneNumber(value) && !isOneUnknown);
}

/** `y = 2x + c` under `y = 2x + 1` is a second line, with a letter of its own to find. */
export function redefines(line: Line, known: Known): boolean {
  const subject = subjectOf(line);
  const earlier = known.facts.find((fact) => subjectOf(fact) === subject);
  if (!subject || !earlier || lettersIn(earlier).size < 2) return false;
  return [...lettersIn(line)].some((name) => !lettersIn(earlier).has(name));
}

function subjectOf(line: Line): string | null {
  const sides = twoSides(line);
  return sides?.sign === '=' && isUnknown(sides.left) ? sides.left.name : null;
}

function isDoneWith(thread: Line, known: Known): boolean {
  return isFinished(thread) || (isSolved(thread) && known.last?.line !== known.facts[0]);
}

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
  if (!isSolvedLater) return !areAlikeInForm(before, after);
  // In a system, only multiplying out is sure to be a rewriting.
  const keepsASide = [from.left, from.right].some((side) => {
    return [to.left, to.right].some(
      (other) => !isUnknown(other) && unlessStuck(() => isEquivalent(side, other)),
    );
  });
  return hasBrackets(before) && !hasBrackets(after) && keepsASide;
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
function areAlikeInForm(before: Line, after: Line): boolean {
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

/** The ordinary ways in which equations and inequalities in one letter stand together. */
export function goesWithARange(line: Line, before: Line, known: Known, scene: Scene): boolean {
  const ranges = known.facts.filter((it) => haveSameLetters(it, line) && !isEquation(it));
  const same = (a: Line, b: Line) => unlessStuck(() => isEquivalent(a, b)) === true;
  if (isEquation(line)) {
    if (isEquation(before)) return false;
    // The ends of the range, on the way to it.
    const ends = before.kind === 'relation' && {
      ...before,
      signs: before.signs.map(() => '=' as const),
    };
    const leadsToARange = scene.later.some(
      (it) => haveSameLetters(it, line) && !isExpr(it) && !isEquation(it),
    );
    if (ends && leadsToARange && same(ends, line)) return true;
    // Values that lie in it, or an equation that it puts a condition on.
    if (!isSolved(before)) return false;
    return !isSolved(line) || casesOf(line).every((one) => liesIn(before, one));
  }
  // A condition, such as `x > 0` beside `x^2 = 25`.
  if (ranges.length === 0)
    return !isSolved(before) ? isZeroBound(line) : casesOf(before).some((one) => liesIn(line, one));

  const ends = ranges.filter(isSolved).slice(0, 2);
  if (ends.length === 2 && same(list(ends, 'and'), line)) return true;
  const isOtherEnd =
    isFinished(before) &&
    !same(list([before, line], 'and'), { kind: 'phrase', meaning: 'no solution' });
  const isJoinedLater = scene.later.some(
    (it) => !isExpr(it) && same(list([before, line], 'and'), it),
  );
  return isOtherEnd && isJoinedLater;
}

function isZeroBound(line: Line): boolean {
  return isFinished(line) && contains(line, (part) => part.kind === 'number' && part.value.isZero);
}

function liesIn(range: Line, point: Line): boolean {
  const [, value] = valueGivenBy(point) ?? [];
  return !!value && holdsAt(range, () => approximate(value));
}
