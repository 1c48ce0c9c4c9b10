import type { CpuSpec, EmbeddingSpec, GpuSpec } from '../../domain/model-spec';
import { EMBEDDING_MODEL } from '../transformers/embedding-model';

export const EMBEDDER: EmbeddingSpec = { ...EMBEDDING_MODEL, kind: 'embedding' };

export interface GpuOffer {
  spec: GpuSpec;
  /** WebLLM's figure for the graphics memory that it takes. */
  memoryMb: number;
  /** Whether its table of embeddings, at 4 bits each, is over 128 MiB. */
  needsLargeBuffers: boolean;
  /** Only a Llama is ever recommended. */
  isLlama: boolean;
}

// Copied from WebLLM's list, which is too large to load for a menu. A test keeps the copy true.
const LIBRARIES =
  'https://raw.githubusercontent.com/mlc-ai/binary-mlc-llm-libs/main/web-llm-models/v0_2_86/base';
const GPU_MODELS = [
  { model: 'Llama-3.2-1B-Instruct', q4f16: 879, q4f32: 1129, embeddings: 128_256 * 2048 },
  { model: 'Llama-3.2-3B-Instruct', q4f16: 2264, q4f32: 2952, embeddings: 128_256 * 3072 },
  { model: 'Llama-3.1-8B-Instruct', q4f16: 5001, q4f32: 6101, embeddings: 128_256 * 4096 },
  { model: 'Qwen3-1.7B', q4f16: 2037, q4f32: 2635, embeddings: 151_936 * 2048 },
  { model: 'Qwen3-4B', q4f16: 3432, q4f32: 4328, embeddings: 151_936 * 2560 },
  { model: 'Phi-4-mini-instruct', q4f16: 3438, q4f32: 4221, embeddings: 200_064 * 3072 },
];
const SMALL_BUFFER_BYTES = 2 ** 27;

/** The Llamas first, from the smallest, in the build that suits the graphics card. */
export function gpuOffers(f16: boolean): GpuOffer[] {
  const build = f16 ? 'q4f16' : 'q4f32';
  return GPU_MODELS.map(({ model, embeddings, ...memory }) => {
    const id = `${model}-${build}_1-MLC`;
    const name = model.replaceAll('-', ' ');
    const library = `${LIBRARIES}/${model.replace('-3.1-', '-3_1-')}-${build}_1_cs1k-webgpu.wasm`;
    return {
      spec: { kind: 'gpu', id, name, repository: `mlc-ai/${id}`, library },
      memoryMb: memory[build],
      needsLargeBuffers: embeddings / 2 > SMALL_BUFFER_BYTES,
      isLlama: model.startsWith('Llama'),
    };
  });
}

function qwen(size: string, quantisation: string): CpuSpec {
  const file = `qwen2.5-${size.toLowerCase()}-instruct-${quantisation}.gguf`;
  const repository = `Qwen/Qwen2.5-${size}-Instruct-GGUF`;
  return { kind: 'cpu', id: file, name: `Qwen2.5 ${size} Instruct`, repository, file };
}

/** Trained heavily on maths, Apache-licensed, and published as GGUF by their own makers. */
export const CPU_OFFERS = { small: qwen('0.5B', 'q8_0'), large: qwen('1.5B', 'q4_k_m') };

/** Poor at maths, but a plain Llama that is small enough for the Lab to tune. Qwen is not a Llama. */
export const TUNABLE_OFFER: CpuSpec = {
  kind: 'cpu',
  id: 'smollm2-360m-instruct-q8_0.gguf',
  name: 'SmolLM2 360M Instruct',
  repository: 'HuggingFaceTB/SmolLM2-360M-Instruct-GGUF',
  file: 'smollm2-360m-instruct-q8_0.gguf',
};

export function ownGguf(file: string): CpuSpec {
  const name = file.replace(/\.gguf$/i, '');
  return { kind: 'cpu', id: `own/${name}`, name, file };
}
