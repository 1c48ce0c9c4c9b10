export type Change =
  | { kind: 'put'; collection: string; key: string; value: unknown }
  | { kind: 'delete'; collection: string; key: string }
  | { kind: 'clear'; collection: string }
  | { kind: 'clear-all' };

/** What a writer last saw: a record with this `revision` field, or no record when it is undefined. */
export interface Guard {
  collection: string;
  key: string;
  revision: string | undefined;
}

/** Every record, by collection and then by key. */
export type Collections = Map<string, Map<string, unknown>>;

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
  /**
   * Makes all of the changes, in order, or none of them.
   * @throws StoreError with the problem `conflict` when someone else has changed the guarded record.
   */
  write(changes: readonly Change[], guard?: Guard): Promise<void>;
  /** A copy of the whole store, as it stood at one moment. */
  everything(): Promise<Collections>;
  close(): void;
}

export type StoreProblem = 'newer-version' | 'full' | 'damaged' | 'unavailable' | 'conflict';

/** The message names the cause and is fit to show to the user. */
export class StoreError extends Error {
  override readonly name = 'StoreError';
  readonly problem: StoreProblem;

  constructor(problem: StoreProblem, message: string, options?: ErrorOptions) {
    super(message, options);
    this.problem = problem;
  }
}
