import { blockUntilReady, grad, nn, numpy as np, tree, valueAndGrad } from '@jax-js/jax';
import { InputError } from '../../domain/input-error';
import type { Clock } from '../../ports/clock';
import { startBackend, type Arrays } from '../device-arrays';
import type { TokenRow } from './chat-tokenizer';
import { MOST_PARAMETERS } from './estimate';
import type { Gguf } from './gguf';
import { layer, linear, norm, positionsFor, table, type Positions } from './layer';
import { llamaShape, type LlamaShape } from './llama';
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

export async function loadNetwork(file: Gguf, clock: Clock): Promise<Network> {
  const shape = llamaShape(file);
  if (shape.parameters > MOST_PARAMETERS) {
    throw new InputError('This model is too large to tune here. Export the training sets instead.');
  }
  await startBackend();
  async function load(name: string): Promise<np.Array> {
    const tensor = await file.read(`${name}.weight`);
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

  function through(index: number, x: np.Array, own: Arrays, positions: Positions): np.Array {
    return layer(x, tree.ref(layers[index] as Arrays), own, tree.ref(positions), shape);
  }

  /** `keep` is handed each layer's input. */
  async function forward(adapter: Arrays, { ids }: TokenRow, keep?: (input: np.Array) => void) {
    const length = padded(ids.length);
    const positions = positionsFor(length, shape, stretch?.data);
    const tokens = Int32Array.from({ length }, (_, place) => ids[place] ?? 0);
    let x = embeddings.ref.slice(np.array(tokens, { dtype: np.int32 }));
    for (const index of layers.keys()) {
      keep?.(x.ref);
      x = await blockUntilReady(through(index, x, partOf(adapter, index), positions));
    }
    return { x, positions };
  }

  /**
   * The parts that add up to the loss, each a function of the last layer's output. Only the places
   * that predict the completion reach the output layer, which is the costly one.
   */
  function crossEntropies({ ids, promptLength }: TokenRow): ((x: np.Array) => np.Array)[] {
    const count = ids.length - promptLength;
    return Array.from({ length: Math.ceil(count / SCORED_AT_ONCE) }, (_, part) => (x) => {
      const first = promptLength + part * SCORED_AT_ONCE;
      const picks = table(SCORED_AT_ONCE, padded(ids.length), (row, place) =>
        Number(place === first + row - 1),
      );
      const wanted = table(SCORED_AT_ONCE, shape.vocabulary, (row, id) =>
        id === ids[first + row] ? 1 / count : 0,
      );
      const logits = linear(norm(np.dot(picks, x), outputNorm.ref, shape.epsilon), output.ref);
      return nn.logSoftmax(logits, -1).mul(wanted).sum().neg();
    });
  }

  return {
    shape,
    async loss(adapter, row) {
      const { x, positions } = await forward(adapter, row);
      let loss = 0;
      for (const part of crossEntropies(row)) loss += await part(x.ref).jsAsync();
      tree.dispose([x, positions]);
      return loss;
    },

    // Layer by layer, working each out again from its input, which needs a third of the memory.
    async gradients(adapter, row) {
      const inputs: np.Array[] = [];
      const { x, positions } = await forward(adapter, row, (input) => inputs.push(input));
      let loss = 0;
      let above = np.zeros(x.shape);
      for (const part of crossEntropies(row)) {
        const [value, slope] = valueAndGrad(part)(x.ref);
        // Work that is put off would hold on to this part's large arrays.
        above = await blockUntilReady(above.add(slope));
        loss += await value.jsAsync();
      }
      const gradients: Arrays = {};
      for (const [index, input] of [...inputs.entries()].reverse()) {
        const effect = ([y, own]: [np.Array, Arrays]) =>
          through(index, y, own, positions).mul(above).sum();
        const [below, own] = await blockUntilReady(grad(effect)([input, partOf(adapter, index)]));
        for (const [name, gradient] of Object.entries(own))
          gradients[`blk.${index}.${name}`] = gradient;
        above = below;
      }
      tree.dispose([x, above, positions]);
      // jax-js holds its traces by weak references, which are let go only between tasks.
      await clock.pause();
      return { loss, gradients };
    },

    dispose: () => tree.dispose([embeddings, output, outputNorm, layers]),
  };
}

function partOf(adapter: Arrays, index: number): Arrays {
  const prefix = `blk.${index}.`;
  const own = Object.entries(adapter).filter(([name]) => name.startsWith(prefix));
  return Object.fromEntries(own.map(([name, array]) => [name.slice(prefix.length), array.ref]));
}
