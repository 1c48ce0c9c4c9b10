// A belief followed by one slip in the arithmetic. Being nearly right proves little, so the part of
// the answer that has no slip in it has to show the belief by itself.
import type { Line } from '../maths/notation/tree';
import { decimalText, leadingPlace } from '../maths/number/decimal';
import type { Solved } from '../maths/work/solved';
import { stageOf, type Run } from './runs';
import { partsOfFraction, partsReached, type Parts } from './written-form';

export const AFTER_SLIP = 'With one slip in the arithmetic as well, that gives your answer.';

const FEWEST_DIGITS = 3;

/** The common beliefs that give this answer to a lone operation, but for one slip. */
export function withOneSlip(runs: Run[], given: Line, solved: Solved): Run[] {
  const written = partsOfFraction(given);
  return runs.filter((run) => {
    if (run.records[0]?.frequency !== 'common') return false;
    return written ? hasOnePartOut(written, run, solved) : hasOneDigitOut(given, run, solved);
  });
}

/** The top or the bottom is out by 1, and the other is one that the right method never reaches. */
function hasOnePartOut(written: Parts, run: Run, { answer, chances }: Solved): boolean {
  const stage = stageOf(run)?.maths;
  const reached = partsReached(run);
  if (stage?.kind !== 'fraction' || !reached) return false;
  const rightOnes = [answer, chances.at(-1)?.correct().at(-1)?.maths].map(partsOfFraction);

  const showsBelief = (part: keyof Parts) =>
    stage[part].kind !== 'number' &&
    written[part].equals(reached[part]) &&
    !rightOnes.some((right) => right?.[part].equals(written[part]));
  const isOut = (part: keyof Parts) =>
    stage[part].kind !== 'number' && written[part].minus(reached[part]).abs().is(1n);
  return (showsBelief('top') && isOut('bottom')) || (showsBelief('bottom') && isOut('top'));
}

/** One digit differs, and the point is where the belief puts it and the right method does not. */
function hasOneDigitOut(given: Line, { answer: reached }: Run, { answer }: Solved): boolean {
  if (given.kind !== 'number' || reached.kind !== 'number' || answer.kind !== 'number')
    return false;
  const [written, expected] = [decimalText(given.value), decimalText(reached.value)];
  const isPlacedAlike =
    written.length === expected.length &&
    written.includes('.') &&
    leadingPlace(given.value) === leadingPlace(reached.value) &&
    leadingPlace(given.value) !== leadingPlace(answer.value);
  if (!isPlacedAlike || written.replace(/^[0.]+|\./g, '').length < FEWEST_DIGITS) return false;
  return [...written].filter((digit, place) => digit !== expected[place]).length === 1;
}
