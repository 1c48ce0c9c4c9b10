import { expose } from 'comlink';
import { restoreBackup, writeBackup } from '../src/adapters/backup/backup-file';
import { decrypted, encrypted, isEncrypted } from '../src/adapters/backup/passphrase';
import { withIndexedDbStore } from '../src/adapters/indexeddb-store';

const START_BYTES = 64;

const bytesOf = async (file: Blob) => new Uint8Array(await file.arrayBuffer());

const backup = {
  async write(passphrase = ''): Promise<Blob> {
    const zip = await withIndexedDbStore(writeBackup);
    return new Blob([passphrase ? await encrypted(zip, passphrase) : zip]);
  },

  needsPassphrase: async (file: Blob) => isEncrypted(await bytesOf(file.slice(0, START_BYTES))),

  unlock: async (file: Blob, passphrase: string) =>
    new Blob([await decrypted(await bytesOf(file), passphrase)]),

  async restore(file: Blob): Promise<void> {
    const zip = await bytesOf(file);
    await withIndexedDbStore((store) => restoreBackup(zip, store));
  },
};

export type Backup = typeof backup;

expose(backup);
