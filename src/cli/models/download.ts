import { mkdir, open, rename, rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { RateLimited, waitingWhenBusy } from '../../adapters/model-files/rate-limit';
import { describeError, ModelError } from '../../domain/model-error';
import type { OnProgress } from '../../ports/job';
import { warn } from '../io/output';
import {
  folderOf,
  isIntact,
  partialPath,
  sizeOf,
  type ModelFile,
  type ModelManifest,
} from './model-files';

export interface DownloadOptions {
  /** Hugging Face, or a mirror with the same layout. */
  hub: string;
  modelsFolder: string;
  onProgress?: OnProgress;
}

type OnBytes = (held: number) => void;

const TRIES = 3;
const LONGEST_SILENCE_MS = 60_000;

/** Fetches the files that are missing or damaged. A file gets its name only once it is verified. */
export async function downloadModel(model: ModelManifest, options: DownloadOptions): Promise<void> {
  const total = model.files.reduce((sum, file) => sum + file.bytes, 0);
  const base = `${options.hub.replace(/\/+$/, '')}/${model.repository}/resolve/main`;
  let done = 0;
  for (const file of model.files) {
    const path = join(folderOf(model, options.modelsFolder), file.path);
    const onBytes = (held: number) => options.onProgress?.({ done: done + held, total });
    try {
      const get = () => getFile(`${base}/${file.path}`, path, file, onBytes);
      if (!(await isIntact(path, file))) await waitingWhenBusy(get, reportWait);
    } catch (error) {
      throw error instanceof ModelError ? error : diskError(error, options.modelsFolder);
    }
    done += file.bytes;
  }
  options.onProgress?.({ done: total, total });
}

function reportWait(seconds: number): void {
  warn(`The hub has had too many requests from this network. Waiting ${seconds} s.`);
}

async function getFile(url: string, path: string, file: ModelFile, onBytes: OnBytes) {
  const partial = partialPath(path);
  await mkdir(dirname(path), { recursive: true });
  for (let tries = 1; ; tries++) {
    try {
      await fetchRest(url, partial, file, onBytes);
      if (await isIntact(partial, file)) return await rename(partial, path);
      await rm(partial, { force: true });
      const message = `${url} does not have the expected hash, so it was deleted. Try again later.`;
      throw new ModelError('corrupt', message);
    } catch (error) {
      const mayPass = error instanceof ModelError && !['not-found', 'busy'].includes(error.problem);
      if (!mayPass || tries === TRIES) throw error;
    }
  }
}

/** Adds to the partial file whatever it lacks. */
async function fetchRest(url: string, partial: string, file: ModelFile, onBytes: OnBytes) {
  let held = (await sizeOf(partial)) ?? 0;
  if (held >= file.bytes) return;

  const output = await open(partial, 'a');
  try {
    for await (const piece of piecesOf(url, held)) {
      await output.appendFile(piece);
      held += piece.length;
      onBytes(held);
      // More than the manifest's size cannot be the right file, and must not fill the disk.
      if (held > file.bytes) return;
    }
  } finally {
    await output.close();
  }
  if (held < file.bytes) throw cutOff(url, 'it ended early');
}

async function* piecesOf(url: string, from: number): AsyncGenerator<Uint8Array> {
  const connection = new AbortController();
  const hangUp = () => connection.abort(new Error('the server fell silent'));
  const silence = setTimeout(hangUp, LONGEST_SILENCE_MS);
  try {
    const headers: Record<string, string> = from > 0 ? { range: `bytes=${from}-` } : {};
    const response = await fetch(url, { headers, signal: connection.signal });
    if (response.status === 429) throw new RateLimited(url, response.headers);
    if (!response.ok || !response.body) {
      const problem = response.status >= 500 ? 'unreachable' : 'not-found';
      throw new ModelError(problem, `${url} gave status ${response.status}.`);
    }
    // A server that ignores Range sends the whole file again.
    let repeated = response.status === 206 ? 0 : from;
    for await (const piece of response.body) {
      silence.refresh();
      yield piece.subarray(Math.min(repeated, piece.length));
      repeated = Math.max(0, repeated - piece.length);
    }
  } catch (error) {
    if (error instanceof ModelError) throw error;
    throw cutOff(url, describeError((error as Error).cause ?? error));
  } finally {
    clearTimeout(silence);
    connection.abort();
  }
}

function cutOff(url: string, reason: string): ModelError {
  const advice =
    'Check the connection and run the command again: it goes on from where it stopped.';
  return new ModelError('cut-off', `Could not download ${url} (${reason}). ${advice}`);
}

function diskError(cause: unknown, folder: string): ModelError {
  const { code = describeError(cause) } = cause as NodeJS.ErrnoException;
  const advice = 'Choose another folder with --models.';
  if (code === 'ENOSPC' || code === 'EDQUOT') {
    return new ModelError('disk-full', `There is no room left in ${folder}. ${advice}`, { cause });
  }
  return new ModelError('failed', `Cannot write to ${folder} (${code}). ${advice}`, { cause });
}
