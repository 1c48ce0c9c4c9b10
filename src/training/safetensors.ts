// The format is a JSON header and then raw numbers. @jax-js/loaders reads it too, but not BF16.
import * as v from 'valibot';
import { InputError } from '../domain/input-error';
import type { Tensor } from './tensor';

const LENGTH_BYTES = 8;

const entrySchema = v.object({
  dtype: v.string(),
  shape: v.array(v.number()),
  data_offsets: v.tuple([v.number(), v.number()]),
});

export interface Safetensors {
  names: string[];
  /** A copy of one tensor, widened to 32 bits. */
  read(name: string): Tensor;
}

export function openSafetensors(bytes: Uint8Array): Safetensors {
  const { header, body } = split(bytes);
  return {
    names: Object.keys(header).filter((name) => name !== '__metadata__'),
    read(name) {
      const entry = v.safeParse(entrySchema, header[name]);
      if (!entry.success) throw new InputError(`The weights have no tensor named ${name}.`);
      const { dtype, shape, data_offsets: offsets } = entry.output;
      if (offsets[1] > body.length) throw new InputError('The weights file is cut short.');
      return { shape, data: widen(new Uint8Array(body.subarray(...offsets)).buffer, dtype) };
    },
  };
}

function split(bytes: Uint8Array): { header: Record<string, unknown>; body: Uint8Array } {
  try {
    const length = new DataView(bytes.buffer, bytes.byteOffset).getBigUint64(0, true);
    const end = LENGTH_BYTES + Number(length);
    const header = JSON.parse(new TextDecoder().decode(bytes.subarray(LENGTH_BYTES, end)));
    return { header: { ...header }, body: bytes.subarray(end) };
  } catch {
    throw new InputError('The weights are not a safetensors file.');
  }
}

function widen(buffer: ArrayBuffer, dtype: string): Float32Array<ArrayBuffer> {
  if (dtype === 'F32') return new Float32Array(buffer);
  if (dtype !== 'BF16') throw new InputError(`The weights are ${dtype}, not F32 or BF16.`);
  // BF16 is the top half of a 32-bit float.
  return new Float32Array(Uint32Array.from(new Uint16Array(buffer), (half) => half << 16).buffer);
}
