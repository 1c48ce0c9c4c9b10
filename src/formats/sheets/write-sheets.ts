import Papa from 'papaparse';
import writeXlsxFile from 'write-excel-file/universal';
import { looksLikeDate } from './clean-cell';

/** Text must stay exactly that text. Only a number is a number. */
export type Cell = string | number | null;

export interface Table {
  name: string;
  rows: Cell[][];
}

// A formula, or the start of something that a spreadsheet would read as a number or a date.
const WOULD_BE_CONVERTED = /^(?:\s|[-+=@'＝＋－＠−.,(£$€#\d]|(?:true|false)$)/i;
const LONGEST_CELL = 32_767;
const COLUMN_WIDTH = { least: 8, most: 60 };

/** CSV has no types, so an apostrophe goes before any text that a spreadsheet would convert. */
export function writeCsv(rows: Cell[][]): Uint8Array {
  const guard = (cell: Cell) =>
    typeof cell === 'string' && (WOULD_BE_CONVERTED.test(cell) || looksLikeDate(cell))
      ? `'${cell}`
      : cell;
  // Every cell is quoted, or a spreadsheet that splits at semicolons would find a formula after one.
  const text = Papa.unparse(
    rows.map((row) => row.map(guard)),
    { quotes: true },
  );
  // Excel needs the byte-order mark to read UTF-8.
  return new TextEncoder().encode(`\ufeff${text}\r\n`);
}

export async function writeWorkbook(tables: Table[]): Promise<Uint8Array> {
  const sheets = tables.map(({ name, rows }) => ({
    sheet: name,
    data: rows.map((row) => row.map(typedCell)),
    columns: columnWidths(rows).map((width) => ({ width })),
  }));
  return new Uint8Array(await (await writeXlsxFile(sheets).toBlob()).arrayBuffer());
}

function typedCell(cell: Cell) {
  if (typeof cell !== 'string') return cell;
  // The format keeps it text even after someone edits the cell.
  return { value: cell.slice(0, LONGEST_CELL), type: String, format: '@' };
}

function columnWidths(rows: Cell[][]): number[] {
  const widths: number[] = [];
  for (const row of rows) {
    row.forEach((cell, column) => {
      const width = Math.min(String(cell ?? '').length + 2, COLUMN_WIDTH.most);
      widths[column] = Math.max(widths[column] ?? COLUMN_WIDTH.least, width);
    });
  }
  return widths;
}
