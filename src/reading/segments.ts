import { checkLength } from '../maths/limits';
import { BOX } from '../maths/notation/tree';
import { GAP } from '../maths/read/latex';
import { isWord } from '../maths/read/words';

export interface Segments {
  /** In lower case. */
  words: string[];
  /** Each unbroken stretch of maths. */
  runs: string[];
}

const BREAK = '\n';
const LETTERS = /[a-zA-Z]+(?:'[a-z]+)?/g;
const BOXES = /[★☆△○◯]|_{2,}|\[\s*\]/g;
// A question mark is a box when a sign is waiting for it.
const QUESTION_MARK_AS_BOX = /(?<=[-+×÷/={(]\s{0,3})\?|(?<![a-z]{3})\?(?=\s{0,3}[-+×÷/=}%])/gi;
const SENTENCE_MARKS = /[?!"“”]|\.(?!\d)|:(?=\s*\n)|(?<![\d,]\s{0,3})…/g;

const ASIDE = /\(([a-z\s]{4,40})\)/gi;

/** Parts a question into its words and its maths. */
export function segment(question: string): Segments {
  const words: string[] = [];
  let text = question.replace(BOXES, BOX);
  if (text.includes('('))
    text = text.replace(ASIDE, (all, words: string) =>
      /[a-z]{4}/i.test(words) ? ` ${words} ` : all,
    );
  if (text.includes('?')) text = text.replace(QUESTION_MARK_AS_BOX, BOX);
  const withoutWords = text.replace(LETTERS, (run, start: number) => {
    if (!isProseAt(text, run, start)) return run;
    words.push(run.toLowerCase());
    return BREAK;
  });

  const pieces = withoutWords
    .replace(SENTENCE_MARKS, BREAK)
    .split(BREAK)
    .filter((piece) => piece.trim());
  const runs = rejoined(pieces.map(trimmed).filter(Boolean));
  runs.forEach(checkLength);
  return { words, runs };
}

function isProseAt(text: string, run: string, start: number): boolean {
  // The letters around it matter only to a short run.
  if (run.length > 4) return true;
  const before = text.slice(Math.max(0, start - 12), start);
  const after = text.slice(start + run.length, start + run.length + 12);
  if (before.endsWith('\\') || run.includes("'")) return true;
  if (run.toLowerCase() === 'of')
    return !(/[\d%})]\s*$/.test(before) && /^\s*[-\d(⅟□]/.test(after));
  // "a fraction" has an article, but "find a when…" has a letter.
  if (/^[aAI]$/.test(run)) {
    const beforeWord = /^ (?!(?:when|if|and|in|is|for|where|given)\b)[a-z]{2}/i.test(after);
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
  const hasSignBeside = /[-+×÷/=({√]\s?$/.test(before) || /^\s?[-+×÷/=)}]/.test(after);
  const looksSpoken = run.length > 2 && /[eiou]|^[A-Z]+$/.test(run);
  if (hasSignBeside && !looksSpoken) return false;
  return ![...run].every((name) => new RegExp(`(?<![a-zA-Z])${name}(?![a-zA-Z])`).test(text));
}

function trimmed(piece: string): string {
  return piece
    .replace(/^[\s:,;]+/, '')
    .replace(/(?<![\s:,;…])[\s:,;]+$/, '')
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
