import { proxy } from 'comlink';
import type { InstallProgress } from '../../../adapters/model-files/install-model';
import { totalBytes, type Plan } from '../../../adapters/model-files/model-file';
import { ModelShelf } from '../../../adapters/model-files/model-shelf';
import { ModelError } from '../../../domain/model-error';
import type { ModelSpec } from '../../../domain/model-spec';
import { withDownloads, type Origin } from '../../bridge/downloads';
import { modelsJob, withModels } from '../../bridge/models';
import { askServiceWorker } from '../../bridge/offline';
import { askToPersist, roomInBrowser } from '../../state/browser-storage';
import { modelInUse } from '../../state/model-in-use.svelte';
import { Task, type TaskJob } from '../../state/task.svelte';
import { device } from './device.svelte';
import { formatBytes } from './format-bytes';

async function checkRoom(plan: Plan): Promise<void> {
  const { quota = Infinity, usage = 0 } = await roomInBrowser();
  const needed = totalBytes(plan.files) - (device.stored(plan.spec.id)?.storedBytes ?? 0);
  const free = Math.max(0, quota - usage);
  if (needed <= free) return;
  const message = `There is no room to store the model: it needs ${formatBytes(needed)}, and the browser allows ${formatBytes(free)} more. Free some space, delete another model, or choose a smaller one.`;
  throw new ModelError('disk-full', message);
}

/** What the user can do with one model. */
export class ModelActions {
  readonly task = new Task();
  /** A download whose size is now known, waiting for the user to agree. */
  offer = $state.raw<{ plan: Plan; origin: Origin }>();
  detail = $state<string>();

  constructor(private readonly spec: ModelSpec) {}

  get(origin: Origin): Promise<void> {
    return this.#run('Finding the files', async (controls) => {
      const { signal } = controls;
      const onWait = this.#onWait(signal);
      const plan = await withDownloads((worker) => worker.plan(this.spec, origin, onWait), signal);
      const sizeWasShown = this.spec.kind === 'embedding' || device.stored(this.spec.id);
      if (sizeWasShown || origin.kind === 'folder') await this.#install(plan, origin, controls);
      else this.offer = { plan, origin };
    });
  }

  async accept(): Promise<void> {
    if (!this.offer) return;
    const { plan, origin } = this.offer;
    await this.#run('Starting', (controls) => this.#install(plan, origin, controls));
  }

  use(): Promise<void> {
    return this.#run('Starting', (controls) => this.#start(controls));
  }

  stopUsing(): Promise<void> {
    return this.#run('Stopping', (controls) =>
      modelsJob((models, port) => models.chooseModel(port, null), controls),
    );
  }

  keepOffline(): Promise<void> {
    return this.#run('Storing the program that runs it', async () => {
      if (await askServiceWorker({ action: 'keep', group: this.spec.kind })) return;
      const message =
        'The program that runs it could not be stored. Check your connection and free space. The model still works while this site can be reached.';
      throw new ModelError('failed', message);
    });
  }

  remove(): Promise<void> {
    return this.#run('Deleting', () => this.#delete());
  }

  async #run(label: string, work: (controls: TaskJob) => Promise<unknown>): Promise<void> {
    this.offer = undefined;
    this.detail = undefined;
    const refresh = () => Promise.all([device.refresh(), modelInUse.look()]);
    await this.task.run(label, (controls) => work(controls).finally(refresh));
  }

  async #install(plan: Plan, origin: Origin, controls: TaskJob): Promise<void> {
    const { signal } = controls;
    await checkRoom(plan);
    // Without this, a browser that is short of space may clear the files.
    askToPersist();
    const onProgress = proxy(({ stage, done, total }: InstallProgress) => {
      if (signal.aborted) return;
      const storing = origin.kind === 'folder' ? 'Copying' : 'Downloading';
      const verifying = stage === 'verifying' && done === total;
      this.task.status = {
        label: verifying ? 'Verifying' : storing,
        fraction: done / total,
      };
      this.detail = `${formatBytes(done)} of ${formatBytes(total)}`;
    });
    const onWait = this.#onWait(signal);
    await withDownloads((worker) => worker.install(plan, origin, onProgress, onWait), signal);
    this.detail = undefined;
    this.task.status = { label: 'Storing the program that runs it' };
    await askServiceWorker({ action: 'keep', group: this.spec.kind });
    try {
      await this.#start(controls);
    } catch (error) {
      // Starting is the only full test of a GGUF file that came with no checksum.
      const unproven = this.spec.kind === 'cpu' && plan.files.some(({ checksum }) => !checksum);
      if (unproven && !signal.aborted) await this.#delete();
      throw error;
    }
  }

  #onWait(signal: AbortSignal) {
    return proxy((seconds: number) => {
      const label = `The server has had too many requests from this network. Waiting ${seconds} s`;
      if (!signal.aborted) this.task.status = { label };
    });
  }

  #start(controls: TaskJob): Promise<void> {
    const { id, kind } = this.spec;
    if (kind === 'embedding') return modelsJob((models, port) => models.prepare(port), controls);
    return modelsJob((models, port) => models.chooseModel(port, id), controls);
  }

  async #delete(): Promise<void> {
    const { id, kind } = this.spec;
    const shelf = new ModelShelf(caches);
    await shelf.remove(id);
    await withModels((models) => models.releaseDeleted());
    // The step classifier runs on the matching model's runtime.
    if (kind === 'embedding') return;
    if ((await shelf.list()).some(({ spec }) => spec.kind === kind)) return;
    await askServiceWorker({ action: 'drop', group: kind });
  }
}

// eslint-disable-next-line svelte/prefer-svelte-reactivity -- Entries are only ever added, while drawing.
const actions = new Map<string, ModelActions>();

export function actionsFor(spec: ModelSpec): ModelActions {
  const found = actions.get(spec.id) ?? new ModelActions(spec);
  actions.set(spec.id, found);
  return found;
}
