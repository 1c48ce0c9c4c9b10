import {
  AutoModel,
  AutoTokenizer,
  FeatureExtractionPipeline,
  mean_pooling,
} from '@huggingface/transformers';
import { describeError, ModelError } from '../../domain/model-error';
import type { Embedder } from '../../ports/embedder';
import { EMBEDDING_MODEL } from './embedding-model';
import { fromFiles, ON_WASM } from './from-files';

/** Gives one of the manifest's files by its path. */
export type ReadModelFile = (path: string) => Promise<Blob>;

export interface LoadedEmbedder extends Embedder {
  /** Transformers.js's own pipeline on the same model, for measuring what our layers cost. */
  bare(text: string): Promise<unknown>;
  dispose(): Promise<void>;
}

// The model was tuned on texts of this length, and time grows faster than length.
const MAX_TOKENS = 128;

/** Loads the model from the files that it is handed. It cannot fetch anything. */
export async function loadEmbedder(readFile: ReadModelFile): Promise<LoadedEmbedder> {
  const files = new Map<string, Blob>();
  for (const { path } of EMBEDDING_MODEL.files) files.set(path, await readFile(path));
  const { tokenizer, model } = await fromFiles(files, loadModel);

  const pipeline = new FeatureExtractionPipeline({ task: 'feature-extraction', model, tokenizer });

  // One text at a time. An 8-bit model scales a whole batch together, so in a batch a text's
  // vector would depend on its neighbours, and padding would waste time.
  async function embedEach(texts: string[], signal?: AbortSignal): Promise<Float32Array[]> {
    const vectors: Float32Array[] = [];
    for (const text of texts) {
      signal?.throwIfAborted();
      const inputs = tokenizer(text, { truncation: true, max_length: MAX_TOKENS });
      const { last_hidden_state } = await model(inputs);
      const pooled = mean_pooling(last_hidden_state, inputs.attention_mask).normalize(2, -1);
      vectors.push((pooled.data as Float32Array).slice());
    }
    return vectors;
  }

  // Calls take turns, since a WASM session cannot run twice at once.
  let lastCall: Promise<unknown> = Promise.resolve();

  return {
    id: `${EMBEDDING_MODEL.name}/q8/${MAX_TOKENS}`,
    embed(texts, signal) {
      const call = lastCall.then(() => embedEach(texts, signal));
      lastCall = Promise.allSettled([call]);
      return call;
    },
    bare: (text) => pipeline(text, { pooling: 'mean', normalize: true }),
    async dispose() {
      await lastCall;
      await model.dispose();
    },
  };
}

async function loadModel() {
  try {
    const tokenizer = await AutoTokenizer.from_pretrained(EMBEDDING_MODEL.repository);
    const options = { ...ON_WASM, dtype: 'q8' as const };
    const model = await AutoModel.from_pretrained(EMBEDDING_MODEL.repository, options);
    return { tokenizer, model };
  } catch (cause) {
    const message = `The embedding model could not be started (${describeError(cause)}).`;
    throw new ModelError('failed', `${message} Delete it and download it again.`, { cause });
  }
}
