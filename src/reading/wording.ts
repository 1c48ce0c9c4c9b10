// A question in words, tidied so that each topic can look for its own phrases in it.
import { plainSymbols } from '../maths/read/plain-symbols';
import type { ReadingContext } from '../maths/read/reading-context';
import { tidied } from '../maths/read/tidied';
import type { Source } from './source';

export interface Wording {
  /** The question, less its pictures and tables. Small numbers are in digits. */
  text: string;
  /** The descriptions of its pictures. */
  picture: string;
  /** Both of those. */
  all: string;
  /** The cells of its table, row by row. Empty unless it has exactly one. */
  table: string[][];
  hasTable: boolean;
  /** The choices, as they were given. */
  options: readonly string[];
}

const PICTURE = /!\[([^]*?)\]\([^()\n]*\)/g;
const TABLE = /\\begin\{tabular\}\s*(?:\{[^{}]*\})?([^]*?)\\end\{tabular\}/g;

export function wordingOf(
  { text: question, plain, context }: Source,
  options: readonly string[],
): Wording {
  const tables = plain.includes('{tabular}') ? [...question.matchAll(TABLE)] : [];
  const withoutTables = tables.length > 0 ? plainSymbols(question.replace(TABLE, '\n')) : plain;

  const pictures: string[] = [];
  const text = tidied(withoutTables, context)
    .replace(PICTURE, (_all, description: string) => {
      pictures.push(description);
      return '\n';
    })
    .trim();
  const picture = pictures.join('\n').trim();
  const table = tables.length === 1 ? cellsOf(tables[0]?.[1] ?? '', context) : [];
  const all = picture ? `${text}\n${picture}` : text;
  return { text, picture, all, table, hasTable: tables.length > 0, options };
}

function cellsOf(body: string, context: ReadingContext): string[][] {
  const rows = body.replaceAll('\\hline', '').split('\\\\');
  return rows
    .map((row) => row.split('&').map((cell) => tidied(plainSymbols(cell), context).trim()))
    .filter((cells) => cells.some(Boolean));
}
