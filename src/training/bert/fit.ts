import { jit, nn, numpy as np, tree, valueAndGrad } from '@jax-js/jax';
import type { Random } from '../../domain/random';
import type { Job } from '../../ports/job';
import { AdamW, warmUpAndDecay } from '../adamw';
import { startBackend, toArrays, toTensors, type Arrays } from '../device-arrays';
import type { FitProgress } from '../fit-progress';
import type { Tensors } from '../tensor';
import {
  BATCH_SIZE,
  inBatches,
  paddedLength,
  shuffledBatches,
  toInputs,
  type Inputs,
} from './batch';
import { forward, type Head } from './forward';
import { encoderOf, randomLinear, type Bert, type BertClassifier } from './model';
import { createTokenizer, SPECIAL, SPECIAL_WORDS } from './tokenizer';

export interface FitOptions extends Job<FitProgress> {
  random: Random;
  learningRate: number;
}

export interface Example {
  text: string;
  label: string;
}

interface Batch {
  rows: number[][];
  /** For each row of logits, the right choice, or null where it does not count. */
  targets: (number | null)[];
}

const WEIGHT_DECAY = 0.1;
const MASKED_SHARE = 0.15;

/** Tunes the whole network with cross-entropy. `epochs` holds the examples for each pass. */
export async function fitClassifier(
  start: Bert,
  { labels, epochs }: { labels: string[]; epochs: Example[][] },
  options: FitOptions,
): Promise<BertClassifier> {
  const tokenize = createTokenizer(start.vocabulary);
  const batches = epochs.flatMap((examples) => {
    const rows = examples.map(({ text, label }) => ({ ids: tokenize(text), label }));
    return shuffledBatches(rows, options.random).map((batch) => ({
      rows: batch.map(({ ids }) => ids),
      targets: batch.map(({ label }) => labels.indexOf(label)),
    }));
  });
  const weights = await fit(start, 'classifier', labels.length, batches, options);
  return { ...start, labels, weights };
}

/** Masked pre-training: some tokens are hidden, and the model learns to put them back. */
export async function fitMasked(start: Bert, epochs: string[][], options: FitOptions) {
  const { random } = options;
  const tokenize = createTokenizer(start.vocabulary);

  function masked(batch: { ids: number[] }[]): Batch {
    const rows = batch.map(({ ids }) => [...ids]);
    const length = paddedLength(rows);
    const targets = rows.flatMap((ids) =>
      Array.from({ length }, (_, column) => {
        const id = ids[column] ?? SPECIAL.pad;
        if (id < SPECIAL_WORDS.length || random.next() >= MASKED_SHARE) return null;
        ids[column] = SPECIAL.mask;
        return id;
      }),
    );
    return { rows, targets };
  }

  const batches = epochs.flatMap((texts) => {
    const rows = texts.map((text) => ({ ids: tokenize(text) }));
    return shuffledBatches(rows, random).map(masked);
  });
  const weights = await fit(start, 'unmasker', start.vocabulary.length, batches, options);
  return { ...start, weights: encoderOf(weights) } satisfies Bert;
}

async function fit(
  start: Bert,
  head: Head,
  choices: number,
  batches: Batch[],
  options: FitOptions,
): Promise<Tensors> {
  await startBackend();
  const top = randomLinear(head, [choices, start.shape.width], options.random);
  const optimiser = new AdamW(toArrays({ ...encoderOf(start.weights), ...top }), WEIGHT_DECAY);
  const crossEntropy = (weights: Arrays, inputs: Inputs, wanted: np.Array) =>
    nn
      .logSoftmax(forward(weights, inputs, start.shape, head), -1)
      .mul(wanted)
      .sum()
      .neg();
  const lossAndGradients = jit((weights: Arrays, inputs: Inputs, wanted: np.Array) =>
    valueAndGrad(crossEntropy)(weights, inputs, wanted),
  );

  try {
    for (const [step, { rows, targets }] of batches.entries()) {
      await options.clock?.pause();
      options.signal?.throwIfAborted();
      const count = head === 'classifier' ? BATCH_SIZE : BATCH_SIZE * paddedLength(rows);
      const wanted = sharesOfLoss(targets, count, choices);
      const [loss, gradients] = lossAndGradients(
        tree.ref(optimiser.weights),
        toInputs(rows),
        wanted,
      );
      optimiser.step(gradients, options.learningRate * warmUpAndDecay(step, batches.length));
      const [value = NaN] = await loss.data();
      options.onProgress?.({ done: step + 1, total: batches.length, loss: value });
    }
    return await toTensors(optimiser.weights);
  } finally {
    optimiser.dispose();
    lossAndGradients.dispose();
  }
}

/** A one-hot table that sums to 1, so that padding rows add nothing to the mean. */
function sharesOfLoss(targets: Batch['targets'], rows: number, choices: number): np.Array {
  const shares = new Float32Array(rows * choices);
  const share = 1 / targets.filter((target) => target !== null).length;
  for (const [row, target] of targets.entries()) {
    if (target !== null) shares[row * choices + target] = share;
  }
  return np.array(shares, { shape: [rows, choices] });
}

/** The logits for each text, in the order of the model's labels. */
export async function logitsOf(model: BertClassifier, texts: string[]): Promise<number[][]> {
  await startBackend();
  const weights = toArrays(model.weights);
  const run = jit((given: Arrays, inputs: Inputs) => {
    return forward(given, inputs, model.shape, 'classifier');
  });
  try {
    const logits: number[][] = [];
    for (const rows of inBatches(texts.map(createTokenizer(model.vocabulary)))) {
      const table: number[][] = await run(tree.ref(weights), toInputs(rows)).jsAsync();
      logits.push(...table.slice(0, rows.length));
    }
    return logits;
  } finally {
    tree.dispose(weights);
    run.dispose();
  }
}
