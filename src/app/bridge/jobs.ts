// A lock, since every tab can see it, and it is let go if its tab closes.
const LOCK = 'whywrong-job';
/** A job may be several calls to a worker, with short gaps between them. */
const QUIET_MS = 1000;

/** Holds back an update until the work settles. The work itself never waits. */
export function asJob<T>(work: Promise<T>): Promise<T> {
  // Plain http has no locks, and no service worker to update.
  navigator.locks?.request(LOCK, { mode: 'shared' }, () => work).catch(() => {});
  return work;
}

export async function whenNoJobRuns(): Promise<void> {
  for (let isQuiet = false; !isQuiet;) {
    isQuiet = await navigator.locks.request(LOCK, async () => {
      await new Promise((resolve) => setTimeout(resolve, QUIET_MS));
      const { pending = [] } = await navigator.locks.query();
      return !pending.some(({ name, mode }) => name === LOCK && mode === 'shared');
    });
  }
}
