// In "(2,100)" and "120,136,…" the commas part numbers.
import { ordinal } from '../print/written';
import { FRAC, GAP } from './latex';
import { withNumberWords } from './number-words';
import type { ReadingContext } from './reading-context';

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

/** One spelling for fractions, powers and large numbers. The text is already plain. */
export function withPlainNumbers(
  plain: string,
  { decimal, groupsThousands }: ReadingContext,
): string {
  let text = plain.replaceAll(GAP, '').replace(/ {2,}/g, ' ');
  if (text.includes('{')) {
    text = text
      .replace(/\\boldsymbol\s*\{([^{}]*)\}/g, '$1')
      .replace(/ ?\^\{ ?(st|nd|rd|th) ?\}/g, '$1')
      .replace(/\^\{(\w)\}(?!\.?\d)/g, '^$1')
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
  return text;
}

/** As `withPlainNumbers`, with small numbers and ordinals in digits too. */
export function tidied(plain: string, context: ReadingContext = {}): string {
  const text = withPlainNumbers(plain, context);
  // "One" is more often a pronoun than a count.
  return withNumberWords(text, (word) => word.length !== 3 || word.toLowerCase() !== 'one').replace(
    ORDINAL,
    (word) => ordinal(ORDINALS.indexOf(word.toLowerCase()) + 1),
  );
}
