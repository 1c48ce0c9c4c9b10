// What a student may choose to keep on the device: beliefs and dates, and never a name or an answer.
import * as v from 'valibot';
import type { Change, Store, StoreReader } from '../ports/store';

const COLLECTION = 'practise';
/** This record is there only while the student wants progress kept. */
const CHOICE = 'kept';
/** The days to wait after a belief is cleared, and then after it has passed its first check. */
const WAITS = [3, 21];

const Standing = v.variant('state', [
  v.object({ id: v.string(), state: v.literal('found') }),
  v.object({
    id: v.string(),
    state: v.literal('cleared'),
    checksPassed: v.number(),
    /** As 2026-03-02, in the student's own time zone. */
    due: v.pipe(v.string(), v.isoDate()),
  }),
  v.object({ id: v.string(), state: v.literal('secure') }),
]);
export type Standing = v.InferOutput<typeof Standing>;

/** The date this many days from today. */
export type Calendar = (days: number) => string;

export function cleared(id: string, dayIn: Calendar, checksPassed = 0): Standing {
  const wait = WAITS[checksPassed];
  if (wait === undefined) return { id, state: 'secure' };
  return { id, state: 'cleared', checksPassed, due: dayIn(wait) };
}

export function isDue(standing: Standing, today: string): boolean {
  return standing.state === 'cleared' && standing.due <= today;
}

export function afterCheck(standing: Standing, hasPassed: boolean, dayIn: Calendar): Standing {
  if (!hasPassed) return { id: standing.id, state: 'found' };
  return standing.state === 'cleared'
    ? cleared(standing.id, dayIn, standing.checksPassed + 1)
    : standing;
}

/** Null unless the student has chosen to keep it. */
export async function loadProgress(store: StoreReader): Promise<Standing[] | null> {
  const records = await store.entries(COLLECTION);
  if (!records.has(CHOICE)) return null;
  return [...records.values()].filter((record) => v.is(Standing, record));
}

export function startKeeping(store: Store, standings: Standing[]): Promise<void> {
  const choice: Change = {
    kind: 'put',
    collection: COLLECTION,
    key: CHOICE,
    value: { revision: CHOICE },
  };
  return store.write([choice, ...standings.map(saving)]);
}

/** @throws StoreError with the problem `conflict` when progress has been forgotten in another tab. */
export function saveStanding(store: Store, standing: Standing): Promise<void> {
  return store.write([saving(standing)], { collection: COLLECTION, key: CHOICE, revision: CHOICE });
}

export function forgetProgress(store: Store): Promise<void> {
  return store.write([{ kind: 'clear', collection: COLLECTION }]);
}

function saving(standing: Standing): Change {
  return { kind: 'put', collection: COLLECTION, key: `belief/${standing.id}`, value: standing };
}
