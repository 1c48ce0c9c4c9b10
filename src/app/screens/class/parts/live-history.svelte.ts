import { onDestroy, untrack } from 'svelte';
import type { History } from '../../../../classroom/history/class-history';
import type { Progress } from '../../../../ports/job';
import { Task } from '../../../state/task.svelte';
import { session } from '../class-session.svelte';

/** The class's history, fetched again whenever the class changes. Make it as a component starts. */
export class LiveHistory extends Task {
  value = $state.raw<History>();

  constructor(pupil: () => number | undefined = () => undefined) {
    super();
    $effect(() => {
      const wanted = pupil();
      if (session.view) untrack(() => this.#load(wanted));
    });
    onDestroy(() => this.cancel());
  }

  #load(pupil: number | undefined) {
    const label = 'Marking the other quizzes';
    return this.run(label, async ({ signal }) => {
      const onProgress = ({ done, total }: Progress) => {
        if (!signal.aborted) this.status = { label, fraction: done / total };
      };
      this.value = await session.history({ signal, onProgress }, pupil);
    });
  }

  about(id: string) {
    return this.value?.about.get(id) ?? session.about(id);
  }
}
