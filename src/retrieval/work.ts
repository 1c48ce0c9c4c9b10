import type { Clock } from '../ports/clock';

/** How long work reports on itself and is stopped. */
export interface Work {
  signal?: AbortSignal;
  /** Without one, a worker cannot hear a request to cancel until the work is over. */
  clock?: Clock;
  /** Each stage counts from 0 to its own total. */
  onProgress?(done: number, total: number, stage: 'embedding' | 'learning'): void;
}

export async function checkIn({ signal, clock }: Work): Promise<void> {
  await clock?.pause();
  signal?.throwIfAborted();
}
