// Data sets and adapters in the browser's store. Each entry is written as soon as it is made.
import * as v from 'valibot';
import { freshId } from '../../src/adapters/fresh-id';
import { InputError } from '../../src/domain/input-error';
import {
  entrySchema,
  headerSchema,
  keyOf,
  tally,
  type DataSet,
  type Entry,
} from '../../src/methods/mistake/data-set';
import { TUNED_ROLES } from '../../src/methods/mistake/training-sets';
import type { TunedAdapter } from '../../src/methods/mistake/update';
import type { Change, Store } from '../../src/ports/store';
import { ifStored, withStore } from '../models/with-store';

const HEADERS = 'lab-data-sets';
const TUNINGS = 'lab-tunings';
const ADAPTERS = 'lab-adapters';
const entriesOf = (id: string) => `lab-entries/${id}`;

const tuningSchema = v.object({
  dataSetId: v.string(),
  name: v.string(),
  round: v.number(),
  model: v.string(),
  recipe: v.object({ epochs: v.number(), learningRate: v.number(), batchSize: v.number() }),
  adapters: v.array(
    v.object({
      role: v.picklist(TUNED_ROLES),
      best: v.number(),
      epochs: v.array(
        v.object({ trainingLoss: v.nullable(v.number()), validationLoss: v.number() }),
      ),
    }),
  ),
});

export type SavedTuning = v.InferOutput<typeof tuningSchema> & { id: string };

/** Ids sort by age. */
const newId = () => `${Date.now()}-${freshId()}`;
const put = (collection: string, key: string, value: unknown): Change => ({
  kind: 'put',
  collection,
  key,
  value,
});
const remove = (collection: string, key: string): Change => ({ kind: 'delete', collection, key });

/** The revision is what lets a guard see that the entry exists. */
const putEntry = (id: string, entry: Entry) =>
  put(entriesOf(id), keyOf(entry), { ...entry, revision: 'written' });

async function load(store: Store, id: string): Promise<DataSet | undefined> {
  const header = v.safeParse(headerSchema, await store.get(HEADERS, id));
  const entries = v.safeParse(v.array(entrySchema), [
    ...(await store.entries(entriesOf(id))).values(),
  ]);
  return header.success && entries.success
    ? { header: header.output, entries: entries.output }
    : undefined;
}

export async function loadDataSet(id: string): Promise<DataSet> {
  const dataSet = await withStore((store) => load(store, id));
  if (!dataSet) throw new InputError('That data set is no longer on this device.');
  return dataSet;
}

/** Newest first. */
export async function listDataSets() {
  const listed = await ifStored(async (store) => {
    const ids = [...(await store.entries(HEADERS)).keys()].reverse();
    return Promise.all(ids.map(async (id) => ({ id, dataSet: await load(store, id) })));
  });
  return (listed ?? []).flatMap(({ id, dataSet }) => {
    if (!dataSet) return [];
    const { name, round, engine, variant, seed, temperature, models } = dataSet.header;
    return [
      { id, name, round, engine, variant, seed, temperature, models, counts: tally(dataSet) },
    ];
  });
}

export async function saveDataSet({ header, entries }: DataSet): Promise<string> {
  const id = newId();
  await withStore((store) =>
    store.write([put(HEADERS, id, header), ...entries.map((entry) => putEntry(id, entry))]),
  );
  return id;
}

/** Fails, and so stops the run, if another tab has got there first. */
export function addEntry(id: string, entry: Entry): Promise<void> {
  const guard = { collection: entriesOf(id), key: keyOf(entry), revision: undefined };
  return withStore((store) => store.write([putEntry(id, entry)], guard));
}

/** Along with the adapters that were tuned on it. */
export async function deleteDataSet(id: string): Promise<void> {
  const tunings = (await listTunings()).filter(({ dataSetId }) => dataSetId === id);
  const changes = tunings.flatMap((tuning) => [
    remove(TUNINGS, tuning.id),
    ...TUNED_ROLES.map((role) => remove(ADAPTERS, adapterId(tuning.id, role))),
  ]);
  await withStore((store) =>
    store.write([remove(HEADERS, id), { kind: 'clear', collection: entriesOf(id) }, ...changes]),
  );
}

export const adapterId = (tuningId: string, role: string) => `${tuningId}/${role}`;

/** Oldest first. */
export async function listTunings(): Promise<SavedTuning[]> {
  const stored = (await ifStored((store) => store.entries(TUNINGS))) ?? [];
  return [...stored].flatMap(([id, value]) =>
    v.is(tuningSchema, value) ? [{ ...value, id }] : [],
  );
}

export async function findTuning(id: string): Promise<SavedTuning> {
  const tuning = (await listTunings()).find((one) => one.id === id);
  if (!tuning) throw new InputError('Those adapters are no longer on this device.');
  return tuning;
}

export async function saveTuning(
  dataSetId: string,
  model: string,
  recipe: SavedTuning['recipe'],
  adapters: TunedAdapter[],
): Promise<string> {
  const id = newId();
  const { name, round } = (await loadDataSet(dataSetId)).header;
  const tuning = v.parse(tuningSchema, {
    dataSetId,
    name,
    round: round + 1,
    model,
    recipe,
    adapters,
  });
  const files = adapters.map(({ role, file }) => put(ADAPTERS, adapterId(id, role), file));
  await withStore((store) => store.write([put(TUNINGS, id, tuning), ...files]));
  return id;
}

export async function readAdapter(id: string): Promise<Blob> {
  const file = await withStore((store) => store.get(ADAPTERS, id));
  if (!(file instanceof Uint8Array))
    throw new InputError('The adapters of this round are not on this device.');
  return new Blob([file as Uint8Array<ArrayBuffer>]);
}
