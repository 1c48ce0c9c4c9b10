// jax-js counts references by hand: every use of an array consumes it, unless `.ref` is taken.
import { defaultDevice, init, numpy as np } from '@jax-js/jax';
import type { Tensors } from './tensor';

export type Arrays = Record<string, np.Array>;

/** WASM runs everywhere, and gives the same numbers for the same seed. */
export async function startBackend(): Promise<void> {
  await init('wasm');
  defaultDevice('wasm');
}

export function toArrays(tensors: Tensors): Arrays {
  const entries = Object.entries(tensors).map(([name, { shape, data }]) => {
    return [name, np.array(data, { shape, dtype: np.float32 })];
  });
  return Object.fromEntries(entries);
}

/** Copies the arrays out, and leaves them usable. */
export async function toTensors(arrays: Arrays): Promise<Tensors> {
  const tensors: Tensors = {};
  for (const [name, array] of Object.entries(arrays)) {
    tensors[name] = { shape: array.shape, data: Float32Array.from(await array.ref.data()) };
  }
  return tensors;
}
