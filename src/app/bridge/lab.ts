import { releaseProxy, type Remote } from 'comlink';
import type { Lab } from '../../../workers/lab';
import type { Models } from '../../../workers/models';
import type { ModelJob } from '../../device/model-job';
import { modelsJob, withModels } from './models';

async function calling<T>(
  models: Remote<Models>,
  call: (lab: Remote<Lab>) => Promise<T>,
): Promise<T> {
  const lab = (await models.lab()) as unknown as Remote<Lab>;
  return call(lab).finally(() => lab[releaseProxy]());
}

export function withLab<T>(call: (lab: Remote<Lab>) => Promise<T>): Promise<T> {
  return withModels((models) => calling(models, call));
}

export function labJob<T>(
  call: (lab: Remote<Lab>, port: MessagePort) => Promise<T>,
  job: ModelJob,
): Promise<T> {
  return modelsJob((models, port) => calling(models, (lab) => call(lab, port)), job);
}
