import type { Remote } from 'comlink';
import type { LoraTraining } from '../../../workers/lora-training';
import TrainingWorker from '../../../workers/lora-training?worker';
import { lazyBridge } from './lazy-bridge';

/** Each call has a worker to itself, which aborting ends at once. */
export function withLoraTraining<T>(
  call: (training: Remote<LoraTraining>) => Promise<T>,
  signal: AbortSignal,
): Promise<T> {
  const worker = new TrainingWorker();
  return lazyBridge<LoraTraining>(() => worker)(call, signal).finally(() => worker.terminate());
}
