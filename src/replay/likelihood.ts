// How likely a belief is beside its rivals. These are judgements, not measurements.
import { collect } from '../maths/moves/algebra';
import type { Solved } from '../maths/work/solved';
import type { CatalogueRecord } from '../misconceptions/maths/misconception';
import { ARITHMETIC } from '../misconceptions/maths/shapes';
import type { Run } from './runs';

const WEIGHTS = { common: 4, usual: 2, rare: 1 };
const INCIDENTAL = 0.3;
export const ARITHMETIC_MOVES = new Set(Object.values(ARITHMETIC).map(({ id }) => id));

export function weightOf(record: CatalogueRecord): number {
  return WEIGHTS[record.frequency ?? 'usual'];
}

/** A slip in the routine steps of a question about something else is less likely to be the cause. */
export function relevanceOf({ at }: Run, { task: { goal }, chances }: Solved): number {
  const move = chances[at]?.move ?? '';
  const isAboutArithmetic =
    goal.kind === 'calculate' && goal.bindings.size === 0 && chances.length < 4;
  const isRoutine = ARITHMETIC_MOVES.has(move)
    ? !isAboutArithmetic
    : move === collect.id && goal.kind === 'solve';
  return isRoutine ? INCIDENTAL : 1;
}
