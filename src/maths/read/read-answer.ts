import { checkLength } from '../limits';
import { phrase } from '../notation/build';
import { BOX, type Line, type Phrase } from '../notation/tree';
import { isUnknown } from '../notation/walk';
import { FRAC, groupsThousandsInLatex } from './latex';
import { inDigits } from './number-words';
import { plainSymbols } from './plain-symbols';
import { readPlain, type Read } from './read-maths';
import type { ReadingContext } from './reading-context';
import { ANY_UNIT, takeUnits, unitNamed, type Unit } from './units';
import { isWord } from './words';

export interface Answer {
  line: Line;
  unit?: Unit;
}

export interface AnswerContext extends ReadingContext {
  /** What the question divides by, which gives `3 r 2` its value. */
  divisor?: bigint;
  /** False when the answer is a number, so that `8 m` is a length and not 8 times m. */
  expectsAlgebra?: boolean;
  /** Numbers may be spelt out. Not so where the question may be about how they are written. */
  allowsWords?: boolean;
  /** Reads the answers that only this question has, such as "Both" or a point. */
  readSpecial?: (plain: string) => Line | null;
}

const PHRASES: [RegExp, Phrase['meaning']][] = [
  [
    /^(?:there (?:is|are) |(?:it|this|the)(?: equation)? has )?no (?:real )?(?:solutions?|roots?)$|^(?:it is |this equation is )?(?:im|not )possible(?: to solve)?$|^(?:it |this )?(?:cannot|can't) be solved$/,
    'no solution',
  ],
  [/^(?:there is )?no mode$/, 'no mode'],
  [
    /^(?:there is |we have )?not enough information|^(?:you |we )?need more information$|^(?:it is )?impossible to (?:say|know|tell)/,
    'not enough information',
  ],
  [
    /^(?:any|all|every) (?:real )?(?:numbers?|values?)$|^infinite(?:ly many)? solutions$/,
    'any number',
  ],
  [
    /^(?:it |this )?(?:does not|doesn't|cannot|can not|can't|will not|won't)(?: be)? (?:simplif|factori[sz])\w+(?: further)?$/,
    'cannot be simplified',
  ],
];

// Most answers have no words or units to look for.
const ONLY_SYMBOLS = new RegExp(`^[-\\d(${FRAC}][-+×÷/^.()\\d{}\\s%${FRAC}]*$`);
const LEAD_IN = /^(?:(?:the |my )?ans(?:wer)?\b(?: is)?|it is|it's|i got|i think|so)?[\s:=]*/i;
// "(2 d.p.)" and "(no x term)" are remarks on the answer.
const REMARK =
  /(?<=\S)\s*\(\s*(?:(?:to )?\d\s*[ds]\W{0,2}[pf]\W?|(?:no|or|just) [^()]{1,40})\s*\)$/i;
const COUNT_OF_THINGS =
  /^(-?[\d.,/\s]*\d)\s+((?:square )?[a-z]{2,20}s|people|children|men|women)$/i;
const NOT_THINGS =
  /^(?:is|less|plus|minus|times|\w+ths|halves|thirds|quarters|ones|tens|hundreds|thousands|millions|billions|dozens|squares?d)$/i;
const TWO_UNITS = new RegExp(
  `^(\\d+)\\s*(${ANY_UNIT})\\s*(?:and\\s+)?(\\d+)\\s*(${ANY_UNIT})$`,
  'i',
);
const SQUARE_UNIT = /\b(square|cubic) ((?:milli|centi|kilo)?met(?:re|er)s?|[mck]?m)$/i;
const REMAINDER = /^(\d+)\s*(?:r|rem|remainder)\.?\s*(\d+)$/i;
const COORDINATES = /^\(\s*-?[\d.]+\s*,\s*-?[\d.]+\s*\)$/;
const CALCULATOR_POWER = /^(-?[\d.,]+)e([-+]?\d+)$/i;
const SPOKEN_MIXED_NUMBER = /^(-?\d+)(?: and |_)(?=\d+\/\d+$)/i;

/** An answer as students give it: with units, a lead-in, a full stop, or a few set phrases. */
export function readAnswer(answer: string, context: AnswerContext = {}): Read<Answer> {
  checkLength(answer);
  const plain = plainSymbols(answer).replace(/(?<=\S)\s*[.!]$/, '');
  const special = context.readSpecial?.(plain) ?? phraseIn(plain);
  if (special) return { kind: 'read', readings: [{ line: special }] };
  if (COORDINATES.test(plain)) return { kind: 'unreadable', reason: 'I cannot read coordinates.' };

  const { text, units } = ONLY_SYMBOLS.test(plain)
    ? { text: plain, units: [] }
    : withoutWords(plain, context);
  if (units.length > 1) return { kind: 'unreadable', reason: 'Please use just one unit.' };

  const groupsThousands =
    !context.groupsThousands && text.includes(',') && groupsThousandsInLatex(answer);
  const result = readPlain(text, groupsThousands ? { ...context, groupsThousands } : context);
  if (result.kind === 'unreadable') return result;
  if (isStrayLetter(result.readings[0], context)) {
    return { kind: 'unreadable', reason: 'The question does not use that letter.' };
  }
  const readings = result.readings.map((line): Answer => ({ line, unit: units[0] }));
  return { kind: 'read', readings: readings as [Answer, ...Answer[]] };
}

function phraseIn(plain: string): Phrase | undefined {
  if (!/[a-z]{3}/i.test(plain)) return undefined;
  const words = plain.toLowerCase().replace(/\s+/g, ' ');
  const [, meaning] = PHRASES.find(([pattern]) => pattern.test(words)) ?? [];
  return meaning === undefined ? undefined : phrase(meaning);
}

function withoutWords(plain: string, context: AnswerContext) {
  const text = inSymbols(plain, context).replace(SQUARE_UNIT, (_, power: string, unit: string) => {
    return `${unit}^${power.toLowerCase() === 'square' ? 2 : 3}`;
  });
  const spelt = (context.allowsWords ? inDigits(text) : null) ?? inOneUnit(withoutNoun(text));
  return takeUnits(spelt, (name) => isAlgebra(name, context));
}

function inSymbols(plain: string, { divisor, letters, commasSeparate }: AnswerContext): string {
  let text = plain.replace(LEAD_IN, '').replace(/^(?:minus|negative) /i, '-');
  text = text.replace(REMARK, '').replace(/^\{?[★△○?]\}?(?=\s*=)/, BOX);
  if (text.startsWith('{')) {
    text = text.replace(/\{([^{}]*[,<>≤≥][^{}]*)\}/g, '$1').replace('∪', ' or ');
  }
  if (divisor) text = text.replace(REMAINDER, `$1 $2/${divisor}`);
  if (!letters?.has('e')) text = text.replace(CALCULATOR_POWER, '$1 × 10^{$2}');
  return commasSeparate ? text : text.replace(SPOKEN_MIXED_NUMBER, '$1 ');
}

/** An option letter such as `B`, or a key pressed by mistake. */
function isStrayLetter(line: Line, { letters }: AnswerContext): boolean {
  return letters !== undefined && isUnknown(line) && !letters.has(line.name);
}

function isAlgebra(unit: string, { letters, expectsAlgebra = true }: AnswerContext): boolean {
  if (expectsAlgebra && unit.length === 1) return true;
  return [...unit.toLowerCase()].every((name) => letters?.has(name));
}

/** "25 sweets" → `25` */
function withoutNoun(text: string): string {
  const [, count, noun = ''] = COUNT_OF_THINGS.exec(text) ?? [];
  const word = noun.replace(/^square /i, '');
  return count && !NOT_THINGS.test(word) && !unitNamed(word) && isWord(word, false) ? count : text;
}

/** "2 hours and 10 minutes" → `130 min` */
function inOneUnit(text: string): string {
  const [, wholes, largeName = '', parts, smallName = ''] = TWO_UNITS.exec(text) ?? [];
  const [large, small] = wholes ? [unitNamed(largeName), unitNamed(smallName)] : [];
  const factor = small && large?.measure === small.measure && large.size.over(small.size);
  if (!wholes || !parts || !factor || !factor.isWhole || factor.is(1n)) return text;
  return `${BigInt(wholes) * factor.top + BigInt(parts)} ${small.name}s`;
}
