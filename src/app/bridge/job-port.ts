import { transfer } from 'comlink';
import type { Job, Progress } from '../../ports/job';

/** The page's end of workers/job-port.ts. Aborting stops the work in the worker too. */
export async function withJobPort<T, Report extends Progress>(
  { signal, onProgress }: Job<Report>,
  call: (port: MessagePort) => Promise<T>,
): Promise<T> {
  const { port1, port2 } = new MessageChannel();
  const cancel = () => port1.postMessage('cancel');
  port1.onmessage = ({ data }) => onProgress?.(data);
  signal?.addEventListener('abort', cancel);
  try {
    return await call(transfer(port2, [port2]));
  } finally {
    signal?.removeEventListener('abort', cancel);
    port1.close();
  }
}
