import type { AnswerGroup } from '../../../classroom/report/answer-groups';
import { withClassroom } from '../../bridge/classroom';
import { modelsJob } from '../../bridge/models';
import { settings } from '../../state/settings.svelte';
import { modelInUse } from '../../state/model-in-use.svelte';
import { Task } from '../../state/task.svelte';
import { session } from './class-session.svelte';

/** Works through unexplained answers, commonest first. It goes on while other screens are open. */
class ModelReview {
  readonly task = new Task();
  /** Why the language model stopped, if it did. */
  failure = $state<string>();

  /** One that has not passed its scorecard is not asked for beliefs. */
  get hasModel(): boolean {
    return modelInUse.isCleared;
  }

  /** Each result is saved as it comes, so a review that was stopped goes on from there. */
  waiting(groups: AnswerGroup[]): AnswerGroup[] {
    return groups.filter(
      ({ suggestion }) => !suggestion || (this.hasModel && !suggestion.askedModel),
    );
  }

  async start(classId: string, groups: AnswerGroup[]): Promise<void> {
    const { hasModel } = this;
    const waiting = this.waiting(groups);
    this.failure = undefined;
    await this.task.run('Looking for likely ideas', async ({ signal }) => {
      for (const [done, { given }] of waiting.entries()) {
        signal.throwIfAborted();
        this.task.status = { label: 'Looking for likely ideas', fraction: done / waiting.length };
        const { findings, model } = await modelsJob(
          (models, port) => models[hasModel ? 'consult' : 'suggest'](port, given, settings.reading),
          { signal },
        );
        this.failure = model?.failure;
        const ideas = findings.map(({ id, belief, evidence, steps }) => {
          const working = evidence === 'model-checked' ? steps[0]?.maths : undefined;
          return { id, belief, evidence, ...(working && { working }) };
        });
        const suggestion = { ...given, ideas, askedModel: hasModel && !this.failure };
        await withClassroom((worker) =>
          worker.editClass(classId, [{ kind: 'suggest', suggestion }]),
        );
        if (session.view?.id === classId) await session.reload();
        if (this.failure) return;
      }
    });
  }
}

export const review = new ModelReview();
