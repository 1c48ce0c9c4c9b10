export type Stage =
  | 'starting-embedder'
  | 'indexing'
  | 'starting-model'
  | 'ranking'
  | 'inferring'
  | 'simulating'
  | 'solving'
  | 'testing';

export interface JobProgress {
  stage: Stage;
  /** From 0 to 1, where it is known. */
  fraction?: number;
}

export interface Job {
  signal: AbortSignal;
  report(stage: Stage, fraction?: number): void;
}

/** Neither a signal nor a callback can be posted, so progress goes out on a port and a cancel comes in. */
export function asJob<Args extends unknown[], Result>(
  work: (job: Job, ...args: Args) => Promise<Result>,
) {
  return (port: MessagePort, ...args: Args): Promise<Result> => {
    const controller = new AbortController();
    port.onmessage = () => controller.abort();
    const report = (stage: Stage, fraction?: number) =>
      port.postMessage({ stage, fraction } satisfies JobProgress);
    return work({ signal: controller.signal, report }, ...args).finally(() => port.close());
  };
}
