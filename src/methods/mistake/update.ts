// MISTAKE's second algorithm, for one round. Generating again with the adapters begins the next.

import { seededRandom } from '../../domain/random';
import type { Clock } from '../../ports/clock';
import type { OnProgress, Staged } from '../../ports/job';
import type { FitProgress } from '../../training/fit-progress';
import { createChatTokenizer } from '../../training/lora/chat-tokenizer';
import { estimateCost, mustSaveMemory } from '../../training/lora/estimate';
import { fitAdapter, type Epoch, type Tuning } from '../../training/lora/fit';
import type { Gguf } from '../../training/lora/gguf';
import { adapterFile, llamaShape } from '../../training/lora/llama';
import { loadNetwork } from '../../training/lora/network';
import type { DataSet } from './data-set';
import { trainingSet, type TunedRole } from './training-sets';

export interface UpdateRecipe extends Tuning {
  /** With one role, this is an ablation: the other is left to the base model. */
  roles: TunedRole[];
  /** For the adapters' first weights and the order of rows. Without it, the data set's own. */
  seed?: number;
}

export interface TunedAdapter {
  role: TunedRole;
  /** A GGUF file. */
  file: Uint8Array<ArrayBuffer>;
  /** The first is the base model, before any training. */
  epochs: Epoch[];
  /** The epoch whose weights were kept. */
  best: number;
}

export type UpdateProgress = FitProgress & Staged<TunedRole>;

interface UpdateOptions {
  clock: Clock;
  onProgress?: OnProgress<UpdateProgress>;
  onAdapter?: (adapter: TunedAdapter) => Promise<void>;
}

function tokenized(base: Gguf, dataSet: DataSet, roles: TunedRole[]) {
  const tokenize = createChatTokenizer(base.metadata);
  return roles.map((role) => {
    const { train, validation } = trainingSet(dataSet, role);
    return { role, train: train.map(tokenize), validation: validation.map(tokenize) };
  });
}

/** Each adapter starts from the original weights, never from the last round's. */
export async function update(
  base: Gguf,
  dataSet: DataSet,
  recipe: UpdateRecipe,
  { clock, onProgress, onAdapter }: UpdateOptions,
): Promise<TunedAdapter[]> {
  const sets = tokenized(base, dataSet, recipe.roles);
  const network = await loadNetwork(base, clock, mustSaveMemory(llamaShape(base), sets));
  try {
    const adapters: TunedAdapter[] = [];
    for (const { role, ...rows } of sets) {
      const random = seededRandom(recipe.seed ?? dataSet.header.seed);
      const report = (progress: FitProgress) => onProgress?.({ ...progress, stage: role });
      const { weights, ...history } = await fitAdapter(network, rows, recipe, random, report);
      const adapter = { role, file: adapterFile(weights), ...history };
      adapters.push(adapter);
      await onAdapter?.(adapter);
    }
    return adapters;
  } finally {
    network.dispose();
  }
}

/** What a round will take, if no adapter stops early. */
export async function estimateUpdate(
  base: Gguf,
  dataSet: DataSet,
  recipe: UpdateRecipe,
  now: () => number,
) {
  const shape = llamaShape(base);
  return estimateCost(shape, tokenized(base, dataSet, recipe.roles), recipe.epochs, now);
}
