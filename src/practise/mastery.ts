// When a round, some practice or a later check may stop. Only answers given without help count.

/** `matching` is a wrong answer that the belief itself gives. */
export type Outcome = 'right' | 'helped' | 'matching' | 'other';

/** A round runs on past its usual length only to settle a belief that an answer has matched. */
export const ROUND = { usual: 10, longest: 12 };
export const RIGHT_TO_CLEAR = 3;
export const RIGHT_TO_PASS = 2;

export function rightInARow(outcomes: readonly Outcome[]): number {
  return outcomes.length - 1 - outcomes.findLastIndex((outcome) => outcome !== 'right');
}

/** A later check allows one slip, but not the old belief. Undefined while it is unsettled. */
export function hasPassed(outcomes: readonly Outcome[]): boolean | undefined {
  const right = outcomes.filter((outcome) => outcome === 'right').length;
  if (outcomes.includes('matching') || outcomes.length - right > 1) return false;
  return right >= RIGHT_TO_PASS ? true : undefined;
}
