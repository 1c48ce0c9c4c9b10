import { checkImportSize } from '../../src/formats/decode-text';

export async function bytesOf(file: Blob): Promise<Uint8Array> {
  checkImportSize(file.size);
  return new Uint8Array(await file.arrayBuffer());
}
