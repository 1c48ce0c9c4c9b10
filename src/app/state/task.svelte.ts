import type { ModelJob, ModelStage } from '../../device/model-job';
import { fractionOf, type Staged } from '../../ports/job';
import { describeError } from './describe-error';

const STAGES: Record<ModelStage, string> = {
  'starting-embedder': 'Starting the matching model',
  embedding: 'Reading through the catalogue',
  learning: 'Reading through the catalogue',
  'starting-model': 'Starting the language model',
  ranking: 'Looking for likely ideas',
  reading: 'Reading the question',
  inferring: 'Thinking about how you got your answer',
  scoring: 'Scoring the language model',
  solving: 'Trying the question',
  testing: 'Asking the language model',
  evaluating: 'Evaluating',
};

/** A task's job can always be cancelled. */
export type TaskJob = ModelJob & { signal: AbortSignal };

export interface Status {
  label: string;
  fraction?: number;
}

/** Long work that shows its progress and can be cancelled. A new run cancels the one before. */
export class Task {
  /** Set for as long as it runs. */
  status = $state.raw<Status>();
  error = $state<string>();
  #controller?: AbortController;

  /** Resolves to whether the work finished. */
  async run(label: string, work: (controls: TaskJob) => Promise<unknown>): Promise<boolean> {
    this.cancel();
    const controller = new AbortController();
    const { signal } = controller;
    this.#controller = controller;
    this.status = { label };
    const onProgress = (progress: Staged<ModelStage>) => {
      if (!signal.aborted)
        this.status = { label: STAGES[progress.stage], fraction: fractionOf(progress) };
    };
    try {
      await work({ signal, onProgress });
      return !signal.aborted;
    } catch (error) {
      if (!signal.aborted) this.error = describeError(error);
      return false;
    } finally {
      if (!signal.aborted) this.status = undefined;
      controller.abort();
    }
  }

  cancel(): void {
    this.#controller?.abort();
    this.status = undefined;
    this.error = undefined;
  }
}
