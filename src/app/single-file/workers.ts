import { expose } from 'comlink';
import AnyWorker from '../../../workers/single-file/main?worker&inline';
import { openIndexedDbStore } from './store';

const started: Worker[] = [];

/** Stands in for each worker's constructor. */
export function startWorker(name: string): Worker {
  const worker = new AnyWorker({ name });
  const { port1, port2 } = new MessageChannel();
  void openIndexedDbStore().then((store) => expose(store, port1));
  worker.postMessage({ name, store: port2 }, [port2]);
  started.push(worker);
  return worker;
}

export function stopWorkers(): void {
  for (const worker of started.splice(0)) worker.terminate();
}
