import { proxy } from 'comlink';
import type { LabelledStep } from '../../../../domain/logged-step';
import { checkImportSize } from '../../../../formats/decode-text';
import type { OwnClassifier } from '../../../../methods/algebra-errors/own-classifier';
import type { TrainingProgress } from '../../../../methods/algebra-errors/train-classifier';
import { shippedFolder } from '../../../bridge/classifier';
import { withTraining } from '../../../bridge/classifier-training';
import { Latest } from '../../../state/latest.svelte';
import { Task } from '../../../state/task.svelte';

interface Loaded {
  name: string;
  steps: LabelledStep[];
  classes: [name: string, count: number][];
}

const SEED = 1;
const MASKED_EPOCHS = 3;
/** Few steps need more passes, to make about this many examples in all. */
const EXAMPLES_WANTED = 3000;

class TrainingSession {
  readonly loaded = new Latest<Loaded>();
  readonly task = new Task();
  /** The classes of the school's own classifier, where Check is using one. */
  readonly inUse = new Latest<string[] | undefined>();
  epochs = $state(10);
  pretrains = $state(false);
  losses = $state.raw<number[]>([]);
  /** How many losses there will be. */
  total = $state(0);
  trained = $state.raw<OwnClassifier>();
  saved = $state.raw<OwnClassifier>();

  loadFile(file: File): Promise<void> {
    return this.#load(async () => {
      checkImportSize(file.size);
      const bytes = new Uint8Array(await file.arrayBuffer());
      return { name: file.name, ...(await withTraining((api) => api.readSteps(bytes))) };
    });
  }

  loadExample(): Promise<void> {
    return this.#load(async () => {
      return { name: 'Made-up example', ...(await withTraining((api) => api.exampleSteps())) };
    });
  }

  async train(): Promise<void> {
    const steps = this.loaded.value?.steps ?? [];
    const maskedEpochs = this.pretrains ? MASKED_EPOCHS : 0;
    const recipe = { seed: SEED, epochs: this.epochs, maskedEpochs };
    this.losses = [];

    await this.task.run('Getting ready', async ({ signal }) => {
      const onProgress = proxy(({ done, total, loss, stage }: TrainingProgress) => {
        if (signal.aborted) return;
        const label = stage === 'training' ? 'Training' : 'Pre-training';
        this.task.status =
          done < total ? { label, fraction: done / total } : { label: 'Finishing' };
        if (stage === 'training') [this.losses, this.total] = [[...this.losses, loss], total];
      });
      this.trained = await withTraining(
        (api) => api.train(shippedFolder(), steps, recipe, onProgress),
        signal,
      );
    });
  }

  cancel(): void {
    if (this.task.status) void withTraining((api) => api.cancel()).catch(() => {});
    this.task.cancel();
    this.losses = [];
  }

  refresh(): Promise<boolean> {
    return this.inUse.run(() => withTraining((api) => api.ownClasses()));
  }

  /** With no model, Check goes back to the shipped one. */
  use(model?: OwnClassifier): Promise<boolean> {
    return this.inUse.run(async () => {
      await withTraining((api) =>
        api.saveOwn(model && { classes: model.classes, files: model.files }),
      );
      this.saved = model;
      return model?.classes;
    });
  }

  async #load(read: () => Promise<Loaded>): Promise<void> {
    this.cancel();
    await this.loaded.run(read);
    const count = this.loaded.value?.steps.length;
    if (count) this.epochs = Math.min(60, Math.max(3, Math.ceil(EXAMPLES_WANTED / count)));
  }
}

/** Training carries on while another screen is open. */
export const session = new TrainingSession();
