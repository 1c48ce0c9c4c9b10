// A question in words, tidied so that each topic can look for its own phrases in it.
import { withNumberWords } from '../question/worded-maths';
import { FRAC, GAP } from '../read/latex';
import { plainSymbols } from '../read/plain-symbols';
import type { ReadingContext } from '../read/reading-context';

export interface Wording {
  /** The question, less its pictures and tables. Small numbers are in digits. */
  text: string;
  /** The descriptions of its pictures. */
  picture: string;
  /** Both of those. */
  all: string;
  /** The cells of its table, row by row. Empty unless it has exactly one. */
  table: string[][];
  /** The choices, as they were given. */
  options: readonly string[];
}

const PICTURE = /!\[([^]*?)\]\([^()\n]*\)/g;
const TABLE = /\\begin\{tabular\}\s*(?:\{[^{}]*\})?([^]*?)\\end\{tabular\}/g;
// In "(2,100)" and "120,136,…" the commas part numbers.
const GROUPED_NUMBER = /(?<![\d,(])\d{1,3}(?:,\d{3})+(?!\d|,\d|,?\s*…)/g;
const NUMBER_FRACTION = new RegExp(
  `(\\d?)${FRAC}\\{(\\d+)\\}\\{(\\d+)\\}(?![a-zπ(^]|\\s?[xn]\\b)`,
  'g',
);
const ORDINALS = 'first second third fourth fifth sixth seventh eighth ninth tenth'.split(' ');
const ORDINAL = new RegExp(
  `\\b(${ORDINALS.join('|')})(?= (?:term|number|multiple|significant|pattern))`,
  'gi',
);

export function wordingOf(
  question: string,
  plain: string,
  options: readonly string[],
  context: ReadingContext,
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
  return { text, picture, all: picture ? `${text}\n${picture}` : text, table, options };
}

function cellsOf(body: string, context: ReadingContext): string[][] {
  const rows = body.replaceAll('\\hline', '').split('\\\\');
  return rows
    .map((row) => row.split('&').map((cell) => tidied(plainSymbols(cell), context).trim()))
    .filter((cells) => cells.some(Boolean));
}

/** One spelling for fractions, powers, ordinals and large numbers. The text is already plain. */
export function tidied(plain: string, { decimal, groupsThousands }: ReadingContext = {}): string {
  let text = plain.replaceAll(GAP, '').replace(/ {2,}/g, ' ');
  if (text.includes('{')) {
    text = text
      .replace(/\\boldsymbol\s*\{([^{}]*)\}/g, '$1')
      .replace(/ ?\^\{ ?(st|nd|rd|th) ?\}/g, '$1')
      .replace(/\^\{(\w)\}(?![\d.])/g, '^$1')
      .replace(/\{([★△○□])\}(?!\{)/g, '$1')
      .replace(
        NUMBER_FRACTION,
        (_all, wholes: string, top: string, bottom: string) =>
          `${wholes && `${wholes} `}${top}/${bottom}`,
      );
  }
  if (decimal === 'comma') text = text.replace(/(?<=\d),(?=\d)/g, '.').replace(/;(?= ?-?\d)/g, ',');
  else if (groupsThousands || decimal)
    text = text.replace(GROUPED_NUMBER, (number) => number.replaceAll(',', ''));

  // "One" is more often a pronoun than a count.
  return withNumberWords(text, (word) => word.length !== 3 || word.toLowerCase() !== 'one').replace(
    ORDINAL,
    (word) => ordinal(ORDINALS.indexOf(word.toLowerCase()) + 1),
  );
}

export function ordinal(position: number | bigint): string {
  const digits = String(position);
  const ending = /(?<!1)[123]$/.test(digits) ? ['st', 'nd', 'rd'][Number(digits.at(-1)) - 1] : 'th';
  return `${digits}${ending}`;
}
