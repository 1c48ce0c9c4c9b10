import type { Keeping } from '../ports/keeping';
import { freshId } from './fresh-id';
import { withIndexedDbStore } from './indexeddb-store';

export const browserKeeping: Keeping = { withStore: withIndexedDbStore, freshId };
