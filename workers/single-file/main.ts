// Every worker of the single file starts from this script, so that the code they share is there once.
import { expose } from 'comlink';
import { useStoreAt } from './store';

const WORKERS = {
  backup: () => import('../backup'),
  catalogue: () => import('../catalogue'),
  classroom: () => import('../classroom'),
  'models-worker': async () => expose((await import('../models')).models),
  python: () => import('../python'),
  rules: () => import('../rules'),
  steps: () => import('../steps'),
};

interface WorkerStart {
  /** The worker's file name, with no extension. */
  name: string;
  store: MessagePort;
}

// Other local files can write to the same caches, so no model is looked for there.
Reflect.deleteProperty(WorkerGlobalScope.prototype, 'caches');

// The imports are bundled, so the chosen worker is listening before the next message arrives.
onmessage = ({ data: { name, store } }: MessageEvent<WorkerStart>) => {
  onmessage = null;
  useStoreAt(store);
  WORKERS[name as keyof typeof WORKERS]().catch(reportError);
};
