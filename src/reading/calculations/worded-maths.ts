import { withNumberWords } from '../../maths/read/number-words';

const NUMBER = String.raw`(-?\d(?:[\d.,]{0,40}\d)?)`;
const pattern = (source: string) => new RegExp(source.replaceAll(' ', '\\s+'), 'gi');

const REWRITES: [RegExp, string][] = [
  [pattern(`(?:the )?(?:positive )?square root of ${NUMBER}`), '√{$1}'],
  [pattern(`(?:the )?cube root of ${NUMBER}`), '√[3]{$1}'],
  [pattern(`(?:the )?square of ${NUMBER}`), '($1)^2'],
  [pattern(`(?:the )?cube of ${NUMBER}`), '($1)^3'],
  [pattern(`(?:the )?sum of ${NUMBER} and ${NUMBER}`), '$1 + $2'],
  [pattern(`(?:the )?product of ${NUMBER} and ${NUMBER}`), '$1 × $2'],
  [pattern(`\\badd ${NUMBER} (?:and|to) ${NUMBER}`), '$1 + $2'],
  [pattern(`\\b(?:subtract|take) ${NUMBER} from ${NUMBER}`), '$2 - $1'],
  [pattern(`\\bmultiply ${NUMBER} by ${NUMBER}`), '$1 × $2'],
  [pattern(`\\bdivide ${NUMBER} by ${NUMBER}`), '$1 ÷ $2'],
  [pattern(`${NUMBER} more than ${NUMBER}`), '$2 + $1'],
  [pattern(`${NUMBER} less than ${NUMBER}`), '$2 - $1'],
  [pattern(`${NUMBER} (?:out of|over) ${NUMBER}`), '$1/$2'],
  [pattern(`${NUMBER} as a (percentage|fraction) of ${NUMBER}`), '$1/$3 as a $2'],
  [pattern(`\\bdouble ${NUMBER}`), '2 × $1'],
  [pattern(`\\b(?:triple|treble) ${NUMBER}`), '3 × $1'],
  [pattern(String.raw`\b(?:a )?half of\b`), '1/2 of'],
  [pattern(String.raw`\ba third of\b`), '1/3 of'],
  [pattern(String.raw`\ba quarter of\b`), '1/4 of'],
  [pattern(String.raw`(?<=[\d)]) squared\b`), '^2'],
  [pattern(String.raw`(?<=[\d)]) cubed\b`), '^3'],
  [pattern(String.raw`(?<=[\d)]) to the power(?: of)? `), '^'],
  [pattern(String.raw`(?<=[\d)}]) (?:multiplied by|times|lots of) (?=[-\d(⅟])`), ' × '],
  [pattern(String.raw`(?<=[\d)}]) divided by (?=[-\d(⅟])`), ' ÷ '],
  [pattern(String.raw`(?<=[\d)}]) (?:plus|add) (?=[-\d(⅟])`), ' + '],
  [pattern(String.raw`(?<=[\d)}]) (?:minus|subtract|take away) (?=[-\d(⅟])`), ' - '],
  // The colon is not a division, and the names and the remainder only say how to write the answer.
  [pattern(String.raw`(?<=\bfor [a-z]):`), '\n'],
  [/ (?:between|among) [A-Z]\w+(?:, [A-Z]\w+)* and [A-Z]\w+(?= in the ratio [\d :]+\.?$)/g, ''],
  [/(?<=÷ ?\d+)[?.,]? ?giv(?:e|ing) (?:the|a|your answer with a) remainder\.?$/gi, ''],
];

const ANY_WORDED =
  /square|cube|sum|product|add|subtract|take|multipl|divide|than|over|out\s+of|(?:percentage|fraction)\s+of|double|triple|treble|half|third|quarter|power|times|lots|plus|minus|for .:|between|among|remainder/i;

/** "the square root of sixteen" → `√16` */
export function withWordsAsSymbols(text: string): string {
  const counted = withNumberWords(text);
  if (!ANY_WORDED.test(counted)) return counted;
  return REWRITES.reduce((result, [words, symbols]) => result.replace(words, symbols), counted);
}
