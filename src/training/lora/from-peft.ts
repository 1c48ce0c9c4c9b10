// An adapter that TRL or PEFT saved, as the GGUF file that llama.cpp and wllama load.
import * as v from 'valibot';
import { InputError } from '../../domain/input-error';
import { openSafetensors } from '../safetensors';
import type { Tensor, Tensors } from '../tensor';
import type { Gguf } from './gguf';
import { adapterFile } from './llama';

export const PEFT_FILES = { config: 'adapter_config.json', weights: 'adapter_model.safetensors' };

const PARTS: Record<string, string> = {
  q_proj: 'attn_q',
  k_proj: 'attn_k',
  v_proj: 'attn_v',
  o_proj: 'attn_output',
  gate_proj: 'ffn_gate',
  up_proj: 'ffn_up',
  down_proj: 'ffn_down',
};
const NAME = /\.layers\.(\d+)\.\w+\.(\w+)\.lora_([AB])\.weight$/;

const Config = v.object({
  peft_type: v.literal('LORA'),
  r: v.pipe(v.number(), v.integer(), v.minValue(1)),
  lora_alpha: v.pipe(v.number(), v.gtValue(0)),
  use_rslora: v.nullish(v.boolean()),
  alpha_pattern: v.nullish(v.strictObject({})),
});

/** @throws InputError unless it is a plain LoRA adapter that fits this model. */
export function adapterFromPeft(base: Gguf, configText: string, weights: Uint8Array) {
  const config = v.safeParse(v.pipe(v.string(), v.parseJson(), Config), configText);
  if (!config.success)
    throw new InputError(`${PEFT_FILES.config} is not for a plain LoRA adapter.`);
  if (base.metadata['general.architecture'] !== 'llama')
    throw new InputError('An adapter can be loaded only for a model with the Llama architecture.');
  const { r: rank, lora_alpha: alpha, use_rslora: isStabilised } = config.output;

  const file = openSafetensors(weights);
  const adapter: Tensors = {};
  for (const name of file.names) {
    const [, layer, module = '', end = ''] = NAME.exec(name) ?? [];
    const part = PARTS[module];
    if (!part) throw new InputError(`The adapter changes ${name}, which cannot be loaded here.`);
    const target = `blk.${layer}.${part}.weight`;
    const [outputs, inputs] = base.tensors.get(target)?.shape ?? [];
    const tensor = file.read(name);
    if (String(tensor.shape) !== String(end === 'A' ? [rank, inputs] : [outputs, rank]))
      throw new InputError('The adapter was tuned for a model of another size.');
    const isRotated = end === 'B' && ['attn_q', 'attn_k'].includes(part);
    adapter[`${target}.lora_${end.toLowerCase()}`] = isRotated ? inPairs(tensor, base) : tensor;
  }
  const partner = (name: string) => name.replace(/.$/, (end) => (end === 'a' ? 'b' : 'a'));
  if (file.names.length === 0 || Object.keys(adapter).some((name) => !adapter[partner(name)]))
    throw new InputError(`${PEFT_FILES.weights} does not hold a whole adapter.`);
  return adapterFile(adapter, isStabilised ? alpha * Math.sqrt(rank) : alpha);
}

/** Transformers rotates each head's first half against its second. GGUF rotates neighbours. */
function inPairs({ shape, data }: Tensor, { metadata }: Gguf): Tensor {
  const setting = (key: string) => Number(metadata[`llama.${key}`]);
  const headSize =
    setting('attention.key_length') ||
    setting('embedding_length') / setting('attention.head_count');
  const [rows = 0, rank = 0] = shape;
  const paired = new Float32Array(data.length);
  for (let row = 0; row < rows; row++) {
    const place = row % headSize;
    const from = row - place + (place >> 1) + ((place & 1) * headSize) / 2;
    paired.set(data.subarray(from * rank, (from + 1) * rank), row * rank);
  }
  return { shape, data: paired };
}
