import { strToU8, zipSync } from 'fflate';
import { systemClock } from '../../src/adapters/clock';
import {
  drawQuestions,
  newHeader,
  readEediTraining,
  readQuestionFile,
  type Settings,
} from '../../src/bench/mistake/questions';
import { loadClass } from '../../src/classroom/saved-classes';
import type { Question, ReadingSettings } from '../../src/domain/attempt';
import { InputError } from '../../src/domain/input-error';
import { seededRandom } from '../../src/domain/random';
import { decodeText } from '../../src/formats/decode-text';
import { recordsOf, type Entry, type Header } from '../../src/methods/mistake/data-set';
import { readDataSet, writeDataSet } from '../../src/methods/mistake/data-set-text';
import { generate, type Turn } from '../../src/methods/mistake/generate';
import { PROMPTS } from '../../src/methods/mistake/prompts';
import { statesAnswer } from '../../src/methods/mistake/states-answer';
import { exportTrainingSets, type Trainer } from '../../src/methods/mistake/training-sets';
import type { Job } from '../models/job';
import { withStore } from '../models/with-store';
import { bytesOf } from './bytes-of';
import { modelsFor, withPlayers } from './players';
import { addEntry, findTuning, loadDataSet, saveDataSet } from './saved';

export type QuestionSource =
  | { kind: 'drawn'; topic: string }
  | { kind: 'file' | 'eedi'; file: Blob }
  | { kind: 'class'; id: string };

export type RunEvent = { turn: Turn } | { reply: string } | { entry: Entry };

async function questionsOfClass(id: string): Promise<Question[]> {
  const sittings = (await withStore((store) => loadClass(store, id)))?.classroom.sittings ?? [];
  const all = sittings
    .filter(({ subject }) => subject === 'maths')
    .flatMap(({ questions }) => questions);
  if (all.length === 0) throw new InputError('That class has no maths questions.');
  return [...new Map(all.map((one) => [one.question, one])).values()];
}

async function questionsFrom(
  source: QuestionSource,
  count: number,
  settings: Omit<Settings, 'models'>,
) {
  const { seed } = settings;
  if (source.kind === 'drawn') return drawQuestions({ count, seed, topic: source.topic, settings });
  const read = source.kind === 'eedi' ? readEediTraining : readQuestionFile;
  const all =
    source.kind === 'class'
      ? await questionsOfClass(source.id)
      : await read(await bytesOf(source.file));
  return all.length > count ? seededRandom(seed).shuffle(all).slice(0, count) : all;
}

export async function createDataSet(
  source: QuestionSource,
  count: number,
  settings: Omit<Settings, 'models'>,
) {
  const models = await modelsFor(settings.engine);
  const header = newHeader({ ...settings, models }, await questionsFrom(source, count, settings));
  return saveDataSet({ header, entries: [] });
}

/** An empty data set with the same questions and settings, for these adapters to fill. */
export async function createNextRound(tuningId: string): Promise<string> {
  const tuning = await findTuning(tuningId);
  const { header } = await loadDataSet(tuning.dataSetId);
  const models = await modelsFor(header.engine, tuning);
  const next = { ...header, round: tuning.round, models, prompts: PROMPTS };
  return saveDataSet({ header: next, entries: [] });
}

/** A data set records its prompts, which would be untrue of records that were made with others. */
function checkPrompts({ models, prompts }: Header): void {
  if (!models.base || JSON.stringify(prompts) === JSON.stringify(PROMPTS)) return;
  throw new InputError(
    'This run was started with other prompts, so it cannot go on. Its records can still be used.',
  );
}

/** Starts or resumes. Cancelling the job pauses it. */
export async function fillDataSet(job: Job, id: string, onEvent: (event: RunEvent) => unknown) {
  // A paused run may still be writing its last entry, which the next must see.
  if (navigator.locks) await navigator.locks.request(`lab-run/${id}`, { signal: job.signal }, fill);
  else await fill();

  async function fill() {
    const dataSet = await loadDataSet(id);
    checkPrompts(dataSet.header);
    const watching = {
      onTurn: (turn: Turn) => onEvent({ turn }),
      onReply: (reply: string) => onEvent({ reply }),
    };
    await withPlayers(job, dataSet.header, async (players) => {
      for await (const entry of generate(dataSet, { ...players, ...watching })) {
        await addEntry(id, entry);
        await onEvent({ entry });
        await systemClock.pause();
      }
    });
  }
}

export async function importDataSet(file: Blob): Promise<string> {
  return saveDataSet(readDataSet(decodeText(await bytesOf(file))));
}

/** JSON Lines, or for a trainer a zip of both training sets. */
export async function exportDataSet(id: string, trainer?: Trainer): Promise<Uint8Array> {
  const dataSet = await loadDataSet(id);
  if (!trainer) return strToU8(writeDataSet(dataSet));
  const files = Object.entries(exportTrainingSets(dataSet, trainer));
  return zipSync(Object.fromEntries(files.map(([name, text]) => [name, strToU8(text)])));
}

/** For Quiz: the chosen model's wrong answers that close the cycle. */
export async function consistentDistractors(
  job: Job,
  question: Question,
  settings: ReadingSettings,
) {
  const casting = { engine: 'model' as const, models: await modelsFor('model'), ...settings };
  const header = {
    questions: [question],
    variant: 'cycle+correct' as const,
    seed: 1,
    temperature: 0,
  };
  const entries: Entry[] = [];
  await withPlayers(job, casting, async (players) => {
    job.report('testing');
    for await (const entry of generate({ header, entries: [] }, players)) entries.push(entry);
  });
  return recordsOf(entries)
    .filter(({ outcome }) => outcome === 'cycle')
    .map(({ proposed, inference }) => ({ answer: proposed, belief: inference.belief }))
    .filter(({ answer, belief }) => !statesAnswer(belief, { ...question, answer }));
}
