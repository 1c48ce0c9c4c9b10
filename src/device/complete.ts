import { ModelError } from '../domain/model-error';
import { beginStage } from '../ports/job';
import type { GenerationRequest } from '../ports/language-model';
import type { Device } from './device';
import type { ModelJob } from './model-job';

/** One whole reply from the chosen model, for a method that runs in another worker. */
export async function complete(
  { models }: Device,
  job: ModelJob,
  request: GenerationRequest,
): Promise<string> {
  const model = await models.startChosen(job);
  beginStage(job, 'testing');
  let reply = '';
  try {
    for await (const piece of model.generate(request, job.signal)) reply += piece;
  } catch (error) {
    if (error instanceof ModelError && error.problem !== 'too-long')
      await models.stopLanguageModel();
    throw error;
  }
  return reply;
}
