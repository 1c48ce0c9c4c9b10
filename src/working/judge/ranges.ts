import { list, relation } from '../../maths/notation/build';
import { isExpr, type Line } from '../../maths/notation/tree';
import { contains, lettersIn } from '../../maths/notation/walk';
import { unlessStuck } from '../../maths/unworkable';
import { approximate } from '../../maths/value/approximate';
import { isEquivalent } from '../solve/follows';
import { casesOf } from '../solve/root-faults';
import { isSolved } from '../solve/stages';
import { holdsAt } from '../solve/system';
import { twoSides } from '../solve/two-sides';
import { haveSameLetters, isFinished, valueGivenBy, type Known } from './known';
import { type Scene } from './scene';
import { isEquation } from './worlds';

/** The ordinary ways in which equations and inequalities in one letter stand together. */
export function goesWithARange(line: Line, before: Line, known: Known, scene: Scene): boolean {
  const ranges = known.facts.filter((it) => haveSameLetters(it, line) && !isEquation(it));
  const same = (a: Line, b: Line) => unlessStuck(() => isEquivalent(a, b)) === true;
  if (isEquation(line)) {
    if (isEquation(before)) return scene.isApplied && countsWholeThings(before, line);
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
    if (!isSolved(before)) return scene.isApplied && liesIn(before, line);
    return !isSolved(line) || casesOf(line).every((one) => liesIn(before, one));
  }
  // A condition, such as `x > 0` beside `x^2 = 25`.
  if (ranges.length === 0)
    return !isSolved(before) ? isZeroBound(line) : casesOf(before).some((one) => liesIn(line, one));

  if (keepsTheWholeNumbers(before, line, scene)) return true;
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

/** `n ≤ 8.6`, then `n ≤ 8`, where n counts things. */
function keepsTheWholeNumbers(before: Line, line: Line, { isApplied }: Scene): boolean {
  const [old, fresh] = [twoSides(before), twoSides(line)];
  if (!old || !fresh || !isSolved(line) || !(isApplied || lettersIn(line).has('n'))) return false;
  const to = approximate(fresh.right);
  if (!Number.isInteger(to) || !/[≤≥]/.test(fresh.sign)) return false;
  // With a whole number at the end of the range, a change of sign is more likely a slip.
  if ([to - 1, to, to + 1].some((n) => holdsAt(relation(old.left, '=', old.right), () => n)))
    return false;
  return [to - 1, to, to + 1].every((n) => holdsAt(before, () => n) === holdsAt(line, () => n));
}

/** `x = 8.33`, then `x = 9`, where x counts buses. */
function countsWholeThings(before: Line, line: Line): boolean {
  const [exact = NaN, count = NaN] = [before, line].map((it) => {
    const [, value] = valueGivenBy(it) ?? [];
    return value && approximate(value);
  });
  return Number.isInteger(count) && count > 0 && Math.abs(exact - count) < 1;
}

function isZeroBound(line: Line): boolean {
  return isFinished(line) && contains(line, (part) => part.kind === 'number' && part.value.isZero);
}

function liesIn(range: Line, point: Line): boolean {
  const [, value] = valueGivenBy(point) ?? [];
  return !!value && holdsAt(range, () => approximate(value));
}
