// The department file, and the plain table that can stand in for it. docs/formats.md describes both.
import * as v from 'valibot';
import { InputError } from '../../domain/input-error';
import { decodeText, isZip } from '../decode-text';
import { checkWidth, isRepeatedHeader, plainHeading } from '../read-table';
import { cleanCell } from '../sheets/clean-cell';
import { readSheets, type Sheet } from '../sheets/read-sheets';
import { Item, LONGEST_TEXT } from './department';

const FORMAT = 'whywrong-department';
const VERSION = 1;

const Heading = v.object({ format: v.literal(FORMAT), version: v.number() });
const Content = v.object({ items: v.array(Item) });

const COLUMNS = {
  question: ['question', 'questiontext'],
  correct: ['rightanswer', 'correctanswer', 'correct', 'key', 'answer'],
  method: ['method', 'calculation'],
  answer: ['wronganswer', 'incorrectanswer'],
  misconception: ['misconception', 'belief', 'misconceptionid'],
  note: ['note', 'notes'],
};

export type BankRow = Record<keyof typeof COLUMNS, string> & { number: number };

export function writeDepartmentFile(items: Item[]): string {
  return JSON.stringify({ format: FORMAT, version: VERSION, items }, null, 2);
}

/** @throws InputError naming the first part that is wrong. */
export async function readDepartmentFile(
  bytes: Uint8Array,
): Promise<{ items: Item[] } | { rows: BankRow[] }> {
  const text = isZip(bytes) ? '' : decodeText(bytes);
  return /^\s*\{\s*"/.test(text) ? fromJson(text) : { rows: fromTable(await readSheets(bytes)) };
}

function fromJson(text: string): { items: Item[] } {
  const parsed = v.safeParse(v.pipe(v.string(), v.parseJson()), text);
  if (!parsed.success) throw new InputError('This file is cut short or damaged. Export it again.');
  if (!v.is(Heading, parsed.output)) throw new InputError('This is not a department file.');
  if (parsed.output.version > VERSION) {
    throw new InputError('This file is from a later version of Whywrong. Update to open it.');
  }
  const content = v.safeParse(Content, parsed.output);
  if (content.success) return content.output;
  const place = v.getDotPath(content.issues[0]);
  throw new InputError(`In this department file, "${place}" is missing or not valid.`);
}

function fromTable(sheets: Sheet[]): BankRow[] {
  const found = sheets.flatMap((sheet) => {
    const headers = sheet.top.map((row) => row.map((cell) => plainHeading(cleanCell(cell))));
    const at = headers.findIndex((row) => COLUMNS.question.some((name) => row.includes(name)));
    return headers[at] ? [{ sheet, at, headings: headers[at] }] : [];
  });
  const [best] = found.sort((a, b) => b.headings.length - a.headings.length);
  if (!best || best.headings.length < 2) {
    throw new InputError(
      'No header was found. A bank needs a column headed "Question", and any of "Right answer", ' +
        '"Method", "Wrong answer", "Misconception" and "Note".',
    );
  }

  const { sheet, at, headings } = best;
  // A question with several wrong answers may be written once, in a merged cell.
  let above = '';
  const rows = sheet.rows().flatMap((raw, index) => {
    const values = raw.map(cleanCell);
    const isData = index > at && values.some(Boolean) && !isRepeatedHeader(values, headings);
    if (!isData) return [];
    if (sheet.delimiter) checkWidth(values, headings.length, index + 1, sheet.delimiter);
    const row = rowOf(values, headings, index + 1);
    if (!row.question && !(above && row.answer && !row.correct))
      throw new InputError(`Row ${row.number} has no question.`);
    above = row.question || above;
    return { ...row, question: above };
  });
  if (rows.length === 0) throw new InputError('The bank has a header but no questions.');
  return rows;
}

function rowOf(values: string[], headings: string[], number: number): BankRow {
  const cells = Object.entries(COLUMNS).map(([field, names]) => {
    const heading = names.find((name) => headings.includes(name)) ?? '?';
    return [field, values[headings.indexOf(heading)] ?? ''];
  });
  const row = { ...Object.fromEntries(cells), number } as BankRow;
  if (values.some((value) => value.length > LONGEST_TEXT))
    throw new InputError(`Row ${number} has a cell of over ${LONGEST_TEXT} characters.`);
  return row;
}
