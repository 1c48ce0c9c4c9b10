import type { Remote } from 'comlink';
import type { Downloads } from '../../../workers/download-worker';
import DownloadWorker from '../../../workers/download-worker?worker';
import { lazyBridge } from './lazy-bridge';

export type { Origin } from '../../../workers/download-worker';

/** Each call has a worker of its own, so nothing that can reach the network outlives it. */
export async function withDownloads<T>(
  call: (downloads: Remote<Downloads>) => Promise<T>,
  signal: AbortSignal,
): Promise<T> {
  const worker = new DownloadWorker();
  try {
    return await lazyBridge<Downloads>(() => worker)(call, signal);
  } finally {
    worker.terminate();
  }
}
