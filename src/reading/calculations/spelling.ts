// One spelling for each word of an instruction.
import { wordSet } from '../plain-words';
import type { Piece } from '../segments';

const PLURALS = wordSet('numbers values');
/** Long enough that no other word of a maths question is one slip away from them. */
const OFTEN_MISSPELT =
  `following expression evaluate exercise simplify calculate factorise polynomial
  equivalent parentheses denominator substitute`.split(/\s+/);
const SHORTEST_MISSPELLING = 7;

/** Nouns become singular, -ize becomes -ise, and one slip in a long word is mended. */
export function spelt(piece: Piece, known: ReadonlySet<string>): Piece {
  if (typeof piece !== 'string' || (known.has(piece) && !PLURALS.has(piece))) return piece;
  const word = piece.replace(/s$/, '').replace(/iz(?=[aei])/, 'is');
  if (word.length < SHORTEST_MISSPELLING || known.has(word)) return word;
  return OFTEN_MISSPELT.find((right) => isOneSlipFrom(word, right)) ?? word;
}

/** A letter added, dropped or changed, but not at either end, where it may make another word. */
function isOneSlipFrom(word: string, right: string): boolean {
  const extra = word.length - right.length;
  if (word[0] !== right[0] || word.at(-1) !== right.at(-1) || Math.abs(extra) > 1) return false;
  let same = 0;
  while (same < word.length && word[same] === right[same]) same++;
  return word.slice(extra < 0 ? same : same + 1) === right.slice(extra > 0 ? same : same + 1);
}
