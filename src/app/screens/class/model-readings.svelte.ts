import type { UnreadQuestion } from '../../../classroom/unread-questions';
import { withClassroom } from '../../bridge/classroom';
import { modelsJob } from '../../bridge/models';
import { describeError } from '../../state/describe-error';
import { settings } from '../../state/settings.svelte';
import { Task } from '../../state/task.svelte';
import { session } from './class-session.svelte';

/** The language model's readings of one quiz's unread questions. Each is saved as it comes. */
export class ModelReadings {
  readonly task = new Task();
  unread = $state.raw<UnreadQuestion[]>([]);

  constructor(
    private readonly classId: string,
    private readonly sitting: string,
  ) {}

  /** Reads those that no model has been asked about. */
  async start(): Promise<void> {
    await this.refresh();
    const waiting = this.unread.filter(({ proposal }) => !proposal);
    if (waiting.length === 0) return;
    const label = 'A language model is reading the questions that I could not';
    await this.task.run(label, async ({ signal }) => {
      for (const [done, question] of waiting.entries()) {
        signal.throwIfAborted();
        this.task.status = { label, fraction: done / waiting.length };
        const reading = await modelsJob(
          (models, port) => models.readQuestion(port, question, settings.reading),
          { signal },
        );
        await this.#propose(question, reading?.method ?? null);
      }
    });
  }

  async refresh(): Promise<void> {
    const { classId, sitting } = this;
    const { reading } = settings;
    // A class that cannot be opened is reported by its own page.
    this.unread = await withClassroom((worker) => worker.unread(classId, sitting, reading)).catch(
      () => [],
    );
  }

  async decide(unread: UnreadQuestion, isAccepted: boolean): Promise<void> {
    const { question, correct, proposal } = unread;
    const accepted = { question, correct, method: proposal?.method };
    session.problem = undefined;
    try {
      if (isAccepted)
        await withClassroom((worker) => worker.department.acceptMethod(accepted, settings.reading));
      await this.#propose(unread, null);
      await session.reload();
    } catch (error) {
      session.problem = describeError(error);
    }
  }

  async #propose({ question }: UnreadQuestion, method: string | null): Promise<void> {
    const edit = { kind: 'propose-method', sitting: this.sitting, question, method } as const;
    await withClassroom((worker) => worker.editClass(this.classId, [edit]));
    await this.refresh();
  }
}
