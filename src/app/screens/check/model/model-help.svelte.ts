import type { DeviceExplanation } from '../../../../../workers/models/explain-on-device';
import type { Attempt, ReadingSettings } from '../../../../domain/attempt';
import type { Diagnosis } from '../../../../domain/diagnosis';
import { modelsJob, withModels } from '../../../bridge/models';
import { Task } from '../../../state/task.svelte';

/** What retrieval and the language model make of an attempt that the rules could not explain. */
export class ModelHelp {
  readonly task = new Task();
  explanation = $state.raw<DeviceExplanation>();
  /** Whether a language model is in use. Unset until that is known. */
  hasModel = $state<boolean>();

  private constructor(
    private readonly attempt: Attempt,
    private readonly settings: ReadingSettings,
    /** Whether the right answer is known, from the engine or from the student. */
    readonly hasKey: boolean,
  ) {}

  static for(attempt: Attempt, { verdict }: Diagnosis, settings: ReadingSettings) {
    if (verdict !== 'incorrect' && verdict !== 'unmarked') return undefined;
    return new ModelHelp(attempt, settings, verdict === 'incorrect');
  }

  /** The ranking comes at once, and the model's check follows if there is a model. */
  async start(): Promise<void> {
    // The model's own answer stays hidden until the student asks for it.
    if (!this.hasKey) return;
    const ranked = await this.task.run('Looking for likely ideas', async (controls) => {
      this.explanation = await modelsJob(
        (models, port) => models.suggest(port, this.attempt, this.settings),
        controls,
      );
      await this.lookForModel();
    });
    if (ranked && this.hasModel) await this.consult();
  }

  async lookForModel(): Promise<void> {
    const id = await withModels((models) => models.chosenModelId()).catch(() => undefined);
    this.hasModel = id !== undefined;
  }

  async consult(): Promise<void> {
    await this.task.run('Asking the language model', async (controls) => {
      this.explanation = await modelsJob(
        (models, port) => models.consult(port, this.attempt, this.settings),
        controls,
      );
    });
  }
}
