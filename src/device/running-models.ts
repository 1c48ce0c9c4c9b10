import { ModelError } from '../domain/model-error';
import type { Embedder } from '../ports/embedder';
import { beginStage } from '../ports/job';
import { readSaved, type Keeping } from '../ports/keeping';
import type { Loaded, LoadedModel, ModelRuntimes, ReadyModel } from '../ports/model-runtimes';
import type { ModelJob } from './model-job';
import { Slot } from './slot';

const CHOICE = { collection: 'settings', key: 'language-model' };

/** Which stored models are in use. One embedder and one language model run at a time. */
export class RunningModels {
  readonly #embedder = new Slot<Loaded<Embedder>>((embedder) => embedder.dispose());
  readonly #languageModel = new Slot<LoadedModel>((model) => model.dispose());

  constructor(
    private readonly runtimes: ModelRuntimes,
    private readonly keeping: Keeping,
  ) {}

  async storedEmbedder(): Promise<ReadyModel | undefined> {
    return (await this.runtimes.list()).find(({ spec }) => spec.kind === 'embedding');
  }

  async stored(id: string): Promise<ReadyModel> {
    const stored = await this.#find(id);
    if (!stored) throw new ModelError('not-found', 'That model is no longer stored. Add it again.');
    return stored;
  }

  async chosen(): Promise<ReadyModel | undefined> {
    const id = await readSaved(this.keeping, CHOICE.collection, CHOICE.key);
    return typeof id === 'string' ? this.#find(id) : undefined;
  }

  /** Starts the model first, so that one which cannot run here is never the choice. */
  async choose(job: ModelJob, id: string | null): Promise<void> {
    if (id === null) await this.stopLanguageModel();
    else await this.startLanguageModel(await this.stored(id), job);
    job.signal?.throwIfAborted();
    await this.keeping.withStore((store) => store.write([{ kind: 'put', ...CHOICE, value: id }]));
  }

  startEmbedder(stored: ReadyModel, job: ModelJob): Promise<Embedder> {
    const start = () => {
      beginStage(job, 'starting-embedder');
      return this.runtimes.loadEmbedder(stored);
    };
    return this.#embedder.get(stored.version, start, job.signal);
  }

  startLanguageModel(stored: ReadyModel, job: ModelJob): Promise<LoadedModel> {
    const stage = 'starting-model';
    const start = () => {
      beginStage(job, stage);
      return this.runtimes.loadLanguageModel(stored, (progress) =>
        job.onProgress?.({ ...progress, stage }),
      );
    };
    return this.#languageModel.get(stored.version, start, job.signal);
  }

  async startChosen(job: ModelJob): Promise<LoadedModel> {
    const stored = await this.chosen();
    if (!stored) throw new ModelError('not-found', 'The language model is no longer stored.');
    return this.startLanguageModel(stored, job);
  }

  /** If the model fails, its next use starts it afresh. */
  async withChosen<Result>(job: ModelJob, use: (model: LoadedModel) => Promise<Result>) {
    const model = await this.startChosen(job);
    try {
      return await use(model);
    } catch (error) {
      const isTooLong = error instanceof ModelError && error.problem === 'too-long';
      if (!isTooLong && !job.signal?.aborted) await this.stopLanguageModel();
      throw error;
    }
  }

  /** Frees its memory. After a failure, this is what makes the next use start afresh. */
  stopLanguageModel(): Promise<void> {
    return this.#languageModel.empty();
  }

  stopEmbedder(): Promise<void> {
    return this.#embedder.empty();
  }

  async #find(id: string): Promise<ReadyModel | undefined> {
    return (await this.runtimes.list()).find(({ spec }) => spec.id === id);
  }
}
