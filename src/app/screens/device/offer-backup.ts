import { withBackup } from '../../bridge/backup';
import { offerFile } from '../../components/offer-file';

export async function offerBackup(): Promise<void> {
  const name = `whywrong-backup-${new Date().toLocaleDateString('sv')}.zip`;
  offerFile(name, await withBackup((backup) => backup.write()));
}
