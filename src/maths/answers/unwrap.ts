// Takes off what people wrap an answer in: remarks, sentences, labels and working.
import { inDigits } from '../read/number-words';
import { isWord } from '../read/words';

const MOST_CLAUSES = 12;
const LONGEST_UNIT = 5;

const ACCURACY = String.raw`(?:correct |rounded )?(?:to )?(?:(?:\d|one|two|three)\s*(?:[ds]\W{0,2}[pf]\b\.?|decimal places?|sig[a-z. ]+)|(?:the )?nearest [\w ]+)`;
const REMARKS = [
  /(?<=\S)\s*(?: [:;]-?[)(DP]|\p{Emoji_Presentation}+)$/u,
  /(?<=[^\s.])\s*[.!?]+$|\s*[✓✔]$/,
  /(?<=\S),?\s+(?:because|since|as it|cos|coz|bc|i think|i guess|maybe)\b[^]*$/i,
  new RegExp(String.raw`(?<=\S),?\s*(?:\(\s*${ACCURACY}\s*\)|(?<=[\s,])${ACCURACY})$`, 'i'),
  /(?<=[^\s=])\s+\((?=[^()]*(?:\b[a-z]{3}|\b(?:no|or)\b|=))[^()]*\)$/i,
  /(?<=\d)\s*(?:square |sq\.? |cubic )?units?(?:\s?\^\{?[23]\}?| squared| cubed)?$/i,
  /^(?:(?:the |my |final )*ans(?:wer)?\b(?: is)?\s*[:=]?|[=≈~→](?=\s*\S))\s*/i,
  /(?<=\S) (?:(?:is )?(?:more|less|fewer|[a-z]+er) than [a-z ]+|is (?:[a-z]+er|more|less) than .+)$/i,
  // A reason after a comma: "65°, angles in a triangle add to 180".
  /(?<=\d°?(?: degrees)?),\s+(?:[a-z-]+ )?angles? (?:[a-z]+ ){2}[^=]*$/i,
  /(?<=\d) ?(?:(?:words|people|pages|beats)\/[a-z]+|[wrb]pm|y\/?o|-?ish)$/i,
];
const NEXT_STEP =
  /[,.]?\s*(?:→|\b(?:so|therefore|hence|thus|then|giving|which (?:is|gives)|round(?:s|ed)?(?: up| down)? to(?= \d+(?:\.\d+)?(?: [a-z]+)?$))\b),?/i;
const NEXT_CLAUSE = /[,.;]\s+|[;\n]|(?<=\d) (?=[a-z] ?=)|,(?=[^,=]*[-+×÷/a-z][^,=]*=)/i;
const PART_LABEL = /^\(?[a-h]\) /;
/** "£34 after 15% off" and "6 coaches for 260 pupils" end by repeating the question. */
const CIRCUMSTANCE = / (?:after|for) (?:the |all )?[£$€]?\d[\d.%]* [a-z ]+$/i;
const JUST_A_VALUE = /^[a-z ]+=\s*-?[\d.]+[a-z ]*$/i;
const VERB = /\b(?:is|are|was|were|be|has|have|had|costs?|gets?|takes?|makes?|needs?)\s|[a-z]: /gi;

/** Words that change the value beside them, so they are never just a part of the sentence. */
const MATHS_WORDS =
  /^(?:not|cannot|no|none|never|\w+n't|or|between|under|over|below|above|plus|minus|add|root|twice|double|half|halves|squared|cubed|\w+ths|(?:third|quarter|one|ten|hundred|thousand|[mb]illion|dozen)s?|point|past|noon|midday|midnight|sin|cos|tan|log|ln|than|except|remainder)$/i;

/** The text as it stands, and then with more and more taken off. The first that can be read counts. */
export function* unwrapped(plain: string): Generator<string> {
  const text = withoutRemarks(plain);
  const lastStep = withoutRemarks(text.split(NEXT_STEP).at(-1) ?? '');
  if (lastStep === text || !/[\d=]/.test(lastStep)) yield* inSentence(text);
  else yield* inSentence(lastStep);

  const clauses = lastStep.split(NEXT_CLAUSE);
  for (let start = Math.max(1, clauses.length - MOST_CLAUSES); start < clauses.length; start++) {
    const [before = '', ...rest] = clauses.slice(start - 1);
    // "l = 8, w = 5" is two results, and not the working for one.
    if (!/[=<>≤≥]|^\D*$/.test(before) || [before, ...rest].every(isJustAValue)) break;
    yield* inSentence(withoutRemarks(rest.join(', ')));
  }
  if (PART_LABEL.test(text)) yield* inSentence(text.replace(PART_LABEL, ''));
  if (CIRCUMSTANCE.test(text)) yield* inSentence(text.replace(CIRCUMSTANCE, ''));
}

/** `47 ÷ 5 = 9 r 2` ends in its answer. */
export function afterWorking(text: string): string {
  return text.slice(text.lastIndexOf('=') + 1).trim();
}

function isJustAValue(clause: string): boolean {
  return JUST_A_VALUE.test(clause);
}

export function withoutRemarks(text: string): string {
  return REMARKS.reduce((rest, remark) => rest.replace(remark, ''), text.trim());
}

function* inSentence(text: string): Generator<string> {
  yield text;
  if (!/[a-z]{2}/i.test(text)) return;
  yield* withoutProse(text);

  // "The chance of a 6 is 1/6": the answer follows the verb.
  const verb = [...text.matchAll(VERB)].at(-1);
  const subject = text.slice(0, verb?.index);
  if (verb && !/\b(?:and|or)\b.*\d|\d.*(?:\b(?:and|or)\b|,)/i.test(subject)) {
    yield* withoutProse(text.slice(verb.index + verb[0].length));
  }
}

/** The words after a number may start with its unit, so they come off one at a time. */
function* withoutProse(text: string): Generator<string> {
  const words = text.trim().split(/(?<= )/);
  const isPlain = words.map((word, index) => isProse(word, words[index + 1]));
  const start = isPlain.indexOf(false);
  if (start < 0) return;
  const end = isPlain.lastIndexOf(false) + 1;
  for (let stop = Math.min(words.length, end + LONGEST_UNIT); stop >= end; stop--) {
    // The "in" of "14 in total" is not inches.
    const isCutShort = stop < words.length && /^(?:in|a) $/i.test(words[stop - 1] ?? '');
    if (isCutShort && stop > end && !/^(?:long|wide|tall|high)/.test(words[stop] ?? '')) continue;
    const kept = words.slice(start, stop).join('');
    yield kept.replace(/[\s,:]+$/, '');
  }
}

function isProse(written: string, next = ''): boolean {
  const word = written.replace(/[\s,:.]+$/, '');
  // In "turning point (2, 3)" it is no decimal point.
  if (/^point$/i.test(word) && /^(?:[(=A-Z]|is\b|at\b)/.test(next)) return true;
  if (!/^[a-z]+(?:['-][a-z]+)*$/i.test(word) || MATHS_WORDS.test(word)) return false;
  if (/^(?:a|i)$/i.test(word)) return /^(?!(?:and|or)\b)[a-z]{2}|^[\d£$€]/i.test(next);
  return (
    inDigits(word) === null &&
    (/^[A-Z][a-z]|'/.test(word) || word.length > 3 || isWord(word, false))
  );
}
