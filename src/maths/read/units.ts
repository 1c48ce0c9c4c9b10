import { decimalValue } from '../number/decimal';
import type { Rational } from '../number/rational';

export interface Unit {
  symbol: string;
  name: string;
  /** Units of one measure convert into each other. */
  measure: string;
  size: Rational;
  /** The length that it is the square or the cube of. */
  side?: Unit;
}

// measure → [symbol, size, name, other spellings]
const UNITS: Record<string, [string, string, string, string?][]> = {
  pounds: [
    ['£', '1', 'pound'],
    ['p', '0.01', 'penny', 'pence'],
  ],
  dollars: [
    ['$', '1', 'dollar'],
    ['¢', '0.01', 'cent'],
  ],
  euros: [['€', '1', 'euro']],
  length: [
    ['mm', '0.001', 'millimetre', 'millimeters?'],
    ['cm', '0.01', 'centimetre', 'centimeters?'],
    ['m', '1', 'metre', 'meters?'],
    ['km', '1000', 'kilometre', 'kilometers?'],
  ],
  miles: [['miles', '1', 'mile']],
  mass: [
    ['mg', '0.001', 'milligram'],
    ['g', '1', 'gram'],
    ['kg', '1000', 'kilogram'],
    ['t', '1000000', 'tonne'],
  ],
  // In cubic metres, so that litres and cm³ convert.
  volume: [
    ['ml', '0.000001', 'millilitre', 'milliliters?'],
    ['cl', '0.00001', 'centilitre', 'centiliters?'],
    ['l', '0.001', 'litre', 'liters?'],
  ],
  time: [
    ['s', '1', 'second', 'secs?'],
    ['min', '60', 'minute', 'mins'],
    ['h', '3600', 'hour', 'hrs?'],
    ['days', '86400', 'day'],
    ['weeks', '604800', 'week'],
  ],
  angle: [['°', '1', 'degree', 'deg']],
};

const SPELLINGS = Object.entries(UNITS).flatMap(([measure, units]) =>
  units.map(([symbol, size, name, others]) => ({
    unit: { symbol, name, measure, size: decimalValue(size) },
    pattern: [`${name}s?`, others, symbol.replace('$', '\\$')].filter(Boolean).join('|'),
  })),
);
const WHOLE_SPELLINGS = SPELLINGS.map(({ unit, pattern }) => ({
  unit,
  spelling: new RegExp(`^(?:${pattern})$`, 'i'),
}));
const ANY_SPELLING = SPELLINGS.map(({ pattern }) => pattern).join('|');
const UNIT = new RegExp(
  `([£$€])\\s?(?=[-\\d.])|(?<=[\\d}…π])\\s{0,3}(${ANY_SPELLING})` +
    '(?![a-z(])(?:\\s?\\^\\s?\\{?([23])\\}?|([23])\\b)?',
  'gi',
);

/** The source of a pattern for any one unit, with its power. */
export const ANY_UNIT = `(?:${ANY_SPELLING})(?![a-z'])(?:\\s?\\^[23])?`;

/** "cm", "hours" or "m^2" */
export function unitNamed(text: string): Unit | undefined {
  const [spelt = '', dimensions] = text.split(/\s?\^/);
  const base = WHOLE_SPELLINGS.find(({ spelling }) => spelling.test(spelt))?.unit;
  if (!base || !dimensions) return base;
  return base.measure === 'length' ? inDimensions(base, Number(dimensions)) : undefined;
}

export function isMoney(unit: Unit): boolean {
  return '£$€'.includes(unit.symbol);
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
    const [prefix, suffix, raised, flattened] = groups;
    const spelt = prefix ?? suffix ?? '';
    const base = unitNamed(spelt);
    const dimensions = Number(raised ?? flattened ?? 1);
    if (!base || (/^[a-z]{1,2}$/i.test(spelt) && isLetter(spelt))) return all;
    if (dimensions > 1 && base.measure !== 'length') return all;

    const unit = inDimensions(base, dimensions);
    units.set(unit.symbol, unit);
    return '';
  });
  return { text: bare, units: [...units.values()] };
}

/** cm → cm² or cm³ */
export function inDimensions(side: Unit, dimensions: number): Unit {
  if (dimensions === 1) return side;
  const { symbol, name, size } = side;
  const area = size.times(size);
  if (dimensions === 2)
    return { symbol: `${symbol}²`, name: `square ${name}`, measure: 'area', size: area, side };
  return {
    symbol: `${symbol}³`,
    name: `cubic ${name}`,
    measure: 'volume',
    size: area.times(size),
    side,
  };
}
