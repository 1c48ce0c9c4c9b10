// Each runtime is imported only once a model that needs it is stored and asked for.
import type { LoadedModel } from '../../src/adapters/engine/loaded-model';
import { ModelShelf, type StoredModel } from '../../src/adapters/model-files/model-shelf';
import type { LoadedEmbedder } from '../../src/adapters/transformers/load-embedder';
import { describeError, ModelError } from '../../src/domain/model-error';
import type { Job } from './job';
import { Slot } from './slot';
import { readSaved, withStore } from './with-store';

const CHOICE = { collection: 'settings', key: 'language-model' };

const embedderSlot = new Slot<LoadedEmbedder>((embedder) => embedder.dispose());
const modelSlot = new Slot<LoadedModel>((model) => model.dispose());

/** Read each time, since another tab or the browser itself may have deleted one. */
async function wholeModels(): Promise<StoredModel[]> {
  if (!('caches' in self)) return [];
  const models = await new ModelShelf(caches).list().catch(() => []);
  return models.filter(({ whole }) => whole);
}

function readFile({ spec, files }: StoredModel, path: string): Promise<Blob> {
  const file = files.find((file) => file.path === path);
  if (!file) throw new ModelError('not-found', `${path} is not stored. Add ${spec.name} again.`);
  return new ModelShelf(caches).read(spec.id, file);
}

/** Changes when a model's files do, even under the same id. */
const keyOf = ({ spec, files }: StoredModel) => JSON.stringify([spec.id, files]);

export function didNotStart(error: unknown): never {
  if (error instanceof ModelError) throw error;
  const message = `The model did not start (${describeError(error)}). Check your connection, then reload the page.`;
  throw new ModelError('failed', message);
}

export async function storedEmbedder(): Promise<StoredModel | undefined> {
  return (await wholeModels()).find(({ spec }) => spec.kind === 'embedding');
}

export function startEmbedder(stored: StoredModel, job: Job): Promise<LoadedEmbedder> {
  async function start() {
    job.report('starting-embedder');
    const { loadBrowserEmbedder } =
      await import('../../src/adapters/transformers/browser-embedder');
    return loadBrowserEmbedder(async (path) => readFile(stored, path));
  }
  return embedderSlot.get(keyOf(stored), () => start().catch(didNotStart), job.signal);
}

export function startLanguageModel(stored: StoredModel, job: Job): Promise<LoadedModel> {
  async function start() {
    const { spec } = stored;
    job.report('starting-model');
    if (spec.kind === 'gpu') {
      const { loadWebLlmModel } = await import('../../src/adapters/webllm/webllm-model');
      return loadWebLlmModel(spec, (fraction) => job.report('starting-model', fraction));
    }
    if (spec.kind !== 'cpu') throw new Error(`${spec.name} is not a language model`);
    const { loadWllamaModel } = await import('../../src/adapters/wllama/wllama-model');
    return loadWllamaModel(spec.id, await readFile(stored, spec.file));
  }
  return modelSlot.get(keyOf(stored), () => start().catch(didNotStart), job.signal);
}

/** Frees its memory. After a failure, this is what makes the next use start afresh. */
export const stopLanguageModel = () => modelSlot.empty();
export const stopEmbedder = () => embedderSlot.empty();

export async function chosenModel(): Promise<StoredModel | undefined> {
  const id = await readSaved(CHOICE.collection, CHOICE.key);
  return id ? (await wholeModels()).find(({ spec }) => spec.id === id) : undefined;
}

export async function storedModel(id: string): Promise<StoredModel> {
  const stored = (await wholeModels()).find(({ spec }) => spec.id === id);
  if (!stored) throw new ModelError('not-found', 'That model is no longer stored. Add it again.');
  return stored;
}

export function ggufOf(stored: StoredModel): Promise<Blob> {
  if (stored.spec.kind === 'cpu') return readFile(stored, stored.spec.file);
  throw new ModelError('unsupported', 'Only a GGUF model, which runs on the CPU, can be tuned.');
}

/** Starts the model first, so that one which cannot run here is never the choice. */
export async function chooseModel(job: Job, id: string | null): Promise<void> {
  if (id === null) {
    await stopLanguageModel();
  } else {
    await startLanguageModel(await storedModel(id), job);
  }
  job.signal.throwIfAborted();
  await withStore((store) => store.write([{ kind: 'put', ...CHOICE, value: id }]));
}
