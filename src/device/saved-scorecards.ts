import * as v from 'valibot';
import { scoreModel } from '../bench/scorecard/score-model';
import { clearsBeliefs, Scorecard } from '../bench/scorecard/scorecard';
import { ModelError } from '../domain/model-error';
import type { Progress } from '../ports/job';
import { readSaved } from '../ports/keeping';
import type { Device } from './device';
import type { ModelJob } from './model-job';

const SCORECARDS = 'scorecards';
/** With the version of the model's files, so that another file of the same name is scored afresh. */
const Saved = v.object({ files: v.string(), card: Scorecard });

export async function savedScorecard({ models, keeping }: Device): Promise<Scorecard | undefined> {
  const chosen = await models.chosen();
  const saved = chosen && (await readSaved(keeping, SCORECARDS, chosen.spec.id));
  return v.is(Saved, saved) && saved.files === chosen?.version ? saved.card : undefined;
}

/** Whether the chosen model's beliefs may be shown. */
export async function isCleared(device: Device): Promise<boolean> {
  const card = await savedScorecard(device);
  return card !== undefined && clearsBeliefs(card);
}

export async function scoreChosen(device: Device, job: ModelJob): Promise<Scorecard> {
  const { models, keeping, clock } = device;
  const chosen = await models.chosen();
  if (!chosen) throw new ModelError('not-found', 'Add a language model first.');
  const onProgress = (progress: Progress) => job.onProgress?.({ ...progress, stage: 'scoring' });
  const card = await models.withChosen(job, (model) =>
    scoreModel(model, { clock, signal: job.signal, onProgress }),
  );
  const place = { collection: SCORECARDS, key: chosen.spec.id };
  const value = { files: chosen.version, card };
  await keeping.withStore((store) => store.write([{ kind: 'put', ...place, value }]));
  return card;
}
