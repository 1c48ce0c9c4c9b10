import type { Clock } from '../ports/clock';
import type { Job } from '../ports/job';

/** Progress is reported at the start, at the end, and now and then between. */
type TimedJob = Job & { clock: Clock };

/** A job that stops early keeps the results it had, in the order of its items. */
export type JobOutcome<Result> =
  | { kind: 'finished'; results: Result[] }
  | { kind: 'cancelled'; results: Result[] }
  | { kind: 'failed'; results: Result[]; error: unknown };

// Short enough that a cancel feels instant, long enough that pausing costs nothing.
const SLICE_MS = 50;

/** Does `work` on each item in turn, pausing often enough to report progress and hear a cancel. */
export async function runJob<Item, Result>(
  items: readonly Item[],
  work: (item: Item, signal?: AbortSignal) => Result | Promise<Result>,
  { clock, signal, onProgress }: TimedJob,
): Promise<JobOutcome<Result>> {
  const results: Result[] = [];
  const report = () => onProgress?.({ done: results.length, total: items.length });
  let sliceStart = clock.now();
  report();
  try {
    for (const item of items) {
      if (clock.now() - sliceStart >= SLICE_MS) {
        report();
        await clock.pause();
        sliceStart = clock.now();
      }
      signal?.throwIfAborted();
      results.push(await work(item, signal));
    }
    return { kind: 'finished', results };
  } catch (error) {
    return signal?.aborted ? { kind: 'cancelled', results } : { kind: 'failed', results, error };
  } finally {
    report();
  }
}

/** As `runJob`, for work that is of no use half done: a cancel or a failure is thrown. */
export async function runToEnd<Item, Result>(
  items: readonly Item[],
  work: (item: Item) => Result | Promise<Result>,
  options: TimedJob,
): Promise<Result[]> {
  const outcome = await runJob(items, work, options);
  if (outcome.kind === 'finished') return outcome.results;
  throw outcome.kind === 'failed' ? outcome.error : options.signal?.reason;
}
