import { isWord } from '../../maths/read/words';

const RUN = /[a-z]+(?:'[a-z]*)?/gi;
const OPERATOR_BEFORE = /[-+×÷/=(^]\s*$/;
const OPERATOR_AFTER = /^\s*[-+×÷/=)^]/;
const ENDS_MATHS = /(?:[\d%})…α-ω]|(?<![a-z])[a-z])\s*$/i;
const STARTS_MATHS = /^\s*(?:[-\d(£$€√⅟α-ω]|[a-z](?![a-z]))/i;

export interface Span {
  start: number;
  end: number;
}

/** Where a text has words, and not letters that are multiplied together. */
export function wordsIn(text: string, letters: ReadonlySet<string>): Span[] {
  return [...text.matchAll(RUN)].flatMap(({ 0: run, index: start }) => {
    const end = start + run.length;
    const [before, after] = [text.slice(Math.max(0, start - 8), start), text.slice(end, end + 8)];
    return isProse(run, before, after, letters) ? [{ start, end }] : [];
  });
}

function isProse(run: string, before: string, after: string, letters: ReadonlySet<string>) {
  if (run.length === 1 || /^[A-Z]{2,3}$/.test(run)) return false;
  if (/^(?:of|or|and)$/i.test(run)) return !(ENDS_MATHS.test(before) && STARTS_MATHS.test(after));

  const isOperand = OPERATOR_BEFORE.test(before) || OPERATOR_AFTER.test(after);
  const isKnown = [...run].every((name) => letters.has(name));
  // `at` and `by` are products in a formula.
  if (isOperand && (isKnown || (run.length === 2 && run !== 'is'))) return false;
  const followsNumber = /[\d)]$/.test(before);
  const hasVowel = run.length > 2 && /[aeiou]/i.test(run) && !/^abcd?$|^a[a-z]?[xyz]+$/.test(run);
  return isWord(run, followsNumber) || run.includes("'") || (hasVowel && !followsNumber);
}
