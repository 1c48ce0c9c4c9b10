import { FRAC } from '../maths/read/latex';
import { plainSymbols } from '../maths/read/plain-symbols';

/** What `plainSymbols` leaves as a command or a sign, but that ranking wants as a word. */
const NAMES: [RegExp, string][] = [
  [/★/g, ' star '],
  [/△/g, ' triangle '],
  [/□/g, ' square '],
  [/π/g, ' pi '],
  [/°/g, ' degrees '],
  [/\\neq\b/g, '≠'],
];
const LAYOUT =
  /!\[|\]\(\)|\\begin\s?\{\w+\}(?:\s?\{[|lcr ]+\})?|\\(?:hline|large|math\w+|boldsymbol)\b/gi;
const FRACTION = new RegExp(`${FRAC}\\{([^{}]*)\\}\\{([^{}]*)\\}`, 'g');

/** Text as a person would type it: LaTeX and Markdown pictures cost tokens and carry no meaning. */
export function plainText(text: string): string {
  const plain = plainSymbols(text).replace(LAYOUT, ' ');
  return NAMES.reduce((named, [sign, name]) => named.replace(sign, name), plain)
    .replace(/([\^√])\{([^{}]*)\}/g, (_, sign: string, inside: string) => sign + grouped(inside))
    .replace(FRACTION, (_, top: string, bottom: string) => ` ${grouped(top)}/${grouped(bottom)}`)
    .replace(/[{}\\]/g, '')
    .replace(/\s+/g, ' ')
    .trim();
}

function grouped(maths: string): string {
  return /^-?[\w.]+$/.test(maths) ? maths : `(${maths})`;
}
