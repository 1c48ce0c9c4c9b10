import { blockUntilReady } from '@jax-js/jax';
import { startBackend } from '../device-arrays';
import type { TokenRow } from './chat-tokenizer';
import { linear, table } from './layer';
import type { LlamaShape } from './llama';

/** At four bytes each, with room to work in WASM's 4 GB. */
export const MOST_PARAMETERS = 600e6;

/** Each new shape is compiled afresh, so lengths are rounded up. */
export const padded = (length: number) => Math.ceil(length / 16) * 16;

export interface Rows {
  train: TokenRow[];
  validation: TokenRow[];
}

export interface Cost {
  seconds: number;
  bytes: number;
  fits: boolean;
}

/** Forward, forward again, and backward through the frozen weights. */
const PASSES_TO_TRAIN = 3;
/** Attention, norms and copying, as a multiple of the time spent on the large products. */
const OVERHEAD = 2;
const RUNTIME_BYTES = 400e6;
const COPIES_OF_LOGITS = 8;
const PROBE = { rows: 128, width: 576, repeats: 8 };

/** From the rows' lengths, and a moment's timing of this device. Expect it to be within a factor of two. */
export async function estimateCost(
  shape: LlamaShape,
  sets: Rows[],
  epochs: number,
  now: () => number,
): Promise<Cost> {
  const tokensIn = (rows: TokenRow[]) => rows.reduce((sum, { ids }) => sum + padded(ids.length), 0);
  let [passes, longest] = [0, 0];
  for (const { train, validation } of sets) {
    passes += epochs * PASSES_TO_TRAIN * tokensIn(train) + (epochs + 1) * tokensIn(validation);
    for (const { ids } of [...train, ...validation]) longest = Math.max(longest, ids.length);
  }
  const working = longest * (shape.layers * shape.width + COPIES_OF_LOGITS * shape.vocabulary);
  return {
    seconds: (OVERHEAD * passes * shape.parameters) / (await productsPerSecond(now)),
    bytes: 4 * (shape.parameters + working) + RUNTIME_BYTES,
    fits: shape.parameters <= MOST_PARAMETERS,
  };
}

async function productsPerSecond(now: () => number): Promise<number> {
  await startBackend();
  const { rows, width, repeats } = PROBE;
  const weight = table(width, width, () => 1 / width);
  // The first product also compiles the kernel.
  let x = await blockUntilReady(
    linear(
      table(rows, width, () => 1),
      weight.ref,
    ),
  );
  const start = now();
  for (let done = 0; done < repeats; done++) x = await blockUntilReady(linear(x, weight.ref));
  const seconds = Math.max(now() - start, 1) / 1000;
  x.dispose();
  weight.dispose();
  return (repeats * rows * width * width) / seconds;
}
