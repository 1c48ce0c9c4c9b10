import { checkLength } from '../maths/limits';
import { BOX } from '../maths/notation/tree';
import { GAP } from '../maths/read/latex';
import { isFunctionAt, isWord } from '../maths/read/words';

/** An unbroken stretch of maths. */
export interface Run {
  text: string;
  /** How it was put together from words: as one thing, or by reading out its signs. */
  spoken?: 'whole' | 'signs';
}

/** A word in lower case, or some maths. */
export type Piece = string | Run;

const BREAK = '\n';
const LETTERS = /[a-zA-Z]+(?:'[a-z]+)?/g;
const BOXES = /[★☆△○◯]|_{2,}|\[\s*\]/g;
// A question mark is a box when a sign is waiting for it.
const QUESTION_MARK_AS_BOX = /(?<=[-+×÷/={(]\s{0,3})\?|(?<![a-z]{3})\?(?=\s{0,3}[-+×÷/=}%])/gi;
const SENTENCE_MARKS = /[?!"“”]|\.(?!\d)|:(?=\s*\n)|(?<![\d,]\s{0,3})…/g;

// In "Solve for a: 12/a = 3" the colon is no division.
const COLON_AFTER_UNKNOWN = /(?<=\bfor\s{1,3}[a-z]\s?):/gi;
const ASIDE = /\(([a-z\s]{4,40})\)/gi;

/** Parts a question into its words and its maths, in order. */
export function piecesOf(question: string): Piece[] {
  let text = question.replace(BOXES, BOX);
  if (text.includes('('))
    text = text.replace(ASIDE, (all, words: string) =>
      /[a-z]{4}/i.test(words) ? ` ${words} ` : all,
    );
  if (text.includes(':')) text = text.replace(COLON_AFTER_UNKNOWN, BREAK);
  if (text.includes('?')) text = text.replace(QUESTION_MARK_AS_BOX, BOX);

  const pieces: Piece[] = [];
  let from = 0;
  const takeMaths = (to: number) => {
    const between = text.slice(from, to);
    // A hyphen on its own joins two words.
    if (between === ' ' || between === '' || between === '-') return;
    for (const line of between.replace(SENTENCE_MARKS, BREAK).split(BREAK)) {
      const maths = trimmed(line);
      if (maths) pieces.push({ text: maths });
    }
  };
  LETTERS.lastIndex = 0;
  for (let match; (match = LETTERS.exec(text));) {
    if (!isProseAt(text, match[0], match.index)) continue;
    takeMaths(match.index);
    pieces.push(match[0].toLowerCase());
    from = LETTERS.lastIndex;
  }
  takeMaths(text.length);
  return pieces;
}

/** The maths among the pieces. */
export function runsIn(pieces: Piece[]): string[] {
  const runs = rejoined(
    pieces.filter((piece) => typeof piece !== 'string').map(({ text }) => text),
  );
  runs.forEach(checkLength);
  return runs;
}

function isProseAt(text: string, run: string, start: number): boolean {
  if ((run.length === 3 || run.length === 6) && isFunctionAt(text, start)) return false;
  // The letters around it matter only to a short run.
  if (run.length > 4) return true;
  const before = text.slice(Math.max(0, start - 12), start);
  const after = text.slice(start + run.length, start + run.length + 12);
  if (before.endsWith('\\') || run.includes("'")) return true;
  if (run.toLowerCase() === 'of')
    return !(/[\d%})]\s*$/.test(before) && /^\s*[-\d(⅟□]/.test(after));
  // "a fraction" has an article, but "find a when…" has a letter.
  if (/^[aAI]$/.test(run)) {
    const beforeWord =
      /^ (?!(?:when|if|and|in|is|for|where|given|plus|minus|times|squared|cubed|from|by|to)\b)[a-z]{2}/i.test(
        after,
      );
    return beforeWord && !/[-+×÷/=\d]\s?$/.test(before);
  }
  // In "v = u + at", the last word is a product.
  if (run.length === 2 && /[+×=]\s?$/.test(before) && !/^ [a-z]{2}/i.test(after)) return false;
  const touchesMaths = /[\d)^]$/.test(before) || before.endsWith(GAP) || /^[\^(]/.test(after);
  return isWord(run, touchesMaths) || (!touchesMaths && standsAsWord(run, before, after, text));
}

/** Letters with no maths beside them are a word, unless each is a letter of the question's own. */
function standsAsWord(run: string, before: string, after: string, text: string): boolean {
  if (run.length === 1) return false;
  const hasSignBeside = /[-+×÷/=({√|]\s?$/.test(before) || /^\s?[-+×÷/=)}|]/.test(after);
  const looksSpoken = run.length > 2 && /[eiou]|^[A-Z]+$/.test(run);
  if (hasSignBeside && !looksSpoken) return false;
  return ![...run].every((name) => new RegExp(`(?<![a-zA-Z])${name}(?![a-zA-Z])`).test(text));
}

/** A bracket that faces outwards belongs to the words beside it. */
function trimmed(piece: string): string {
  return piece
    .replace(/^[\s:,;)]+/, '')
    .replace(/(?<![\s:,;(…])[\s:,;(]+$/, '')
    .replace(/^…$/, '')
    .trim();
}

/** A line that ends in a sign, or starts with `=`, is the same maths as its neighbour. */
function rejoined(pieces: string[]): string[] {
  const runs: string[] = [];
  for (const piece of pieces) {
    const last = runs.at(-1);
    const continues =
      last &&
      (/[-+×÷]$/.test(last) ||
        /^[=×÷+]/.test(piece) ||
        (last.endsWith('=') && piece.startsWith(BOX)));
    if (continues) runs[runs.length - 1] = `${last} ${piece}`;
    else runs.push(piece);
  }
  return runs;
}
