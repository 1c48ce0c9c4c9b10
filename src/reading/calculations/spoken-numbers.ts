import { inDigits, SMALL_NUMBERS, withNumberWords } from '../../maths/read/number-words';

const DIGITS = SMALL_NUMBERS.slice(1, 10).join('|');
const TENS = `(?:twen|thir|for|fif|six|seven|eigh|nine)ty(?:[- ](?:${DIGITS}))?`;
const BOTTOM = '(?:half|halve|third|quarter|fourth|fifth|sixth|seventh|eighth|ninth|tenth)';
const MAY_BE_LONGER = /ty\b|hal[fv]|third|quarter|th\b|ths\b/i;
const LONGER_NUMBER = new RegExp(
  `\\b(?:one[- ]${BOTTOM}|(?:${DIGITS})[- ]${BOTTOM}s|${TENS})\\b(?![- ](?:hundred|thousand))`,
  'gi',
);

/** "sixteen", "thirty-six" and "three-fourths" → `16`, `36` and `3/4` */
export function withNumbersInDigits(text: string): string {
  if (!MAY_BE_LONGER.test(text)) return withNumberWords(text);
  const digits = (words: string) => inDigits(words.replace(/fourth/i, 'quarter')) ?? words;
  return withNumberWords(text.replace(LONGER_NUMBER, digits));
}
