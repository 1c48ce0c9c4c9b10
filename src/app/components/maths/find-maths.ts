export interface Piece {
  text: string;
  isMaths: boolean;
}

// A term has no spaces, but for the one in a mixed number, and it never ends in a full stop.
const TERM = String.raw`(?:[-−(]*\d+ (?=\d+/\d))?(?:[a-z\d()+−×÷*/^=<>≤≥√∛²³%-]|[.,](?=\d))+`;
const RUN = new RegExp(String.raw`(?<![^\s“"])${TERM}(?: [-+−×÷*=<>≤≥:] ${TERM})*`, 'gi');
const WORDY = /[a-z]{3}| (?:in|is|it|if|of|on|or|to)$|\d(?:st|nd|rd|th|dp|sf|s|[ckm]m|kg|ml)\b/i;
const WORTH_DRAWING = /[-+−×÷*/^=<>≤≥√∛]|\d[a-z(]|\d\.\d/;

/** Whether the text has no word or unit in it, which would be drawn as a product of letters. */
export function hasNoWords(text: string): boolean {
  return !/(?<![\\a-z])[a-z]{3}|[\dπ)] (?:[ckm]m|kg|ml)\b/i.test(text);
}

/** Parts a sentence into words and stretches of maths. When in doubt, it leaves text as words. */
export function findMaths(sentence: string): Piece[] {
  const pieces: Piece[] = [];
  let done = 0;
  for (const { 0: text, index } of sentence.matchAll(RUN)) {
    if (WORDY.test(text) || !WORTH_DRAWING.test(text)) continue;
    pieces.push({ text: sentence.slice(done, index), isMaths: false }, { text, isMaths: true });
    done = index + text.length;
  }
  pieces.push({ text: sentence.slice(done), isMaths: false });
  return pieces.filter(({ text }) => text !== '');
}
