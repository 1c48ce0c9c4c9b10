import type { Embedder } from '../ports/embedder';
import { checkIn, type Job, type Staged } from '../ports/job';
import { StoreError, type Change, type Store } from '../ports/store';

export type Vectors = ReadonlyMap<string, Float32Array>;

const COLLECTION = 'embeddings';
const TEXTS_PER_STEP = 8;
const TEXTS_PER_WRITE = 500;
const MOST_REMEMBERED = 10_000;

/** The vector of each text, from the store where it is there. New ones are added to the store. */
export async function keptVectors(
  texts: string[],
  embedder: Embedder,
  job: Job<Staged<'embedding'>> & { store?: Store },
): Promise<Vectors> {
  const keyOf = (text: string) => `${embedder.id}\n${text}`;
  const stored = await unlessStoreFails(job.store?.entries(COLLECTION));
  const vectors = new Map<string, Float32Array>();
  const missing: string[] = [];
  for (const text of new Set(texts)) {
    const vector = stored?.get(keyOf(text));
    if (vector instanceof Float32Array) vectors.set(text, vector);
    else if (text !== '') missing.push(text);
  }

  const unsaved: Change[] = [];
  const save = () => unlessStoreFails(job.store?.write(unsaved.splice(0)));
  try {
    for (let done = 0; done < missing.length; done += TEXTS_PER_STEP) {
      const step = missing.slice(done, done + TEXTS_PER_STEP);
      for (const [text, value] of await embedAll(step, embedder, job.signal)) {
        vectors.set(text, value);
        unsaved.push({ kind: 'put', collection: COLLECTION, key: keyOf(text), value });
      }
      if (unsaved.length >= TEXTS_PER_WRITE) await save();
      job.onProgress?.({ stage: 'embedding', done: done + step.length, total: missing.length });
      await checkIn(job);
    }
  } finally {
    // Also after a cancel, so that the next try goes on from here.
    if (unsaved.length > 0) await save();
  }
  return vectors;
}

/** Deletes every kept vector, and with them the texts that they are kept under. */
export function forgetEmbeddings(store: Store): Promise<void> {
  return store.write([{ kind: 'clear', collection: COLLECTION }]);
}

export async function embedAll(
  texts: string[],
  embedder: Embedder | undefined,
  signal?: AbortSignal,
): Promise<Vectors> {
  const distinct = [...new Set(texts)].filter((text) => text !== '');
  const vectors = (await embedder?.embed(distinct, signal)) ?? [];
  return new Map(vectors.map((vector, index) => [distinct[index] ?? '', vector]));
}

/** Keeps recent vectors in memory only: a class repeats its questions, but they are not ours to store. */
export function remembering(embedder: Embedder, known: Vectors = new Map()): Embedder {
  const recent = new Map<string, Float32Array>();
  return {
    id: embedder.id,
    async embed(texts, signal) {
      const found = texts.map((text) => known.get(text) ?? recent.get(text));
      const missing = texts.filter((_, index) => !found[index]);
      const fresh = await embedAll(missing, embedder, signal);
      if (recent.size > MOST_REMEMBERED) recent.clear();
      for (const [text, vector] of fresh) recent.set(text, vector);
      return texts.map((text, index) => found[index] ?? fresh.get(text) ?? new Float32Array());
    },
  };
}

// The store only saves time here, so a full or damaged one must not stop the ranking.
async function unlessStoreFails<T>(operation?: Promise<T>): Promise<T | undefined> {
  try {
    return await operation;
  } catch (error) {
    if (error instanceof StoreError) return undefined;
    throw error;
  }
}
