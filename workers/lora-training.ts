// Lives for one piece of work. Ending the worker cancels it, and is the only way to free WASM memory.
import { expose } from 'comlink';
import type { DataSet } from '../src/methods/mistake/data-set';
import { estimateUpdate, update, type UpdateRecipe } from '../src/methods/mistake/update';
import { openGguf } from '../src/training/lora/gguf';

const training = {
  async estimate(model: Blob, dataSet: DataSet, recipe: UpdateRecipe) {
    return estimateUpdate(await openGguf(model), dataSet, recipe, () => performance.now());
  },

  async update(
    model: Blob,
    dataSet: DataSet,
    recipe: UpdateRecipe,
    onProgress: Parameters<typeof update>[3],
  ) {
    return update(await openGguf(model), dataSet, recipe, onProgress);
  },
};

export type LoraTraining = typeof training;

expose(training);
