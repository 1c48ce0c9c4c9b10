import type { ClassifierFiles } from '../../ports/classifier';
import type { LoadedClassifier } from './load-classifier';
import { useNodeRuntime } from './node-runtime';

/** On one thread: the model is too small to gain from more. */
export async function loadNodeClassifier(
  files: ClassifierFiles,
  runtimeFolder: string,
): Promise<LoadedClassifier> {
  useNodeRuntime(runtimeFolder, 1);
  const { loadClassifier } = await import('./load-classifier');
  return loadClassifier(files);
}
