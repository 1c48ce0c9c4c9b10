import * as v from 'valibot';
import { withIndexedDbStore } from '../../adapters/indexeddb-store';
import type { CatalogueEntry } from '../../domain/catalogue-entry';

const collection = 'python-beliefs';
const schema = v.object({ id: v.string(), belief: v.string() });

/** A belief that a model named and a teacher kept. The model's explanation is left out, as it quotes a student. */
export type KeptBelief = v.InferOutput<typeof schema>;

const KEPT_TOPIC = 'Python beliefs that you kept';

/** Where the browser allows no storage, none has been kept. */
export async function keptBeliefs(): Promise<KeptBelief[]> {
  const rows = await withIndexedDbStore((store) => store.entries(collection)).catch(
    () => new Map(),
  );
  return [...rows.values()].filter((row) => v.is(schema, row));
}

export function keepBelief({ id, belief }: KeptBelief): Promise<void> {
  return withIndexedDbStore((store) =>
    store.write([{ kind: 'put', collection, key: id, value: { id, belief } }]),
  );
}

export function forgetBelief(id: string): Promise<void> {
  return withIndexedDbStore((store) => store.write([{ kind: 'delete', collection, key: id }]));
}

export function asEntry({ id, belief }: KeptBelief): CatalogueEntry {
  return {
    id,
    subject: 'python',
    topic: KEPT_TOPIC,
    belief,
    feedback: '',
    executable: false,
    sameAs: {},
    examples: [],
    nearMisses: [],
  };
}
