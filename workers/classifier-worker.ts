import { expose } from 'comlink';
import { browserKeeping } from '../src/adapters/browser-keeping';
import { fetchShipped } from '../src/adapters/shipped-classifier';
import { StepClassifiers } from '../src/device/step-classifiers';
import type { LoggedStep } from '../src/domain/logged-step';
import type { CheckedWorking } from '../src/domain/working';
import type { ClassifierFiles } from '../src/ports/classifier';

const classifiers = new StepClassifiers(browserKeeping, async (files) => {
  const { loadBrowserClassifier } = await import('../src/adapters/transformers/browser-classifier');
  return loadBrowserClassifier(files);
});

const classifier = {
  addClasses: (checked: CheckedWorking, shippedFolder: string) =>
    classifiers.addClasses(checked, () => fetchShipped(shippedFolder)),
  classifyWith: (files: ClassifierFiles, step: LoggedStep) => classifiers.classifyWith(files, step),
};

export type ClassifierApi = typeof classifier;

expose(classifier);
