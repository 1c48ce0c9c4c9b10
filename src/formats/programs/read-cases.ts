import Papa from 'papaparse';
import { InputError } from '../../domain/input-error';
import type { Case } from '../../domain/mining';
import { readTable, tableText } from '../read-table';
import { isWorkbook, readSheets } from '../sheets/read-sheets';

const LAYOUT = {
  required: { input: ['Input', 'Inputs', 'Typed', 'Typed in', 'What is typed in', 'stdin'] },
  optional: {
    output: [
      'Expected output',
      'Expected',
      'Output',
      'Printed',
      'Should print',
      'What should be printed',
      'stdout',
    ],
  },
};

const MARKDOWN_FENCE = '```';

/** A table of what is typed in and what should be printed. A cell may hold several lines. */
export async function readCases(bytes: Uint8Array): Promise<Case[]> {
  const texts = isWorkbook(bytes)
    ? (await readSheets(bytes)).map((sheet) => Papa.unparse(sheet.rows(), { newline: '\n' }))
    : [tableText(bytes)];
  const rows = texts.map((text) => readTable(text, LAYOUT)).find((found) => found?.length);
  if (!rows) {
    throw new InputError(
      'A table of cases needs the columns "Input" and "Output", and a row for each test.',
    );
  }
  // With no outputs at all, a model solution is to supply them.
  const hasOutputs = rows.some(({ cells }) => cells.output !== '');
  return rows
    .filter(({ cells }) => cells.input !== MARKDOWN_FENCE)
    .map(({ raw: { input, output } }) => ({ input, ...(hasOutputs && { output }) }));
}
