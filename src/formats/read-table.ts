import Papa from 'papaparse';
import { InputError, LimitError } from '../domain/input-error';
import { decodeText } from './decode-text';

/** For each field, the headings that may stand for it, likeliest first. */
export interface Layout<Field extends string> {
  required: Partial<Record<Field, string[]>>;
  optional: Partial<Record<Field, string[]>>;
}

export interface Row<Field extends string> {
  /** As a spreadsheet counts rows. */
  number: number;
  /** Trimmed, and empty where the file has no such column. */
  cells: Record<Field, string>;
  /** The same untrimmed, for where spaces matter. */
  raw: Record<Field, string>;
}

interface Header {
  delimiter: string;
  index: number;
  headings: string[];
}

export const DELIMITERS = [',', ';', '\t', '|'];
export const ROWS_ABOVE_HEADER = 50;
const MAX_ROWS = 1_000_000;

/** A table's text, with every kind of line ending made the same. */
export function tableText(bytes: Uint8Array): string {
  const text = decodeText(bytes).replace(/\r{0,2}\n|\r/g, '\n');
  if (text.trim() === '') throw new InputError('The file is empty.');
  return text;
}

/** The rows under the first header that fits the layout, or null when none does. */
export function readTable<Field extends string>(
  text: string,
  layout: Layout<Field>,
): Row<Field>[] | null {
  const header = findHeader(text, layout);
  if (!header) return null;
  const columns = findColumns(header, layout);
  const data = allRows(text, header.delimiter);

  const rows: Row<Field>[] = [];
  for (const [index, raw] of data.entries()) {
    const values = raw.map((value) => value.trim());
    if (index <= header.index || values.every((value) => value === '')) continue;
    if (isRepeatedHeader(values, header.headings)) continue;
    checkWidth(values, header.headings.length, index + 1, header.delimiter);
    const byField = (row: string[]) =>
      Object.fromEntries(columns.map(([field, at]) => [field, row[at] ?? ''])) as Record<
        Field,
        string
      >;
    rows.push({ number: index + 1, cells: byField(values), raw: byField(raw) });
  }
  return rows;
}

/** The rows among which a header may be. A wrong delimiter is no error here. */
export function firstRows(text: string, delimiter: string): string[][] {
  return parse(text, delimiter, ROWS_ABOVE_HEADER).data;
}

export function allRows(text: string, delimiter: string): string[][] {
  const { data, errors } = parse(text, delimiter, MAX_ROWS + ROWS_ABOVE_HEADER + 1);
  if (data.length > MAX_ROWS + ROWS_ABOVE_HEADER) {
    throw new LimitError('The file is over the limit of 1,000,000 rows.');
  }
  if (errors[0]) {
    const number = (errors[0].row ?? 0) + 1;
    throw new InputError(`Row ${number} has a quotation mark that is not closed or not doubled.`);
  }
  return data;
}

/** An unquoted `0,6` would otherwise move every later cell under the wrong heading. */
export function checkWidth(values: string[], width: number, number: number, delimiter: string) {
  if (values.slice(width).every((value) => value === '')) return;
  const fix = `Put quotation marks around text that contains "${delimiter}".`;
  throw new InputError(`Row ${number} has more cells than the header. ${fix}`);
}

function parse(text: string, delimiter: string, preview: number) {
  return Papa.parse<string[]>(text, { delimiter, newline: '\n', preview });
}

/** "Misconception ID", "misconception_id" and "MisconceptionId" are one heading. */
export function plainHeading(heading: string): string {
  return heading.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');
}

function findHeading(headings: string[], names: string[]): string | undefined {
  return names.map(plainHeading).find((name) => headings.includes(name));
}

function findHeader(text: string, layout: Layout<string>): Header | null {
  const needed = Object.values(layout.required);
  const found = DELIMITERS.flatMap((delimiter) => {
    const rows = firstRows(text, delimiter).map((row) => row.map(plainHeading));
    const index = rows.findIndex((row) => needed.every((names = []) => findHeading(row, names)));
    const headings = rows[index];
    return headings ? [{ delimiter, index, headings }] : [];
  });
  return found.sort((a, b) => b.headings.length - a.headings.length)[0] ?? null;
}

function findColumns({ headings }: Header, layout: Layout<string>): [string, number][] {
  return Object.entries({ ...layout.required, ...layout.optional }).map(([field, names = []]) => {
    const heading = findHeading(headings, names);
    if (heading === undefined) return [field, -1];
    if (headings.indexOf(heading) !== headings.lastIndexOf(heading)) {
      throw new InputError(`Two columns are headed "${heading}". Rename or remove one of them.`);
    }
    return [field, headings.indexOf(heading)];
  });
}

// Files that were joined end to end repeat their header.
export function isRepeatedHeader(values: string[], headings: string[]): boolean {
  return headings.every((heading, index) => heading === plainHeading(values[index] ?? ''));
}
