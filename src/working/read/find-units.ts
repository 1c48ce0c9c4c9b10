import { wordsIn } from './prose';
import type { StandIns } from './stand-ins';
import { unitMark, unitOf } from './unit-marks';

const PRICE = /([£$€])\s?(\d+(?:[.,]\d+)*)/g;
const WORD = String.raw`(?:°\s?[CF](?![a-z])|°|¢|[a-z]+(?:\s?\^\s?\{?[23]\}?|(?<=[mck]m)[23]\b)?)`;
const AFTER_AMOUNT = new RegExp(
  String.raw`(?<=[\d})…π]|[\w)}]\s?%|(?<![a-z])[a-z](?=°))(\s*)(${WORD}(?:(?:\s*/\s*|\s)${WORD}){0,3})(?![a-z'(])`,
  'gi',
);
const BRACKETED = /(?<=[\d})%])\s*\(\s*([a-z][a-z\s/.]*(?:\^\s?\{?[23]\}?)?)\s*\)\s*(?=$|=)/gi;
const ENDS_TERM = /^\s*(?:$|[-+×÷/=≈<>≤≥):,]|x\s[\d£$(])/;
const NEVER_A_NOUN =
  /^(?:so|and|or|of|is|are|to|for|at|by|on|as|if|when|from|the|into|in|with|x)\b/i;
const ONE_LETTER_UNIT = /^[mgshlpLN](?:\s?\^\s?\{?[23]\}?)?$/;

/**
 * Puts a stand-in for each unit, and for each noun that counts things.
 * @param letters What the working uses for algebra, so that `3m` is not three metres.
 */
export function withUnitsMarked(text: string, letters: ReadonlySet<string>, standIns: StandIns) {
  const mark = (typed: string) => {
    const spelt = typed.replace(/\s*\/\s*/g, '/');
    return standIns.for(` ${spelt}`, unitMark(spelt));
  };
  const isAlgebra = (spelt: string) => {
    const names = spelt.match(/[a-z]/gi) ?? [];
    return /^[a-z]{1,2}(?![a-z])/i.test(spelt) && names.every((name) => letters.has(name));
  };

  let marked = text.replace(PRICE, (_all, sign: string, amount: string) => amount + mark(sign));
  marked = marked.replace(BRACKETED, (all, spelt: string) => {
    const isUnit = spelt.length === 1 ? ONE_LETTER_UNIT.test(spelt) : unitOf(spelt);
    return isUnit && !isAlgebra(spelt) ? mark(spelt.trim()) : all;
  });

  const replace = (isUnit: (spelt: string, gap: string, rest: string) => boolean) => {
    marked = marked.replace(AFTER_AMOUNT, (all, gap: string, run: string, at: number) => {
      const after = marked.slice(at + all.length);
      for (const spelt of longestFirst(run)) {
        const rest = run.slice(spelt.length);
        if (!isAlgebra(spelt) && isUnit(spelt, gap, rest + after)) return mark(spelt) + rest;
      }
      return all;
    });
  };
  replace((spelt, _gap, rest) => isSureUnit(spelt, rest) || isNoun(spelt, rest, letters));
  const hasOthers = marked !== text;
  replace((spelt, gap, rest) => {
    return ONE_LETTER_UNIT.test(spelt) && (hasOthers || looksMeasured(text, spelt, gap, rest));
  });
  return withMixedUnitsAdded(marked, standIns);
}

/** "km per hour" → "km per hour", "km per", "km" */
function longestFirst(run: string): string[] {
  const ends = [...run.matchAll(/(?<=[^\s/^])(?:\s*\/|\s(?![\^/])|$)/g)].map(({ index }) => index);
  return ends.map((end) => run.slice(0, end)).reverse();
}

function isSureUnit(spelt: string, rest: string): boolean {
  if (/^[a-z](?![a-z]|\s?\/)/i.test(spelt) && !/ per /.test(spelt)) return false;
  // Spaced-out algebra, such as `3 k m`, is no unit.
  if (/^[a-z]\s*\/\s*[a-z]$/i.test(spelt) && !/^[mg]/.test(spelt)) return false;
  if (/^(?:in|st|pa|ha|mo|mi|ms|kn|nm|oc|rs)$/i.test(spelt) && rest.trim() !== '') return false;
  return unitOf(spelt) !== undefined;
}

/** Any other words between a number and the end of its term: "14 apples", "60 words/min". */
function isNoun(spelt: string, rest: string, letters: ReadonlySet<string>): boolean {
  if (!ENDS_TERM.test(rest) || NEVER_A_NOUN.test(spelt) || / [a-z]\b/i.test(spelt)) return false;
  const [first = ''] = spelt.split(/[\s/]/);
  if (spelt.includes('/') && first.length > 1 && unitOf(first)) return true;
  return spelt.split(' ').length <= 2 && wordsIn(` ${first} ;`, letters).length > 0;
}

/** A lone `m` is metres at the end of a line, or where it is spaced like a unit throughout. */
function looksMeasured(text: string, spelt: string, gap: string, rest: string): boolean {
  const uses = [...text.matchAll(new RegExp(`(?<![a-z])${spelt[0]}(?![a-z])`, 'gi'))];
  if (rest.trim() === '' && uses.length === 1) return true;
  const areAmounts = uses.length > 1 && uses.every(({ index }) => /\d$/.test(text.slice(0, index)));
  if (areAmounts && spelt[0] === 'm' && /×| x /.test(text) && !/[-+]/.test(text)) return true;
  const isSpaced = uses.every(({ index }) => /\d\s$/.test(text.slice(0, index)));
  const endsWithIt = new RegExp(`\\d\\s${spelt[0]}(?:\\^\\{?[23]\\}?)?$`).test(text);
  return gap !== '' && isSpaced && (endsWithIt || /^\s*[×÷]/.test(rest) || /[×÷]/.test(text));
}

/** `2 h 30 min` → `(2 h + 30 min)` */
function withMixedUnitsAdded(text: string, standIns: StandIns): string {
  return text.replace(/(\d+[α-ω])\s*(?:and )?(\d+[α-ω])/g, (all, large: string, small: string) => {
    const [first, second] = [large, small].map((it) => unitOf(standIns.spelt(it.slice(-1)).trim()));
    return first && second ? `(${large} + ${small})` : all;
  });
}
