import type { Progress } from '../ports/job';

export interface FitProgress extends Progress {
  /** Of the step that has just been done. */
  loss: number;
}
