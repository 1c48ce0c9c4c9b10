import type { ClassSummary } from '../../../classroom/saved-classes';
import { withClassroom } from '../../bridge/classroom';
import { Latest } from '../../state/latest.svelte';

class SavedClasses extends Latest<{ classes: ClassSummary[]; problem?: string }> {
  load(): Promise<boolean> {
    return this.run(() => withClassroom((worker) => worker.listClasses()));
  }
}

export const savedClasses = new SavedClasses();
