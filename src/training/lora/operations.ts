// The pieces of a layer, each with its slope. Each consumes its arrays, and is compiled apart, so that
// every product keeps the fast matrix kernel. jax-js's own `grad` would do each forward product again.
import { jit, nn, numpy as np } from '@jax-js/jax';

export const linear = jit((x: np.Array, weight: np.Array) => np.dot(x, weight.transpose()));
export const product = jit((a: np.Array, b: np.Array) => np.matmul(a, b));
export const sum = jit((a: np.Array, b: np.Array) => a.add(b));

/** With the last two axes swapped. */
export function flipped(x: np.Array): np.Array {
  return x.transpose(x.ndim === 3 ? [0, 2, 1] : [1, 0]);
}

export const softmax = jit((x: np.Array) => nn.softmax(x, -1));

export const softmaxSlope = jit((slope: np.Array, shares: np.Array) => {
  const mean = slope.ref.mul(shares.ref).sum(-1, { keepdims: true });
  return shares.mul(slope.sub(mean));
});

export const gated = jit((gate: np.Array, x: np.Array) => nn.silu(gate).mul(x));

export const gateSlope = jit((slope: np.Array, gate: np.Array, x: np.Array) => {
  const open = nn.sigmoid(gate.ref);
  const rise = gate.mul(open.ref.neg().add(1)).add(1);
  return slope.mul(x).mul(open).mul(rise);
});

function sizeOf(x: np.Array, epsilon: number): np.Array {
  return np.sqrt(np.square(x).mean(-1, { keepdims: true }).add(epsilon));
}

export const norm = jit(
  (x: np.Array, weight: np.Array, epsilon: number) => x.ref.div(sizeOf(x, epsilon)).mul(weight),
  { staticArgnums: [2] },
);

export const normSlope = jit(
  (slope: np.Array, x: np.Array, weight: np.Array, epsilon: number) => {
    const size = sizeOf(x.ref, epsilon);
    const [scaled, unit] = [slope.mul(weight), x.div(size.ref)];
    const along = scaled.ref.mul(unit.ref).mean(-1, { keepdims: true });
    return scaled.sub(unit.mul(along)).div(size);
  },
  { staticArgnums: [3] },
);
