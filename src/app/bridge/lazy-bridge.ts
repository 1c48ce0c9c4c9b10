import { wrap, type Remote } from 'comlink';
import { asJob } from './jobs';

class WorkerError extends Error {
  override readonly name = 'WorkerError';
}

export type Bridge<Api> = <T>(
  call: (api: Remote<Api>) => T,
  signal?: AbortSignal,
) => Promise<Awaited<T>>;

interface Connection<Api> {
  api: Remote<Api>;
  /** Aborts when the worker fails. Comlink alone would leave its calls waiting for ever. */
  failure: AbortSignal;
}

/**
 * Starts the worker on the first call, and again on the call after a failure.
 * Aborting stops the wait for a call; it does not stop the worker.
 */
export function lazyBridge<Api>(start: () => Worker): Bridge<Api> {
  let connection: Connection<Api> | undefined;

  return async <T>(call: (api: Remote<Api>) => T, signal?: AbortSignal): Promise<Awaited<T>> => {
    signal?.throwIfAborted();
    if (!connection || connection.failure.aborted) connection = connect<Api>(start());
    const { api, failure } = connection;
    const reply = unless(failure, Promise.resolve(call(api)));
    return await asJob(signal ? unless(signal, reply) : reply);
  };
}

function connect<Api>(worker: Worker): Connection<Api> {
  const failure = new AbortController();
  worker.addEventListener('error', () => {
    worker.terminate();
    failure.abort(
      new WorkerError('Part of Whywrong did not load. Check your connection and try again.'),
    );
  });
  return { api: wrap<Api>(worker), failure: failure.signal };
}

function unless<T>(signal: AbortSignal, work: Promise<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    const stop = () => reject(signal.reason);
    signal.addEventListener('abort', stop);
    work.then(resolve, reject).finally(() => signal.removeEventListener('abort', stop));
  });
}
