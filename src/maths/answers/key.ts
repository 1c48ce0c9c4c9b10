// A key, with the question's words, settles what kind of answer is wanted.
import { checkLength } from '../limits';
import { percent } from '../notation/build';
import { isExpr } from '../notation/tree';
import { lettersIn } from '../notation/walk';
import { approximate } from '../value/approximate';
import { solverFor } from '../work/solve';
import { askedInWords } from './in-words';
import { keyFormFault } from './key-form';
import { says, wordingOf } from './kind';
import type { Answer, Asked, Expected, Kind, Setting } from './kind';
import { CHOICE } from './kinds/choice';
import { CLOCK_TIME } from './kinds/clock-time';
import { DURATION } from './kinds/duration';
import { EQUATION } from './kinds/equation';
import { EXPRESSION } from './kinds/expression';
import { INTERVAL } from './kinds/interval';
import { NAMED_VALUES } from './kinds/named-values';
import { NUMBER } from './kinds/number';
import { ORDERED_LIST } from './kinds/ordered-list';
import { asksForPercentage, PERCENTAGE } from './kinds/percentage';
import { POINT } from './kinds/point';
import { QUANTITY } from './kinds/quantity';
import { RATIO } from './kinds/ratio';
import { REMAINDER } from './kinds/remainder';
import { SET } from './kinds/set';
import { SHARES } from './kinds/shares';
import { WORD } from './kinds/word';
import { readAs } from './mark';
import { plainAnswer } from './spellings';

const IS_WORDS =
  /^(?:(?:yes|no|true|false)(?:$|[,.]| because| it)|(?:add|subtract|multiply|divide|reflect|rotat|enlarge)\w* |(?:in|de)crease \d)|\b(?:(?:jan|febr)uary|march|april|june|july|august|[a-z]+[mo]ber\b(?<!number|member))/i;
const DIVISOR = /(?:÷|divided by|divide \d+ by) ?([1-9]\d{0,8})\b(?!\.\d)/i;
const ALGEBRA = /expression|simplif|expand|factor(?!s)|formula|in terms of [a-z]\b|algebra|nth/i;
const TIME_OF_DAY = /what time|\bwhen (?:does|did|will|is)|clock|24.hour|the time\b(?! taken)/i;
const LENGTH_OF_TIME = /how long|how much time|duration|time taken|total time/i;
const SHARING = /\b(?:share[sd]?|divided?|split)\b.*\bratio|\bratio\b.*\beach\b/i;
const GRAPH = /equation (?:of|for)|\b(?:line|axis|asymptote|tangent|curve)\b/i;
const POSITION = /coordinate|\bpoints?\b|vector|translat|vertex|cent(?:re|er)|ordered pair/i;
const RANGE = /interval|domain|range|inequalit|[<>≤≥]/i;
const IN_ORDER = /order|next|\bterms\b|sequence|table|arrange|sort|missing|respectively|first/i;
const IN_ANY_ORDER =
  /solve|root|solution|zero|factor|member|\blist|values|prime|mode|integer|which/i;

/** Each reading of a key. There is always one, as a key that is nothing else is compared as words. */
export function readKey(key: string, setting: Setting): Expected[] {
  checkLength(key);
  const plain = plainAnswer(key);
  const asked = askedByKey(setting);
  const { kind, values } = readAs(kindsFor(plain, asked), plain, asked) ?? {
    kind: WORD,
    values: WORD.read(plain || key, asked),
  };
  const readings = values.map((value) => settled(kind, value, plain, asked));
  // "2,3" is a decimal in some countries, and two values in others.
  const mayBeTwo = !asked.decimal && /^-?\d+,\d\d?$/.test(plain) && asked.question !== '';
  return mayBeTwo ? [...readings, ...readKey(plain.replace(',', ', '), setting)] : readings;
}

function askedByKey(setting: Setting): Asked {
  const asked = askedInWords({ ...setting, source: 'key' });
  const [, divisor] = DIVISOR.exec(wordingOf(asked)) ?? [];
  asked.divisor = divisor === undefined ? undefined : BigInt(divisor);
  asked.wantsDigits = says(asked, /in (?:figures|digits|numerals)|as a numeral/i);
  asked.formFault = (given, expected) => keyFormFault(given, expected, asked);
  return asked;
}

