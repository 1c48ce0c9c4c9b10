import {
  AutoModelForSequenceClassification,
  AutoTokenizer,
  softmax,
} from '@huggingface/transformers';
import { describeError, ModelError } from '../../domain/model-error';
import type { Classifier, ClassifierFiles } from '../../ports/classifier';
import { fromFiles, ON_WASM } from './from-files';

export interface LoadedClassifier extends Classifier {
  logits(text: string): Promise<number[]>;
  dispose(): Promise<void>;
}

let loaded = 0;

/** Loads the model from the files that it is handed. It cannot fetch anything. */
export async function loadClassifier(files: ClassifierFiles): Promise<LoadedClassifier> {
  const blobs = Object.entries(files).map(([path, bytes]) => {
    return [path, new Blob([new Uint8Array(bytes)])] as const;
  });
  // Transformers.js remembers what it has learnt about a name, so each model gets its own.
  const name = `whywrong/classifier-${++loaded}`;
  const { tokenizer, model, labels } = await fromFiles(new Map(blobs), () => loadModel(name));

  // Calls take turns, since a WASM session cannot run twice at once.
  let lastCall: Promise<unknown> = Promise.resolve();

  function logits(text: string): Promise<number[]> {
    const call = lastCall.then(() => model(tokenizer(text, { truncation: true })));
    lastCall = Promise.allSettled([call]);
    return call.then((output) => [...output.logits.data]);
  }

  return {
    logits,
    async classify(text, signal) {
      signal?.throwIfAborted();
      const shares = softmax(await logits(text));
      return Object.fromEntries(labels.map((label, index) => [label, shares[index] ?? 0]));
    },
    async dispose() {
      await lastCall;
      await model.dispose();
    },
  };
}

async function loadModel(name: string) {
  try {
    const tokenizer = await AutoTokenizer.from_pretrained(name);
    const options = { ...ON_WASM, dtype: 'fp32' as const };
    const model = await AutoModelForSequenceClassification.from_pretrained(name, options);
    const { id2label } = model.config as unknown as { id2label: Record<number, string> };
    return { tokenizer, model, labels: Object.values(id2label) };
  } catch (cause) {
    const message = `The step classifier could not be started (${describeError(cause)}).`;
    throw new ModelError('failed', message, { cause });
  }
}
