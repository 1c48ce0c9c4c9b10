import { blockUntilReady } from '@jax-js/jax';
import { InputError } from '../../domain/input-error';
import type { Random } from '../../domain/random';
import type { OnProgress } from '../../ports/job';
import { AdamW } from '../adamw';
import { toArrays, toTensors, type Arrays } from '../device-arrays';
import type { FitProgress } from '../fit-progress';
import type { TokenRow } from './chat-tokenizer';
import type { Rows } from './estimate';
import { freshAdapter } from './llama';
import type { Network } from './network';

export interface Tuning {
  /** At most this many. Training stops at the first that does not lower the validation loss. */
  epochs: number;
  learningRate: number;
  batchSize: number;
}

export interface Epoch {
  trainingLoss: number | null;
  validationLoss: number;
}

const sumOfWeights = (rows: TokenRow[]) => rows.reduce((sum, { weight }) => sum + weight, 0);

/** Tunes a fresh adapter, and gives its weights as they were after the best epoch. */
export async function fitAdapter(
  network: Network,
  rows: Rows,
  { epochs: mostEpochs, learningRate, batchSize }: Tuning,
  random: Random,
  onProgress?: OnProgress<FitProgress>,
) {
  const train = rows.train.filter(({ weight }) => weight > 0);
  const totalWeight = sumOfWeights(train);
  let weights = freshAdapter(network.shape, random);
  const optimiser = new AdamW(toArrays(weights), 0);
  let done = 0;

  /** Gives the batch's part of the epoch's weighted mean loss. */
  async function step(batch: TokenRow[]): Promise<number> {
    // By the weight of an average batch. This batch's own would cancel the weights within it.
    const scale = train.length / (totalWeight * batch.length);
    const sum: Arrays = {};
    let part = 0;
    for (const row of batch) {
      const { loss, gradients } = await network.gradients(optimiser.weights, row);
      for (const [name, gradient] of Object.entries(gradients)) {
        const weighted = gradient.mul(row.weight).mul(scale);
        sum[name] = sum[name]?.add(weighted) ?? weighted;
      }
      await blockUntilReady(sum);
      part += (loss * row.weight) / totalWeight;
      onProgress?.({ done: ++done, total: mostEpochs * train.length, loss });
    }
    optimiser.step(sum, learningRate);
    return part;
  }

  async function validate(): Promise<number> {
    let sum = 0;
    for (const row of rows.validation)
      sum += row.weight * (await network.loss(optimiser.weights, row));
    if (!Number.isFinite(sum))
      throw new InputError('The loss ran away. Try a lower learning rate.');
    return sum / sumOfWeights(rows.validation);
  }

  try {
    let lowest = await validate();
    const epochs: Epoch[] = [{ trainingLoss: null, validationLoss: lowest }];
    let best = 0;
    while (best < mostEpochs) {
      const order = random.shuffle(train);
      let trainingLoss = 0;
      for (let start = 0; start < order.length; start += batchSize) {
        trainingLoss += await step(order.slice(start, start + batchSize));
      }
      const validationLoss = await validate();
      epochs.push({ trainingLoss, validationLoss });
      if (validationLoss >= lowest) break;
      [lowest, best, weights] = [validationLoss, best + 1, await toTensors(optimiser.weights)];
    }
    return { weights, epochs, best };
  } finally {
    optimiser.dispose();
  }
}
