import { decimalValue } from '../number/decimal';
import type { Rational } from '../number/rational';

export interface Unit {
  symbol: string;
  /** Units of one measure convert into each other. */
  measure: string;
  size: Rational;
}

// measure → [symbol, size, other spellings]
const UNITS: Record<string, [string, string, string?][]> = {
  pounds: [
    ['£', '1', 'pounds?'],
    ['p', '0.01', 'pence'],
  ],
  dollars: [
    ['$', '1', 'dollars?'],
    ['¢', '0.01', 'cents?'],
  ],
  euros: [['€', '1', 'euros?']],
  length: [
    ['mm', '0.001', 'millimet(?:re|er)s?'],
    ['cm', '0.01', 'centimet(?:re|er)s?'],
    ['m', '1', 'met(?:re|er)s?'],
    ['km', '1000', 'kilomet(?:re|er)s?'],
  ],
  miles: [['miles', '1', 'mile']],
  mass: [
    ['mg', '0.001', 'milligrams?'],
    ['g', '1', 'grams?'],
    ['kg', '1000', 'kilograms?'],
  ],
  capacity: [
    ['ml', '0.001', 'millilit(?:re|er)s?'],
    ['l', '1', 'lit(?:re|er)s?'],
  ],
  time: [
    ['s', '1', 'secs?|seconds?'],
    ['min', '60', 'mins|minutes?'],
    ['h', '3600', 'hrs?|hours?'],
    ['days', '86400', 'day'],
  ],
  angle: [['°', '1', 'deg|degrees?']],
};

const SPELLINGS = Object.entries(UNITS).flatMap(([measure, units]) =>
  units.map(([symbol, size, others]) => ({
    unit: { symbol, measure, size: decimalValue(size) },
    pattern: [symbol.replace('$', '\\$'), others].filter(Boolean).join('|'),
  })),
);
const WHOLE_SPELLINGS = SPELLINGS.map(({ unit, pattern }) => ({
  unit,
  spelling: new RegExp(`^(?:${pattern})$`, 'i'),
}));
const UNIT = new RegExp(
  `([£$€])\\s?(?=[-\\d.])|(?<=[\\d}…])\\s{0,3}(${SPELLINGS.map(({ pattern }) => pattern).join('|')})` +
    '(?![a-z(])(?:\\s?\\^\\s?\\{?([23])\\}?|([23])\\b)?',
  'gi',
);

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
    const base = WHOLE_SPELLINGS.find(({ spelling }) => spelling.test(spelt))?.unit;
    const dimensions = Number(raised ?? flattened ?? 1);
    if (!base || (/^[a-z]{1,2}$/i.test(spelt) && isLetter(spelt))) return all;
    if (dimensions > 1 && base.measure !== 'length') return all;

    const unit = dimensions === 1 ? base : inDimensions(base, dimensions);
    units.set(unit.symbol, unit);
    return '';
  });
  return { text: bare, units: [...units.values()] };
}

function inDimensions({ symbol, size }: Unit, dimensions: number): Unit {
  const area = size.times(size);
  if (dimensions === 2) return { symbol: `${symbol}²`, measure: 'area', size: area };
  return { symbol: `${symbol}³`, measure: 'volume', size: area.times(size) };
}
