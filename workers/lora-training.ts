// Lives for one piece of work. Ending the worker cancels it, and is the only way to free WASM memory.
import { expose } from 'comlink';
import { systemClock } from '../src/adapters/clock';
import type { DataSet } from '../src/methods/mistake/data-set';
import {
  estimateUpdate,
  update,
  type UpdateProgress,
  type UpdateRecipe,
} from '../src/methods/mistake/update';
import type { OnProgress } from '../src/ports/job';
import { openGguf } from '../src/training/lora/gguf';

const training = {
  async estimate(model: Blob, dataSet: DataSet, recipe: UpdateRecipe) {
    return estimateUpdate(await openGguf(model), dataSet, recipe, systemClock.now);
  },

  async update(
    model: Blob,
    dataSet: DataSet,
    recipe: UpdateRecipe,
    onProgress: OnProgress<UpdateProgress>,
  ) {
    return update(await openGguf(model), dataSet, recipe, { clock: systemClock, onProgress });
  },
};

export type LoraTraining = typeof training;

expose(training);
