import { systemClock } from '../../adapters/clock';
import { EMBEDDING_MODEL } from '../../adapters/transformers/embedding-model';
import type { LoadedEmbedder } from '../../adapters/transformers/load-embedder';
import { InputError } from '../../domain/input-error';
import { openRanker, type Ranker, type RankingOptions } from '../../explain/ranking';
import type { LanguageModel } from '../../ports/language-model';
import { StoreError, type Store } from '../../ports/store';
import type { SharedFlags } from '../flags';
import { besideProgram, embeddingsFolder, modelsFolder } from '../folders';
import { showProgress, warn } from '../io/output';
import { folderOf, stateOf } from './model-files';

/** How many lines to keep under way, so that an endpoint can batch them. */
export const LINES_AT_ONCE = 4;

export async function openLanguageModel(flags: SharedFlags): Promise<LanguageModel | undefined> {
  if (flags.endpoint === undefined) {
    if (flags.model === undefined) return undefined;
    throw new InputError('--model names a model on a server, so it needs --endpoint too.');
  }
  const { createEndpointModel } = await import('../../adapters/endpoint/endpoint-model');
  // Several lines are under way at once, and would each say the same.
  const noticed = new Set<string>();
  return createEndpointModel({
    onNotice(notice) {
      if (!noticed.has(notice)) warn(notice);
      noticed.add(notice);
    },
    url: flags.endpoint,
    model: flags.model,
    apiKey: process.env.WHYWRONG_API_KEY,
    concurrency: LINES_AT_ONCE,
  });
}

/** The embedding model, if it has been downloaded. This never downloads it. */
export async function openEmbedder(flags: SharedFlags): Promise<LoadedEmbedder | undefined> {
  const folder = modelsFolder(flags);
  const state = await stateOf(EMBEDDING_MODEL, folder);
  if (state === 'ready') {
    const { loadNodeEmbedder } = await import('../../adapters/transformers/node-embedder');
    const model = folderOf(EMBEDDING_MODEL, folder);
    return loadNodeEmbedder({ model, runtime: besideProgram('.') });
  }
  if (state !== 'absent' || flags.models !== undefined) {
    const advice = 'Run "whywrong models get embedding".';
    warn(`The embedding model in ${folder} is ${state}, so ranking is lexical. ${advice}`);
  }
  return undefined;
}

export async function openEmbeddingStore(): Promise<Store | undefined> {
  const { openFileStore } = await import('../../adapters/files-store');
  try {
    return await openFileStore(embeddingsFolder());
  } catch (error) {
    if (!(error instanceof StoreError)) throw error;
    warn(`Embeddings will not be kept. ${error.message}`);
    return undefined;
  }
}

export function reportRanking(): Pick<RankingOptions, 'clock' | 'onProgress'> {
  const stages = { embedding: showProgress('Embedding, once'), learning: showProgress('Learning') };
  return { clock: systemClock, onProgress: (progress) => stages[progress.stage](progress) };
}

/** The best ranker that this machine has the files for. */
export async function openLocalRanker(
  flags: SharedFlags,
  contents: Pick<RankingOptions, 'records' | 'labelled'> = {},
): Promise<Ranker> {
  const embedder = await openEmbedder(flags);
  const store = embedder && (await openEmbeddingStore());
  const settings = { decimal: flags.decimal };
  return openRanker({ ...contents, embedder, store, settings, ...reportRanking() });
}
