import { proxy, type Remote } from 'comlink';
import type { ClassroomWorker } from '../../../workers/classroom';
import Worker from '../../../workers/classroom?worker';
import type { Host } from '../../../workers/classroom/analyses';
import { lazyBridge } from './lazy-bridge';

export const withClassroom = lazyBridge<ClassroomWorker>(() => new Worker());

export interface MarkingControls {
  signal?: AbortSignal;
  onProgress?(fraction: number): void;
}

/** For the calls that may have marking to do first. */
export function withHost<T>(
  call: (classroom: Remote<ClassroomWorker>, host: Host) => T,
  { signal, onProgress }: MarkingControls = {},
): Promise<Awaited<T>> {
  const host: Host = {
    onProgress: (fraction) => onProgress?.(fraction),
    parserFiles: async () => (await import('./python-files')).fetchParserFiles(),
    run: async (request) => (await import('./python-runner')).pythonRunner.run(request),
  };
  return withClassroom((classroom) => call(classroom, proxy(host)), signal);
}
