import { systemClock } from '../../src/adapters/clock';
import { openIndexedDbStore } from '../../src/adapters/indexeddb-store';
import type { StoredModel } from '../../src/adapters/model-files/model-shelf';
import { openRanker, type Ranker } from '../../src/explain/ranking';
import type { Job } from './job';
import { allRecords, labelledAnswers, schoolRevision } from './school-data';
import { Slot } from './slot';
import { startEmbedder } from './stored-models';

const slot = new Slot<Ranker>();

/** Ranks by meaning with a stored embedder, and by shared words with none. */
export async function rankerFor(stored: StoredModel | undefined, job: Job): Promise<Ranker> {
  async function open() {
    const embedder = stored && (await startEmbedder(stored, job));
    // It only saves computing the embeddings again, so the ranking can do without it.
    const store = await openIndexedDbStore().catch(() => undefined);
    try {
      return await openRanker({
        records: await allRecords(),
        labelled: await labelledAnswers(),
        embedder,
        store,
        clock: systemClock,
        signal: job.signal,
        onProgress: (done, total) => job.report('indexing', done / Math.max(total, 1)),
      });
    } finally {
      store?.close();
    }
  }
  return slot.get(`${stored?.spec.id} ${await schoolRevision()}`, open, job.signal);
}

export const forgetRanker = () => slot.empty();
