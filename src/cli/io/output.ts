import { once } from 'node:events';
import type { OnProgress } from '../../ports/job';

const PROGRESS_EVERY_MS = { terminal: 100, log: 10_000 };

/** Waits while the reader is behind, so that a long run holds little in memory. */
export async function print(text: string): Promise<void> {
  if (!process.stdout.write(`${text}\n`)) await once(process.stdout, 'drain');
}

/** For people. Text from a file or a model must not be able to steer their terminal. */
export function printText(text: string): Promise<void> {
  return print(withoutControls(text));
}

export function printJson(value: unknown): Promise<void> {
  return print(JSON.stringify(value));
}

export function warn(message: string): void {
  process.stderr.write(`whywrong: ${withoutControls(message)}\n`);
}

function withoutControls(text: string): string {
  return text.replace(/[^\P{Cc}\n\t]/gu, ' ');
}

/** Reports on standard error: in place on a terminal, and now and then in a log. */
export function showProgress(label: string): OnProgress {
  const { isTTY } = process.stderr;
  const everyMs = isTTY ? PROGRESS_EVERY_MS.terminal : PROGRESS_EVERY_MS.log;
  let shownAt: number | undefined;

  return ({ done, total }) => {
    shownAt ??= performance.now();
    if (done >= total) {
      shownAt = undefined;
      if (isTTY) process.stderr.write('\r\x1b[K');
    } else if (performance.now() - shownAt >= everyMs) {
      shownAt = performance.now();
      const text = `${label}: ${Math.floor((100 * done) / total)}%`;
      process.stderr.write(isTTY ? `\r\x1b[K${text}` : `${text}\n`);
    }
  };
}
