import {
  drawQuestions,
  newHeader,
  readEediTraining,
  readQuestionFile,
  type Settings,
} from '../bench/mistake/questions';
import { loadClass } from '../classroom/saved-classes';
import type { Device } from '../device/device';
import type { ModelJob } from '../device/model-job';
import type { Question } from '../domain/attempt';
import { InputError } from '../domain/input-error';
import { seededRandom } from '../domain/random';
import { bytesOf } from '../formats/decode-text';
import type { Entry, Header } from '../methods/mistake/data-set';
import { generate, type Turn } from '../methods/mistake/generate';
import { promptsFor } from '../methods/mistake/prompts';
import { modelsFor, withPlayers } from './players';
import { addEntry, findTuning, loadDataSet, saveDataSet } from './saved';

export type QuestionSource =
  | { kind: 'drawn'; topic: string }
  | { kind: 'file' | 'eedi'; file: Blob }
  | { kind: 'class'; id: string };

export type RunEvent = { turn: Turn } | { reply: string } | { entry: Entry };

async function questionsOfClass(device: Device, id: string): Promise<Question[]> {
  const sittings =
    (await device.keeping.withStore((store) => loadClass(store, id)))?.classroom.sittings ?? [];
  const all = sittings
    .filter(({ subject }) => subject === 'maths')
    .flatMap(({ questions }) => questions);
  if (all.length === 0) throw new InputError('That class has no maths questions.');
  return [...new Map(all.map((one) => [one.question, one])).values()];
}

async function questionsFrom(
  device: Device,
  source: QuestionSource,
  count: number,
  settings: Omit<Settings, 'models'>,
) {
  const { seed } = settings;
  if (source.kind === 'drawn') return drawQuestions({ count, seed, topic: source.topic, settings });
  const read = source.kind === 'eedi' ? readEediTraining : readQuestionFile;
  const all =
    source.kind === 'class'
      ? await questionsOfClass(device, source.id)
      : await read(await bytesOf(source.file));
  return all.length > count ? seededRandom(seed).shuffle(all).slice(0, count) : all;
}

export async function createDataSet(
  device: Device,
  source: QuestionSource,
  count: number,
  settings: Omit<Settings, 'models'>,
) {
  const models = await modelsFor(device, settings.engine);
  const header = newHeader(
    { ...settings, models },
    await questionsFrom(device, source, count, settings),
  );
  return saveDataSet(device.keeping, { header, entries: [] });
}

/** An empty data set with the same questions and settings, for these adapters to fill. */
export async function createNextRound(device: Device, tuningId: string): Promise<string> {
  const tuning = await findTuning(device.keeping, tuningId);
  const { header } = await loadDataSet(device.keeping, tuning.dataSetId);
  const models = await modelsFor(device, header.engine, tuning);
  const next = { ...header, round: tuning.round, models, prompts: promptsFor(header.variant) };
  return saveDataSet(device.keeping, { header: next, entries: [] });
}

/** A data set records its prompts, which would be untrue of records that were made with others. */
function checkPrompts({ models, prompts, variant }: Header): void {
  if (!models.base || JSON.stringify(prompts) === JSON.stringify(promptsFor(variant))) return;
  throw new InputError(
    'This run was started with other prompts, so it cannot go on. Its records can still be used.',
  );
}

/** Starts or resumes. Cancelling the job pauses it. */
export async function fillDataSet(
  device: Device,
  job: ModelJob,
  id: string,
  onEvent: (event: RunEvent) => unknown,
) {
  const dataSet = await loadDataSet(device.keeping, id);
  checkPrompts(dataSet.header);
  const watching = {
    onTurn: (turn: Turn) => onEvent({ turn }),
    onReply: (reply: string) => onEvent({ reply }),
  };
  await withPlayers(device, job, dataSet.header, async (players) => {
    for await (const entry of generate(dataSet, { ...players, ...watching })) {
      await addEntry(device.keeping, id, entry);
      await onEvent({ entry });
      await device.clock.pause();
    }
  });
}
