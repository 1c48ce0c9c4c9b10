// What worksheets put around a question: numbering, marks, answer lines and standing instructions.
import { withoutEntryNotes } from './entry-notes';

const ROMAN = '(?:i{1,3}|iv|vi{0,3}|ix)';
const PART = `(?:[a-h]|${ROMAN})`;
const INSTRUCTION =
  '(?:work|find|calculate|solve|simplify|expand|factor|write|what|how|round|convert|evaluate)';

/** Each of these can only be a label, unless a sign follows that needs something before it. */
const LABEL = new RegExp(
  `^(?:${[
    String.raw`(?:q|qn|qu|question|problem|exercise|ex|task|step|part|no)\.?\s{0,2}#?\d{1,3}(?:\.\d{1,2}(?=[:)]?\s[a-z]{3}))?[a-h]?(?:[:)]|\.(?!\d)|(?=[\s(]))`,
    String.raw`part\s\(?${PART}\b[:.)]?`,
    String.raw`#\d{1,3}[.:)]?\s`,
    String.raw`(?:\d{1,3}\s?)?(?:${PART}|\d{0,3}(?<=\d))(?:\.?\)|\.(?=\s(?!\s*$)|[a-z]{3}|\(${PART}\)))`,
    String.raw`(?:\d{1,3}\s?)?\((?:${PART}|\d{1,3})\)[.:]?\s(?=\s*(?:[\d£$]|[a-z]{3}|[ai]\s[a-z]{3}|i[fnt]\s|an\s|\(${PART}\)))`,
    String.raw`\d{1,3}(?:\.\d{1,2})?[a-h]?:?\s+(?=${INSTRUCTION}\b)`,
    String.raw`\d{1,3}\t(?![^]*\t|\d+/\d)`,
    String.raw`[•▪●◦‣*]\s|[-–—]\s(?=\s*[a-z]{3})`,
  ].join('|')})\\s*(?![\\s+×÷*/^=])`,
  'i',
);
/** These may be maths too: `(3) (4 + 5)`, `- 47 + 38`, and a whole number before a fraction. */
const LABEL_OR_MATHS = new RegExp(
  String.raw`^(?:(?:\d{1,3}\s?)?\((${PART}|\d{1,3})\)\s+|[-–—]\s+|\d{1,3}\t(?![^]*\t))(?![\s+×÷*/^=]|$)`,
  'i',
);

/** A part's label after the instruction that the parts share. A second part is a second question. */
const LATE_LABEL = new RegExp(
  String.raw`(?<=[a-z]{3}:?\s{1,3})(?<!\([^()]{0,200})${PART}\)\s|(?<=[a-z]{3}:\s{1,3})\(${PART}\)\s(?=[$\d\\])`,
);
const MAY_HAVE_LATE_LABEL = /[\s(][a-ivx]{1,3}\)\s/;

const STANDING = new RegExp(
  `(?:${[
    String.raw`[([]?(?:\band |you (?:must|should|need to) |please |remember to |be sure to )?\b(?:show(?:ing)?|explain) (?:all )?(?:of )?(?:your|the|all) (?:workings?(?: out)?|work|method|steps|reasoning|thinking|answer\b(?! (?:as|in|to|on)))(?: clearly| in full)?`,
    String.raw`[([]?(?:\band )?\b(?:give (?:a )?reasons? for|justify|check) your (?:answer|work|solution)s?`,
    String.raw`[([]?\b(?:you (?:may|must|can|should) (?:not )?use|(?:please )?do(?: not|n.t) use|without(?: using| the use of)?|us(?:e|ing)) (?:a|your) calculator(?: (?:for|in) this question)?`,
    String.raw`[([]?\b(?:(?:non|no)[- ]calculators?(?: allowed)?|calculators? (?:(?:is|are) )?(?:not )?(?:allowed|permitted))`,
    String.raw`[([]?\b(?:(?:the |this )?(?:diagram|picture) (?:is )?)?not (?:(?:drawn )?to scale|accurately drawn|drawn accurately)`,
    String.raw`\b(?:circle|tick|choose|select) the (?:correct|right) answer(?=\s*(?:[.:\n]|$))`,
    String.raw`\bwrite your answer (?:in the (?:box|space)|on the line)(?: below| provided)?`,
    String.raw`\b(?:state|include|give) (?:the )?(?:correct )?units(?: (?:of|in|with) your answer)?`,
    String.raw`[([]\s*(?:total[^()[\]]{0,30}?)?\d{1,2}\s*(?:marks?|points?|pts?|mks?)(?=\.?\s*[)\]])`,
    String.raw`(?<=^|[\n.?]\s{0,3}|\s\s|\t)(?:total:? )?\d{1,2} (?:marks?|points?|pts)(?=\.?\s*$)`,
  ].join('|')})[.!,:]?(?:\\s?[)\\]]\\.?)?`,
  'gi',
);
const MAY_HAVE_STANDING =
  /show|explain|your|calculator|scale|accurately|(?:correct|right) answer|units|\d\s*(?:m(?:ar)?k|p(?:oin)?t)/i;

const BLANK = String.raw`(?:_{3,}|\.{4,}|…{2,}\.*)`;
const ENDING = new RegExp(
  `(?:${[
    String.raw`\b(?:ans|answer)\s{0,3}(?::\s{0,3}${BLANK}?|=?\s{0,3}${BLANK})`,
    String.raw`(?<=\n|[a-z]{2}[.?] )[a-z] ?= ?${BLANK}`,
    String.raw`(?<=[\w).?%²³]\s{1,9})(?<!\b(?:is|are|be|of|by|to|and|equals?)\s{1,9})${BLANK}`,
    String.raw`(?<=[^-+×÷*/^=\s]\s{1,9}|[.?])\[\d{1,2}\]`,
    String.raw`(?<=[.?\n\t]\s{0,40}|\s{4})\(\d{1,2}\)`,
    String.raw`(?<=[^*]\s|[.?])\*`,
    // A second place for the answer, where the question has one already.
    String.raw`(?<=[=□].{1,200})=\s?(?:${BLANK}|\?)(?<!□.{0,200}[-+×÷].{0,200})`,
  ].join('|')})$`,
  'i',
);
const MAY_HAVE_ENDING = /(?:[_…\]*:]|\.\.|=\s?\?|\(\d\d?\))$/;
/** Marks, or a number to multiply or divide by. */
const MARKS_OR_MATHS = /(?<=[^-+×÷*/^=(\s]\s{1,3})(?:\(\d{1,2}\)|\/\d{1,2})$/;
const BOLD_LABEL = /^\*\*([^*]{1,20})\*\*/;

/**
 * The question without its trimmings. Where something may be a trimming or maths, as a final "(2)"
 * may, it gives the question without that first, and then with it.
 */
export function withoutTrimmings(question: string): string[] {
  let text = inOrdinaryCase(question.trim().replace(BOLD_LABEL, '$1'));
  if (MAY_HAVE_STANDING.test(text)) text = text.replace(STANDING, ' ').trim();
  text = withoutEndings(stripped(withoutEntryNotes(text) || text, LABEL));
  if (MAY_HAVE_LATE_LABEL.test(text) && !MAY_HAVE_LATE_LABEL.test(text.replace(LATE_LABEL, ''))) {
    text = text.replace(LATE_LABEL, '');
  }

  const starts = possibleStarts(text);
  if (!MARKS_OR_MATHS.test(text.slice(-10))) return starts;
  return starts.flatMap((one) => [withoutEndings(one.replace(MARKS_OR_MATHS, '').trim()), one]);
}

function withoutEndings(text: string): string {
  return MAY_HAVE_ENDING.test(text) ? stripped(text, ENDING) : text;
}

const MOST_LAYERS = 4;

/** Trimmings come in layers, as in "3. (a)". Taking off everything would leave no question. */
function stripped(text: string, trimming: RegExp): string {
  let rest = text;
  for (let layer = 0; layer < MOST_LAYERS; layer++) {
    const next = rest.replace(trimming, '').trim();
    if (next === rest || !next) break;
    rest = next;
  }
  return rest;
}

function possibleStarts(text: string): string[] {
  const [label, name = ''] = LABEL_OR_MATHS.exec(text) ?? [];
  if (!label) return [text];
  const rest = text.slice(label.length);
  // A letter that the question never uses again is only a label.
  const isOnlyLabel = /[a-z]/i.test(name) && !new RegExp(`(?<![a-z])${name}(?![a-z])`).test(rest);
  return isOnlyLabel ? [rest] : [rest, text];
}

/** A heading in capitals has no capital letters of its own, but for Roman numerals. */
function inOrdinaryCase(text: string): string {
  if (/[a-z]/.test(text) || !/\b(?:THE|OF|IS|OUT|AND|TO|[A-Z]{5,})\b/.test(text)) return text;
  return text.replace(/[A-Z]+/g, (word) =>
    /^(?![CM]M$|ML$)[IVXLCDM]{2,}$/.test(word) ? word : word.toLowerCase(),
  );
}
