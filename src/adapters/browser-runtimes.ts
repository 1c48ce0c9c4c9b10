// Each runtime is imported only once a model that needs it is stored and asked for.
import { describeError, ModelError } from '../domain/model-error';
import type { OnProgress } from '../ports/job';
import type { ModelRuntimes, ReadyModel } from '../ports/model-runtimes';
import { ModelShelf, type StoredModel } from './model-files/model-shelf';

const importWebLlm = () => import('./webllm/webllm-model');
const importWllama = () => import('./wllama/wllama-model');

function didNotStart(error: unknown): never {
  if (error instanceof ModelError) throw error;
  const message = `The model did not start (${describeError(error)}). Check your connection, then reload the page.`;
  throw new ModelError('failed', message);
}

function ready({ spec, files }: StoredModel): ReadyModel {
  return {
    spec,
    version: JSON.stringify([spec.id, files]),
    async read(path) {
      const file = files.find((file) => file.path === path);
      if (file) return new ModelShelf(caches).read(spec.id, file);
      throw new ModelError('not-found', `${path} is not stored. Add ${spec.name} again.`);
    },
  };
}

async function loadEmbedder({ read }: ReadyModel) {
  const { loadBrowserEmbedder } = await import('./transformers/browser-embedder');
  return loadBrowserEmbedder(read);
}

async function loadLanguageModel({ spec, read }: ReadyModel, onProgress: OnProgress) {
  if (spec.kind === 'gpu') return (await importWebLlm()).loadWebLlmModel(spec, onProgress);
  if (spec.kind !== 'cpu') throw new Error(`${spec.name} is not a language model`);
  return (await importWllama()).loadWllamaModel(spec.id, await read(spec.file));
}

export const browserRuntimes: ModelRuntimes = {
  async list() {
    if (!('caches' in self)) return [];
    const models = await new ModelShelf(caches).list().catch(() => []);
    return models.filter(({ whole }) => whole).map(ready);
  },
  loadEmbedder: (model) => loadEmbedder(model).catch(didNotStart),
  loadLanguageModel: (model, onProgress) => loadLanguageModel(model, onProgress).catch(didNotStart),
  async loadTuned(id, base, adapter) {
    const { loadWllamaModel } = await importWllama().catch(didNotStart);
    return loadWllamaModel(id, base, { adapter });
  },
};

export async function findGpuModel(id: string) {
  return (await importWebLlm().catch(didNotStart)).findGpuModel(id);
}
