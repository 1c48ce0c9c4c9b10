import { expose } from 'comlink';
import type { LoadedClassifier } from '../src/adapters/transformers/load-classifier';
import type { LoggedStep } from '../src/domain/logged-step';
import type { CheckedWorking } from '../src/domain/working';
import { addClasses } from '../src/explain/working-classes';
import { classifyStep } from '../src/methods/algebra-errors/classify-step';
import type { ClassifierFiles } from '../src/ports/classifier';
import { fetchShipped, readOwn } from './classifier/stored-classifier';

let shipped: Promise<LoadedClassifier> | undefined;

async function load(files: ClassifierFiles): Promise<LoadedClassifier> {
  const { loadBrowserClassifier } = await import('../src/adapters/transformers/browser-classifier');
  return loadBrowserClassifier(files);
}

/** A school's model is loaded afresh each time, as Lab or a restore may have replaced it. */
async function withLoaded<T>(files: ClassifierFiles, use: (model: LoadedClassifier) => Promise<T>) {
  const model = await load(files);
  return use(model).finally(() => model.dispose());
}

const classifier = {
  async addClasses(checked: CheckedWorking, shippedFolder: string): Promise<CheckedWorking> {
    const own = await readOwn();
    if (own) return withLoaded(own.files, (model) => addClasses(checked, model));

    shipped ??= fetchShipped(shippedFolder).then(load);
    shipped.catch(() => (shipped = undefined));
    return addClasses(checked, await shipped);
  },

  classifyWith(files: ClassifierFiles, step: LoggedStep) {
    return withLoaded(files, (model) => classifyStep(step, model));
  },
};

export type ClassifierApi = typeof classifier;

expose(classifier);
