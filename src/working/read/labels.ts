import { wordsIn } from './prose';
import { RELATION } from './split-line';

/** Maths, with the words on each side of it. Any of the three may be empty. */
export interface Labelled {
  label: string;
  maths: string;
  remark: string;
}

const LEADS_TO_MATHS =
  /(?::|\b(?:is|are|was|be|equals?|let|when|where|if|and|as|at|assume|suppose|given|since|because|use|using|now|get|have|try|put|sub\w*|into|check\w*|ans|answer|subject of|formula|equation|rearrange))\s*$/i;
// What follows one of these is its object, and no side of an equation.
const TAKES_AN_OBJECT = /\b(?:(?<!subject )of|half|twice|double|root|than|per|by|from)\s*$/i;
const UNKNOWN_FUNCTION = /\b(?:log|ln|exp|mod|lim|sin|cos|tan)\b|\\[a-z]+[^:]*=/;
const SHORT_LABEL = /^(?:[a-z]|[α-ω]):\s(?=[^:]*$)/i;

/** Parts the maths of one step from its words. Words between two statements part them as well. */
export function findLabels(text: string, letters: ReadonlySet<string>): Labelled[] {
  if (UNKNOWN_FUNCTION.test(text)) return [{ label: '', maths: text, remark: '' }];
  const sign = text.search(RELATION);
  if (sign < 0) return [aroundAValue(text, letters)];

  const labelEnd = endOfLabel(text.slice(0, sign), text[sign] ?? '', letters, text);
  const [label, rest] = [text.slice(0, labelEnd), text.slice(labelEnd)];
  const [word] = wordsIn(rest, letters);
  if (!word) return [{ label, maths: rest, remark: '' }];

  const [maths, after] = [rest.slice(0, word.start), rest.slice(word.start)];
  if (/[^-+×÷/=≈<>≤≥(\s]\s*\(?$/.test(maths)) {
    const whole = maths.replace(/[\s,;(]+$/, '');
    if (!RELATION.test(after)) return [{ label, maths: whole, remark: rest.slice(whole.length) }];
    return [{ label, maths: whole, remark: '' }, ...findLabels(after, letters)];
  }

  // A formula in words, as in `A = length × width = 6 × 4`, is a label for what comes after it.
  const [, name, meaning = ''] = /^\s*([a-z])\s*=\s*([a-z' ]+)$/i.exec(rest) ?? [];
  const isDefined = !!name && (label !== '' || meaning.includes(' ') || meaning.startsWith(name));
  const isNamed = labelEnd > sign || isDefined || /^\s*[a-zα-ω]?\s*=.*[-+×÷/]/i.test(rest);
  const lastWord = wordsIn(rest, letters).at(-1)?.end ?? 0;
  const next = rest.indexOf('=', lastWord);
  if (!isNamed) return [{ label, maths: rest, remark: '' }];
  if (next < 0) return [{ label: text, maths: '', remark: '' }];
  return [{ label: label + rest.slice(0, next + 1), maths: rest.slice(next + 1), remark: '' }];
}

/** Past the sign, where the whole first side is the name of something. */
function endOfLabel(side: string, sign: string, letters: ReadonlySet<string>, text: string) {
  const words = wordsIn(side, letters);
  const last = words.at(-1);
  // (4, 6) and [4, 6] name a highest common factor or a lowest common multiple.
  if (/(?:^|[\sα-ω])[[({]+\s*\d+(?:\s*,\s*\d+)+\s*[)\]}\s]+$/.test(side))
    return side.length + sign.length;
  if (!last) return SHORT_LABEL.exec(text)?.[0].length ?? 0;

  const colon = /^[^:]*:\s*/.exec(side.slice(last.end))?.[0].length ?? 0;
  const end = last.end + (colon || (/^[\s,)]*/.exec(side.slice(last.end))?.[0].length ?? 0));
  const [label, maths] = [side.slice(0, end), side.slice(end).trim()];
  return standsAlone(label, maths, words.length) ? end : side.length + sign.length;
}

function standsAlone(label: string, maths: string, words: number): boolean {
  if (maths === '' || /^[+×÷/^]/.test(maths) || TAKES_AN_OBJECT.test(label)) return false;
  if (LEADS_TO_MATHS.test(label)) return true;
  if (maths.startsWith('- ') || /[-+×÷/]\s*[a-z]+\s*$/i.test(label)) return false;
  const isCalculation = /.[-+×÷/^(]|[√⅟]|\d\s?[a-z]|%\s*of/i.test(maths);
  return isCalculation || (words === 1 && /^[a-zα-ω]$/i.test(maths));
}

/** "The answer is 14", or else a sentence, which is all remark. */
function aroundAValue(text: string, letters: ReadonlySet<string>): Labelled {
  const words = wordsIn(text, letters);
  const digit = text.search(/\d/);
  if (words.length === 0) return { label: '', maths: text, remark: '' };

  const leading = words.filter(({ end }) => end <= digit);
  const last = leading.at(-1)?.end ?? 0;
  const start = last + (/^[\s:]*/.exec(text.slice(last))?.[0].length ?? 0);
  const end = words.find((word) => word.start > digit)?.start ?? text.length;
  const [label, maths, remark] = [text.slice(0, start), text.slice(start, end), text.slice(end)];
  const isValue = digit >= 0 && label !== '' && standsAlone(label, maths.trim(), 0);
  if (isValue && !/\d/.test(remark)) return { label, maths: maths.replace(/\?\s*$/, ''), remark };
  // One odd word is more likely a slip of the keyboard than a sentence.
  const isSentence = words.length > 1 || digit >= 0 || /[\s:]/.test(text);
  return isSentence
    ? { label: '', maths: '', remark: text }
    : { label: '', maths: text, remark: '' };
}
