import { isSum, type Line } from '../../maths/notation/tree';
import { contains, hasLetters, lettersIn } from '../../maths/notation/walk';
import type { RootChange } from '../solve/root-faults';
import { isFinished } from './known';
import { rejectsARoot, type Scene } from './scene';

// The usual letters for a number that may be negative. The rest are mostly lengths, times or speeds.
const BARE_UNKNOWN = /^[xyznkpqm]$/;

/** Whether a line may give only some of the solutions of the one before. */
export function mayLeaveOut(before: Line, change: RootChange | null, scene: Scene): boolean {
  // With every solution written out, leaving one is a choice and not an oversight.
  if (rejectsARoot(scene) || (before.kind === 'list' && isFinished(before))) return true;
  if (!change || change.kept.length === 0 || scene.wantsEveryRoot) return false;

  const keepsPositives = change.lost.every(({ value }) => value <= 0);
  if (scene.isApplied) return keepsPositives;
  const [name = ''] = lettersIn(before);
  const isPutToUse = scene.later.some((line) => [...lettersIn(line)].some((it) => it !== name));
  const isLength = !BARE_UNKNOWN.test(name) || scene.hasLengths || isPutToUse;
  const isSquareRoot = change.lost.every((lost) => {
    return change.kept.some(
      ({ value }) => value > 0 && Math.abs(value + lost.value) < 1e-9 * value,
    );
  });
  return isLength && isSquareRoot;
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
