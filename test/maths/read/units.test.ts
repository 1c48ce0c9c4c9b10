import { describe, expect, test } from 'vitest';
import { COMMON_MEASURES, OTHER_MEASURES } from '../../../src/maths/read/unit-table';
import { ANY_UNIT, readUnit, takeUnits, unitNamed } from '../../../src/maths/read/units';

const SPELLINGS = [
  ['km per hour', 'km/h'],
  ['km h^{-1}', 'km/h'],
  ['kph', 'km/h'],
  ['miles an hour', 'mph'],
  ['m.p.h.', 'mph'],
  ['ms^-1', 'm/s'],
  ['m/s/s', 'm/s²'],
  ['metres per second squared', 'm/s²'],
  ['g cm^-3', 'g/cm³'],
  ['grams per cubic centimeter', 'g/cm³'],
  ['N/m2', 'N/m²'],
  ['sq. in.', 'inches²'],
  ['square feet', 'ft²'],
  ['cm squared', 'cm²'],
  ['degrees Celsius', '°C'],
  ['deg F', '°F'],
  ['° C', '°C'],
  ['newton metres', 'Nm'],
  ['N × m', 'Nm'],
  ['fl. oz', 'fl oz'],
  ['A', 'amps'],
  ['pounds', '£'],
];

describe('units', () => {
  test.each(SPELLINGS)('%s is %s', (text, symbol) => {
    expect(readUnit(text)?.symbol).toBe(symbol);
  });

  test('every symbol names its unit', () => {
    const rows = [COMMON_MEASURES, OTHER_MEASURES].flatMap(Object.values).flat();
    for (const [symbol] of rows) expect(unitNamed(symbol)?.symbol).toBe(symbol);
    for (const [text, symbol] of SPELLINGS) expect(unitNamed(symbol)).toEqual(readUnit(text));
  });

  test('the expected unit settles a spelling with two meanings', () => {
    expect(readUnit('pounds', unitNamed('oz'))?.symbol).toBe('lb');
    expect(readUnit('m', unitNamed('h'))?.symbol).toBe('min');
    expect(readUnit('c', unitNamed('°C'))?.symbol).toBe('°C');
  });

  test.each([
    ['ft', 'inches', 12n],
    ['miles', 'yd', 1760n],
    ['lb', 'oz', 16n],
    ['g/cm³', 'kg/m³', 1000n],
    ['hectares', 'm²', 10000n],
  ])('one %s in %s', (large, small, factor) => {
    expect(unitNamed(large).measure).toBe(unitNamed(small).measure);
    expect(unitNamed(large).size.over(unitNamed(small).size).is(factor)).toBe(true);
  });

  test.each(['in', 'a', 'A', 'c', 'foot', 'n', 'y', 'constructor'])('%s is prose', (word) => {
    expect(unitNamed(word)).toBeUndefined();
    expect(new RegExp(`^${ANY_UNIT}$`, 'i').test(word)).toBe(false);
    expect(takeUnits(`3 ${word}`, () => false).units).toEqual([]);
  });

  test.each([
    ['60 km/h + 5 mph', '60 + 5', ['km/h', 'mph']],
    ['3°C - 8°C', '3 - 8', ['°C']],
    ['6cm/x', '6/x', ['cm']],
    ['£3 + 4 cm^{2}', '3 + 4', ['£', 'cm²']],
    ['3m + 2N', '3m + 2N', []],
  ])('takes the units off %s', (text, bare, symbols) => {
    const taken = takeUnits(text, (name) => name.length === 1);
    expect([taken.text, taken.units.map(({ symbol }) => symbol)]).toEqual([bare, symbols]);
  });
});
