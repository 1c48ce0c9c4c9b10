import { InputError } from '../domain/input-error';
import { describeError, ModelError } from '../domain/model-error';
import { StoreError } from '../ports/store';

export const EXIT = { someLinesFailed: 1, wrongCall: 2 } as const;

/** What to tell the user. A failure that nobody foresaw says so, to be told from bad input. */
export function describeFailure(error: unknown): string {
  const isForeseen = [InputError, ModelError, StoreError].some((kind) => error instanceof kind);
  if (isForeseen) return describeError(error);
  if (process.env.WHYWRONG_DEBUG) console.error(error);
  return `Unexpected failure: ${describeError(error)} (set WHYWRONG_DEBUG=1 to see where)`;
}
