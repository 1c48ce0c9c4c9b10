import { withIndexedDbStore } from '../../adapters/indexeddb-store';
import { DEPARTMENT, REVISION, SCHOOL } from '../../department/where-saved';

/** Whether teachers have added anything here. Most devices can do without the code that uses it. */
export function hasKnowledge(): Promise<boolean> {
  return withIndexedDbStore(async (store) =>
    Boolean((await store.get(DEPARTMENT, REVISION)) ?? (await store.get(SCHOOL, REVISION))),
  ).catch(() => false);
}
