// The numbers that a story's calculation may be made of. A cost is minus the log of a chance; these
// are judgements, checked on word problems with known calculations.
import { whole } from '../../maths/notation/build';
import type { Expr } from '../../maths/notation/tree';
import { inDigits, SMALL_NUMBERS } from '../../maths/read/number-words';
import { exprOf } from '../../maths/read/pattern';
import { asQuantity } from '../../maths/value/quantity';

export interface Ingredient {
  expr: Expr;
  value: number;
  /** What it costs a calculation to use this, and to do without it. */
  ifUsed: number;
  ifLeftOut: number;
  /** A percentage or a proper fraction, which is taken of something. */
  isRate: boolean;
  /** Whether the story states it, and does not just imply it. */
  isStated: boolean;
}

const LEAVING_OUT = 2.3;
const MOST_STATED = 7;

const NUMBER_WORD = `(?:${SMALL_NUMBERS.join('|')}|thirty|forty|fifty|sixty|seventy|eighty|ninety|hundred|thousand|million)`;
const PARTS = '(?:third|quarter|fourth|fifth|sixth|eighth|tenth)s?';
const STATED = new RegExp(
  String.raw`(?<![\d.^a-z])(?:(?:\d+ )?\d+/\d+|\d*\.?\d+)(?!\d|st\b|nd\b|rd\b|th\b|:\d\d)(?: ?%| (?:million|thousand|hundred)\b)?` +
    String.raw`|\b(?:an?|${NUMBER_WORD})[- ]${PARTS}\b(?= of| are| is| were)` +
    String.raw`|\b(?:a (?=hundred|thousand))?${NUMBER_WORD}(?:(?:[- ]|(?<=hundred|thousand) and )${NUMBER_WORD})*\b`,
  'gi',
);

/** Words that are a number in themselves. */
const SPOKEN: [RegExp, bigint][] = [
  [/\b(?:twice|doubl(?:e[ds]?|ing))\b/i, 2n],
  [/\b(?:half|halve[ds]?)\b/i, 2n],
  [/\b(?:triple[ds]?|treble[ds]?|thrice)\b/i, 3n],
  [/\bdozens?\b/i, 12n],
];

/** Numbers that a story takes for granted, when it mentions all of these. */
const IMPLIED: [bigint, ...RegExp[]][] = [
  [2n, /\b(?:pairs?|both|couples?|perimeter|triangle|average|mean|round trip|and back)\b/i],
  [3n, /\b(?:average|mean|equilateral)\b/i],
  [4n, /\b(?:square\b(?! (?:feet|foot|inch|met|cent|mile|yard|unit|k?m|cm))|average|mean|legs)/i],
  [7n, /\bweek/i, /\b(?:days?|daily|nights?)\b/i],
  [12n, /\b(?:year|annual)/i, /\bmonth/i],
  [52n, /\b(?:year|annual)/i, /\bweek/i],
  [24n, /\bdays?\b/i, /\bhours?\b/i],
  [60n, /\bmin(?:ute)?s?\b/i, /\b(?:hours?|h|mph|sec(?:ond)?s)\b/i],
  [100n, /%|\bper ?cent(?:age)?\b/i],
  [100n, /[£$€]|\b(?:pounds?|dollars?|euros?)\b/i, /\dp\b|¢|\b(?:pence|cents?|pennies)\b/i],
  [100n, /\d ?cm\b|\b(?:cm|centimet)/i, /[\d ]m\b|\bmet(?:re|er)/i],
  [10n, /\d ?cm\b|\b(?:cm|centimet)/i, /\d ?mm\b|\b(?:mm|millimet)/i],
  [1000n, /[\d ]km\b|\bkilomet/i, /[\d ]m\b|\bmet(?:re|er)/i],
  [1000n, /[\d ]kg\b|\bkilog/i, /[\d ]g\b|\bgram/i],
  [1000n, /[\d ]ml\b|\bmillil/i, /[\d ]l\b|\blit(?:re|er)/i],
  [12n, /\b(?:feet|foot|ft)\b/i, /\binch/i],
  [3n, /\b(?:feet|foot|ft)\b/i, /\byards?\b/i],
  [16n, /\b(?:pounds?|lbs?)\b/i, /\b(?:ounces?|oz)\b/i],
  [180n, /\bangle/i],
  [360n, /\bangle|\bpie chart|\bturn\b/i],
];

/** Empty when there are too many to search. `key` may bring a unit of its own. */
export function ingredientsOf(story: string, key: string): Ingredient[] {
  const stated = [...story.matchAll(STATED)].flatMap(([text]) => statedAs(text) ?? []);
  if (stated.length > MOST_STATED) return [];

  const spoken = SPOKEN.filter(([word]) => word.test(story)).map(([, n]) => implied(n, 0, 1.5));
  const all = `${story} ${key}`;
  const constants = IMPLIED.filter(([, ...cues]) => cues.every((cue) => cue.test(all))).map(
    ([n]) => n,
  );
  return [...stated, ...spoken, ...[...new Set(constants)].map((n) => implied(n, 0.8, 0))];
}

function statedAs(text: string): Ingredient | null {
  const expr = exprOf(/[a-z]/i.test(text) ? (inDigits(text) ?? undefined) : text);
  const number = expr && asQuantity(expr);
  if (!number || number.value.isZero) return null;
  const value = number.value.toNumber();
  const isRate = number.form === 'percent' || (number.form === 'fraction' && value < 1);
  // "One" is more often a manner of speaking than a count.
  const isSlight = /^(?:one|1)$/i.test(text);
  const ifLeftOut = /^[a-z]/i.test(text) ? LEAVING_OUT / 2 : LEAVING_OUT;
  return {
    expr,
    value,
    isRate,
    isStated: !isSlight,
    ifUsed: isSlight ? 0.7 : 0,
    ifLeftOut: isSlight ? 0.2 : ifLeftOut,
  };
}

function implied(n: bigint, ifUsed: number, ifLeftOut: number): Ingredient {
  return { expr: whole(n), value: Number(n), ifUsed, ifLeftOut, isRate: false, isStated: false };
}
