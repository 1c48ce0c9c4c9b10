import * as v from 'valibot';
import { InputError } from '../domain/input-error';
import { decodeText } from './decode-text';

const source = v.optional(v.union([v.string(), v.array(v.string())]), '');
const notebookSchema = v.object({ cells: v.array(v.object({ cell_type: v.string(), source })) });

// These cell magics time or capture Python. The others, such as %%bash, hold another language.
const OTHER_LANGUAGE = /^\s*%%(?!time|capture|prun)/;

/** The code cells of a Jupyter notebook, in order, with a blank line between them. */
export function readNotebook(text: string): string {
  let parsed: unknown;
  try {
    parsed = JSON.parse(text);
  } catch {
    throw new InputError('This notebook is damaged: it is not JSON.');
  }
  const notebook = v.safeParse(notebookSchema, parsed);
  if (!notebook.success) throw new InputError('This is not a Jupyter notebook in format 4.');
  return notebook.output.cells
    .filter((cell) => cell.cell_type === 'code')
    .map((cell) => [cell.source].flat().join('').trimEnd())
    .filter((code) => code !== '' && !OTHER_LANGUAGE.test(code))
    .join('\n\n');
}

export function isProgramFile(name: string): boolean {
  return /\.(py|ipynb)$/i.test(name);
}

/** The Python in a .py or .ipynb file. */
export function readProgramFile(name: string, bytes: Uint8Array): string {
  if (!isProgramFile(name)) throw new InputError('Only .py and .ipynb files can be read.');
  const text = decodeText(bytes);
  return /\.ipynb$/i.test(name) ? readNotebook(text) : text;
}
