import type { Device } from '../device/device';
import type { ModelJob } from '../device/model-job';
import type { Question, ReadingSettings } from '../domain/attempt';
import { recordsOf, type Entry } from '../methods/mistake/data-set';
import { generate } from '../methods/mistake/generate';
import { statesAnswer } from '../methods/mistake/states-answer';
import { beginStage } from '../ports/job';
import { modelsFor, withPlayers } from './players';

/** For Quiz: the chosen model's wrong answers that close the cycle. */
export async function consistentDistractors(
  device: Device,
  job: ModelJob,
  question: Question,
  settings: ReadingSettings,
) {
  const casting = {
    engine: 'model' as const,
    models: await modelsFor(device, 'model'),
    ...settings,
  };
  const header = {
    questions: [question],
    variant: 'cycle+correct' as const,
    seed: 1,
    temperature: 0,
  };
  const entries: Entry[] = [];
  await withPlayers(device, job, casting, async (players) => {
    beginStage(job, 'testing');
    for await (const entry of generate({ header, entries: [] }, players)) entries.push(entry);
  });
  return recordsOf(entries)
    .filter(({ outcome }) => outcome === 'cycle')
    .map(({ proposed, inference }) => ({ answer: proposed, belief: inference.belief }))
    .filter(({ answer, belief }) => !statesAnswer(belief, { ...question, answer }));
}
