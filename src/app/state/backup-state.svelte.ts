import { today } from '../../adapters/calendar';
import { withBackup } from '../bridge/backup';
import { offerFile } from '../components/offer-file';
import { readNote, saveNote } from './device-notes';

const RECENT_MS = 7 * 86_400_000;

/** Makes backups, and knows how far behind the last one is. */
class BackupState {
  /** Kept only until the page closes. Empty for none. */
  passphrase = $state('');
  #madeAt = $state(Number(readNote('whywrong-backed-up') ?? 0));
  #changes = $state(0);
  #backedUp = $state(0);

  get isRecent(): boolean {
    return Date.now() - this.#madeAt < RECENT_MS;
  }

  /** In the single file, whether closing the page would lose anything. */
  get isBehind(): boolean {
    return this.#changes > this.#backedUp;
  }

  changed(): void {
    this.#changes++;
  }

  async backUp(): Promise<void> {
    // A change made while the backup is being written may not be in it.
    const [changes, passphrase] = [this.#changes, this.passphrase];
    const file = await withBackup((backup) => backup.write(passphrase));
    offerFile(`whywrong-backup-${today()}.zip${passphrase ? '.age' : ''}`, file);
    this.#backedUp = changes;
    this.noteBackup();
  }

  /** There is now a file that holds all that is saved here, as there also is after a restore. */
  noteBackup(): void {
    this.#madeAt = Date.now();
    saveNote('whywrong-backed-up', String(this.#madeAt));
  }
}

export const backupState = new BackupState();
