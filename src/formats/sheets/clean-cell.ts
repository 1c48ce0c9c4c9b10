import { decodeEntities, htmlToText } from '../html-text';

/** What was typed, without the wrapping that exports put round it. */
export function cleanCell(raw: string): string {
  const text = (isMarkup(raw) ? htmlToText(raw) : decodeEntities(raw))
    .replace(/[\u200b\u200e\u200f\ufeff]/g, '')
    .replace(/\s+/g, ' ')
    .trim()
    .normalize('NFC');
  // `'-8` and `="2/5"` are how exports stop a spreadsheet from working a cell out.
  return text.replace(/^'(?!.*'$)|^="(.*)"$/, '$1');
}

/** Tags with nothing in them are the answer itself, unless they are how an editor leaves a box empty. */
function isMarkup(raw: string): boolean {
  return raw.includes('</') && (/^\s*<(?:p|div|span)\b/i.test(raw) || /\S/.test(htmlToText(raw)));
}

const MONTH =
  '(?:jan(?:uary|v)?|feb(?:ruary)?|févr|mar(?:ch|s)?|mär|mrz|apr(?:il)?|a[bv]r|ma[iy]|june?|july?|juin|juil|' +
  'aug(?:ust)?|août|ago|ene|sep(?:t|tember)?|o[ck]t(?:ober)?|nov(?:ember)?|d[eéi][cz](?:ember)?)\\.?';
const DATES = [
  String.raw`\d{4}([-/.])\d\d?\1\d\d?(?:[ T]\d\d?:\d\d.*)?`,
  String.raw`\d\d?([-/.])\d\d?\1(?:19|20)\d\d(?: \d\d?:\d\d.*)?`,
  String.raw`(?:0\d/\d\d|\d\d/0\d)/\d\d`,
  String.raw`\d\d?[-/. ]{1,2}${MONTH}(?:[-/, ]{1,2}\d{2,4})?`,
  String.raw`${MONTH}[-/ ]\d{1,4}(?:, \d{4})?`,
  // The ratio 2:3 becomes a time of day.
  String.raw`0\d:\d\d(?::00)?|\d\d?:\d\d:00(?: [ap]m)?`,
].map((pattern) => new RegExp(`^(?:${pattern})$`, 'iu'));

/** Whether a spreadsheet seems to have turned something like 2/5 into a date or a time. */
export function looksLikeDate(cell: string): boolean {
  return DATES.some((pattern) => pattern.test(cell));
}
