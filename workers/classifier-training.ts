import { expose } from 'comlink';
import { zipSync } from 'fflate';
import { browserKeeping } from '../src/adapters/browser-keeping';
import { systemClock } from '../src/adapters/clock';
import { fetchShipped } from '../src/adapters/shipped-classifier';
import { readOwn, saveOwn, type SavedClassifier } from '../src/device/saved-classifier';
import type { LabelledStep } from '../src/domain/logged-step';
import { readLabelledSteps, writeLabelledSteps } from '../src/formats/labelled-steps';
import { exampleSteps } from '../src/methods/algebra-errors/example-steps';
import {
  checkTrainable,
  countClasses,
  trainOwnClassifier,
} from '../src/methods/algebra-errors/own-classifier';
import type { Recipe, TrainingProgress } from '../src/methods/algebra-errors/train-classifier';
import type { ClassifierFiles } from '../src/ports/classifier';
import type { OnProgress } from '../src/ports/job';

let running: AbortController | undefined;

function summarised(steps: LabelledStep[]) {
  checkTrainable(steps);
  return { steps, classes: countClasses(steps) };
}

const training = {
  readSteps: (bytes: Uint8Array) => summarised(readLabelledSteps(bytes)),
  exampleSteps: () => summarised(exampleSteps()),
  exampleFile: () => writeLabelledSteps(exampleSteps()),

  async train(
    shippedFolder: string,
    steps: LabelledStep[],
    recipe: Omit<Recipe, 'generated'>,
    onProgress: OnProgress<TrainingProgress>,
  ) {
    running?.abort();
    running = new AbortController();
    const job = { signal: running.signal, clock: systemClock, onProgress };
    return trainOwnClassifier(await fetchShipped(shippedFolder), steps, recipe, job);
  },
  cancel: () => running?.abort(),

  zip: (files: ClassifierFiles) => zipSync(files),
  ownClasses: async () => (await readOwn(browserKeeping))?.classes,
  saveOwn: (own: SavedClassifier | undefined) => saveOwn(browserKeeping, own),
};

export type ClassifierTraining = typeof training;

expose(training);
