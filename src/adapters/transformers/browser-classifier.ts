import type { ClassifierFiles } from '../../ports/classifier';
import { useBrowserRuntime } from './browser-runtime';
import { loadClassifier, type LoadedClassifier } from './load-classifier';

/** On one thread: the model is too small to gain from more. */
export function loadBrowserClassifier(files: ClassifierFiles): Promise<LoadedClassifier> {
  useBrowserRuntime(1);
  return loadClassifier(files);
}
