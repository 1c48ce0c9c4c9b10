import { LimitError } from '../domain/input-error';

/**
 * Stops a calculation that has no answer, or that the engine has no method for. It is not an
 * `Error`: a diagnosis throws many, and recording their stacks would be much of its time.
 */
export class Unworkable {
  /** @param reason For the user. Leave it out where "I cannot work this out" says it all. */
  constructor(readonly reason?: string) {}
}

/** For side calculations, where going nowhere or growing too large just means "no result". */
export function unlessStuck<Result>(calculation: () => Result): Result | null {
  try {
    return calculation();
  } catch (error) {
    if (error instanceof Unworkable || error instanceof LimitError) return null;
    throw error;
  }
}

/** Ends a method or a reading that has nowhere to go. */
export function giveUp(): never {
  throw new Unworkable();
}
