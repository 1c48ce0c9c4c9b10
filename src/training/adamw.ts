import { jit, numpy as np, tree } from '@jax-js/jax';
import type { Arrays } from './device-arrays';

const MEAN_KEPT = 0.9;
const SQUARE_KEPT = 0.999;
const EPSILON = 1e-8;
const WARM_UP_SHARE = 0.06;

type State = [weight: np.Array, mean: np.Array, square: np.Array];

const updated = jit((state: State, gradient: np.Array, rate: np.Array, kept: np.Array): State => {
  const [weight, oldMean, oldSquare] = state;
  const mean = oldMean.mul(MEAN_KEPT).add(gradient.ref.mul(1 - MEAN_KEPT));
  const square = oldSquare.mul(SQUARE_KEPT).add(np.square(gradient).mul(1 - SQUARE_KEPT));
  const change = mean.ref.mul(rate).div(np.sqrt(square.ref).add(EPSILON));
  return [weight.mul(kept).sub(change), mean, square];
});

/** Adam with decoupled weight decay, which spares biases and norms. It owns the weights. */
export class AdamW {
  private readonly states = new Map<string, State>();
  private steps = 0;

  constructor(
    weights: Arrays,
    private readonly decay: number,
  ) {
    for (const [name, weight] of Object.entries(weights)) {
      this.states.set(name, [weight, np.zeros(weight.shape), np.zeros(weight.shape)]);
    }
  }

  /** The weights as they are now. Take `tree.ref` of them before any use that consumes. */
  get weights(): Arrays {
    return Object.fromEntries([...this.states].map(([name, [weight]]) => [name, weight]));
  }

  /** Consumes the gradients. */
  step(gradients: Arrays, learningRate: number): void {
    this.steps += 1;
    const unbiased = Math.sqrt(1 - SQUARE_KEPT ** this.steps) / (1 - MEAN_KEPT ** this.steps);
    for (const [name, gradient] of Object.entries(gradients)) {
      const state = this.states.get(name) as State;
      const kept = gradient.ndim > 1 ? 1 - learningRate * this.decay : 1;
      this.states.set(
        name,
        updated(state, gradient, scalar(learningRate * unbiased), scalar(kept)),
      );
    }
  }

  dispose(): void {
    tree.dispose([...this.states.values()]);
    this.states.clear();
  }
}

/** Passed as data, since a constant that changed on each step would be compiled on each step. */
function scalar(value: number): np.Array {
  return np.array(Float32Array.of(value), { shape: [] });
}

/** The share of the full learning rate at this step: a short climb, then a straight fall to 0. */
export function warmUpAndDecay(step: number, steps: number): number {
  const climb = Math.max(1, steps * WARM_UP_SHARE);
  return Math.min((step + 1) / climb, (steps - step) / Math.max(1, steps - climb), 1);
}
