// One Llama layer. Every function here consumes its arrays.
import { jit, nn, numpy as np, tree } from '@jax-js/jax';
import type { Arrays } from '../device-arrays';
import { ALPHA, RANK, type LlamaShape } from './llama';

/** What depends only on a row's length. */
export type Positions = Record<'cos' | 'sin' | 'quarterTurn' | 'future', np.Array>;

// Compiled piece by piece, so that each product keeps the fast matrix kernel.
export const linear = jit((x: np.Array, weight: np.Array) => np.dot(x, weight.transpose()));
const product = jit((a: np.Array, b: np.Array) => np.matmul(a, b));
const softmax = jit((x: np.Array) => nn.softmax(x, -1));
const gated = jit((gate: np.Array, x: np.Array) => nn.silu(gate).mul(x));

export const norm = jit(
  (x: np.Array, weight: np.Array, epsilon: number) => {
    const size = np.sqrt(np.square(x.ref).mean(-1, { keepdims: true }).add(epsilon));
    return x.div(size).mul(weight);
  },
  { staticArgnums: [2] },
);

export function layer(
  x: np.Array,
  weights: Arrays,
  adapter: Arrays,
  positions: Positions,
  shape: LlamaShape,
): np.Array {
  const { heads, sharedHeads, headSize, epsilon } = shape;
  const [length = 0] = x.shape;
  const weight = (name: string) => (weights[name] as np.Array).ref;
  const byHead = (y: np.Array) => y.reshape([length, -1, headSize]).transpose([1, 0, 2]);

  function adapted(input: np.Array, name: string): np.Array {
    const part = (end: string) => (adapter[`${name}.weight.lora_${end}`] as np.Array).ref;
    const change = linear(linear(input.ref, part('a')), part('b'));
    return linear(input, weight(name)).add(change.mul(ALPHA / RANK));
  }

  function rotated(y: np.Array): np.Array {
    const turned = linear(y.ref.reshape([-1, headSize]), positions.quarterTurn.ref);
    return byHead(y).mul(positions.cos.ref).add(byHead(turned).mul(positions.sin.ref));
  }

  const input = norm(x.ref, weight('attn_norm'), epsilon);
  const queries = rotated(adapted(input.ref, 'attn_q')).reshape([sharedHeads, -1, headSize]);
  const keys = rotated(linear(input.ref, weight('attn_k'))).transpose([0, 2, 1]);
  const values = byHead(adapted(input, 'attn_v'));
  const scores = product(queries, keys)
    .mul(headSize ** -0.5)
    .reshape([heads, length, length]);
  const shares = softmax(scores.add(positions.future.ref)).reshape([sharedHeads, -1, length]);
  const mixed = product(shares, values).reshape([heads, length, headSize]).transpose([1, 0, 2]);
  const attended = x.add(linear(mixed.reshape([length, -1]), weight('attn_output')));

  const inner = norm(attended.ref, weight('ffn_norm'), epsilon);
  const hidden = gated(linear(inner.ref, weight('ffn_gate')), linear(inner, weight('ffn_up')));
  const output = attended.add(linear(hidden, weight('ffn_down')));
  tree.dispose([weights, adapter, positions]);
  return output;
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
