// How a fraction is written is evidence: 5/15 and 1/3 are equal, but come from different working.
import type { Pair } from '../maths/moves/arithmetic';
import type { Line } from '../maths/notation/tree';
import { lcm } from '../maths/number/integers';
import { Rational } from '../maths/number/rational';
import { unlessStuck } from '../maths/unworkable';
import { rationalValue } from '../maths/value/exact-value';
import type { Solved } from '../maths/work/solved';
import { ARITHMETIC_MOVES } from './likelihood';
import { stageOf, type Run } from './runs';

export interface Parts {
  top: Rational;
  bottom: Rational;
}

/** The two numbers of a task that is one of the four operations, and nothing more. */
export function loneOperation({ task: { goal }, chances }: Solved): Pair | null {
  const [, chance, another] = chances;
  if (goal.kind !== 'calculate' || goal.expr.kind !== 'operation' || !chance || another)
    return null;
  return ARITHMETIC_MOVES.has(chance.move) ? (chance.input as Pair) : null;
}

/** The top and the bottom, each worked out but not cancelled. */
export function partsOfFraction(line: Line | undefined): Parts | null {
  if (line?.kind !== 'fraction') return null;
  const [top, bottom] = [line.top, line.bottom].map((part) =>
    unlessStuck(() => rationalValue(part)),
  );
  return top && bottom ? { top, bottom } : null;
}

/** The fraction that a student with this belief would write down. */
export function partsReached(run: Run): Parts | null {
  const parts = partsOfFraction(stageOf(run)?.maths);
  if (parts) return parts;
  const number = run.answer.kind === 'number' && run.answer.value;
  return number ? { top: number, bottom: Rational.ONE } : partsOfFraction(run.answer);
}

/** Of the runs that give the value of a fraction, those that can also have led to how it is written. */
export function byWriting(runs: Run[], given: Line, { left, right }: Pair): Run[] {
  const written = partsOfFraction(given);
  if (!written?.bottom.isPositive) return runs;
  const hasBottom = (parts: Parts | null) => parts?.bottom.equals(written.bottom) === true;
  const same = runs.filter(
    (run) => hasBottom(partsReached(run)) || hasBottom(partsOfFraction(run.answer)),
  );
  if (same.length > 0) return same;

  const isCommonBottom = written.bottom.over(Rational.of(lcm(left.bottom, right.bottom))).isWhole;
  return runs.filter((run) => {
    // Two beliefs and then some cancelling can reach almost any small fraction.
    if (run.records.length > 1) return false;
    // Where a belief leaves a calculation, the student may do it over any common bottom.
    if (isCommonBottom && stageOf(run)?.maths.kind === 'operation') return true;
    return partsReached(run)?.bottom.over(written.bottom).isWhole ?? true;
  });
}
