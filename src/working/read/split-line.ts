/** A stretch of a line that holds one step. */
export interface Stretch {
  joiner: string;
  text: string;
  isLoose: boolean;
}

export const RELATION = /[=≈<>≤≥∈]/;

const CONSEQUENCE =
  /[\s,;]*([⇒→∴]|\b(?:(?:and )?(?:so|then|therefore|hence|thus)|which (?:gives|means)|giving|gives|to get)\b)[\s,:]*/i;
const PAUSE = /\s*(;|,(?!\d)|(?<!\d),|\band\b|\bor\b)[\s,;]*/gi;
// `x = 2 x = 3`, `x = 2: 2x = 4`, and two statements with a wide gap between them.
const UNMARKED_PAUSE =
  /(?<=^([a-z])\s*=[^=]*[\d)])\s+(?=\1\s*=)|(?<=^[^:]*=[^:]*\w):\s+(?=[^:]*=[^:]*$)|(?<==[^=]*[\w)%])\s{3,}(?=[\w(][^=]*=)/i;
// `n = 2: 2n + 1 = 5` tries a value.
const A_CASE = /^[a-z]\s*=\s*-?[\d.]+:\s+(?=[^:]*[a-z][^:]*=[^:]*$)/i;
const ONE_VALUE = /^([a-z])\s*[=≈][^a-z]*$/i;

/** `3x = 15 so x = 5` and `a = 1, b = 2` are two steps each. `x = 2 or x = 3` is one. */
export function splitLine(line: string): Stretch[] {
  const [first = '', ...rest] = line.split(CONSEQUENCE);
  const stretches: Stretch[] = first ? [{ joiner: '', text: first, isLoose: false }] : [];
  for (let index = 0; index < rest.length; index += 2) {
    const [joiner = '', text = ''] = rest.slice(index);
    const previous = stretches.at(-1);
    const isArrow = /[⇒→]/.test(joiner);
    const [before = ''] = previous ? [previous.text.split('=')[0]] : [];
    // In `10% → 8` the arrow stands for an equals sign, or for something vaguer.
    const isBetweenValues = !/[=<>≤≥]/.test(previous?.text ?? '=') && /^[£$€]?-?[\d⅟]/.test(text);
    if (previous && isArrow && isBetweenValues && /^[£$€]?\d/.test(before) && !/[=]/.test(text)) {
      stretches.splice(-1, 1, { ...previous, text: `${previous.text} = ${text}`, isLoose: true });
    } else if (text) {
      stretches.push({ joiner, text, isLoose: !!previous && !RELATION.test(text) });
    }
  }
  return stretches.flatMap(atPauses);
}

function atPauses(stretch: Stretch): Stretch[] {
  const text = stretch.text.replace(A_CASE, 'when $&').replace(UNMARKED_PAUSE, ', ');
  const parts: Stretch[] = [];
  let [start, joiner] = [0, stretch.joiner];
  for (const { 0: gap, 1: word = '', index } of text.matchAll(PAUSE)) {
    const [before, after] = [text.slice(start, index), text.slice(index + gap.length)];
    const [next = ''] = after.split(/;|, |\band\b|\bor\b/);
    if (!RELATION.test(before) || !RELATION.test(next) || isInBrackets(before)) continue;
    parts.push({ ...stretch, joiner, text: before });
    [start, joiner] = [index + gap.length, word];
  }
  parts.push({ ...stretch, joiner, text: text.slice(start) });
  return areCases(parts) ? [{ ...stretch, text }] : parts;
}

function isInBrackets(before: string): boolean {
  return before.split(/[([{]/).length > before.split(/[)\]}]/).length;
}

/** Whether the parts are the solutions of one equation, or the ends of one range. */
function areCases(parts: Stretch[]): boolean {
  const texts = parts.map(({ text }) => text.replace(/\b(?:or|either)\b/gi, '').trim());
  const letters = new Set(texts.join('').toLowerCase().match(/[a-z]/g));
  if (letters.size !== 1) return false;
  const joiners = parts.slice(1).map(({ joiner }) => joiner);
  if (joiners.every((joiner) => /^(?:or|and)$/i.test(joiner))) return true;
  return texts.every((text) => ONE_VALUE.test(text)) || areOneRange(texts);
}

/** `x > 1, x < 5`, and not `2x > 2, x > 1`. */
function areOneRange(texts: string[]): boolean {
  return texts.every((text) => /^(?:[^a-z]*[<>≤≥]\s*)?[a-z]\s*(?:[<>≤≥][^a-z]*)?$/i.test(text));
}
