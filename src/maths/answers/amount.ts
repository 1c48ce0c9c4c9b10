// One number, with any unit: what most kinds are made of.
import { decimal } from '../notation/build';
import { isExpr, type Expr } from '../notation/tree';
import { lettersIn } from '../notation/walk';
import { decimalValue } from '../number/decimal';
import { Rational } from '../number/rational';
import { inDigits } from '../read/number-words';
import { readPlain } from '../read/read-maths';
import { readUnit, unitNamed, type Unit } from '../read/units';
import { unitAsked } from './compare-amounts';
import { says, type Asked, type Item } from './kind';

export interface Amount extends Item {
  line: Expr;
}

const DIGITS = /^(-?)(\d{1,15}(?:\.\d{1,15})?)$/;
const LONGEST_UNIT = 40;
const MONEY = /^(-?)\s*([£$€₹¥])\s*(.+?)(?:(?<=\.\d\d)p|\s*\/\s*[a-z]+)?$/;
const UNIT_START = /(?<=[\d)}…π])\s*(?=[a-z°£$€¢Ω"'])|(?<=[a-z])\s+(?=[a-z])/gi;
const PART = /(\d+(?:\.\d+)?)\s*([a-z"'¢]*)\.?,?\s*(?:and\s+)?/giy;
/** What "1 m 40" leaves unsaid. */
const SMALLER = 'km m cm mm|kg g|l ml|h min s|ft inches|stone lb oz|£ p|$ ¢|years months';
const QUOTIENTS = [
  /^(\d[\d,]{0,30})[a-z ]*?,?\s*(?:r|rem|remainder)\b\.?\s*(?:of |is |= ?)?(\d{1,30})$/i,
  /^(\d{1,30})\s*r(\d{1,30})$/i,
  /^(\d{1,30})[a-z, ]+(\d{1,30})[a-z ]*? (?:left(?: over)?|leftover|remaining|spare)$/i,
  /^quotient\D{1,4}(\d{1,30})\W+(?:and )?remainder\D{1,4}(\d{1,30})$/i,
];
const SHORT_SCALES: Record<string, string> = {
  k: ' thousand',
  m: ' million',
  mil: ' million',
  bn: ' billion',
};

/** Every ordinary reading of `12`, `three quarters`, `£4.50`, `60 mph` or `1 m 40 cm`. */
export function readAmount(text: string, asked: Asked, like?: Unit): Amount[] {
  const [, sign, digits] = asked.decimal === 'comma' ? [] : (DIGITS.exec(text) ?? []);
  if (digits) {
    const size: Expr = { kind: 'number', value: decimalValue(digits), text: digits };
    return [{ line: sign ? { kind: 'negative', inside: size } : size }];
  }
  // American books write 2-1/3 for two and a third.
  const isHyphenated = asked.source !== 'calculation' && /^\d+-\d+\/\d+$/.test(text);
  const bare = readNumber(isHyphenated ? text.replace('-', ' ') : text, asked);
  if (bare.length > 0) return bare.map((line) => ({ line }));
  const symbols = inShort(text, asked, like);
  if (symbols) return readAmount(symbols, asked, like);
  const inSeveral = inSeveralUnits(text, like);
  // "5 foot 3" is not cubic feet, but "5 cm2" is an area.
  if (inSeveral && / \d$/.test(text) && !like?.side) return inSeveral;
  return asMoney(text, asked) ?? withUnit(text, asked, like) ?? inSeveral ?? [];
}

/** "twenty per cent" → `20%`, and "2.4m" → `2.4 million` where things are counted. */
function inShort(text: string, asked: Asked, like?: Unit): string | undefined {
  const [, words] = /^([a-z -]+?) ?(?:%|per ?cent)$/i.exec(text) ?? [];
  const digits = words && inDigits(words);
  if (digits) return `${digits}%`;

  const [, count, scale = ''] = /^([\d.]+) ?(k|m|mil|bn)$/i.exec(text) ?? [];
  if (!count || like || !says(asked, /how many|population|number of/i)) return undefined;
  const mayBeUnit = unitAsked(asked) ?? says(asked, /\d ?[ck]?m\b|met(?:re|er)|mile|minute/i);
  return mayBeUnit ? undefined : count + SHORT_SCALES[scale.toLowerCase()];
}

/** Only the question's own letters may be in it. */
function readNumber(text: string, asked: Asked): Expr[] {
  const read = readPlain(/[a-z_]/i.test(text) ? inSymbols(text, asked) : text, asked);
  if (read.kind === 'unreadable') return [];
  return read.readings.filter((line): line is Expr => {
    return isExpr(line) && [...lettersIn(line)].every((name) => asked.letters?.has(name));
  });
}

function inSymbols(text: string, { divisor, letters, wantsDigits }: Asked): string {
  let symbols = text.replace(/^(-?\d+)(?: and |_)(?=\d+\/\d+$)/i, '$1 ');
  symbols = symbols.replace(/^(?:half|third|quarter)$/i, 'one $&');
  symbols = symbols.replace(/^([a-z-]+) (?:in|out of|over) ([a-z-]+)$/i, (all, top, bottom) => {
    const parts = [inDigits(top), inDigits(bottom)];
    return parts.includes(null) ? all : parts.join('/');
  });
  const [wholes, left] = (divisor && quotientIn(symbols)) || [];
  if (left !== undefined) return `${wholes} ${left}/${divisor}`;
  if (!letters?.has('e')) {
    symbols = symbols.replace(/^(-?[\d.,]+) ?e ?([-+]?)0*(\d+)$/i, '$1 × 10^{$2$3}');
  }
  const [, sign = '', size = ''] = /^(-?)([^]*)$/.exec(symbols) ?? [];
  const spelt = wantsDigits ? null : inDigits(size);
  return spelt === null ? symbols : sign + spelt;
}

export function quotientIn(text: string): [wholes: bigint, left: bigint] | undefined {
  const figures = inFigures(text);
  const [, wholes, left] = QUOTIENTS.map((one) => one.exec(figures)).find(Boolean) ?? [];
  return wholes && left ? [BigInt(wholes.replaceAll(',', '')), BigInt(left)] : undefined;
}

function asMoney(text: string, asked: Asked): Amount[] | undefined {
  const [, sign = '', symbol = '', size] = MONEY.exec(text) ?? [];
  if (!size) return undefined;
  const unit = unitNamed(symbol);
  const number = size.replace(
    /(?<=\d) ?(k|m|bn)$/,
    (_, short: string) => SHORT_SCALES[short] ?? '',
  );
  const lines = readNumber(sign + number, { ...asked, groupsThousands: true });
  if (lines.length > 0) return lines.map((line) => ({ line, unit }));
  return sign ? undefined : inSeveralUnits(size.replace(/^\d+/, `$& ${unit?.name}`), unit);
}

function withUnit(text: string, asked: Asked, like?: Unit): Amount[] | undefined {
  const [, below] = /^(.+) below (?:zero|freezing|sea level)$/i.exec(text) ?? [];
  if (below) return readAmount(`-${below}`, asked, like);

  for (const { index, 0: gap } of text.matchAll(UNIT_START)) {
    const spelt = text.slice(index + gap.length);
    const unit = spelt.length < LONGEST_UNIT ? readUnit(spelt, like) : undefined;
    if (!unit) continue;
    // 5a is not five amps, unless amps are expected.
    const isLetter = /^[a-z](?![a-z])/i.test(spelt) && gap !== ' ' && !unitNamed(spelt);
    if (isLetter && unit.measure !== like?.measure) continue;
    const lines = readNumber(text.slice(0, index), asked);
    if (lines.length > 0) return lines.map((line) => ({ line, unit }));
  }
  return undefined;
}

/** "2 hours and 10 minutes" → 130 min */
function inSeveralUnits(text: string, like?: Unit): Amount[] | undefined {
  const figures = inFigures(text);
  const parts = [...figures.matchAll(PART)];
  if (parts.length < 2 || parts.map(([all]) => all).join('') !== figures) return undefined;

  const units: Unit[] = [];
  let total = Rational.ZERO;
  for (const [, digits = '', spelt] of parts) {
    const larger = units.at(-1);
    const unit = spelt ? readUnit(spelt, larger ?? like) : smallerThan(larger);
    if (!unit) return undefined;
    if (larger && (larger.measure !== unit.measure || larger.size.compare(unit.size) <= 0)) {
      return undefined;
    }
    units.push(unit);
    total = total.plus(decimalValue(digits).times(unit.size));
  }
  const unit = units.at(-1) as Unit;
  return [{ line: decimal(total.over(unit.size)), unit, largerUnit: units[0] }];
}

function inFigures(text: string): string {
  return text.replace(/\b[a-z]{3,}(?:-[a-z]+)?/gi, (word) => inDigits(word) ?? word);
}

function smallerThan(unit: Unit | undefined): Unit | undefined {
  if (unit?.symbol === '€') return unitNamed('euro cents');
  const ladders = SMALLER.split('|').map((ladder) => ladder.split(' '));
  const ladder = ladders.find((symbols) => unit && symbols.includes(unit.symbol));
  return unitNamed(ladder?.[ladder.indexOf(unit?.symbol ?? '') + 1] ?? '');
}
