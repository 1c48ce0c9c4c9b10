import type { Remote } from 'comlink';
import type { Department } from '../../../department/department';
import { withClassroom } from '../../bridge/classroom';
import { known } from '../../state/known-beliefs.svelte';
import { Latest } from '../../state/latest.svelte';

/** One form's change to the department's knowledge. It holds the result, or why it was refused. */
export class DepartmentChange<Result> extends Latest<Result> {
  /** Resolves to whether it was made. */
  async make(change: (department: Remote<Department>) => Promise<Result>): Promise<boolean> {
    if (this.busy) return false;
    await this.run(async () => {
      const result = await withClassroom((worker) => change(worker.department));
      await known.load();
      return result;
    });
    return this.error === undefined;
  }
}
