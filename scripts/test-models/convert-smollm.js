// Converts SmolLM2 from its publisher's safetensors to GGUF, so the tests need no Python.
import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { encodeGguf, field } from './gguf.js';

/** @typedef {import('./gguf.js').Tensor} Tensor */

/** @type {[string, string][]} */
const RENAMINGS = [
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

/** @param {string} path @returns {Generator<[string, Tensor]>} */
function* readSafetensors(path) {
  const file = readFileSync(path);
  const dataStart = 8 + Number(file.readBigUInt64LE(0));
  const header = JSON.parse(file.toString('utf8', 8, dataStart));
  delete header.__metadata__;
  for (const [name, { dtype, shape, data_offsets: offsets }] of Object.entries(header)) {
    if (dtype !== 'BF16') throw new Error(`${name} is ${dtype}, but only BF16 can be converted.`);
    const bytes = Uint8Array.from(file.subarray(dataStart + offsets[0], dataStart + offsets[1]));
    // A BF16 value is the top half of a 32-bit float.
    const bits = new Uint32Array(new Uint16Array(bytes.buffer)).map((half) => half << 16);
    yield [name, { values: new Float32Array(bits.buffer), shape }];
  }
}

/**
 * Transformers rotates row i of a head with row i + half; llama.cpp rotates neighbouring rows.
 * @param {Tensor} tensor @param {number} headSize @returns {Tensor}
 */
function interleaveHeads({ values, shape }, headSize) {
  const [rows = 0, width = 0] = shape;
  const moved = new Float32Array(values.length);
  for (let row = 0; row < rows; row++) {
    const inHead = row % headSize;
    const from = row - inHead + Math.floor(inHead / 2) + ((inHead % 2) * headSize) / 2;
    moved.set(values.subarray(from * width, (from + 1) * width), row * width);
  }
  return { values: moved, shape };
}

/** @param {string} folder @param {'q8' | 'f32'} matrixType */
export function convertSmolLm(folder, matrixType) {
  const read = (/** @type {string} */ name) => JSON.parse(readFileSync(join(folder, name), 'utf8'));
  const config = read('config.json');
  /** @type {{ model: { vocab: Record<string, number>, merges: string[] }, added_tokens: { id: number }[] }} */
  const tokenizer = read('tokenizer.json');

  /** @type {string[]} */
  const tokens = [];
  for (const [token, id] of Object.entries(tokenizer.model.vocab)) tokens[id] = token;
  const tokenTypes = tokens.map(() => TOKEN_TYPE.normal);
  for (const { id } of tokenizer.added_tokens) tokenTypes[id] = TOKEN_TYPE.control;

  const headSize = config.hidden_size / config.num_attention_heads;
  const tensors = new Map();
  for (const [name, tensor] of readSafetensors(join(folder, 'model.safetensors'))) {
    const renamed = RENAMINGS.reduce((text, [from, to]) => text.replace(from, to), name);
    const rotated = /attn_[qk]\./.test(renamed);
    tensors.set(renamed, rotated ? interleaveHeads(tensor, headSize) : tensor);
  }

  const metadata = {
    'general.architecture': field.string('llama'),
    'general.name': field.string(basename(folder)),
    'llama.block_count': field.uint(config.num_hidden_layers),
    'llama.context_length': field.uint(config.max_position_embeddings),
    'llama.embedding_length': field.uint(config.hidden_size),
    'llama.feed_forward_length': field.uint(config.intermediate_size),
    'llama.attention.head_count': field.uint(config.num_attention_heads),
    'llama.attention.head_count_kv': field.uint(config.num_key_value_heads),
    'llama.attention.layer_norm_rms_epsilon': field.float(config.rms_norm_eps),
    'llama.rope.freq_base': field.float(config.rope_theta),
    'tokenizer.ggml.model': field.string('gpt2'),
    'tokenizer.ggml.pre': field.string('smollm'),
    'tokenizer.ggml.tokens': field.strings(tokens),
    'tokenizer.ggml.token_type': field.ints(tokenTypes),
    'tokenizer.ggml.merges': field.strings(tokenizer.model.merges),
    'tokenizer.ggml.bos_token_id': field.uint(config.bos_token_id),
    'tokenizer.ggml.eos_token_id': field.uint(config.eos_token_id),
    'tokenizer.ggml.add_bos_token': field.bool(false),
    'tokenizer.chat_template': field.string(read('tokenizer_config.json').chat_template),
  };
  return encodeGguf(metadata, tensors, matrixType);
}
