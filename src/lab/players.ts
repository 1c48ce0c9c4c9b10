import type { Device } from '../device/device';
import type { ModelJob } from '../device/model-job';
import { ModelError } from '../domain/model-error';
import { castFor } from '../explain/mistake-cast';
import type { Engine, Header } from '../methods/mistake/data-set';
import type { Players } from '../methods/mistake/generate';
import type { LoadedModel, ReadyModel } from '../ports/model-runtimes';
import { adapterId, readAdapter, type SavedTuning } from './saved';

export function ggufOf({ spec, read }: ReadyModel): Promise<Blob> {
  if (spec.kind === 'cpu') return read(spec.file);
  throw new ModelError('unsupported', 'Only a GGUF model, which runs on the CPU, can be tuned.');
}

/** The models that a new run would use. */
export async function modelsFor(
  device: Device,
  engine: Engine,
  tuning?: SavedTuning,
): Promise<Header['models']> {
  if (tuning) {
    const ids = tuning.adapters.map(({ role }) => [role, adapterId(tuning.id, role)]);
    return { base: tuning.model, ...Object.fromEntries(ids) };
  }
  if (engine === 'rules') return {};
  const chosen = await device.models.chosen();
  if (!chosen)
    throw new ModelError('not-found', 'Add a language model on the Device screen first.');
  return { base: chosen.spec.id };
}

/** Each adapter runs in a copy of the base model, which lasts only as long as the work. */
export async function withPlayers<Result>(
  device: Device,
  job: ModelJob,
  { engine, models: ids, decimal }: Pick<Header, 'engine' | 'models' | 'decimal'>,
  work: (players: Players) => Promise<Result>,
): Promise<Result> {
  const stored = ids.base === undefined ? undefined : await device.models.stored(ids.base);
  const copies: LoadedModel[] = [];
  async function tuned(id?: string) {
    if (!stored || id === undefined) return undefined;
    const [base, adapter] = [await ggufOf(stored), await readAdapter(device.keeping, id)];
    copies.push(await device.runtimes.loadTuned(id, base, adapter));
    return copies.at(-1);
  }

  try {
    const ranker = await device.ranker(job);
    const base = stored && (await device.models.startLanguageModel(stored, job));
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
    if (error instanceof ModelError) await device.models.stopLanguageModel();
    throw error;
  } finally {
    await Promise.all(copies.map((copy) => copy.dispose()));
  }
}
