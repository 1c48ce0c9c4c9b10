// A backup under a passphrase is the same zip in the age format (age-encryption.org/v1).
import { Decrypter, Encrypter } from 'age-encryption';
import { strFromU8 } from 'fflate';
import { InputError } from '../../domain/input-error';

const HEADER = 'age-encryption.org/';

export function isEncrypted(bytes: Uint8Array): boolean {
  return strFromU8(bytes.subarray(0, HEADER.length)) === HEADER;
}

export async function encrypted(bytes: Uint8Array, passphrase: string) {
  const encrypter = new Encrypter();
  // Keyboards differ in how they send an accented letter.
  encrypter.setPassphrase(passphrase.normalize());
  return (await encrypter.encrypt(bytes)) as Uint8Array<ArrayBuffer>;
}

export async function decrypted(bytes: Uint8Array, passphrase: string) {
  const decrypter = new Decrypter();
  decrypter.addPassphrase(passphrase.normalize());
  const zip = await decrypter.decrypt(bytes).catch((cause) => {
    const message = 'The passphrase is wrong, or the file is damaged. Nothing was changed.';
    throw new InputError(message, { cause });
  });
  return zip as Uint8Array<ArrayBuffer>;
}
