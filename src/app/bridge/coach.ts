import type { Remote } from 'comlink';
import type { Coach } from '../../practise/coach';
import { withClassroom } from './classroom';

/** The tutor lives beside the classes, where the department's own beliefs are. */
export function withCoach<T>(call: (coach: Remote<Coach>) => T): Promise<Awaited<T>> {
  return withClassroom((worker) => call(worker.coach));
}
