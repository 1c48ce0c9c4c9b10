import type { Change, StoreReader } from '../ports/store';

export interface Migration {
  /** The version that this leads to, from the one before it. */
  version: number;
  changes(data: StoreReader): Promise<Change[]>;
}

/**
 * The history of the stored data's shape, shared by the page and the command line. Append only.
 * A new collection needs no migration; a change to records that users already hold does.
 */
export const MIGRATIONS: readonly Migration[] = [
  // Version 0 is an empty store, so there is nothing to convert.
  { version: 1, changes: async () => [] },
];
