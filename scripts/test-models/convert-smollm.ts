// Converts SmolLM2 from its publisher's safetensors to GGUF, so the tests need no Python.
import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { writeGguf, type EncodedTensor } from '../../src/training/lora/gguf';
import { openSafetensors } from '../../src/training/safetensors';
import type { Tensor } from '../../src/training/tensor';
import { quantise } from './quantise';

interface TokenizerFile {
  model: { vocab: Record<string, number>; merges: string[] };
  added_tokens: { id: number }[];
}

const RENAMINGS: [string, string][] = [
  ['model.embed_tokens', 'token_embd'],
  ['model.norm', 'output_norm'],
  ['model.layers', 'blk'],
  ['input_layernorm', 'attn_norm'],
  ['post_attention_layernorm', 'ffn_norm'],
  ['self_attn.q_proj', 'attn_q'],
  ['self_attn.k_proj', 'attn_k'],
  ['self_attn.v_proj', 'attn_v'],
  ['self_attn.o_proj', 'attn_output'],
  ['mlp.gate_proj', 'ffn_gate'],
  ['mlp.up_proj', 'ffn_up'],
  ['mlp.down_proj', 'ffn_down'],
];
const TOKEN_TYPE = { normal: 1, control: 3 };

/** Transformers rotates row i of a head with row i + half; llama.cpp rotates neighbouring rows. */
function interleaveHeads({ data, shape }: Tensor, headSize: number): Tensor {
  const [rows = 0, width = 0] = shape;
  const moved = new Float32Array(data.length);
  for (let row = 0; row < rows; row++) {
    const inHead = row % headSize;
    const from = row - inHead + Math.floor(inHead / 2) + ((inHead % 2) * headSize) / 2;
    moved.set(data.subarray(from * width, (from + 1) * width), row * width);
  }
  return { data: moved, shape };
}

/** Vectors are always stored as F32. */
export function convertSmolLm(folder: string, matrixType: 'q8' | 'f32'): Uint8Array {
  const read = (name: string) => JSON.parse(readFileSync(join(folder, name), 'utf8'));
  const config = read('config.json');
  const tokenizer: TokenizerFile = read('tokenizer.json');

  const tokens: string[] = [];
  for (const [token, id] of Object.entries(tokenizer.model.vocab)) tokens[id] = token;
  const tokenTypes = tokens.map(() => TOKEN_TYPE.normal);
  for (const { id } of tokenizer.added_tokens) tokenTypes[id] = TOKEN_TYPE.control;

  const headSize = config.hidden_size / config.num_attention_heads;
  const weights = openSafetensors(readFileSync(join(folder, 'model.safetensors')));
  const tensors: Record<string, Tensor | EncodedTensor> = {};
  for (const name of weights.names) {
    const renamed = RENAMINGS.reduce((text, [from, to]) => text.replace(from, to), name);
    const isRotated = /attn_[qk]\./.test(renamed);
    const tensor = isRotated ? interleaveHeads(weights.read(name), headSize) : weights.read(name);
    const isQuantised = matrixType === 'q8' && tensor.shape.length === 2;
    tensors[renamed] = isQuantised ? quantise(tensor) : tensor;
  }

  const metadata = {
    'general.architecture': 'llama',
    'general.name': basename(folder),
    'llama.block_count': config.num_hidden_layers,
    'llama.context_length': config.max_position_embeddings,
    'llama.embedding_length': config.hidden_size,
    'llama.feed_forward_length': config.intermediate_size,
    'llama.attention.head_count': config.num_attention_heads,
    'llama.attention.head_count_kv': config.num_key_value_heads,
    'llama.attention.layer_norm_rms_epsilon': { float: config.rms_norm_eps },
    'llama.rope.freq_base': { float: config.rope_theta },
    'tokenizer.ggml.model': 'gpt2',
    'tokenizer.ggml.pre': 'smollm',
    'tokenizer.ggml.tokens': tokens,
    'tokenizer.ggml.token_type': Int32Array.from(tokenTypes),
    'tokenizer.ggml.merges': tokenizer.model.merges,
    'tokenizer.ggml.bos_token_id': config.bos_token_id,
    'tokenizer.ggml.eos_token_id': config.eos_token_id,
    'tokenizer.ggml.add_bos_token': false,
    'tokenizer.chat_template': read('tokenizer_config.json').chat_template,
  };
  return writeGguf(metadata, tensors);
}
