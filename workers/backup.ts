import { expose } from 'comlink';
import { restoreBackup, writeBackup } from '../src/adapters/backup/backup-file';
import { withIndexedDbStore } from '../src/adapters/indexeddb-store';

const backup = {
  write: async () => new Blob([await withIndexedDbStore(writeBackup)]),

  async restore(file: Blob): Promise<void> {
    const bytes = new Uint8Array(await file.arrayBuffer());
    await withIndexedDbStore((store) => restoreBackup(bytes, store));
  },
};

export type Backup = typeof backup;

expose(backup);
