import { proxy } from 'comlink';
import { InputError } from '../../../../domain/input-error';
import { ABLATIONS, USUAL_TUNING, type Ablation } from '../../../../methods/mistake/recipe';
import type { UpdateProgress } from '../../../../methods/mistake/update';
import type { Cost } from '../../../../training/lora/estimate';
import { withLab } from '../../../bridge/lab';
import { withLoraTraining } from '../../../bridge/lora-training';
import { Task } from '../../../state/task.svelte';
import { generating } from '../generate/generating.svelte';
import { overview, refresh } from '../parts/overview.svelte';

class Updating {
  readonly task = new Task();
  dataSetId = $state('');
  ablation = $state<Ablation>('both');
  tuning = $state({ ...USUAL_TUNING });
  rounds = $state(1);
  /** For one round, with the settings as they stand. Training is offered only once it is known. */
  cost = $state.raw<Cost>();
  /** Of the adapter in hand. */
  curve = $state.raw({ losses: [] as number[], total: 0 });

  async estimate(): Promise<void> {
    const { model, recipe } = this.#plan();
    await this.task.run('Timing this device', async ({ signal }) => {
      const [file, dataSet] = await inputs(model, this.dataSetId);
      this.cost = await withLoraTraining(
        (training) => training.estimate(file, dataSet, recipe),
        signal,
      );
    });
  }

  /** Tune, generate with the adapters, and go round again. Each stage is saved as it ends. */
  async train(): Promise<void> {
    const { model, recipe } = this.#plan();
    const { rounds } = this;
    let id = this.dataSetId;
    await this.task.run('Reading the model', async ({ signal }) => {
      for (let done = 0; done < rounds; done++) {
        const [file, dataSet] = await inputs(model, id);
        const round = `Round ${dataSet.header.round + 1}`;
        const onProgress = proxy((progress: UpdateProgress) => {
          if (!signal.aborted)
            this.#hear(`${round}: tuning the ${progress.stage} adapter`, progress);
        });
        const adapters = await withLoraTraining(
          (training) => training.update(file, dataSet, recipe, onProgress),
          signal,
        );
        id = await withLab(async (lab) =>
          lab.createNextRound(await lab.saveTuning(id, model, recipe, adapters)),
        );
        await refresh();
        signal.throwIfAborted();
        this.task.status = { label: `${round}: generating with the adapters` };
        if (!(await fill(id, signal))) {
          throw new InputError(
            `${round} has its adapters, but not all of its records. Resume it in Generate.`,
          );
        }
      }
    });
  }

  #plan() {
    const recipe = { ...this.tuning, roles: ABLATIONS[this.ablation] };
    return { model: overview.value?.model?.id ?? '', recipe };
  }

  #hear(label: string, { done, total, loss }: UpdateProgress): void {
    this.task.status = { label, fraction: done / total };
    this.curve = { losses: done === 1 ? [loss] : [...this.curve.losses, loss], total };
  }
}

function inputs(model: string, dataSetId: string) {
  return withLab((lab) => Promise.all([lab.modelFile(model), lab.loadDataSet(dataSetId)]));
}

/** As a run of Generate, so that it can be watched, paused and resumed there. */
async function fill(id: string, signal: AbortSignal): Promise<boolean> {
  const pause = () => generating.run.cancel();
  signal.addEventListener('abort', pause);
  try {
    return (await generating.open(() => id)) && !signal.aborted && (await generating.fill());
  } finally {
    signal.removeEventListener('abort', pause);
  }
}

/** Training carries on while another screen is open. */
export const updating = new Updating();
