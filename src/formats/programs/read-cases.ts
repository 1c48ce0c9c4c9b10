import { InputError } from '../../domain/input-error';
import type { Case } from '../../domain/mining';
import { readTable, tableText } from '../read-table';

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

/** A table of what is typed in and what should be printed. A cell may hold several lines. */
export function readCases(bytes: Uint8Array): Case[] {
  const rows = readTable(tableText(bytes), LAYOUT);
  if (!rows?.length) {
    throw new InputError(
      'A table of cases needs the columns "Input" and "Output", and a row for each test.',
    );
  }
  // With no outputs at all, a model solution is to supply them.
  const hasOutputs = rows.some(({ cells }) => cells.output !== '');
  return rows.map(({ raw: { input, output } }) => ({ input, ...(hasOutputs && { output }) }));
}
