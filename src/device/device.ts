import { openRanker, type Ranker, type RankingOptions } from '../explain/ranking';
import type { Clock } from '../ports/clock';
import type { Keeping } from '../ports/keeping';
import type { ModelRuntimes, ReadyModel } from '../ports/model-runtimes';
import type { ModelJob } from './model-job';
import { RunningModels } from './running-models';
import { SchoolData, type SchoolFile } from './school-data';
import { Slot } from './slot';

/** What one device has: its models, the school's files, and the ranking that is made from both. */
export class Device {
  readonly models: RunningModels;
  readonly school: SchoolData;
  readonly #ranker = new Slot<Ranker>();

  constructor(
    readonly runtimes: ModelRuntimes,
    readonly keeping: Keeping,
    readonly clock: Clock,
  ) {
    this.models = new RunningModels(runtimes, keeping);
    this.school = new SchoolData(keeping);
  }

  /** Ranks by meaning with a stored embedder, and by shared words with none. */
  async ranker(job: ModelJob): Promise<Ranker> {
    return this.rankerWith(await this.models.storedEmbedder(), job);
  }

  async rankerWith(embedder: ReadyModel | undefined, job: ModelJob): Promise<Ranker> {
    const open = async () => {
      const records = await this.school.records();
      return this.openRanker({ records, labelled: await this.school.answers() }, embedder, job);
    };
    return this.#ranker.get(
      `${embedder?.spec.id} ${await this.school.revision()}`,
      open,
      job.signal,
    );
  }

  /** A ranker of any records, which the caller keeps. */
  async openRanker(
    lessons: Pick<RankingOptions, 'records' | 'labelled'>,
    stored: ReadyModel | undefined,
    job: ModelJob,
  ): Promise<Ranker> {
    const embedder = stored && (await this.models.startEmbedder(stored, job));
    const options = { ...job, ...lessons, embedder, clock: this.clock };
    let hasStore = false;
    try {
      return await this.keeping.withStore((store) => {
        hasStore = true;
        return openRanker({ ...options, store });
      });
    } catch (error) {
      if (hasStore) throw error;
      // The store only saves computing the embeddings again, so the ranking can do without it.
      return openRanker(options);
    }
  }

  async removeSchoolFile(kind: SchoolFile): Promise<void> {
    // First, so that nothing is still being computed from the file when it goes.
    await this.#ranker.empty();
    await this.school.remove(kind);
  }

  /** Frees the memory of any model whose files have gone. */
  async releaseDeleted(): Promise<void> {
    if (!(await this.models.chosen())) await this.models.stopLanguageModel();
    if (await this.models.storedEmbedder()) return;
    await this.#ranker.empty();
    await this.models.stopEmbedder();
  }
}
