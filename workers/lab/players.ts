import type { LoadedModel } from '../../src/adapters/engine/loaded-model';
import { ModelError } from '../../src/domain/model-error';
import { castFor } from '../../src/explain/mistake-cast';
import type { Engine, Header } from '../../src/methods/mistake/data-set';
import type { Players } from '../../src/methods/mistake/generate';
import { rankerFor } from '../models/current-ranker';
import type { Job } from '../models/job';
import {
  chosenModel,
  didNotStart,
  ggufOf,
  startLanguageModel,
  stopLanguageModel,
  storedEmbedder,
  storedModel,
} from '../models/stored-models';
import { adapterId, readAdapter, type SavedTuning } from './saved';

export const currentRanker = async (job: Job) => rankerFor(await storedEmbedder(), job);

/** The models that a new run would use. */
export async function modelsFor(engine: Engine, tuning?: SavedTuning): Promise<Header['models']> {
  if (tuning) {
    const ids = tuning.adapters.map(({ role }) => [role, adapterId(tuning.id, role)]);
    return { base: tuning.model, ...Object.fromEntries(ids) };
  }
  if (engine === 'rules') return {};
  const chosen = await chosenModel();
  if (!chosen)
    throw new ModelError('not-found', 'Add a language model on the Device screen first.');
  return { base: chosen.spec.id };
}

/** Each adapter runs in a copy of the base model, which lasts only as long as the work. */
export async function withPlayers<Result>(
  job: Job,
  { engine, models: ids, decimal }: Pick<Header, 'engine' | 'models' | 'decimal'>,
  work: (players: Players) => Promise<Result>,
): Promise<Result> {
  const stored = ids.base === undefined ? undefined : await storedModel(ids.base);
  const copies: LoadedModel[] = [];
  async function tuned(id?: string) {
    if (!stored || id === undefined) return undefined;
    const { loadWllamaModel } = await import('../../src/adapters/wllama/wllama-model').catch(
      didNotStart,
    );
    copies.push(
      await loadWllamaModel(id, await ggufOf(stored), { adapter: await readAdapter(id) }),
    );
    return copies.at(-1);
  }

  try {
    const ranker = await currentRanker(job);
    const base = stored && (await startLanguageModel(stored, job));
    const models = base && {
      base,
      student: await tuned(ids.student),
      inference: await tuned(ids.inference),
    };
    return await work({
      ...castFor({ engine, ranker, models, settings: { decimal } }),
      signal: job.signal,
    });
  } catch (error) {
    if (error instanceof ModelError) await stopLanguageModel();
    throw error;
  } finally {
    await Promise.all(copies.map((copy) => copy.dispose()));
  }
}
