import { FRAC, fromLatex } from './latex';

const SUPERSCRIPTS = '⁰¹²³⁴⁵⁶⁷⁸⁹⁻⁺ⁿ';
const SUBSCRIPTS = '₀₁₂₃₄₅₆₇₈₉';
const ON_THE_LINE = '0123456789-+n';
const FULL_WIDTH_OFFSET = 0xfee0;
// Most text needs none of the keyboard spellings below, and one test is quicker than trying each.
const MAY_BE_SPELT_OUT = /[*…]|[<>]=|=<|\+\/?-|\.\.|rt|root|pi|per|[.,]\s?\(|\d\s?r|\p{M}/iu;

function lowered(text: string, alphabet: string): string {
  return [...text].map((character) => ON_THE_LINE[alphabet.indexOf(character)]).join('');
}

function repeated(before: string, block: string): string {
  return `${before}${block.repeat(3)}…`;
}

/**
 * One spelling for each symbol, whichever keyboard, word processor or LaTeX source it came from.
 * NFKC would be shorter, but it turns `3²` into `32` and `2½` into `21⁄2`.
 */
export function plainSymbols(text: string): string {
  const unified = /[^\n -~]/.test(text) ? fromUnicode(text) : text;
  const plain = fromLatex(unified);
  return (MAY_BE_SPELT_OUT.test(plain) ? withRecurringSpeltOut(fromKeyboard(plain)) : plain).trim();
}

function fromUnicode(text: string): string {
  return text
    .replace(/\p{Default_Ignorable_Code_Point}/gu, '')
    .replace(/\r\n?/g, '\n')
    .replace(/[^\S\n]/g, ' ')
    .replace(/[\uff01-\uff5e]/g, (wide) =>
      String.fromCharCode(wide.charCodeAt(0) - FULL_WIDTH_OFFSET),
    )
    .replace(/[\u0660-\u0669\u06f0-\u06f9]/g, (digit) => String(digit.charCodeAt(0) % 16))
    .replace(/[\u{1d400}-\u{1d7ff}ℎ]/gu, (styled) => styled.normalize('NFKC'))
    .replace(/[\u2010-\u2015\u2212\ufe63]/g, '-')
    .replace(/[✕✖⨯∗]/g, '×')
    .replace(/[⋅∙•]/g, '·')
    .replace(/[⩽≦]/g, '≤')
    .replace(/[⩾≧]/g, '≥')
    .replace(/[☐▢◻⬜]/g, '□')
    .replace(/∶/g, ':')
    .replace(/≡/g, '=')
    .replace(/[‘’]/g, "'")
    .replace(/[¼-¾⅐-⅞]/g, (glyph) => {
      const [top, bottom] = glyph.normalize('NFKC').split('⁄');
      return `${FRAC}{${top}}{${bottom}}`;
    })
    .replace(/([⁰¹²³⁴-⁹]+)[⁄/]([₀-₉]+)/g, (_all, top: string, bottom: string) => {
      return `${FRAC}{${lowered(top, SUPERSCRIPTS)}}{${lowered(bottom, SUBSCRIPTS)}}`;
    })
    .replace(/[⁰¹²³⁴-⁹⁻⁺ⁿ]+/g, (raised) => `^{${lowered(raised, SUPERSCRIPTS)}}`)
    .replace(/[⁄∕]/g, '/')
    .replace(/∛/g, '√[3]')
    .replace(/∜/g, '√[4]');
}

function fromKeyboard(text: string): string {
  return text
    .replace(/\*\*/g, '^')
    .replace(/\*/g, '×')
    .replace(/<=|=</g, '≤')
    .replace(/>=/g, '≥')
    .replace(/\+\/-|(?<=(?:^|=)\s?)\+-/g, '±')
    .replace(/\.{3,}|(?<=\d)\.\./g, '…')
    .replace(/(?<![a-z])(?:sqrt|(?<!(?:square|cube)\s)root(?=\s?[\d(]))/gi, '√')
    .replace(/(?<![a-z])cbrt/gi, '√[3]')
    .replace(/(?<![a-z])pi(?![a-z])/g, 'π')
    .replace(/\bper\s?cent\b/gi, '%');
}

/** `0.(3)`, `0.3̇` and `0.3 recurring` → `0.333…` */
function withRecurringSpeltOut(text: string): string {
  const spell = (_all: string, before: string, block: string) => {
    return repeated(before, block.replace(/\D/g, ''));
  };
  // A bracket counts only straight after the point, since 0.5(4) is a product.
  return text
    .replace(/(\d[.,])\s?\((\d+)\)/g, spell)
    .replace(/(\d[.,]\d{0,50}?)\s?((?:\d\u0305)+|\d\u0307(?:\s?\d{0,50}\s?\d\u0307)?)/g, spell)
    .replace(/(\d[.,]\d{0,50})(\d)\s?(?:recurring|repeating|rec\b|r$)/gi, spell)
    .replace(/(?<=\d)\s…/g, '…');
}
