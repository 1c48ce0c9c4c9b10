// Numbers written in words: "three thousand and fifty", "2.5 million", "7 hundredths".

export const SMALL_NUMBERS =
  `zero one two three four five six seven eight nine ten eleven twelve thirteen
  fourteen fifteen sixteen seventeen eighteen nineteen twenty`.split(/\s+/);

const TENS = 'twenty thirty forty fifty sixty seventy eighty ninety'.split(' ');
const SCALES = new Map([
  ['thousand', 1000n],
  ['million', 1_000_000n],
]);

const BOTTOMS = new Map([
  ...['half', 'third', 'quarter', 'fifth', 'sixth', 'seventh', 'eighth', 'ninth', 'tenth'].map(
    (name, index): [string, number] => [name, index + 2],
  ),
  ['halve', 2],
  ['twelfth', 12],
  ['hundredth', 100],
  ['thousandth', 1000],
]);

const ZEROS = new Map([
  ['unit', 0],
  ['ten', 1],
  ['hundred', 2],
  ['thousand', 3],
  ['million', 6],
  ['billion', 9],
]);

// Each part comes at most once and in order, so that "two three" is not read as 5.
const UNDER_100 = `(?:(?:${TENS.join('|')})(?: (?:${SMALL_NUMBERS.slice(1, 10).join('|')}))?|${SMALL_NUMBERS.join('|')})`;
const GROUP = `${UNDER_100}(?: hundred(?: ${UNDER_100})?)?`;
const WELL_FORMED = new RegExp(`^(?:${GROUP} million ?)?(?:${GROUP} thousand ?)?(?:${GROUP})?$`);

/** The parts as they are spoken: 56000 and 13 for "fifty-six thousand and thirteen". */
export function spokenParts(text: string): bigint[] | null {
  const parts: bigint[] = [];
  let group = 0n;
  for (const word of wordsIn(text)) {
    const small = /^\d+$/.test(word) ? Number(word) : SMALL_NUMBERS.indexOf(word);
    const scale = SCALES.get(word);
    if (small >= 0 && small <= 20) group += BigInt(small);
    else if (TENS.includes(word)) group += BigInt(20 + 10 * TENS.indexOf(word));
    else if (word === 'hundred') group *= 100n;
    else if (!scale) return null;
    else {
      parts.push(group * scale);
      group = 0n;
    }
  }
  const hundreds = group - (group % 100n);
  const all = [...parts, hundreds, group % 100n].filter((part) => part > 0n);
  return all.length > 0 ? all : null;
}

/** Null unless the whole text is one number that has a word in it. */
export function inDigits(text: string): string | null {
  return withPart(text) ?? inOnePiece(text);
}

/** "two and a half", "nought point seven five" */
function withPart(text: string): string | null {
  const [, before = '', joiner, after = ''] = /^(.{1,200}) (and|point) (.+)$/i.exec(text) ?? [];
  const wholes = /^\d+$/.test(before) ? before : wholeInWords(before.replace(/^nought$/i, 'zero'));
  if (wholes === null) return null;
  if (joiner === 'and') {
    const part = inOnePiece(after);
    return part?.includes('/') ? `${wholes} ${part}` : null;
  }
  const digits = wordsIn(after).map((word) => SMALL_NUMBERS.indexOf(word));
  return digits.every((digit) => digit >= 0 && digit < 10) ? `${wholes}.${digits.join('')}` : null;
}

function inOnePiece(text: string): string | null {
  const [, count = '', name = ''] = /^(.{1,200})[- ]([a-z]+?)s?$/i.exec(text) ?? [];
  const [bottom, zeros] = [BOTTOMS, ZEROS].map((sizes) => sizes.get(name.toLowerCase()));
  const spelt = wholeInWords(text);
  if (spelt !== null || (bottom ?? zeros) === undefined) return spelt;

  const halves = (withPart(count) ?? count).replace(/^half an?$/i, '0.5').replace(/ 1\/2$/, '.5');
  const number = /^\d+(?:\.\d+)?$/.test(halves)
    ? halves
    : wholeInWords(count.replace(/^an?$/i, 'one'));
  if (number === null) return null;
  if (zeros !== undefined) return shifted(number, zeros);
  return number.includes('.') ? null : `${number}/${bottom}`;
}

function wordsIn(text: string): string[] {
  const words = text.toLowerCase().split(/[-\s,]+/);
  return words.filter((word) => word && word !== 'and');
}

function wholeInWords(text: string): string | null {
  if (!/^[a-z]/i.test(text)) return null;
  const words = wordsIn(text.replace(/^a (?=hundred|thousand|million)/i, 'one ')).join(' ');
  if (!words || !WELL_FORMED.test(words)) return null;
  return String((spokenParts(words) ?? []).reduce((sum, part) => sum + part, 0n));
}

/** Times a power of ten, with the result in plain digits. */
function shifted(number: string, zeros: number): string {
  const [wholes = '', decimals = ''] = number.split('.');
  const moved = BigInt(wholes + decimals.slice(0, zeros).padEnd(zeros, '0'));
  return decimals.length > zeros ? `${moved}.${decimals.slice(zeros)}` : String(moved);
}

// "Which one" is not a count, and "nearest ten thousand" is read with its instruction.
const NUMBER_WORD = new RegExp(
  `(?<!(?:which|nearest|this) )\\b(${SMALL_NUMBERS.join('|')})\\b(?![- ](?:hundred|thousand))`,
  'gi',
);

/** "sixteen" → `16` */
export function withNumberWords(
  text: string,
  isCount: (word: string) => boolean = () => true,
): string {
  return text.replace(NUMBER_WORD, (word) =>
    isCount(word) ? `${SMALL_NUMBERS.indexOf(word.toLowerCase())}` : word,
  );
}
