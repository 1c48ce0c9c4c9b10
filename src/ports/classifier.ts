export interface Classifier {
  /** The probability of each class, by its name. */
  classify(text: string, signal?: AbortSignal): Promise<Record<string, number>>;
}

export const CLASSIFIER_FILES = [
  'config.json',
  'tokenizer.json',
  'tokenizer_config.json',
  'onnx/model.onnx',
] as const;

/** A trained classifier, laid out as Transformers.js expects. */
export type ClassifierFiles = Record<(typeof CLASSIFIER_FILES)[number], Uint8Array>;

/** The folder of the built app that holds the shipped classifier. */
export const SHIPPED_CLASSIFIER = 'step-classifier';

export async function readClassifierFiles(
  read: (path: string) => Promise<Uint8Array>,
): Promise<ClassifierFiles> {
  const entries = CLASSIFIER_FILES.map(async (path) => [path, await read(path)]);
  return Object.fromEntries(await Promise.all(entries));
}
