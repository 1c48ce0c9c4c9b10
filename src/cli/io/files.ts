import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { InputError } from '../../domain/input-error';
import { checkImportSize } from '../../formats/decode-text';

const REASONS: Record<string, string> = {
  ENOENT: 'there is no such file',
  ENOTDIR: 'there is no such file',
  EISDIR: 'it is a folder, not a file',
  EACCES: 'you do not have permission',
  EPERM: 'you do not have permission',
};

/** The bytes of a file as they arrive. `-` is standard input. */
export async function* streamFile(path: string): AsyncGenerator<Buffer> {
  try {
    yield* path === '-' ? process.stdin : createReadStream(path);
  } catch (error) {
    throw unreadable(path, error);
  }
}

/** Fails as reading would, but takes nothing from a pipe. */
export async function checkReadable(path: string): Promise<void> {
  if (path === '-') return;
  const stats = await stat(path).catch((error) => Promise.reject(unreadable(path, error)));
  if (stats.isDirectory()) throw unreadable(path, { code: 'EISDIR' });
}

function unreadable(path: string, error: unknown): InputError {
  const { code = '', message } = error as NodeJS.ErrnoException;
  return new InputError(`Cannot read ${path}: ${REASONS[code] ?? message}.`);
}

/** Reads a whole file with an importer, and puts the file's name in any complaint. */
export async function importFile<T>(path: string, read: (bytes: Uint8Array) => T): Promise<T> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of streamFile(path)) {
    chunks.push(chunk);
    size += chunk.length;
    naming(path, () => checkImportSize(size));
  }
  return naming(path, () => read(Buffer.concat(chunks)));
}

function naming<T>(path: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw error instanceof InputError ? new InputError(`${path}: ${error.message}`) : error;
  }
}
