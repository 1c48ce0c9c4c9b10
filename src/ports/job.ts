import type { Clock } from './clock';

export interface Progress {
  done: number;
  /** 0 where the amount of work is not known. */
  total: number;
}

/** Each stage counts from 0 to its own total. */
export interface Staged<Stage extends string> extends Progress {
  stage: Stage;
}

export type OnProgress<Report extends Progress = Progress> = (progress: Report) => void;

/** How long work is stopped, and how it reports on itself. */
export interface Job<Report extends Progress = Progress> {
  signal?: AbortSignal;
  /** Without one, a worker cannot hear a request to cancel until the work is over. */
  clock?: Clock;
  onProgress?: OnProgress<Report>;
}

/** Lets a request to cancel arrive, and throws if one has. */
export async function checkIn({ signal, clock }: Omit<Job, 'onProgress'>): Promise<void> {
  await clock?.pause();
  signal?.throwIfAborted();
}

/** Reports a stage whose length is not known. */
export function beginStage<Stage extends string>(job: Job<Staged<Stage>>, stage: Stage): void {
  job.onProgress?.({ stage, done: 0, total: 0 });
}

export function fractionOf({ done, total }: Progress): number | undefined {
  return total > 0 ? done / total : undefined;
}
