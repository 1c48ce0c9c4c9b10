/**
 * A unit's symbol, its size within its measure, its name, and its other spellings. The last group of
 * spellings are also words, letters or other units, so they count only where a unit is expected.
 */
export type UnitRow = [symbol: string, size: string, name: string, others?: string, loose?: string];

/** The measures that questions in words are scanned for. */
export const COMMON_MEASURES: Record<string, UnitRow[]> = {
  pounds: [
    ['£', '1', 'pound', '', 'quid gbp'],
    ['p', '0.01', 'penny', 'pence', 'pennies'],
  ],
  dollars: [
    ['$', '1', 'dollar', '', 'usd bucks'],
    ['¢', '0.01', 'cent', '', 'c pennies'],
  ],
  euros: [['€', '1', 'euro', '', 'eur']],
  length: [
    ['mm', '0.001', 'millimetre', 'millimeter millimeters', 'mms'],
    ['cm', '0.01', 'centimetre', 'centimeter centimeters', 'cms'],
    ['m', '1', 'metre', 'meter meters'],
    ['km', '1000', 'kilometre', 'kilometer kilometers', 'kms k'],
  ],
  miles: [['miles', '1', 'mile', '', 'mi m']],
  mass: [
    ['mg', '0.001', 'milligram'],
    ['g', '1', 'gram', '', 'gm gms grammes'],
    ['kg', '1000', 'kilogram', '', 'kgs kilo kilos kilogrammes'],
    ['t', '1000000', 'tonne', '', 'ton tons'],
  ],
  // In cubic metres, so that litres and cm³ convert.
  volume: [
    ['ml', '0.000001', 'millilitre', 'milliliter milliliters', 'mls cc'],
    ['cl', '0.00001', 'centilitre', 'centiliter centiliters'],
    ['l', '0.001', 'litre', 'liter liters', 'ltr ltrs'],
  ],
  time: [
    ['s', '1', 'second', 'sec secs'],
    ['min', '60', 'minute', 'mins', 'm'],
    ['h', '3600', 'hour', 'hr hrs'],
    ['days', '86400', 'day', '', 'd'],
    ['weeks', '604800', 'week', '', 'wk wks'],
  ],
  angle: [['°', '1', 'degree', 'deg', 'degs']],
};

/**
 * Imperial and metric units are different measures, since school converts between them only roughly.
 * So are years and days. A size may be a fraction.
 */
export const OTHER_MEASURES: Record<string, UnitRow[]> = {
  euros: [['euro cents', '0.01', 'euro cent', '', 'c cent cents']],
  rupees: [['₹', '1', 'rupee', '', 'rs']],
  yen: [['¥', '1', 'yen']],
  length: [['dm', '0.1', 'decimetre', 'decimeter decimeters']],
  miles: [
    ['inches', '1/63360', 'inch', '', 'in ins "'],
    ['ft', '1/5280', 'foot', 'feet', "foot '"],
    ['yd', '1/1760', 'yard', 'yds'],
  ],
  area: [['hectares', '10000', 'hectare', '', 'ha']],
  'miles²': [['acres', '1/640', 'acre']],
  ounces: [
    ['oz', '1', 'ounce'],
    ['lb', '16', 'pound', 'lbs', 'pound pounds'],
    ['stone', '224', 'stone', '', 'st'],
  ],
  pints: [
    ['cups', '0.5', 'cup', '', 'c'],
    ['pints', '1', 'pint', '', 'pt pts'],
    ['quarts', '2', 'quart', '', 'qt qts'],
    ['gallons', '8', 'gallon', '', 'gal gals'],
  ],
  'fluid ounces': [['fl oz', '1', 'fluid ounce', '', 'oz ounce ounces']],
  time: [['milliseconds', '0.001', 'millisecond', '', 'ms']],
  years: [
    ['months', '1', 'month', '', 'mo mths'],
    ['years', '12', 'year', 'yrs', 'yr y'],
  ],
  radians: [['rad', '1', 'radian', 'rads']],
  celsius: [['°C', '1', 'degree Celsius', 'celsius centigrade', 'c oc']],
  fahrenheit: [['°F', '1', 'degree Fahrenheit', 'fahrenheit', 'f']],
  kelvin: [['kelvin', '1', 'kelvin', '', 'k']],
  force: [
    ['N', '1', 'newton', '', 'n'],
    ['kN', '1000', 'kilonewton', '', 'kn'],
  ],
  moment: [['Nm', '1', 'newton metre', '', 'nm newtonmeter newtonmeters']],
  'force/area': [['Pa', '1', 'pascal', '', 'pa']],
  energy: [
    ['J', '1', 'joule', '', 'j'],
    ['kJ', '1000', 'kilojoule', '', 'kj'],
    ['kWh', '3600000', 'kilowatt hour', '', 'kwh'],
  ],
  power: [
    ['W', '1', 'watt', '', 'w'],
    ['kW', '1000', 'kilowatt', '', 'kw'],
  ],
  current: [['amps', '1', 'amp', 'ampere amperes', 'a']],
  voltage: [['V', '1', 'volt', '', 'v']],
  resistance: [['Ω', '1', 'ohm']],
};

/** Rates that have a word of their own. */
export const RATE_WORDS: Record<string, string> = {
  mph: 'miles/h',
  kph: 'km/h',
  kmh: 'km/h',
  kmph: 'km/h',
  mps: 'm/s',
  mpg: 'miles/gallons',
};
