import { releaseProxy, type Remote } from 'comlink';
import type { Lab } from '../../../workers/lab/lab';
import type { Models } from '../../../workers/models/models';
import { modelsJob, withModels, type JobControls } from './models';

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
  controls: JobControls,
): Promise<T> {
  return modelsJob((models, port) => calling(models, (lab) => call(lab, port)), controls);
}
