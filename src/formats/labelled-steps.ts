import Papa from 'papaparse';
import { InputError } from '../domain/input-error';
import type { LabelledStep } from '../domain/logged-step';
import { readTable, tableText } from './read-table';

// CogTutorBugs has a `label` too, but that is only a number.
const LAYOUT = {
  required: {
    before: ['before', 'eq1', 'previous line'],
    after: ['after', 'eq2', 'student line'],
    label: ['Label Name', 'class', 'label', 'mistake'],
  },
  optional: { action: ['action', 'note'], input: ['Input', 'input'] },
};

const NAMES = { ...LAYOUT.required, ...LAYOUT.optional };
type Field = keyof typeof NAMES;

/** Steps with their classes: CSV, JSON Lines, or a JSON list such as CogTutorBugs. */
export function readLabelledSteps(bytes: Uint8Array): LabelledStep[] {
  const text = tableText(bytes);
  const rows = /^\s*[[{]/.test(text) ? rowsOfJson(text) : readTable<Field>(text, LAYOUT);
  if (!rows) {
    throw new InputError(
      'No header was found. Labelled steps need the columns "before", "after" and "class".',
    );
  }
  const steps = rows.flatMap(({ number, cells }): LabelledStep[] => {
    const { before, after, label, action, input } = cells;
    if (label === '') return [];
    if (before === '') throw new InputError(`Row ${number} has no "before" line.`);
    if (after === '') throw new InputError(`Row ${number} has no "after" line.`);
    return [{ before, after, label, ...(action && { action }), ...(input && { input }) }];
  });
  if (steps.length === 0) throw new InputError('No step in the file has a class.');
  return steps;
}

function rowsOfJson(text: string) {
  return parseRecords(text).map((record, index) => {
    const cell = (names: string[]) => {
      const value = names.map((name) => record?.[name]).find((it) => it !== undefined);
      return typeof value === 'string' || typeof value === 'number' ? String(value) : '';
    };
    const cells = Object.entries(NAMES).map(([field, names]) => [field, cell(names)]);
    return { number: index + 1, cells: Object.fromEntries(cells) as Record<Field, string> };
  });
}

function parseRecords(text: string): (Record<string, unknown> | null)[] {
  try {
    if (text.trimStart().startsWith('[')) return JSON.parse(text);
    return text.split('\n').flatMap((line) => (line.trim() === '' ? [] : [JSON.parse(line)]));
  } catch (error) {
    throw new InputError(`The file is not JSON (${(error as Error).message}).`);
  }
}

export function writeLabelledSteps(steps: LabelledStep[]): string {
  const rows = steps.map(({ before, after, action = '', label }) => [before, after, action, label]);
  // A spreadsheet would take `-3x=6` for a formula. A space in front stops that, and is trimmed.
  const safe = rows.map((row) => row.map((cell) => (/^[-+=@]/.test(cell) ? ` ${cell}` : cell)));
  return `${Papa.unparse({ fields: ['before', 'after', 'action', 'class'], data: safe })}\r\n`;
}
