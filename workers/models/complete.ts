import { ModelError } from '../../src/domain/model-error';
import type { GenerationRequest } from '../../src/ports/language-model';
import type { Job } from './job';
import { chosenModel, startLanguageModel, stopLanguageModel } from './stored-models';

/** One whole reply from the chosen model, for a method that runs in another worker. */
export async function complete(job: Job, request: GenerationRequest): Promise<string> {
  const stored = await chosenModel();
  if (!stored) throw new ModelError('not-found', 'The language model is no longer stored.');
  const model = await startLanguageModel(stored, job);
  job.report('testing');
  let reply = '';
  try {
    for await (const piece of model.generate(request, job.signal)) reply += piece;
  } catch (error) {
    if (error instanceof ModelError && error.problem !== 'too-long') await stopLanguageModel();
    throw error;
  }
  return reply;
}
