import { decimalValue } from '../number/decimal';
import type { Rational } from '../number/rational';
import { COMMON_MEASURES, OTHER_MEASURES, RATE_WORDS, type UnitRow } from './unit-table';

export interface Unit {
  symbol: string;
  name: string;
  /** Units of one measure convert into each other. */
  measure: string;
  size: Rational;
  /** The length that it is the square or the cube of. */
  side?: Unit;
}

const BY_SYMBOL = new Map<string, Unit>();
/** Spellings that mean one unit wherever they stand. */
const BY_SPELLING = new Map<string, Unit>();
/** Every spelling, with no spaces, and each unit that it may mean. */
const CANDIDATES = new Map<string, Unit[]>();

function spellingsOf([symbol, , name, others = '', loose = '']: UnitRow): string[] {
  const names = loose.split(' ').includes(name) ? [] : [`${name}s`, name];
  // "N" is a unit and "n" is a letter.
  const isCaseless = symbol === symbol.toLowerCase() || symbol.startsWith('°');
  const all = [...names, ...others.split(' '), isCaseless ? symbol : ''];
  return all.filter(Boolean).map((spelling) => spelling.toLowerCase());
}

for (const [measure, rows] of [COMMON_MEASURES, OTHER_MEASURES].flatMap((table) =>
  Object.entries(table),
)) {
  for (const row of rows) {
    const [symbol, size, name, , loose] = row;
    const [top = '', bottom = '1'] = size.split('/');
    const unit = { symbol, name, measure, size: decimalValue(top).over(decimalValue(bottom)) };
    const spellings = spellingsOf(row);
    BY_SYMBOL.set(symbol, unit);
    for (const spelling of spellings) BY_SPELLING.set(spelling, unit);
    for (const spelling of [...spellings, ...(loose?.split(' ') ?? [])]) {
      const key = spelling.replaceAll(' ', '');
      CANDIDATES.set(key, [...(CANDIDATES.get(key) ?? []), unit]);
    }
  }
}

const COMMON_SPELLINGS = Object.values(COMMON_MEASURES).flat().flatMap(spellingsOf).join('|');

/** The source of a pattern for any one common unit, with its power. */
export const ANY_UNIT = `(?:${COMMON_SPELLINGS.replace('$', '\\$')})(?![a-z'])(?:\\s?\\^[23])?`;

const POWER = /\s?\^\s?\{?([23])\}?$|(?<=[a-z])([23²³])$/i;
const ONE_UNIT = String.raw`(?:°[CF]|[a-z]+|[°£$€¢])(?![a-z(])(?:\s?\^\s?\{?[23]\}?|[23]\b)?`;
const UNIT = new RegExp(
  String.raw`([£$€])\s?(?=[-\d.])|(?<=[\d}…π])\s{0,3}(${ONE_UNIT})(/${ONE_UNIT})?`,
  'gi',
);

/** "cm", "hours", "m^2" or "km/h". It knows every unit's symbol, and no everyday word such as "in". */
export function unitNamed(text: string): Unit | undefined {
  return compound(text, (spelt) => BY_SYMBOL.get(spelt) ?? BY_SPELLING.get(spelt.toLowerCase()));
}

/**
 * Reads text that stands where a unit is expected, however it is spelt: "sq. in.", "km per hour".
 * @param like Settles a spelling with several meanings, such as "pounds" or "m".
 */
export function readUnit(text: string, like?: Unit): Unit | undefined {
  const spelt = text
    .toLowerCase()
    .replace(/[.{}()]/g, ' ')
    .replace(/\b(?:degrees?|deg) ?(?=[cf]\b)|(?:degrees?|deg|°) ?(?=cel|cent|fah)/, '°')
    .replace(/°(?=[a-z]{2})/, '')
    .replace(/\b(?:per|an?|each)\s(?=\s*\w)/g, '/')
    .replace(/\b(?:square|sq)\s*([a-z]+)|([a-z]+)\s+(?:squared?|sq)\b/g, '$1$2^2')
    .replace(/\b(?:cubic|cu\b)\s*([a-z]+)|([a-z]+)\s+cubed\b/g, '$1$2^3')
    .replace(/[\s×·]*(cm|min|hr?|s|m)\s*\^\s*-([123])\s*$/, '/$1^$2')
    .replace(/\^1|[\s×·-]/g, '');
  const measures = like?.measure.split('/') ?? [];
  return compound(spelt, (one) => {
    const units = CANDIDATES.get(one) ?? [];
    return units.find(({ measure }) => measures[0] === measure) ?? units[0];
  });
}

function compound(text: string, find: (spelt: string) => Unit | undefined): Unit | undefined {
  const word = text.toLowerCase();
  if (Object.hasOwn(RATE_WORDS, word)) return unitNamed(RATE_WORDS[word] as string);
  const [top, ...bottoms] = text.split('/').map((part) => withPower(part, find));
  if (!top || bottoms.length > 2 || !bottoms.every((one) => one !== undefined)) return undefined;
  const [bottom, again] = bottoms;
  if (again) return again === bottom ? per(top, inDimensions(again, 2)) : undefined;
  return bottom ? per(top, bottom) : top;
}

function withPower(text: string, find: (spelt: string) => Unit | undefined): Unit | undefined {
  const [written, raised, flattened] = POWER.exec(text) ?? [];
  if (!written) return find(text);
  const base = find(text.slice(0, -written.length));
  const hasPowers = base && (['length', 'miles'].includes(base.measure) || base.symbol === 's');
  return hasPowers ? inDimensions(base, /[2²]/.test(raised ?? flattened ?? '') ? 2 : 3) : undefined;
}

/** km and h → km/h */
export function per(top: Unit, bottom: Unit): Unit {
  const symbol = `${top.symbol}/${bottom.symbol}`;
  return {
    symbol: symbol.replace(/^miles\/h$/, 'mph').replace(/^miles\/gallons$/, 'mpg'),
    name: `${top.name} per ${bottom.name}`,
    measure: `${top.measure}/${bottom.measure}`,
    size: top.size.over(bottom.size),
  };
}

/** Whether its symbol is written in front of the number. */
export function isMoney(unit: Unit): boolean {
  return '£$€₹¥'.includes(unit.symbol);
}

/**
 * Takes the units off the numbers in a text.
 * @param isLetter Says whether a short unit, such as `m` or `kg`, is algebra here.
 */
export function takeUnits(
  text: string,
  isLetter: (name: string) => boolean,
): { text: string; units: Unit[] } {
  const units = new Map<string, Unit>();
  const bare = text.replace(UNIT, (all, ...groups: (string | undefined)[]) => {
    const [prefix, suffix, divisor = ''] = groups;
    const spelt = prefix ?? suffix ?? '';
    const top = unitNamed(spelt);
    const letters = spelt.replace(POWER, '');
    if (!top || (/^[a-z]{1,2}$/i.test(letters) && isLetter(letters))) return all;

    const rate = divisor ? unitNamed(spelt + divisor) : undefined;
    const unit = rate ?? top;
    units.set(unit.symbol, unit);
    return rate ? '' : divisor;
  });
  return { text: bare, units: [...units.values()] };
}

/** cm → cm² or cm³ */
export function inDimensions(side: Unit, dimensions: number): Unit {
  if (dimensions === 1) return side;
  const area = side.size.times(side.size);
  const [power, shape, metric, size] =
    dimensions === 2
      ? ['²', 'square', 'area', area]
      : ['³', 'cubic', 'volume', area.times(side.size)];
  const measure = side.measure === 'length' ? metric : side.measure + power;
  return { symbol: side.symbol + power, name: `${shape} ${side.name}`, measure, size, side };
}
