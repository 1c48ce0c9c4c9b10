import { mkdir, rm, stat } from 'node:fs/promises';
import { setTimeout as sleep } from 'node:timers/promises';

const RETRY_MS = 10;
// Far longer than any write, so a lock of this age was left by a process that died.
const ABANDONED_MS = 30_000;

/** Runs `work` while no other process does. Making a folder is atomic on every file system. */
export async function withLock<T>(path: string, work: () => Promise<T>): Promise<T> {
  while (!(await take(path))) {
    if (await isAbandoned(path)) await release(path);
    else await sleep(RETRY_MS);
  }
  try {
    return await work();
  } finally {
    await release(path);
  }
}

async function take(path: string): Promise<boolean> {
  try {
    await mkdir(path);
    return true;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'EEXIST') return false;
    throw error;
  }
}

async function isAbandoned(path: string): Promise<boolean> {
  const lock = await stat(path).catch(() => null);
  return lock !== null && Math.abs(Date.now() - lock.mtimeMs) > ABANDONED_MS;
}

function release(path: string): Promise<void> {
  return rm(path, { recursive: true, force: true });
}
