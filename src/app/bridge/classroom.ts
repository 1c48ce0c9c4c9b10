import { proxy, type Remote } from 'comlink';
import type { ClassroomWorker } from '../../../workers/classroom';
import Worker from '../../../workers/classroom?worker';
import type { MarkingHost } from '../../classroom/analyses';
import type { Job } from '../../ports/job';
import { Task } from '../state/task.svelte';
import { lazyBridge } from './lazy-bridge';

export const withClassroom = lazyBridge<ClassroomWorker>(() => new Worker());

/** For the calls that may have marking to do first. */
export function withHost<T>(
  call: (classroom: Remote<ClassroomWorker>, host: MarkingHost) => T,
  { signal, onProgress }: Job = {},
): Promise<Awaited<T>> {
  const host: MarkingHost = {
    onProgress: (progress) => onProgress?.(progress),
    async mine(programs) {
      const { pythonJob } = await import('./python');
      const controls = { signal: signal ?? new AbortController().signal };
      // Progress is counted in pupils, so that of one pupil's programs goes to a task that nothing shows.
      return pythonJob(new Task(), controls, (python, lent) => python.mine(lent, programs, {}));
    },
  };
  return withClassroom((classroom) => call(classroom, proxy(host)), signal);
}
