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
  return models.withChosen(job, async (model) => {
    beginStage(job, 'testing');
    let reply = '';
    for await (const piece of model.generate(request, job.signal)) reply += piece;
    return reply;
  });
}
