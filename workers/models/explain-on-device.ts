import type { Attempt, ReadingSettings } from '../../src/domain/attempt';
import type { Explanation } from '../../src/domain/explanation';
import { describeError, ModelError } from '../../src/domain/model-error';
import { catalogue } from '../../src/explain/catalogue';
import { explain } from '../../src/explain/explain';
import { rankerFor } from './current-ranker';
import type { Job } from './job';
import {
  chosenModel,
  startLanguageModel,
  stopLanguageModel,
  storedEmbedder,
} from './stored-models';

export interface DeviceExplanation extends Explanation {
  /** The findings that have a page in the Catalogue. A school's own records have none. */
  catalogued: string[];
  /** Why a stored matching model was passed over. */
  embedderFailure?: string;
}

/** A matching model that will not start must not leave the student with nothing. */
async function workingRanker(job: Job) {
  const stored = await storedEmbedder();
  try {
    return { ranker: await rankerFor(stored, job) };
  } catch (error) {
    if (!stored || job.signal.aborted) throw error;
    return { ranker: await rankerFor(undefined, job), embedderFailure: describeError(error) };
  }
}

function catalogued({ findings }: Explanation): string[] {
  const builtIn = new Set(catalogue().map(({ id }) => id));
  return findings.map(({ id }) => id).filter((id) => builtIn.has(id));
}

/** Retrieval alone, which is quick. */
export async function suggest(
  job: Job,
  attempt: Attempt,
  settings: ReadingSettings,
): Promise<DeviceExplanation> {
  const { ranker, embedderFailure } = await workingRanker(job);
  const explanation = await explain(attempt, { settings, ranker, signal: job.signal });
  return { ...explanation, catalogued: catalogued(explanation), embedderFailure };
}

/** With the language model too: the cycle check, or its own working where there is no key. */
export async function consult(
  job: Job,
  attempt: Attempt,
  settings: ReadingSettings,
): Promise<DeviceExplanation> {
  const stored = await chosenModel();
  if (!stored) throw new ModelError('not-found', 'The language model is no longer stored.');
  const model = await startLanguageModel(stored, job);
  const { ranker, embedderFailure } = await workingRanker(job);
  const options = { settings, ranker, model, signal: job.signal, onStage: job.report };
  const explanation = await explain(attempt, options);
  if (explanation.model?.failure) await stopLanguageModel();
  return { ...explanation, catalogued: catalogued(explanation), embedderFailure };
}
