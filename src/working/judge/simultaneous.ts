import type { Line } from '../../maths/notation/tree';
import { hasLetters, lettersIn } from '../../maths/notation/walk';
import { unlessStuck } from '../../maths/unworkable';
import { isEquivalent, lettersInBoth } from '../solve/follows';
import { twoSides } from '../solve/two-sides';

/**
 * Two different equations such as `2x + y = 7`, and later a line with only one of their letters.
 * The second does not follow from the first, and is not meant to.
 */
export function looksSimultaneous([first, second, ...rest]: Line[]): boolean {
  if (!first || !second || lettersInBoth(first, second).length !== 2) return false;
  const isInTwoLetters = (line: Line) => twoSides(line)?.sign === '=' && lettersIn(line).size === 2;
  const hasNumberSide = (line: Line) => line.kind === 'relation' && !line.sides.every(hasLetters);
  return (
    [first, second].every(isInTwoLetters) &&
    [first, second].some(hasNumberSide) &&
    rest.some((line) => lettersIn(line).size === 1) &&
    !unlessStuck(() => isEquivalent(first, second))
  );
}
