import type { Backup } from '../../../workers/backup';
import BackupWorker from '../../../workers/backup?worker';
import { lazyBridge } from './lazy-bridge';

export const withBackup = lazyBridge<Backup>(() => new BackupWorker());
