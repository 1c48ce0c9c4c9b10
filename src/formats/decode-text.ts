import { InputError, LimitError } from '../domain/input-error';

const MAX_IMPORT_BYTES = 50_000_000;

/** An .xlsx workbook is a zip too. */
export const isZip = (bytes: Uint8Array) => startsWith(bytes, [0x50, 0x4b]) && (bytes[2] ?? 9) < 9;

/** An .xls workbook, or an .xlsx one with a password. */
const isOldWorkbook = (bytes: Uint8Array) => startsWith(bytes, [0xd0, 0xcf, 0x11, 0xe0]);

function startsWith(bytes: Uint8Array, mark: number[]): boolean {
  return mark.every((byte, index) => bytes[index] === byte);
}

/** Tells UTF-16 by its byte-order mark, or by the zero half of a first Latin letter. */
export function utf16Variant(bytes: Uint8Array): 'utf-16le' | 'utf-16be' | null {
  if (startsWith(bytes, [0xff, 0xfe]) || (bytes[0] !== 0 && bytes[1] === 0)) return 'utf-16le';
  if (startsWith(bytes, [0xfe, 0xff]) || (bytes[0] === 0 && bytes[1] !== 0)) return 'utf-16be';
  return null;
}

export function checkImportSize(bytes: number): void {
  if (bytes > MAX_IMPORT_BYTES) throw new LimitError('The file is over the limit of 50 MB.');
}

/** Refuses a file that is over the limit before it is read. */
export async function bytesOf(file: Blob): Promise<Uint8Array> {
  checkImportSize(file.size);
  return new Uint8Array(await file.arrayBuffer());
}

/** Reads a text file as spreadsheets save them: UTF-8, UTF-16 or Windows-1252. */
export function decodeText(bytes: Uint8Array): string {
  checkImportSize(bytes.length);
  if (isZip(bytes) || isOldWorkbook(bytes)) {
    throw new InputError('This is a workbook or a zip file. Save the sheet as CSV and try again.');
  }
  const text = decode(bytes);
  if (text.includes('\0')) throw new InputError('This is not a text file.');
  return text;
}

function decode(bytes: Uint8Array): string {
  try {
    return new TextDecoder(utf16Variant(bytes) ?? 'utf-8', { fatal: true }).decode(bytes);
  } catch {
    // Without `stream`, some versions of Node read this as Latin-1 and lose curly quotes.
    return new TextDecoder('windows-1252').decode(bytes, { stream: true });
  }
}
