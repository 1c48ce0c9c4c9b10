import type { Expr, Line } from '../notation/tree';

/** What the maths has become, and a short sentence that says how. */
export interface Stage<Out extends Line = Line> {
  maths: Out;
  note: string;
  /** A student gives this as the answer, just as it is written, and goes no further. */
  ends?: true;
  /** A student works this out by the usual moves, each of which is another chance to go wrong. */
  isOpen?: true;
}

/** One use of a move in a piece of working: a chance to go wrong. */
export interface Chance<Out extends Line = Line> {
  /** The move's id. */
  move: string;
  input: unknown;
  correct(): Stage<Out>[];
}

/**
 * One step of a correct method. A misconception names a move and gives another result for it, so
 * it acts wherever any method makes that move.
 */
export interface Move<In, Out extends Line = Expr> {
  (input: In): Chance<Out>;
  /** Permanent: stored tasks refer to it. */
  id: string;
}

export function defineMove<In, Out extends Line = Expr>(
  id: string,
  correct: (input: In) => Stage<Out>[],
): Move<In, Out> {
  const use = (input: In) => ({ move: id, input, correct: () => correct(input) });
  return Object.assign(use, { id });
}

/** A point where the correct method does nothing, but a student might misread or rewrite the line. */
export function defineOpening<In, Out extends Line = Expr>(id: string): Move<In, Out> {
  return defineMove<In, Out>(id, () => []);
}

export function stage<Out extends Line>(maths: Out, note: string): Stage<Out> {
  return { maths, note };
}
