import { GAP } from '../read/latex';
import { plainSymbols } from '../read/plain-symbols';

type Spellings = [RegExp, string][];

/** LaTeX that answers use, and questions do not. */
const COMMANDS: Spellings = [
  [/\\begin\{[pb]?matrix\}([^]*?)\\\\([^]*?)\\end\{[pb]?matrix\}/g, '($1, $2)'],
  [/\\begin\{array\}\{\w\}([^]*?)\\\\([^]*?)\\end\{array\}/g, '$1, $2'],
  [/\\[dt]?binom\s*\{(.*?)\}\s*\{(.*)\}/g, '($1, $2)'],
  [/\\infty/g, '∞'],
  [/\\in\b/g, '∈'],
  [/\\neq?\b/g, '≠'],
  [/\\mid\b/g, '|'],
  [/\\langle/g, '<'],
  [/\\rangle/g, '>'],
  [/\\(?:emptyset|varnothing)/g, '∅'],
  [/\\mathbb\s*\{R\}/g, 'ℝ'],
  [/\\(?:therefore|implies|to)\b/g, '→'],
  [/\\angle/g, '∠'],
];

const SYMBOLS: Spellings = [
  [/℃/g, '°C'],
  [/℉/g, '°F'],
  [/[º˚]|(?<=\d)\^\{?o\}?/g, '°'],
  [/(?<=\d\d)o$/, '°'],
  [/(?<=^[£$€]\d+)[·:](?=\d\d$)/, '.'],
  [/^\+(?=[£$€])/, ''],
  [/^%\s?([\d.]+)$/, '$1%'],
  [/(?<=^\d+)\s*(?:&|wholes?(?: and)?)\s*(?=\d+\/\d+$)/i, ' and '],
  [/(?<=^\d+) ?\((r ?\d+)\)$/i, ' $1'],
  [/> ?_/g, '≥'],
  [/< ?_/g, '≤'],
  [/[″”]|''/g, '"'],
  [/′/g, "'"],
  [/[⟨〈]/g, '<'],
  [/[⟩〉]/g, '>'],
  [/!=|=\/=/g, '≠'],
  [/(?<=^[a-z] ?)=>/i, '≥'],
  [/^<(?=[A-Z]{1,3} ?=)/, '∠'],
  // The place of a term is only its label: "1st = 3, 2nd = 5".
  [/(?<=^|[,;\n] ?|\d |and )(?:the )?\d+(?:st|nd|rd|th)(?: term)? ?(?:[=:]|is\b) ?/gi, ''],
  [/(?<=1)st\b|(?<=2)nd\b|(?<=3)rd\b|(?<=\d)ths?\b/g, ''],
  [/[-=]+>|[∴⇒⟹]/g, '→'],
  [/(?<=[a-z])(?:_\{?\w\}?|[₀-₉ₙ])(?=\s*=)/gi, ''],
];

const WORDS: Spellings = [
  [/(?<=[a-z]{2}) ?\n ?(?=[a-z]{2}[a-z ]*(?:$|\n))/gi, ' '],
  [/^(gbp|usd|eur) ?([\d,.]+)$/i, '$2 $1'],
  [/(?<=\d) ?pc$/i, '%'],
  [/\b([xy])-(?=intercept)/gi, '$1 '],
  [/\bplus (?:or )?minus\b\s*/gi, '±'],
  [/\b(?:minus|negative)\s+(?=[\d£$€]|[a-z]+)(?!corr|grad|slope|skew|numb)/gi, '-'],
  [/\b(?:the )?square root of\s*|\broot\s+(?=\d)/gi, '√'],
  [/\s*\bto the power(?: of)?\s*/gi, '^'],
  [/(?<=\d|\b[a-ln-z])\s+squared\b/gi, '^2'],
  [/(?<=\d|\b[a-ln-z])\s+cubed\b/gi, '^3'],
  [/(?<=\d)\s+times\s+(?=\d)/gi, ' × '],
  [/(?<=\d[a-z]?)\s+plus\s+/gi, ' + '],
  [/(?<=\d)\s+(?:over|out of|(?:chances? )?in)\s+(?=\d+(?![\d:]))/gi, '/'],
  [/(?<![a-z])pi\b/gi, 'π'],
  [/\b(?:inf|infinity|oo)\b/gi, '∞'],
  [
    /\b(?:is )?(?:less|smaller|fewer)(?: than)? or equal to\b|\b(?:is )?(?:at most|no more than)/gi,
    '≤',
  ],
  [
    /\b(?:is )?(?:(?:greater|more|bigger|larger)(?: than)? or equal to|at least|no less than)\b/gi,
    '≥',
  ],
  [/\b(?:is )?(?:less|smaller|fewer) than\b(?!\s*[a-z]{2})/gi, '<'],
  [/\b(?:is )?(?:greater|more|bigger|larger) than\b(?!\s*[a-z]{2})/gi, '>'],
  [/(?<=\S)\s+(?:is equal to|equals)\s+|(?<=\b[b-z])\s+is\s+(?=[-\d±√])/gi, ' = '],
];

function respelt(text: string, spellings: Spellings): string {
  return spellings.reduce((result, [from, to]) => result.replace(from, to), text);
}

/** As `plainSymbols`, and with the signs that people spell out in an answer. */
export function plainAnswer(text: string): string {
  const unquoted = text.trim().replace(/^(?:\*\*|["“])(.+?)(?:\*\*|["”])$/, '$1');
  const plain = plainSymbols(text.includes('\\') ? respelt(unquoted, COMMANDS) : unquoted);
  const symbols = respelt(plain, SYMBOLS);
  const spelt = /[a-z]{2}/i.test(symbols) ? respelt(symbols, WORDS) : symbols;
  return spelt.replace(new RegExp(` [ ${GAP}]+|${GAP}+ `, 'g'), ' ');
}
