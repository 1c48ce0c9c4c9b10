import { blockUntilReady } from '@jax-js/jax';
import { startBackend } from '../device-arrays';
import type { TokenRow } from './chat-tokenizer';
import { table } from './layer';
import type { LlamaShape } from './llama';
import { linear } from './operations';
import { padded, SCORED_AT_ONCE } from './shapes';

/** At four bytes each, with room to work in WASM's 4 GB. */
export const MOST_PARAMETERS = 600e6;

export interface Rows {
  train: TokenRow[];
  validation: TokenRow[];
}

export interface Cost {
  seconds: number;
  bytes: number;
  fits: boolean;
}

/** Forward, and backward through the frozen weights. */
const PASSES_TO_TRAIN = 2;
/** Attention, norms and copying, as a multiple of the time spent on the large products. */
const OVERHEAD = 1.3;
const RUNTIME_BYTES = 200e6;
const WASM_BYTES = 2 ** 32;
/** How many arrays of each size a step keeps, as measured on SmolLM2-135M. */
const COPIES = { outputLayer: 2, logits: 16, activations: 60, attention: 10 };
/** What each layer keeps for the way back, in rows of the model's width, beside its attention. */
const KEPT_BY_A_LAYER = 11;
const PROBE = { rows: 128, width: 576, repeats: 8 };

/** Past this, time is traded for memory, so that a school laptop is not run out of it. */
const COMFORTABLE_BYTES = 2e9;

/** Whether to keep only each layer's input, and do its forward pass again. */
export function mustSaveMemory(shape: LlamaShape, sets: Rows[]): boolean {
  return bytesHeld(shape, sets, shape.layers) > COMFORTABLE_BYTES;
}

/** From the rows' lengths, and a moment's timing of this device. Expect it to be within a factor of two. */
export async function estimateCost(
  shape: LlamaShape,
  sets: Rows[],
  epochs: number,
  now: () => number,
): Promise<Cost> {
  const tokensIn = (rows: TokenRow[]) => rows.reduce((sum, { ids }) => sum + padded(ids.length), 0);
  const savesMemory = mustSaveMemory(shape, sets);
  const perRow = PASSES_TO_TRAIN + Number(savesMemory);
  let passes = 0;
  for (const { train, validation } of sets) {
    passes += epochs * perRow * tokensIn(train) + (epochs + 1) * tokensIn(validation);
  }
  const arrayBytes = bytesHeld(shape, sets, savesMemory ? 1 : shape.layers);
  return {
    seconds: (OVERHEAD * passes * shape.parameters) / (await productsPerSecond(now)),
    bytes: arrayBytes + RUNTIME_BYTES,
    fits: shape.parameters <= MOST_PARAMETERS && arrayBytes < WASM_BYTES,
  };
}

function bytesHeld(
  { parameters, vocabulary, width, layers, heads }: LlamaShape,
  sets: Rows[],
  layersKept: number,
) {
  const rows = sets.flatMap(({ train, validation }) => [...train, ...validation]);
  let numbers = parameters;
  numbers += vocabulary * (COPIES.outputLayer * width + COPIES.logits * SCORED_AT_ONCE);
  // Each length of row has a working space of its own.
  for (const length of new Set(rows.map(({ ids }) => padded(ids.length)))) {
    numbers += (layers + layersKept * KEPT_BY_A_LAYER + COPIES.activations) * length * width;
    numbers += (layersKept + COPIES.attention) * heads * length ** 2;
  }
  return Float32Array.BYTES_PER_ELEMENT * numbers;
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
