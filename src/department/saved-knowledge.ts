import * as v from 'valibot';
import { Item } from '../formats/department/department';
import { ifStored, type Keeping } from '../ports/keeping';
import type { Change, StoreReader } from '../ports/store';
import { Knowledge, NO_KNOWLEDGE } from './knowledge';
import { DEPARTMENT, REVISION, SCHOOL } from './where-saved';

const text = v.optional(v.string());
export const SchoolCatalogue = v.object({
  fileName: v.string(),
  rows: v.array(v.object({ id: v.string(), belief: v.string(), topic: text, feedback: text })),
});

type Place = Pick<Item, 'kind' | 'id'>;

const placeOf = ({ kind, id }: Place) => ({ collection: DEPARTMENT, key: `${kind}/${id}` });

/** The department's knowledge on this device. It is read again only when some tab has changed it. */
export class SavedKnowledge {
  #held = { revision: '', knowledge: NO_KNOWLEDGE };

  constructor(private readonly keeping: Keeping) {}

  /** Changes whenever `current` would. */
  get revision(): string {
    return this.#held.revision;
  }

  async current(): Promise<Knowledge> {
    await ifStored(this.keeping, async (store) => {
      const both = [await store.get(DEPARTMENT, REVISION), await store.get(SCHOOL, REVISION)];
      const revision = both.join('');
      if (revision !== this.#held.revision) this.#held = { revision, knowledge: await load(store) };
    });
    return this.#held.knowledge;
  }

  /** One write. */
  async change(saved: Item[], deleted: Place[] = []): Promise<void> {
    const changes: Change[] = [
      ...deleted.map((place): Change => ({ kind: 'delete', ...placeOf(place) })),
      ...saved.map((value): Change => ({ kind: 'put', ...placeOf(value), value })),
      { kind: 'put', collection: DEPARTMENT, key: REVISION, value: this.keeping.freshId() },
    ];
    await this.keeping.withStore((store) => store.write(changes));
  }
}

async function load(store: StoreReader): Promise<Knowledge> {
  const items = [...(await store.entries(DEPARTMENT)).values()].filter((one) => v.is(Item, one));
  const school = await store.get(SCHOOL, 'catalogue');
  return new Knowledge(items, v.is(SchoolCatalogue, school) ? school.rows : []);
}