/** The kinds that this key might be, the likeliest first. */
function kindsFor(key: string, asked: Asked): Kind[] {
  if (/^-?[\d./]+$/.test(key) && !isTimeOfDay(key, asked)) return [NUMBER];
  if (says(asked, /in words/i) && !/\d/.test(key)) return [WORD];
  const isReason = says(asked, /explain|\bwhy\b|describe/i) && /(?:[a-z]{3} .*){4}/i.test(key);
  const isChance = /^impossible$/i.test(key) && says(asked, /likel|probab|chance/i);
  if (isReason || isChance || IS_WORDS.test(key)) return [WORD];
  if (/^(?:[Oo]ption )?(?:\(?[A-H]\)?|\(?[a-h]\))$/.test(key) && !says(asked, ALGEBRA))
    return [CHOICE];

  const isList = /[,;:&\n±]|\b(?:and|or|by)\b|^\{|=.*\d\s+[a-z]\s*=/.test(
    key.replace(/\d,\d{3}/g, ''),
  );
  const isInBrackets = /^(?:[A-Z]'?\s*=?\s*)?[([<].*[,;].*[)\]>]$/.test(key);
  const isRange = /[[\]∞∪]/.test(key)
    ? !says(asked, POSITION)
    : says(asked, RANGE) && !says(asked, POSITION);
  const candidates: [boolean, ...Kind[]][] = [
    [isTimeOfDay(key, asked), CLOCK_TIME],
    [!key.includes(':') || says(asked, LENGTH_OF_TIME) ? !isAlgebra(key, asked) : false, DURATION],
    [true, REMAINDER],
    [isInBrackets && isRange, INTERVAL],
    [isInBrackets || (isList && says(asked, POSITION) && !/\b(?:or|and)\b|=/.test(key)), POINT],
    [/vector|\d (?:\w+ )?(?:left|right)\b.*\b(?:up|down)\b/.test(key), POINT],
    [/[<>≤≥≠∞∈]/.test(key), INTERVAL, EQUATION],
    [
      /^\d[\d.]* ?(?:-|to) ?\d[\d.]*(?![\d./])/.test(key) &&
        says(asked, /class|interval|group|range|between/i),
      INTERVAL,
    ],
    [isList && says(asked, SHARING) && !says(asked, /simplest/i) && /\d\D+\d/.test(key), SHARES],
    [/:|\d to \d/.test(key), RATIO],
    [
      /^[xy]\s*=/.test(key) && !isList && says(asked, GRAPH) && !says(asked, /value of|solve/i),
      EQUATION,
    ],
    [isAlgebra(key, asked) && !isList, key.includes('=') ? EQUATION : EXPRESSION],
    [isList, NAMED_VALUES],
    [isEquation(key) && !isList, EQUATION],
    [true, PERCENTAGE, QUANTITY, NUMBER],
    [isList, SET],
    [/^[a-z]\s*=|^[^a-z]*[a-z]?[^a-z=]+[a-z\W\d]*=/i.test(key), EQUATION],
    [/[^a-z\s]/i.test(key) || key.length === 1 || says(asked, ALGEBRA), EXPRESSION],
    [isList, ORDERED_LIST],
  ];
  return candidates.flatMap(([applies, ...kinds]) => (applies ? kinds : []));
}

function isTimeOfDay(key: string, asked: Asked): boolean {
  if (/\d ?[ap]\.?m\b|o'clock|noon|midnight|midday|\b(?:past|quarter to) /i.test(key)) return true;
  if (says(asked, LENGTH_OF_TIME) || says(asked, /ratio|scale|how many|seconds/i)) return false;
  if (says(asked, TIME_OF_DAY)) return /\d[:.]\s?\d\d$|^(?:[01]\d|2[0-3])[0-5]\d$/.test(key);
  // A ratio in a key has nearly always been simplified.
  return (
    /^(?:[01]?\d|2[0-3]):\s?[0-5]\d$/.test(key) && (/\b0|[05]$/.test(key) || says(asked, /\d:\d\d/))
  );
}

/** "8m" is a length, unless the question uses m as a letter. */
function isAlgebra(key: string, asked: Asked): boolean {
  const [, letters] = /\d(?:\} ?|\u2009)?([a-z]{1,2})(?:\^\{?\d\}?)?$/i.exec(key) ?? [];
  if (!letters) return false;
  const standsAlone = new RegExp(`(?<![\\w'./]|\\d )[${letters}](?![a-z'])(?! [a-z]{2})`);
  const usesLetter = new RegExp(`[-+=(] ?\\d*${letters}\\b|\\b\\d*${letters} ?[-+=)]`);
  return [ALGEBRA, standsAlone, usesLetter].some((cue) => says(asked, cue));
}

/** `2x - y = 7`, and not a label or a calculation with its result. */
function isEquation(key: string): boolean {
  const [left = '', right] = key.split('=');
  return (
    right !== undefined && /[-+^]|\d[a-z]/i.test(left) && /(?<![a-z])[a-z](?![a-z(])/i.test(left)
  );
}

function settled(kind: Kind, value: Answer, key: string, asked: Asked): Expected {
  const { line, items = [] } = value;
  if (kind === NUMBER && isExpr(line) && asksForPercentage(asked)) {
    const count = percent(line);
    const signed = { line: count, items: [{ line: count }] };
    return { kind: PERCENTAGE, value: signed, asked: { ...asked, percentSignGiven: true } };
  }
  const hasLetters = kind === EXPRESSION || kind === EQUATION;
  const letters = hasLetters ? lettersIn(line) : undefined;
  const isOrdered = kind === SET && hasOrder(key, items, asked);
  const [unknown, another] = lettersIn(line);
  const solve = unknown && !another && !hasLetters ? solverFor(unknown) : undefined;
  return { kind: isOrdered ? ORDERED_LIST : kind, value, asked: { ...asked, letters, solve } };
}

function hasOrder(key: string, items: NonNullable<Answer['items']>, asked: Asked): boolean {
  if (/[{±=]|\bor\b/.test(key)) return false;
  if (says(asked, IN_ORDER)) return true;
  // Values that could come in any order are listed from the smallest.
  const sizes = items.map(({ line }) => (isExpr(line) ? approximate(line) : 0));
  const rises = sizes.every((size, index) => index === 0 || size >= (sizes[index - 1] as number));
  return !rises && !says(asked, IN_ANY_ORDER);
}
