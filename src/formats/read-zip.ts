import { unzipSync } from 'fflate';
import { InputError, LimitError } from '../domain/input-error';

export interface NamedFile {
  /** With `/` between folders. */
  path: string;
  bytes: Uint8Array;
}

const MAX_UNPACKED_BYTES = 200_000_000;

/** Unpacks zips against one limit, so that zips inside zips cannot get round it. */
export class Unzipper {
  #unpacked = 0;

  /** Every file's path, with nothing unpacked. */
  paths(zip: Uint8Array): string[] {
    return this.files(zip, () => false).map(({ path }) => path);
  }

  /** Every file. One that is not wanted stays packed, and comes back empty. */
  files(zip: Uint8Array, isWanted: (path: string) => boolean): NamedFile[] {
    const names: string[] = [];
    const pathOf = (name: string) => name.replaceAll('\\', '/').normalize('NFC');
    const filter = ({
      name,
      originalSize,
      size,
    }: {
      name: string;
      originalSize: number;
      size: number;
    }) => {
      if (pathOf(name).endsWith('/')) return false;
      names.push(name);
      if (!isWanted(pathOf(name))) return false;
      // The library keeps no more of a file than the size that it declares.
      this.#unpacked += Math.max(originalSize, size);
      if (this.#unpacked <= MAX_UNPACKED_BYTES) return true;
      throw new LimitError('The file is over the limit of 200 MB when unpacked.');
    };
    try {
      const unpacked = new Map(Object.entries(unzipSync(zip, { filter })));
      return names.map((name) => ({
        path: pathOf(name),
        bytes: unpacked.get(name) ?? new Uint8Array(),
      }));
    } catch (cause) {
      if (cause instanceof InputError) throw cause;
      const message =
        'The file is damaged, cut short or locked with a password. Download it again.';
      throw new InputError(message, { cause });
    }
  }
}
