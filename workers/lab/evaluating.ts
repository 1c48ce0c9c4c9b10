import { systemClock } from '../../src/adapters/clock';
import { splitEedi } from '../../src/bench/eedi-split';
import { evaluate } from '../../src/bench/mistake/evaluate';
import { drawQuestions, testSeed } from '../../src/bench/mistake/questions';
import { InputError } from '../../src/domain/input-error';
import { seededRandom } from '../../src/domain/random';
import { catalogue } from '../../src/explain/catalogue';
import { openRanker } from '../../src/explain/ranking';
import { readCatalogueCsv } from '../../src/formats/catalogue-csv';
import { readEediTable } from '../../src/formats/eedi-csv';
import { tableText } from '../../src/formats/read-table';
import type { Engine } from '../../src/methods/mistake/data-set';
import type { Job } from '../models/job';
import { startEmbedder, storedEmbedder } from '../models/stored-models';
import { withStore } from '../models/with-store';
import { bytesOf } from './bytes-of';
import { currentRanker, modelsFor, withPlayers } from './players';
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

async function eediTest(job: Job, files: Blob[], count: number, seen: Set<string>) {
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
  const stored = await storedEmbedder();
  const embedder = stored && (await startEmbedder(stored, job));
  const onProgress = (done: number, total: number) => job.report('indexing', done / total);
  const work = { clock: systemClock, signal: job.signal, onProgress };
  const names = await withStore((store) =>
    openRanker({ records: beliefs, embedder, store, ...work }),
  );
  return { questions: unseen.slice(0, count), beliefs, names };
}

async function drawnTest(job: Job, { count, topic }: EvaluationRequest, seen: Set<string>) {
  const questions = drawQuestions({ count, topic, except: [...seen], seed: SAMPLE_SEED });
  return { questions, beliefs: catalogue(), names: await currentRanker(job) };
}

/** No data set's question is scored, so runs before and after tuning get the same, unseen ones. */
export async function runEvaluation(
  job: Job,
  request: EvaluationRequest,
  onFraction: (fraction: number) => unknown,
) {
  const { files, count, engine, temperature, tuningId } = request;
  const tuning = tuningId ? await findTuning(tuningId) : undefined;
  const models = await modelsFor(engine, tuning);
  const seen = await questionsOfDataSets();
  const { questions, ...labels } = await (files
    ? eediTest(job, files, count, seen)
    : drawnTest(job, request, seen));

  const seeds = Array.from({ length: request.seeds }, (_, place) => place + 1);
  const onProgress = async (done: number, total: number) => void (await onFraction(done / total));
  const scores = await withPlayers(job, { engine, models }, (players) =>
    evaluate(questions, { ...players, ...labels, seeds, temperature, onProgress }),
  );
  return { scores, questions: questions.length, ranker: labels.names.kind };
}
