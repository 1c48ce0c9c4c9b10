import { zipSync } from 'fflate';
import readXlsxFile from 'read-excel-file/universal';
import { InputError } from '../../domain/input-error';
import { isZip } from '../decode-text';
import { allRows, DELIMITERS, firstRows, ROWS_ABOVE_HEADER, tableText } from '../read-table';
import { Unzipper } from '../read-zip';

/** One sheet of a workbook, or one way to split a text file into cells. */
export interface Sheet {
  name?: string;
  delimiter?: string;
  /** Enough rows to find the header in. */
  top: string[][];
  rows(): string[][];
}

// A spreadsheet shows 15 digits, and stores 0.06 as 6.0000000000000005E-2.
const SHOWN_DIGITS = 15;

export function isWorkbook(bytes: Uint8Array): boolean {
  if (!isZip(bytes)) return false;
  const paths = new Unzipper().paths(bytes);
  if (paths.includes('content.xml') || paths.some((path) => path.endsWith('.iwa'))) {
    throw new InputError(
      'This is an OpenDocument or Numbers file. Save it as .xlsx or CSV and try again.',
    );
  }
  return paths.includes('xl/workbook.xml');
}

export async function readSheets(bytes: Uint8Array): Promise<Sheet[]> {
  if (isWorkbook(bytes)) return readWorkbook(bytes);
  const text = tableText(bytes);
  return DELIMITERS.map((delimiter) => ({
    delimiter,
    top: firstRows(text, delimiter),
    rows: () => allRows(text, delimiter),
  }));
}

async function readWorkbook(bytes: Uint8Array): Promise<Sheet[]> {
  // The reader has no limit on size, and starts threads to unpack. It is handed the parts unpacked.
  const parts = new Unzipper().files(bytes, (path) => /\.(xml|rels)$/.test(path));
  const stored = zipSync(Object.fromEntries(parts.map(({ path, bytes }) => [path, bytes])), {
    level: 0,
  });
  const sheets = await readXlsxFile(stored.buffer as ArrayBuffer).catch((cause) => {
    throw new InputError('The workbook is damaged. Open it, save it again and retry.', { cause });
  });
  return sheets.map(({ sheet, data }) => {
    const rows = data.map((row) => row.map(cellText));
    return { name: sheet, top: rows.slice(0, ROWS_ABOVE_HEADER), rows: () => rows };
  });
}

function cellText(cell: unknown): string {
  if (typeof cell === 'number') return numberText(cell);
  if (typeof cell !== 'object' || cell === null) return String(cell ?? '');
  const stamp = (cell as { toJSON(): string | null }).toJSON() ?? '';
  return stamp.replace(/T00:00:00.000Z$|\.\d+Z$/, '').replace('T', ' ');
}

function numberText(value: number): string {
  const text = String(Number(value.toPrecision(SHOWN_DIGITS)));
  if (!text.includes('e')) return text;
  // The maths reader would take the e in 1e-7 for a letter.
  return value.toLocaleString('en', { useGrouping: false, maximumSignificantDigits: SHOWN_DIGITS });
}
