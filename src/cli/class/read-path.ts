import { readdir, stat } from 'node:fs/promises';
import { basename, join, resolve } from 'node:path';
import { InputError } from '../../domain/input-error';
import { checkImportSize } from '../../formats/decode-text';
import { isHousekeeping, isWorthReading } from '../../formats/programs/program-text';
import type { NamedFile } from '../../formats/read-zip';
import { importFile } from '../io/files';

const bytesOf = (path: string) => importFile(path, (bytes) => bytes);

/** A file, or every file under a folder. Those that an import would not look inside are left empty. */
export async function readPath(path: string): Promise<NamedFile[]> {
  const stats = await stat(path).catch(() => undefined);
  if (!stats?.isDirectory()) return [{ path: basename(path), bytes: await bytesOf(path) }];

  const files: NamedFile[] = [];
  let size = 0;
  async function walk(folder: string, shown: string): Promise<void> {
    const entries = await readdir(folder, { withFileTypes: true }).catch(({ code }) => {
      throw new InputError(`Cannot read the folder ${folder} (${code}).`);
    });
    for (const entry of entries) {
      const [real, inner] = [join(folder, entry.name), `${shown}/${entry.name}`];
      if (entry.isDirectory() && !isHousekeeping(inner)) {
        await walk(real, inner);
        continue;
      }
      // A link is not followed: a pupil's could lead anywhere on the teacher's disk.
      const bytes =
        entry.isFile() && isWorthReading(inner) ? await bytesOf(real) : new Uint8Array();
      checkImportSize((size += bytes.length));
      files.push({ path: inner, bytes });
    }
  }
  await walk(path, basename(resolve(path)).replace(/^\.+/, ''));
  return files;
}

/** Puts the file's name in any complaint about it. */
export function naming<T>(path: string, reading: Promise<T>): Promise<T> {
  return reading.catch((error) => {
    throw error instanceof InputError ? new InputError(`${path}: ${error.message}`) : error;
  });
}
