import { blockUntilReady, jit, nn, numpy as np, tree } from '@jax-js/jax';
import { InputError } from '../../domain/input-error';
import type { Clock } from '../../ports/clock';
import { startBackend, type Arrays } from '../device-arrays';
import { transposed } from '../tensor';
import type { TokenRow } from './chat-tokenizer';
import { MOST_PARAMETERS } from './estimate';
import type { Gguf } from './gguf';
import { backward, forward, positionsFor, table, type Kept, type Layer } from './layer';
import { llamaShape, type LlamaShape } from './llama';
import { flipped, linear, norm, normSlope, product, sum } from './operations';
import { padded, SCORED_AT_ONCE } from './shapes';

/** A frozen Llama model. Neither method consumes the adapter. */
export interface Network {
  shape: LlamaShape;
  /** The mean cross-entropy of the row's completion. */
  loss(adapter: Arrays, row: TokenRow): Promise<number>;
  gradients(adapter: Arrays, row: TokenRow): Promise<{ loss: number; gradients: Arrays }>;
  dispose(): void;
}

const PARTS = 'attn_norm attn_q attn_k attn_v attn_output ffn_norm ffn_gate ffn_up ffn_down'.split(
  ' ',
);

const logShares = jit((logits: np.Array) => nn.logSoftmax(logits, -1));
const crossEntropy = jit((logs: np.Array, wanted: np.Array) => logs.mul(wanted).sum().neg());
const crossEntropySlope = jit((logs: np.Array, wanted: np.Array) =>
  np
    .exp(logs)
    .mul(wanted.ref.sum(-1, { keepdims: true }))
    .sub(wanted),
);

/** @param savesMemory Whether to work each layer out again on the way back, which takes half as long again. */
export async function loadNetwork(file: Gguf, clock: Clock, savesMemory = false): Promise<Network> {
  const shape = llamaShape(file);
  if (shape.parameters > MOST_PARAMETERS) {
    throw new InputError('This model is too large to tune here. Export the training sets instead.');
  }
  await startBackend();
  async function load(name: string): Promise<np.Array> {
    const stored = await file.read(`${name}.weight`);
    const tensor = name.endsWith('ffn_down') ? transposed(stored) : stored;
    return np.array(tensor.data, { shape: tensor.shape });
  }
  const embeddings = await load('token_embd');
  const output = file.tensors.has('output.weight') ? await load('output') : embeddings.ref;
  const outputNorm = await load('output_norm');
  const stretch = file.tensors.has('rope_freqs.weight')
    ? await file.read('rope_freqs.weight')
    : undefined;
  const layers: Arrays[] = [];
  for (let index = 0; index < shape.layers; index++) {
    const weights: Arrays = {};
    for (const part of PARTS) weights[part] = await load(`blk.${index}.${part}`);
    layers.push(weights);
  }

  /** `keep` is handed each layer, and what its way back needs. */
  async function run(adapter: Arrays, { ids }: TokenRow, keep: (kept: Kept, layer: Layer) => void) {
    const length = padded(ids.length);
    const positions = positionsFor(length, shape, stretch?.data);
    const tokens = Int32Array.from({ length }, (_, place) => ids[place] ?? 0);
    let x = embeddings.ref.slice(np.array(tokens, { dtype: np.int32 }));
    for (const [index, weights] of layers.entries()) {
      const layer = { weights, adapter: partOf(adapter, index), positions, shape };
      const { output, kept } = await blockUntilReady(forward(x, layer));
      keep(kept, layer);
      x = output;
    }
    return { x, positions };
  }

  /**
   * The parts that add up to the loss. Only the places that predict the completion reach the output
   * layer, which is the costly one.
   */
  function* scoredParts(x: np.Array, { ids, promptLength }: TokenRow) {
    for (let first = promptLength; first < ids.length; first += SCORED_AT_ONCE) {
      const picks = table(SCORED_AT_ONCE, padded(ids.length), (row, place) =>
        Number(place === first + row - 1),
      );
      const shares = new Float32Array(SCORED_AT_ONCE * shape.vocabulary);
      for (const [row, id] of ids.slice(first, first + SCORED_AT_ONCE).entries())
        shares[row * shape.vocabulary + id] = 1 / (ids.length - promptLength);
      const wanted = np.array(shares, { shape: [SCORED_AT_ONCE, shape.vocabulary] });
      const picked = product(picks.ref, x.ref);
      const logs = logShares(linear(norm(picked.ref, outputNorm.ref, shape.epsilon), output.ref));
      yield { picks, picked, logs, wanted };
    }
  }

  return {
    shape,
    async loss(adapter, row) {
      const { x, positions } = await run(adapter, row, (kept) => tree.dispose(kept));
      let loss = 0;
      for (const { picks, picked, logs, wanted } of scoredParts(x, row)) {
        loss += await crossEntropy(logs, wanted).jsAsync();
        tree.dispose([picks, picked]);
      }
      tree.dispose([x, positions]);
      return loss;
    },

    async gradients(adapter, row) {
      const passed: [() => Kept, Layer][] = [];
      const { x, positions } = await run(adapter, row, (kept, layer) =>
        passed.push([savesMemory ? forgetting(kept, layer) : () => kept, layer]),
      );
      let loss = 0;
      let above = np.zeros(x.shape);
      for (const { picks, picked, logs, wanted } of scoredParts(x, row)) {
        loss += await crossEntropy(logs.ref, wanted.ref).jsAsync();
        const atNormed = product(crossEntropySlope(logs, wanted), output.ref);
        const atPicked = normSlope(atNormed, picked, outputNorm.ref, shape.epsilon);
        // Work that is put off would hold on to this part's large arrays.
        above = await blockUntilReady(sum(above, product(flipped(picks), atPicked)));
      }
      const gradients: Arrays = {};
      for (const [index, [kept, layer]] of [...passed.entries()].reverse()) {
        const { below, gradients: own } = await blockUntilReady(backward(above, kept(), layer));
        for (const [name, gradient] of Object.entries(own))
          gradients[`blk.${index}.${name}`] = gradient;
        above = below;
      }
      tree.dispose([x, above, positions]);
      // This is where a request to cancel is heard, and where memory is let go.
      await clock.pause();
      return { loss, gradients };
    },

    dispose: () => tree.dispose([embeddings, output, outputNorm, layers]),
  };
}

/** Keeps only the layer's input, and works the rest out again when it is wanted. */
function forgetting({ x, ...rest }: Kept, layer: Layer): () => Kept {
  tree.dispose(rest);
  return () => {
    const { output, kept } = forward(x, layer);
    output.dispose();
    return kept;
  };
}

function partOf(adapter: Arrays, index: number): Arrays {
  const prefix = `blk.${index}.`;
  const own = Object.entries(adapter).filter(([name]) => name.startsWith(prefix));
  return Object.fromEntries(own.map(([name, array]) => [name.slice(prefix.length), array]));
}
