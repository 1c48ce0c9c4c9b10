import type { DeviceExplanation } from '../../../../device/explain-on-device';
import type { Attempt, ReadingSettings } from '../../../../domain/attempt';
import type { Diagnosis } from '../../../../domain/diagnosis';
import { modelsJob } from '../../../bridge/models';
import { modelInUse } from '../../../state/model-in-use.svelte';
import { Task } from '../../../state/task.svelte';

/** What retrieval and the language model make of an attempt that the rules could not explain. */
export class ModelHelp {
  readonly task = new Task();
  explanation = $state.raw<DeviceExplanation>();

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
      await modelInUse.look();
    });
    if (ranked && this.hasModel) await this.consult();
  }

  get hasModel(): boolean {
    return modelInUse.id !== undefined;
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
