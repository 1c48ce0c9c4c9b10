import type { Attempt, ReadingSettings } from '../domain/attempt';
import type { Explanation } from '../domain/explanation';
import { describeError } from '../domain/model-error';
import { catalogue } from '../explain/catalogue';
import { explain } from '../explain/explain';
import type { Device } from './device';
import type { ModelJob } from './model-job';

export interface DeviceExplanation extends Explanation {
  /** The findings that have a page in the Catalogue. A school's own records have none. */
  catalogued: string[];
  /** Why a stored matching model was passed over. */
  embedderFailure?: string;
}

/** A matching model that will not start must not leave the student with nothing. */
async function workingRanker(device: Device, job: ModelJob) {
  const stored = await device.models.storedEmbedder();
  try {
    return { ranker: await device.rankerWith(stored, job) };
  } catch (error) {
    if (!stored || job.signal?.aborted) throw error;
    return {
      ranker: await device.rankerWith(undefined, job),
      embedderFailure: describeError(error),
    };
  }
}

function catalogued({ findings }: Explanation): string[] {
  const builtIn = new Set(catalogue().map(({ id }) => id));
  return findings.map(({ id }) => id).filter((id) => builtIn.has(id));
}

/** Retrieval alone, which is quick. */
export async function suggest(
  device: Device,
  job: ModelJob,
  attempt: Attempt,
  settings: ReadingSettings,
): Promise<DeviceExplanation> {
  const { ranker, embedderFailure } = await workingRanker(device, job);
  const explanation = await explain(attempt, { settings, ranker, signal: job.signal });
  return { ...explanation, catalogued: catalogued(explanation), embedderFailure };
}

/** With the language model too: the cycle check, or its own working where there is no key. */
export async function consult(
  device: Device,
  job: ModelJob,
  attempt: Attempt,
  settings: ReadingSettings,
): Promise<DeviceExplanation> {
  const model = await device.models.startChosen(job);
  const { ranker, embedderFailure } = await workingRanker(device, job);
  const explanation = await explain(attempt, { ...job, settings, ranker, model });
  if (explanation.model?.failure) await device.models.stopLanguageModel();
  return { ...explanation, catalogued: catalogued(explanation), embedderFailure };
}
