// Bounds the time that one answer can take. It counts arithmetic, not seconds, so that the same
// answer gets the same result on any machine. One unit is about one step of Euclid's algorithm.
import { tooMuchWorking } from '../limits';

const EFFORT_FOR_ONE_ANSWER = 7_000_000;

let spent = 0;
let limit = Infinity;

export function spend(effort: number): void {
  spent += effort | 0;
  if (spent > limit) throw tooMuchWorking();
}

/** For a search that can end early with what it has. The result says whether it may go on. */
export function effortMeter(allowance: number): () => boolean {
  const end = spent + allowance;
  return () => spent < end;
}

/** @throws LimitError if the work takes more effort than it is allowed, even where it catches errors itself. */
export function withinEffort<Result>(
  work: () => Result,
  allowance = EFFORT_FOR_ONE_ANSWER,
): Result {
  const outer = limit;
  // A small count is much quicker to add to.
  if (outer === Infinity) spent = 0;
  limit = Math.min(outer, spent + allowance);
  try {
    const result = work();
    spend(0);
    return result;
  } finally {
    limit = outer;
  }
}
