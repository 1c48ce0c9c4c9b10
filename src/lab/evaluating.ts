import { splitEedi } from '../bench/eedi-split';
import { evaluate } from '../bench/mistake/evaluate';
import { drawQuestions, testSeed } from '../bench/mistake/questions';
import type { Device } from '../device/device';
import type { ModelJob } from '../device/model-job';
import { InputError } from '../domain/input-error';
import { seededRandom } from '../domain/random';
import { catalogue } from '../explain/catalogue';
import { readCatalogueCsv } from '../formats/catalogue-csv';
import { bytesOf } from '../formats/decode-text';
import { readEediTable } from '../formats/eedi-csv';
import { tableText } from '../formats/read-table';
import type { Engine } from '../methods/mistake/data-set';
import type { Progress } from '../ports/job';
import { modelsFor, withPlayers } from './players';
import { findTuning, questionsOfDataSets } from './saved';

export interface EvaluationRequest {
  /** Eedi's questions and its misconceptions, in either order. Without them, questions are drawn. */
  files?: Blob[];
  topic: string;
  count: number;
  seeds: number;
  temperature: number;
  engine: Engine;
  tuningId?: string;
}

// The same for every run, so that runs can be compared.
const SAMPLE_SEED = testSeed(1);

async function eediTest(
  device: Device,
  job: ModelJob,
  files: Blob[],
  count: number,
  seen: Set<string>,
) {
  const contents = await Promise.all(files.map(bytesOf));
  const tables = contents.map((bytes) => readEediTable(tableText(bytes)));
  const [all, namesFile] = [tables.find(Boolean), contents[tables.indexOf(null)]];
  if (!all || !namesFile) {
    throw new InputError('Choose both of Eedi’s files: train.csv and misconception_mapping.csv.');
  }
  const { validation } = await splitEedi(all, 'question');
  const unseen = seededRandom(SAMPLE_SEED)
    .shuffle(validation)
    .filter(({ question }) => !seen.has(question));
  if (unseen.length === 0) {
    throw new InputError(
      'The validation split has no question that is not in one of your data sets.',
    );
  }

  const beliefs = readCatalogueCsv(namesFile);
  const embedder = await device.models.storedEmbedder();
  const names = await device.openRanker({ records: beliefs }, embedder, job);
  return { questions: unseen.slice(0, count), beliefs, names };
}

async function drawnTest(
  device: Device,
  job: ModelJob,
  { count, topic }: EvaluationRequest,
  seen: Set<string>,
) {
  const questions = drawQuestions({ count, topic, except: [...seen], seed: SAMPLE_SEED });
  return { questions, beliefs: catalogue(), names: await device.ranker(job) };
}

/** No data set's question is scored, so runs before and after tuning get the same, unseen ones. */
export async function runEvaluation(device: Device, job: ModelJob, request: EvaluationRequest) {
  const { files, count, engine, temperature, tuningId } = request;
  const tuning = tuningId ? await findTuning(device.keeping, tuningId) : undefined;
  const models = await modelsFor(device, engine, tuning);
  const seen = await questionsOfDataSets(device.keeping);
  const { questions, ...labels } = await (files
    ? eediTest(device, job, files, count, seen)
    : drawnTest(device, job, request, seen));

  const seeds = Array.from({ length: request.seeds }, (_, place) => place + 1);
  const onProgress = (progress: Progress) => job.onProgress?.({ ...progress, stage: 'evaluating' });
  const { clock } = device;
  const scores = await withPlayers(device, job, { engine, models }, (players) =>
    evaluate(questions, { ...players, ...labels, seeds, temperature, clock, onProgress }),
  );
  return { scores, questions: questions.length, ranker: labels.names.kind };
}
