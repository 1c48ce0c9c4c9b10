import { isSum, type Line } from '../../maths/notation/tree';
import { contains, factorsIn, hasLetters, isUnknown, lettersIn } from '../../maths/notation/walk';
import { print } from '../../maths/print/print';
import { approximate } from '../../maths/value/approximate';
import type { RootChange } from '../solve/root-faults';
import { twoSides } from '../solve/two-sides';
import { isFinished } from './known';
import { isUsedLater, rejectsARoot, type Scene } from './scene';

// The usual letters for a number that may be negative. The rest are mostly lengths, times or speeds.
const BARE_UNKNOWN = /^[xyznkpqm]$/;

/** Whether a line may give only some of the solutions of the one before. */
export function mayLeaveOut(before: Line, change: RootChange | null, scene: Scene): boolean {
  // With every solution written out, leaving one is a choice and not an oversight.
  if (rejectsARoot(scene) || (before.kind === 'list' && isFinished(before))) return true;
  if (!change || change.kept.length === 0 || scene.wantsEveryRoot) return false;

  const keepsPositives = change.lost.every(({ value }) => value <= 0);
  // A story can rule out a positive root too, as a path cannot be wider than its field.
  if (scene.isApplied) return keepsPositives || change.kept.some(({ value }) => value > 0);
  if (scene.isAnArea && keepsPositives) return true;
  // A root that a later sum goes on from measures something. A check of it is no such sum.
  const isMeasure = change.kept.some(({ value }) => isUsedLater(value, scene));
  if (keepsPositives && isMeasure && !isChecked(before, scene)) return true;
  const [name = ''] = lettersIn(before);
  const isPutToUse = scene.later.some((line) => [...lettersIn(line)].some((it) => it !== name));
  const isLength = !BARE_UNKNOWN.test(name) || scene.hasLengths || isPutToUse;
  const isSquareRoot = change.lost.every((lost) => {
    return change.kept.some(
      ({ value }) => value > 0 && Math.abs(value + lost.value) < 1e-9 * value,
    );
  });
  return isLength && (isSquareRoot || (keepsPositives && isGrowth(before, name)));
}

/** A later sum comes to the equation's own right-hand side, so it only checks a root. */
function isChecked(line: Line, { later }: Scene): boolean {
  const right = twoSides(line)?.right;
  return later.some((it) => right && print(twoSides(it)?.right ?? it) === print(right));
}

/** `(1 + r)^2 = 1.21`, where a rate is wanted. */
function isGrowth(line: Line, name: string): boolean {
  const isFactor = (part: Line) => part.kind === 'power' && /^\(1 [-+] /.test(print(part.base));
  return !BARE_UNKNOWN.test(name) && contains(line, isFactor);
}

/** `x(x + 2) = 63` or `4x × x = 100`: a length times a width, or one count times the next. */
export function isAnArea(line: Line): boolean {
  const { left, right } = twoSides(line) ?? {};
  if (!left || !right || hasLetters(right) || !(approximate(right) > 0)) return false;
  const top = left.kind === 'operation' && left.operator === '÷' ? left.left : left;
  const inside = top.kind === 'brackets' ? top.inside : top;
  const product = inside.kind === 'fraction' ? inside.top : inside;
  const sides = factorsIn(product).filter(hasLetters);
  return sides.length === 2 && sides.some(isUnknown);
}

/** `x^2 = 6^2 + 8^2` or `πx^2 = 50`: the letter is a length, whatever it is called. */
export function isAboutLengths(line: Line): boolean {
  const isSquare = (part: Line) => {
    return part.kind === 'power' && part.exponent.kind === 'number' && part.exponent.text === '2';
  };
  const hasSquares = contains(line, (part) => {
    return part.kind === 'operation' && isSum(part) && isSquare(part.left) && isSquare(part.right);
  });
  const hasPi = contains(line, (part) => part.kind === 'letter' && part.name === 'π');
  return hasLetters(line) && (hasSquares || hasPi);
}
