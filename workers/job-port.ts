import { systemClock } from '../src/adapters/clock';
import type { Job, Progress } from '../src/ports/job';

/** Neither a signal nor a callback can be posted, so progress goes out on a port and a cancel comes in. */
export function takingPort<Args extends unknown[], Result>(
  work: (job: Job, ...args: Args) => Promise<Result>,
) {
  return (port: MessagePort, ...args: Args): Promise<Result> => {
    const controller = new AbortController();
    port.onmessage = () => controller.abort();
    const onProgress = (progress: Progress) => port.postMessage(progress);
    const job = { signal: controller.signal, clock: systemClock, onProgress };
    return work(job, ...args).finally(() => port.close());
  };
}
