import { expect, test } from 'vitest';
import { adapterFromPeft } from '../../src/training/lora/from-peft';
import { openGguf } from '../../src/training/lora/gguf';
import { PEFT_CONFIG, peftWeights } from '../fixtures/peft-adapter';
import { tinyLlama } from '../fixtures/tiny-llama';

const base = await openGguf(new Blob([tinyLlama()]));

test("each head's rows are put in GGUF's order, and alpha is kept", async () => {
  const adapter = await openGguf(new Blob([adapterFromPeft(base, PEFT_CONFIG, peftWeights())]));
  const { data } = await adapter.read('blk.0.attn_q.weight.lora_b');
  expect([...data.slice(0, 10)]).toEqual([0, 4, 1, 5, 2, 6, 3, 7, 8, 12]);
  expect(adapter.metadata['adapter.lora.alpha']).toBe(2);
});

test.each([
  ['{', peftWeights(), /not for a plain LoRA/],
  [PEFT_CONFIG, new Uint8Array(3), /not a safetensors/],
  [PEFT_CONFIG, peftWeights().slice(0, -4), /cut short/],
  [PEFT_CONFIG, peftWeights({ 'lora_A.weight': [1, 64] }), /another size/],
  [PEFT_CONFIG, peftWeights({ 'lora_A.weight': [1, 32] }), /not hold a whole adapter/],
  [PEFT_CONFIG, peftWeights({ lora_magnitude_vector: [32] }), /cannot be loaded/],
])('what does not fit is refused (%#)', (config, weights, why) => {
  expect(() => adapterFromPeft(base, config, weights)).toThrow(why);
});
