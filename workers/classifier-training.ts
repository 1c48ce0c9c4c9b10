import { expose } from 'comlink';
import { zipSync } from 'fflate';
import { systemClock } from '../src/adapters/clock';
import type { LabelledStep } from '../src/domain/logged-step';
import { readLabelledSteps, writeLabelledSteps } from '../src/formats/labelled-steps';
import { exampleSteps } from '../src/methods/algebra-errors/example-steps';
import {
  checkTrainable,
  countClasses,
  trainOwnClassifier,
} from '../src/methods/algebra-errors/own-classifier';
import type { Recipe, TrainingWork } from '../src/methods/algebra-errors/train-classifier';
import type { ClassifierFiles } from '../src/ports/classifier';
import { fetchShipped, readOwn, saveOwn } from './classifier/stored-classifier';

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
    onStep: TrainingWork['onStep'],
  ) {
    running?.abort();
    running = new AbortController();
    const work = { signal: running.signal, clock: systemClock, onStep };
    return trainOwnClassifier(await fetchShipped(shippedFolder), steps, recipe, work);
  },
  cancel: () => running?.abort(),

  zip: (files: ClassifierFiles) => zipSync(files),
  ownClasses: async () => (await readOwn())?.classes,
  saveOwn,
};

export type ClassifierTraining = typeof training;

expose(training);
