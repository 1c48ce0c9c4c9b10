import type { EncodedTensor } from '../../src/training/lora/gguf';
import type { Tensor } from '../../src/training/tensor';

const Q8_0 = 8;
const BLOCK = 32;
const BLOCK_BYTES = 2 + BLOCK;

/** The 16-bit float nearest to a small number that is not negative. */
function halfFloatBits(value: number): number {
  const exponent = Math.max(-14, Math.floor(Math.log2(value)));
  // A normal number's leading 1 lands in the exponent field, and so does a carry from rounding.
  return ((exponent + 14) << 10) + Math.round(value * 2 ** (10 - exponent));
}

/** Each block of 32 values becomes one scale and 32 signed bytes. */
export function quantise({ shape, data }: Tensor): EncodedTensor {
  const bytes = Buffer.alloc((data.length / BLOCK) * BLOCK_BYTES);
  for (let start = 0, at = 0; start < data.length; start += BLOCK) {
    const block = data.subarray(start, start + BLOCK);
    let largest = 0;
    for (const value of block) largest = Math.max(largest, Math.abs(value));
    const scale = largest / 127;
    at = bytes.writeUInt16LE(halfFloatBits(scale), at);
    for (const value of block) bytes[at++] = scale && Math.round(value / scale);
  }
  return { shape, type: Q8_0, data: bytes };
}
