import type { DeviceExplanation } from '../../../../device/explain-on-device';
import type { Attempt, ReadingSettings } from '../../../../domain/attempt';
import type { Diagnosis } from '../../../../domain/diagnosis';
import { modelsJob } from '../../../bridge/models';
import { modelInUse } from '../../../state/model-in-use.svelte';
import { Task, type TaskJob } from '../../../state/task.svelte';

/** What retrieval and the language model make of an attempt that the rules could not explain. */
export class ModelHelp {
  readonly task = new Task();
  explanation = $state.raw<DeviceExplanation>();
  /** The model's reading of a question with no key. It marks nothing until the student confirms it. */
  proposedMethod = $state<string>();
  isRejected = $state(false);
  /** Whether the language model has had its turn. */
  wasAsked = $state(false);
  #onRead?: (method: string) => void;

  private constructor(
    readonly attempt: Attempt,
    private readonly settings: ReadingSettings,
    /** Whether the right answer is known, from the engine or from the student. */
    readonly hasKey: boolean,
  ) {}

  static for(attempt: Attempt, { verdict }: Diagnosis, settings: ReadingSettings) {
    if (verdict !== 'incorrect' && verdict !== 'unmarked') return undefined;
    return new ModelHelp(attempt, settings, verdict === 'incorrect');
  }

  /**
   * The ranking comes at once, and the model follows if there is one.
   * @param onRead Hears of a reading that gives the key, and so can be used without asking.
   */
  async start(onRead = this.#onRead): Promise<void> {
    this.#onRead = onRead;
    // The model's own working stays hidden until the student asks for it.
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
      const reading = await modelsJob(
        (models, port) => models.readQuestion(port, this.attempt, this.settings),
        controls,
      );
      controls.signal.throwIfAborted();
      if (reading?.isConfirmed) this.#onRead?.(reading.method);
      else if (reading) this.proposedMethod = reading.method;
      else if (!this.hasKey || modelInUse.isCleared) await this.#explain(controls);
      this.wasAsked = true;
    });
  }

  async #explain(controls: TaskJob): Promise<void> {
    this.explanation = await modelsJob(
      (models, port) => models.consult(port, this.attempt, this.settings),
      controls,
    );
  }
}
