// One Llama layer, forward and back. Weights, adapters and positions are only borrowed.
import { numpy as np } from '@jax-js/jax';
import type { Arrays } from '../device-arrays';
import { ALPHA, RANK, type LlamaShape } from './llama';
import {
  flipped,
  gated,
  gateSlope,
  linear,
  norm,
  normSlope,
  product,
  softmax,
  softmaxSlope,
  sum,
} from './operations';

/** What depends only on a row's length. */
export type Positions = Record<'cos' | 'sin' | 'quarterTurn' | 'future', np.Array>;

/** What the way back needs from the way forward. */
export type Kept = Record<
  'x' | 'input' | 'queries' | 'keys' | 'values' | 'shares' | 'attended' | 'gate' | 'up',
  np.Array
>;

export interface Layer {
  /** `ffn_down` is transposed: a product along its long rows would keep missing the cache. */
  weights: Arrays;
  adapter: Arrays;
  positions: Positions;
  shape: LlamaShape;
}

function partsOf({ weights, adapter, positions, shape }: Layer) {
  const { heads, sharedHeads, headSize } = shape;
  const [length = 0] = positions.future.shape;
  return {
    length,
    weight: (name: string) => (weights[name] as np.Array).ref,
    lora: (name: string, end: 'a' | 'b') => (adapter[`${name}.weight.lora_${end}`] as np.Array).ref,
    /** The heads that share a key are stacked, so that one product serves them all. */
    byKey: (y: np.Array) =>
      y.reshape([length, -1, headSize]).transpose([1, 0, 2]).reshape([sharedHeads, -1, headSize]),
    byToken: (y: np.Array) =>
      y.reshape([-1, length, headSize]).transpose([1, 0, 2]).reshape([length, -1]),
    byHead: (scores: np.Array) => scores.reshape([heads, length, length]),
    /** A rotation's slope is the same rotation the other way. */
    rotated(y: np.Array, way: 1 | -1): np.Array {
      const turned = linear(y.ref.reshape([-1, headSize]), positions.quarterTurn.ref);
      const times = (z: np.Array, wave: np.Array) =>
        z.reshape([length, -1, headSize]).mul(wave.ref.reshape([length, 1, headSize]));
      return sum(times(y, positions.cos), times(turned, positions.sin).mul(way)).reshape([
        length,
        -1,
      ]);
    },
  };
}

/** Consumes `x`. The caller owns all that it gives. */
export function forward(x: np.Array, layer: Layer): { output: np.Array; kept: Kept } {
  const { sharedHeads, headSize, epsilon } = layer.shape;
  const { length, weight, lora, byKey, byToken, byHead, rotated } = partsOf(layer);

  function adapted(y: np.Array, name: string): np.Array {
    const low = linear(y.ref, lora(name, 'a')).mul(ALPHA / RANK);
    return sum(linear(y, weight(name)), linear(low, lora(name, 'b')));
  }

  const input = norm(x.ref, weight('attn_norm'), epsilon);
  const queries = byKey(rotated(adapted(input.ref, 'attn_q'), 1));
  const keys = byKey(rotated(linear(input.ref, weight('attn_k')), 1));
  const values = byKey(adapted(input.ref, 'attn_v'));
  const scores = byHead(product(queries.ref, flipped(keys.ref))).mul(headSize ** -0.5);
  const shares = softmax(scores.add(layer.positions.future.ref)).reshape([sharedHeads, -1, length]);
  const mixed = byToken(product(shares.ref, values.ref));
  const attended = sum(x.ref, linear(mixed, weight('attn_output')));

  const inner = norm(attended.ref, weight('ffn_norm'), epsilon);
  const [gate, up] = [linear(inner.ref, weight('ffn_gate')), linear(inner, weight('ffn_up'))];
  const output = sum(attended.ref, product(gated(gate.ref, up.ref), weight('ffn_down')));
  return { output, kept: { x, input, queries, keys, values, shares, attended, gate, up } };
}

/** From the loss's slope at the output to its slope at the input. Consumes `above` and `kept`. */
export function backward(above: np.Array, kept: Kept, layer: Layer) {
  const { headSize, epsilon } = layer.shape;
  const { weight, lora, byKey, byToken, rotated } = partsOf(layer);
  const { x, input, queries, keys, values, shares, attended, gate, up } = kept;
  const gradients: Arrays = {};
  const through = (slope: np.Array, name: string) => product(slope, weight(name));

  function throughAdapted(slope: np.Array, name: string): np.Array {
    const low = linear(input.ref, lora(name, 'a')).mul(ALPHA / RANK);
    const atLow = product(slope.ref, lora(name, 'b')).mul(ALPHA / RANK);
    gradients[`${name}.weight.lora_b`] = product(flipped(slope.ref), low);
    gradients[`${name}.weight.lora_a`] = product(flipped(atLow.ref), input.ref);
    return sum(through(slope, name), product(atLow, lora(name, 'a')));
  }

  const atHidden = linear(above.ref, weight('ffn_down'));
  const atInner = sum(
    through(gateSlope(atHidden.ref, gate.ref, up), 'ffn_gate'),
    through(gated(gate, atHidden), 'ffn_up'),
  );
  const atAttended = sum(above, normSlope(atInner, attended, weight('ffn_norm'), epsilon));

  const atMixed = byKey(through(atAttended.ref, 'attn_output'));
  const atValues = byToken(product(flipped(shares.ref), atMixed.ref));
  const atScores = softmaxSlope(product(atMixed, flipped(values)).mul(headSize ** -0.5), shares);
  const atQueries = rotated(byToken(product(atScores.ref, keys)), -1);
  const atKeys = rotated(byToken(product(flipped(atScores), queries)), -1);
  const atInput = sum(
    sum(throughAdapted(atQueries, 'attn_q'), throughAdapted(atValues, 'attn_v')),
    through(atKeys, 'attn_k'),
  );
  input.dispose();
  return { below: sum(atAttended, normSlope(atInput, x, weight('attn_norm'), epsilon)), gradients };
}

/** GGUF rotates neighbouring pairs. `stretch` is Llama 3's factor for each pair's frequency. */
export function positionsFor(
  length: number,
  { headSize, ropeBase }: LlamaShape,
  stretch?: Float32Array,
): Positions {
  function angle(position: number, column: number): number {
    const pair = column >> 1;
    return (position * ropeBase ** ((-2 * pair) / headSize)) / (stretch?.[pair] ?? 1);
  }
  return {
    cos: table(length, headSize, (row, column) => Math.cos(angle(row, column))),
    sin: table(length, headSize, (row, column) => Math.sin(angle(row, column))),
    quarterTurn: table(headSize, headSize, (row, column) =>
      column === (row ^ 1) ? row - column : 0,
    ),
    future: table(length, length, (row, column) => (column > row ? -1e9 : 0)),
  };
}

export function table(
  rows: number,
  columns: number,
  value: (row: number, column: number) => number,
): np.Array {
  const data = new Float32Array(rows * columns);
  for (let at = 0; at < data.length; at++) data[at] = value(Math.floor(at / columns), at % columns);
  return np.array(data, { shape: [rows, columns] });
}
