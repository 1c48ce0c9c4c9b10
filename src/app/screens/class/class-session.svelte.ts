import type { ClassView, ViewRequest } from '../../../classroom/class-views';
import type { Decision } from '../../../classroom/classroom';
import type { ClassEdit } from '../../../classroom/edits';
import type { BeliefInfo } from '../../../classroom/known-beliefs';
import type { AnswerGroup } from '../../../classroom/report/answer-groups';
import type { Job, Progress } from '../../../ports/job';
import { withClassroom, withHost } from '../../bridge/classroom';
import { counted } from '../../components/counted';
import { offerFile } from '../../components/offer-file';
import { addressOf } from '../../state/address';
import { describeError } from '../../state/describe-error';
import { settings } from '../../state/settings.svelte';
import { Task } from '../../state/task.svelte';

/** The class on screen. The worker holds its answers, and this holds only what is shown. */
class ClassSession {
  view = $state.raw<ClassView>();
  readonly loading = new Task();
  /** Why the last thing that the teacher asked for was not done. */
  problem = $state<string>();
  undo = $state.raw<{ label: string; edit: ClassEdit }>();
  // The history entry remembers this, so that a reload does not put names up on the projector.
  hideNames = $state(history.state?.hideNames === true);
  #id = '';
  #sitting?: string;
  readonly #unsaved: Record<string, boolean> = {};

  constructor() {
    addEventListener('beforeunload', (event) => {
      if (Object.values(this.#unsaved).includes(true)) event.preventDefault();
    });
  }

  /** With no sitting, it stays at the one that was last shown. */
  open(id: string, sitting?: string): Promise<void> {
    if (this.loading.status) this.cancel();
    if (id !== this.#id) this.forget();
    this.#id = id;
    this.#sitting = sitting ?? this.#sitting;
    return this.reload();
  }

  /** So that the next class to open, even the same one, starts at its latest quiz. */
  forget(): void {
    this.view = this.undo = this.problem = this.#sitting = undefined;
  }

  async reload(): Promise<void> {
    await this.loading.run('Marking', async ({ signal }) => {
      const onProgress = ({ done, total }: Progress) => {
        if (!signal.aborted) this.loading.status = { label: 'Marking', fraction: done / total };
      };
      this.view = await withHost((worker, host) => worker.view(this.#request(), host), {
        signal,
        onProgress,
      });
      this.#unsaved[this.view.id] = this.view.unsaved !== undefined;
    });
  }

  cancel(): void {
    this.loading.cancel();
    void withClassroom((worker) => worker.cancelMarking());
  }

  showSitting(id: string): Promise<void> {
    this.#sitting = id;
    return this.reload();
  }

  /** With no edits, tries again to save. */
  async edit(...edits: ClassEdit[]): Promise<boolean> {
    this.undo = undefined;
    const isDone = await this.#attempt(() =>
      withClassroom((worker) => worker.editClass(this.#id, edits)),
    );
    await this.reload();
    return isDone;
  }

  async rule(
    { given, decision: before, pupils }: AnswerGroup,
    decision: Decision | null,
  ): Promise<void> {
    if (!(await this.edit({ kind: 'rule', given, decision }))) return;
    const label =
      pupils.length > 0
        ? `Changed for ${counted(pupils.length, 'pupil')}.`
        : 'Changed for all identical answers.';
    this.undo = { label, edit: { kind: 'rule', given, decision: before ?? null } };
  }

  evidence(pupils: number[]) {
    return withHost((worker, host) => worker.evidence(this.#request(), pupils, host));
  }

  history(job: Job, pupil?: number) {
    return withHost((worker, host) => worker.history(this.#request(), host, pupil), job);
  }

  async export(format: 'csv' | 'xlsx'): Promise<void> {
    const title = this.view?.sittings.find(({ id }) => id === this.view?.sitting)?.title;
    await this.#attempt(async () => {
      const bytes = await withHost((worker, host) =>
        worker.exportClass(this.#request(), format, host),
      );
      offerFile(`${this.view?.name} - ${title}.${format}`, bytes);
    });
  }

  async deleteClass(): Promise<void> {
    if (!(await this.#attempt(() => withClassroom((worker) => worker.deleteClass(this.#id)))))
      return;
    this.#unsaved[this.#id] = false;
    location.hash = addressOf('class');
    this.forget();
  }

  nameOf(pupil: number): string {
    return this.view?.names.get(pupil) ?? '';
  }

  about(id: string): BeliefInfo {
    return this.view?.report?.about.get(id) ?? { id, belief: id, catalogued: false };
  }

  address(...parts: (string | number)[]): string {
    return addressOf('class', this.#id, ...parts.map(String));
  }

  #request(): ViewRequest {
    return {
      id: this.#id,
      sitting: this.#sitting,
      hideNames: this.hideNames,
      settings: settings.reading,
    };
  }

  async #attempt(work: () => Promise<unknown>): Promise<boolean> {
    this.problem = undefined;
    try {
      await work();
      return true;
    } catch (error) {
      this.problem = describeError(error);
      return false;
    }
  }
}

export const session = new ClassSession();
