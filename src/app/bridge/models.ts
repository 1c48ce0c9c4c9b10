import { transfer, type Remote } from 'comlink';
import type { Models } from '../../../workers/models/models';
import ModelsWorker from '../../../workers/models-worker?worker';
import type { JobProgress } from '../../../workers/models/job';
import { lazyBridge } from './lazy-bridge';

export type { JobProgress };

export interface JobControls {
  signal: AbortSignal;
  onProgress(progress: JobProgress): void;
}

export const withModels = lazyBridge<Models>(() => new ModelsWorker());

/** For the calls that take a port first. Aborting stops the work in the worker too. */
export async function modelsJob<T>(
  call: (models: Remote<Models>, port: MessagePort) => Promise<T>,
  { signal, onProgress }: JobControls,
): Promise<T> {
  const { port1, port2 } = new MessageChannel();
  const cancel = () => port1.postMessage('cancel');
  port1.onmessage = ({ data }) => onProgress(data);
  signal.addEventListener('abort', cancel);
  try {
    return await withModels((models) => call(models, transfer(port2, [port2])), signal);
  } finally {
    signal.removeEventListener('abort', cancel);
    port1.close();
  }
}
