import { BOX, type Numeral } from '../notation/tree';
import type { Choices } from './choices';
import { FRAC } from './latex';
import { readNumerals } from './numerals';
import { Unreadable, type ReadingContext } from './reading-context';
import { isFunctionAt, isWord } from './words';

export type Token = { spaceBefore: boolean } & (
  | { kind: 'number'; numeral: Numeral }
  | { kind: 'letter'; text: string }
  | { kind: 'symbol'; text: string }
);

const SYMBOLS = `+-×÷/^%√()[]{}=<>≤≥:,;|${FRAC}`;
const JOINING_WORDS = ['of', 'or', 'and'];
const PIECE = /(\s+)|((?:\d+|(?<![\d)])\.\d+)(?:[.,]\d+)*…?)|([a-zA-Z]+)|([^])/gu;
// 12 500 is one number, but 2 100/200 is a mixed number.
const SPACED_THOUSANDS = /(?<![\d.,/^])[1-9]\d{0,2}(?:\s\d{3})+(?![\d/])/g;

export function tokenise(text: string, context: ReadingContext, choices: Choices): Token[] {
  const tokens: Token[] = [];
  let spaceBefore = false;

  const joined = withNumbersJoined(text, context, choices);
  // `matchAll` would copy the pattern for every piece of maths that is read.
  PIECE.lastIndex = 0;
  for (let match; (match = PIECE.exec(joined));) {
    const [piece, space, digits, letters] = match;
    if (space) {
      spaceBefore = space.includes(' ');
      if (space.includes('\n')) tokens.push({ kind: 'symbol', text: ';', spaceBefore });
      continue;
    }
    if (digits) {
      readNumerals(digits, context, choices).forEach((numeral, index) => {
        if (index > 0) tokens.push({ kind: 'symbol', text: ',', spaceBefore: false });
        tokens.push({ kind: 'number', numeral, spaceBefore });
      });
    } else if (letters && isFunctionAt(joined, match.index)) {
      tokens.push({ kind: 'symbol', text: letters.toLowerCase(), spaceBefore });
    } else if (piece === '°' && /sin|cos|tan/i.test(joined)) {
      tokens.push({ kind: 'symbol', text: piece, spaceBefore });
    } else if (letters) {
      // After a number or a plus sign, "at" is a product and not a word.
      const last = tokens.at(-1);
      const followsNumber =
        (!spaceBefore && last?.kind === 'number') || (letters.length === 2 && isSymbol(last, '+×'));
      tokens.push(...letterTokens(letters, spaceBefore, followsNumber, context));
    } else {
      tokens.push(symbolToken(piece, spaceBefore));
    }
    spaceBefore = false;
  }
  return withTimesSigns(tokens, context);
}

function withNumbersJoined(text: string, context: ReadingContext, choices: Choices): string {
  if (!/\d[·\s]\d/.test(text)) return text;
  const dotted = text.replace(/(?<=\d)·(?=\d)/g, (dot) => {
    return choices.takesOther('raised-dot') ? '.' : dot;
  });
  if (context.commasSeparate === 'always') return dotted;
  return dotted.replace(SPACED_THOUSANDS, (number) => number.replace(/\s/g, ''));
}

function symbolToken(text: string, spaceBefore: boolean): Token {
  if (text === '·') return { kind: 'symbol', text: '×', spaceBefore };
  if (SYMBOLS.includes(text)) return { kind: 'symbol', text, spaceBefore };
  if (text === BOX || /[α-ω]/.test(text)) return { kind: 'letter', text, spaceBefore };
  if (text === '\\') throw new Unreadable('It has a LaTeX command that I do not know.');
  throw new Unreadable(`I do not know what “${text}” means here.`);
}

function letterTokens(
  run: string,
  spaceBefore: boolean,
  followsNumber: boolean,
  { letters }: ReadingContext,
): Token[] {
  const lower = run.toLowerCase();
  if (JOINING_WORDS.includes(lower)) return [{ kind: 'symbol', text: lower, spaceBefore }];

  const names = [...run].map((name) => inQuestionsCase(name, letters));
  const allKnown = names.every((name) => letters?.has(name));
  const strangers = letters !== undefined && names.length > 1 && !followsNumber;
  if (!allKnown && (strangers || isWord(run, followsNumber))) {
    throw new Unreadable(`“${run}” looks like a word, not maths.`);
  }
  return names.map((text, index) => ({
    kind: 'letter',
    text,
    spaceBefore: spaceBefore && index === 0,
  }));
}

/** Phones capitalise the first letter, so `X` is `x` unless the question has both. */
function inQuestionsCase(name: string, letters: ReadonlySet<string> | undefined): string {
  if (!letters || letters.has(name)) return name;
  return [name.toLowerCase(), name.toUpperCase()].find((other) => letters.has(other)) ?? name;
}

function isX(token: Token): boolean {
  return token.kind === 'letter' && token.text.toLowerCase() === 'x';
}

function isSymbol(token: Token | undefined, symbols: string): boolean {
  return token?.kind === 'symbol' && symbols.includes(token.text);
}

/** `7 x 8` → `7 × 8` */
function withTimesSigns(tokens: Token[], context: ReadingContext): Token[] {
  if (!tokens.some(isX)) return tokens;

  const roles = tokens.map((token, index) => (isX(token) ? roleOfX(tokens, index) : null));
  const isAlgebra = roles.includes('letter') || context.letters?.has('x') === true;
  return tokens.map((token, index) => {
    const isTimes = roles[index] === 'times' || (roles[index] === 'either' && !isAlgebra);
    return isTimes ? { kind: 'symbol', text: '×', spaceBefore: token.spaceBefore } : token;
  });
}

function roleOfX(tokens: Token[], index: number): 'letter' | 'times' | 'either' {
  const [before, x, after, afterThat] = [-1, 0, 1, 2].map((offset) => tokens[index + offset]);
  if (!before || !x || !after) return 'letter';
  if (before.kind === 'symbol' && !isSymbol(before, ')]}%')) return 'letter';

  const spaced = x.spaceBefore && after.spaceBefore;
  if (after.kind === 'number' || isSymbol(after, FRAC)) return spaced ? 'times' : 'either';
  if (!spaced) return 'letter';
  if (after.kind === 'letter') return 'times';
  const signedNumber = isSymbol(after, '-') && afterThat?.spaceBefore === false;
  return signedNumber || isSymbol(after, '([√') ? 'either' : 'letter';
}
