// jax-js compiles each new shape afresh, and reuses freed memory only for an array of the same size.
// So every shape that training meets costs memory for good, and these keep them few.

/** The output layer scores this many tokens at a time, however long the completion is. */
export const SCORED_AT_ONCE = 16;

const LENGTHS_IN_AN_OCTAVE = 4;
const SMALLEST_STEP = 16;

/** The length that a row is padded to, which wastes a fifth at most. */
export function padded(length: number): number {
  const step = Math.max(SMALLEST_STEP, 2 ** Math.floor(Math.log2(length)) / LENGTHS_IN_AN_OCTAVE);
  return Math.ceil(length / step) * step;
}
