import type { Attempt, Question, ReadingSettings } from '../domain/attempt';
import type { Explanation, ModelReading } from '../domain/explanation';
import { describeError } from '../domain/model-error';
import { catalogue } from '../explain/catalogue';
import { explain } from '../explain/explain';
import { isForModel, readByModel } from '../explain/read-by-model';
import { beginStage } from '../ports/job';
import type { Device } from './device';
import type { ModelJob } from './model-job';
import { isCleared } from './saved-scorecards';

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
  const known = await device.school.completed(attempt, settings);
  const explanation = await explain(known, { settings, ranker, signal: job.signal });
  return { ...explanation, catalogued: catalogued(explanation), embedderFailure };
}

/** The language model's reading of a question. It is started only if nothing else can read it. */
export async function readQuestion(
  { models, school }: Device,
  job: ModelJob,
  asked: Question,
  settings: ReadingSettings,
): Promise<ModelReading | null> {
  const question = await school.completed(asked, settings);
  if (!isForModel(question, settings)) return null;
  return models.withChosen(job, (model) => {
    beginStage(job, 'reading');
    return readByModel(model, question, { settings, signal: job.signal });
  });
}

/** With the language model too: the exact check, or its own working where there is no key. */
export async function consult(
  device: Device,
  job: ModelJob,
  attempt: Attempt,
  settings: ReadingSettings,
): Promise<DeviceExplanation> {
  const model = await device.models.startChosen(job);
  const { ranker, embedderFailure } = await workingRanker(device, job);
  const options = { ...job, settings, ranker, model, isCleared: await isCleared(device) };
  const explanation = await explain(await device.school.completed(attempt, settings), options);
  if (explanation.model?.failure) await device.models.stopLanguageModel();
  return { ...explanation, catalogued: catalogued(explanation), embedderFailure };
}
