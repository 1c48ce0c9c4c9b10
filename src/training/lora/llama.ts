// The shape of a Llama model and of its adapter, under GGUF's names.
import { InputError } from '../../domain/input-error';
import type { Random } from '../../domain/random';
import { filled, randomTensor, type Tensors } from '../tensor';
import { writeGguf, type Gguf } from './gguf';
import { NUMBER_FORMATS } from './number-formats';

export const RANK = 8;
export const ALPHA = 16;

export type LlamaShape = ReturnType<typeof llamaShape>;

export function llamaShape({ metadata, tensors }: Gguf) {
  const architecture = metadata['general.architecture'];
  const isPlain = ![...tensors.keys()].some((name) => /\.bias$|_exps\./.test(name));
  if (architecture !== 'llama' || !isPlain || metadata['general.type'] === 'adapter') {
    throw new InputError('Only a whole model with the plain Llama architecture can be tuned here.');
  }
  if ([...tensors.values()].some(({ type }) => !NUMBER_FORMATS[type])) {
    throw new InputError('This model is quantised too far to be tuned. Use its Q8_0 or F16 file.');
  }
  function number(key: string, usual?: number): number {
    const value = metadata[`llama.${key}`] ?? usual;
    if (typeof value !== 'number') throw new InputError(`The model does not give its ${key}.`);
    return value;
  }
  const [width, heads] = [number('embedding_length'), number('attention.head_count')];
  const sizes = [...tensors.values()].map(({ shape }) =>
    shape.reduce((all, size) => all * size, 1),
  );
  return {
    width,
    heads,
    layers: number('block_count'),
    sharedHeads: number('attention.head_count_kv', heads),
    headSize: number('attention.key_length', width / heads),
    epsilon: number('attention.layer_norm_rms_epsilon'),
    ropeBase: number('rope.freq_base', 10_000),
    vocabulary: tensors.get('token_embd.weight')?.shape[0] ?? 0,
    parameters: sizes.reduce((sum, size) => sum + size, 0),
  };
}

/** The query and value projections are adapted. Each `b` starts at 0, so at first nothing changes. */
export function freshAdapter(shape: LlamaShape, random: Random): Tensors {
  const { width, layers, heads, sharedHeads, headSize } = shape;
  const adapter: Tensors = {};
  for (let layer = 0; layer < layers; layer++) {
    for (const [part, count] of Object.entries({ attn_q: heads, attn_v: sharedHeads })) {
      const name = `blk.${layer}.${part}.weight`;
      adapter[`${name}.lora_a`] = randomTensor([RANK, width], width ** -0.5, random);
      adapter[`${name}.lora_b`] = filled([count * headSize, RANK], () => 0);
    }
  }
  return adapter;
}

export function adapterFile(adapter: Tensors, alpha = ALPHA): Uint8Array<ArrayBuffer> {
  const metadata = {
    'general.architecture': 'llama',
    'general.type': 'adapter',
    'adapter.type': 'lora',
    'adapter.lora.alpha': { float: alpha },
  };
  return writeGguf(metadata, adapter);
}
