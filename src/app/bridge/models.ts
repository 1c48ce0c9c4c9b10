import type { Remote } from 'comlink';
import type { Models } from '../../../workers/models';
import ModelsWorker from '../../../workers/models-worker?worker';
import type { ModelJob } from '../../device/model-job';
import { withJobPort } from './job-port';
import { lazyBridge } from './lazy-bridge';

export const withModels = lazyBridge<Models>(() => new ModelsWorker());

/** For the calls that take a port first. */
export function modelsJob<T>(
  call: (models: Remote<Models>, port: MessagePort) => Promise<T>,
  job: ModelJob,
): Promise<T> {
  return withJobPort(job, (port) => withModels((models) => call(models, port), job.signal));
}
