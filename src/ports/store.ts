export type Change =
  | { kind: 'put'; collection: string; key: string; value: unknown }
  | { kind: 'delete'; collection: string; key: string }
  | { kind: 'clear'; collection: string };

/** Values come back as `unknown`: whoever reads a collection validates it. */
export interface StoreReader {
  /** A copy of the record, or undefined when there is none. */
  get(collection: string, key: string): Promise<unknown>;
  /** A copy of every record in the collection, in order of key. */
  entries(collection: string): Promise<Map<string, unknown>>;
}

/**
 * Collections of keyed records that outlive the program. A value is anything that
 * `structuredClone` can copy. A typed array is kept with its whole buffer, so `slice()` a view first.
 */
export interface Store extends StoreReader {
  /** Makes all of the changes, in order, or none of them. */
  write(changes: readonly Change[]): Promise<void>;
  close(): void;
}

export type StoreProblem = 'newer-version' | 'full' | 'damaged' | 'unavailable';

/** The message names the cause and is fit to show to the user. */
export class StoreError extends Error {
  override readonly name = 'StoreError';
  readonly problem: StoreProblem;

  constructor(problem: StoreProblem, message: string, options?: ErrorOptions) {
    super(message, options);
    this.problem = problem;
  }
}
