import { only } from '../../../domain/only';
import { stage } from '../../../maths/moves/move';
import { yesOrNo } from '../../../maths/moves/number-properties';
import {
  conversionNote,
  converting,
  convertUnits,
  factorBetween,
  type Amount,
} from '../../../maths/moves/units';
import { measureOf, testUnit } from '../../../maths/moves/verdicts';
import { operation, sumOf } from '../../../maths/notation/build';
import { maths } from '../../../maths/notation/template';
import { Rational } from '../../../maths/number/rational';
import type { Unit } from '../../../maths/read/units';
import { giveUp } from '../../../maths/unworkable';
import { decimalIfExact } from '../../../maths/value/quantity';
import { dispute, type Said } from '../disputes';
import { unitFrom } from '../from-notation';
import { on, type Ask, type Misconception, type Rule } from '../misconception';
import { decimalNumber, small } from '../questions';
import { isPlain, partsOf } from '../shapes';
import { convert } from './posing';

const pair =
  (large: string[], small: string[]): Ask =>
  (random) => {
    const index = random.int(0, large.length - 1);
    return convert(small[index] as string, [random.int(2, 19), large[index] as string]);
  };
const anyMetric = pair(['kg', 'km', 'litres', 'm'], ['grams', 'metres', 'ml', 'cm']);

/** A rule that converts with another factor, wherever `believed` gives one. */
function withFactor(
  believed: (right: Rational, from: Unit, to: Unit) => Rational | false | undefined,
): Rule {
  return on(convertUnits, (conversion) => {
    const { amounts, to } = conversion;
    const { unit } = amounts.find((amount) => amount.unit.symbol !== to.symbol) as Amount;
    const factorOf = (from: Unit) =>
      believed(factorBetween(from, to), from, to) || factorBetween(from, to);
    const factor = factorOf(unit);
    return (
      !factor.equals(factorBetween(unit, to)) &&
      stage(converting(conversion, factorOf), conversionNote(unit, to, factor))
    );
  });
}

const always = (factor: bigint) =>
  withFactor(
    (_right, from, to) => from.measure !== 'time' && !(from.side && to.side) && Rational.of(factor),
  );
const bySides = (measure: string, exponent: bigint) =>
  withFactor(
    (_right, from, to) =>
      from.measure === measure &&
      from.side &&
      to.side &&
      (factorBetween(from.side, to.side).toThe(Rational.of(exponent)) ?? false),
  );

function isUnitOf(name: string, measure: string): Said {
  return [`${name} is a unit of ${measure}`, { kind: 'measures', unit: unitFrom(name), measure }];
}

const SPATIAL = new Set(['length', 'area', 'volume']);

export const UNITS: Misconception[] = [
  {
    id: 'converts-the-wrong-way',
    picture: 'ratio-bars',
    belief: 'To change to a larger unit you multiply, and to change to a smaller unit you divide.',
    symptom: 'Converting units, multiplies for a larger unit or divides for a smaller unit.',
    step: 'Multiply for a larger unit, or divide for a smaller one.',
    feedback:
      'It takes more of a small unit to make the same amount. So multiply when the new unit is smaller, and divide when it is larger.',
    teacherNote:
      'Before any calculation, ask: will there be more of the new unit, or fewer? Measure one desk in centimetres and in metres.',
    rules: [
      on(convertUnits, (conversion) => {
        const { number, unit } = only(conversion.amounts) ?? giveUp();
        const isToLarger = unit.size.compare(conversion.to.size) < 0;
        const note = isToLarger
          ? 'Multiply to convert to the larger unit.'
          : 'Divide to convert to the smaller unit.';
        return stage(
          operation(
            number.expr,
            isToLarger ? '×' : '÷',
            decimalIfExact(factorBetween(unit, conversion.to)),
          ),
          note,
        );
      }),
    ],
    ask: anyMetric,
    examples: [['Convert 3 kg to grams', '0.003']],
    nearMisses: ['Work out 3 × 1000'],
  },
  {
    id: 'metric-units-go-in-tens',
    picture: 'ratio-bars',
    belief: 'Each metric unit is ten of the next one down.',
    symptom: 'Uses a conversion factor of 10.',
    step: 'Take the larger unit as 10 of the smaller.',
    feedback:
      'Only centimetres and millimetres are 10 apart. The start of the word tells you: kilo is 1000, centi is a hundredth and milli is a thousandth.',
    teacherNote:
      'Teach the prefixes rather than separate facts, and lay a metre stick beside a centimetre cube.',
    rules: [always(10n)],
    ask: anyMetric,
    examples: [['Convert 3 kg to grams', '30']],
    nearMisses: ['Convert 3 cm to mm'],
  },
  {
    id: 'metric-units-go-in-hundreds',
    picture: 'ratio-bars',
    belief: 'Each metric unit is a hundred of the next one down.',
    symptom: 'Uses a conversion factor of 100.',
    step: 'Take the larger unit as 100 of the smaller.',
    feedback:
      'A metre has 100 centimetres, but kilo means 1000, and so there are 1000 grams in a kilogram. Milli means a thousandth.',
    teacherNote:
      'Pupils carry over 100 from metres and from money. Sort conversions into 10, 100 and 1000 by their prefixes.',
    rules: [always(100n)],
    ask: anyMetric,
    examples: [['Convert 3 kg to grams', '300']],
    nearMisses: ['Convert 3 m to cm'],
    frequency: 'common',
  },
  {
    id: 'metric-units-go-in-thousands',
    picture: 'ratio-bars',
    belief: 'Each metric unit is a thousand of the next one down.',
    symptom: 'Uses a conversion factor of 1000.',
    step: 'Take the larger unit as 1000 of the smaller.',
    feedback:
      'Centi means a hundredth, as in per cent. A metre is 100 centimetres, and a centimetre is 10 millimetres.',
    teacherNote: 'Link centi to century and per cent, and have pupils count the marks on a ruler.',
    rules: [
      always(1000n),
      withFactor(
        (_right, from, to) =>
          from.measure === 'volume' && from.side && to.side && Rational.of(1000n),
      ),
    ],
    ask: pair(['m', 'cm', 'litres'], ['cm', 'mm', 'centilitres']),
    examples: [
      ['Convert 3 m to cm', '3000'],
      ['Convert 2 m^3 to cm^3', '2000'],
    ],
    nearMisses: ['Convert 3 km to metres'],
  },
  {
    id: 'unit-changes-but-number-stays',
    picture: 'ratio-bars',
    belief: 'An amount keeps its number when it is written in another unit.',
    symptom: 'Treats two different units as the same.',
    step: 'Keep the number, and change the unit.',
    feedback:
      'The amount stays the same, so when the unit changes size the number has to change too.',
    teacherNote:
      'Ask whether 3 m and 3 cm are the same length, and have pupils show both with their hands.',
    rules: [withFactor(() => Rational.ONE)],
    ask: anyMetric,
    examples: [['Convert 3 kg to grams', '3']],
    nearMisses: ['Convert 3 ml to cm^3'],
    frequency: 'rare',
  },
  {
    id: 'area-converts-like-length',
    picture: 'ratio-bars',
    belief: 'Square units convert by the same factor as lengths do.',
    symptom: 'Converts squared units without squaring the conversion factor.',
    step: 'Use the factor for lengths, without squaring it.',
    feedback:
      'A square metre is 100 cm long and 100 cm wide, so it holds 100 × 100 square centimetres. Square the factor.',
    teacherNote: 'Draw one square centimetre on millimetre paper, and count the small squares.',
    rules: [bySides('area', 1n)],
    ask: pair(['m^2', 'cm^2'], ['cm^2', 'mm^2']),
    examples: [['Convert 2 m^2 to cm^2', '200']],
    nearMisses: ['Convert 2 m to cm'],
    frequency: 'common',
  },
  {
    id: 'volume-converts-like-length',
    picture: 'ratio-bars',
    belief: 'Cubic units convert by the same factor as lengths or areas do.',
    symptom: 'Converts cubed units without cubing the conversion factor.',
    step: 'Use the factor without cubing it.',
    feedback:
      'A cubic metre is 100 cm in each of three directions, so it holds 100 × 100 × 100 cubic centimetres.',
    teacherNote:
      'Build a metre cube from rods, put one centimetre cube in a corner, and work out a row, a layer and the whole.',
    rules: [bySides('volume', 1n), bySides('volume', 2n)],
    ask: pair(['m^3', 'cm^3'], ['cm^3', 'mm^3']),
    examples: [['Convert 2 m^3 to cm^3', '200']],
    nearMisses: ['Convert 2 m to cm'],
    frequency: 'common',
  },
  {
    id: 'decimal-digits-count-small-units',
    picture: 'ratio-bars',
    belief: 'The digits after the point count the smaller unit, so 2.5 kg is 2 kg and 5 g.',
    symptom: 'Reads the decimal part of a measure as a number of the next unit down.',
    step: 'Use the digits after the point as the smaller unit.',
    feedback:
      'The digits after the point are tenths and hundredths of the large unit. Work out how many small units that is.',
    teacherNote: 'Ask how many grams are in half a kilogram, and write a half as a decimal.',
    rules: [
      on(convertUnits, ({ amounts, to }) => {
        const { number, unit } = only(amounts) ?? giveUp();
        if (!isPlain(number) || number.places === 0 || unit.size.compare(to.size) <= 0) return null;
        const [wholes, decimals] = partsOf(number);
        return maths`${wholes} × ${factorBetween(unit, to)} + ${BigInt(decimals)}`;
      }),
    ],
    ask: (random) => convert('grams', [decimalNumber(random, 1, 1, 9), 'kg']),
    examples: [
      ['Convert 3.25 kg to grams', '3025'],
      ['Convert 2.25 hours to minutes', '145'],
    ],
    nearMisses: ['Convert 3.25 m to cm'],
  },
  {
    id: 'mixed-units-need-no-converting',
    picture: 'ratio-bars',
    belief: 'Amounts in different units can be added or compared as they stand.',
    symptom: 'Adds the numbers of two different units, or drops the smaller unit.',
    step: 'Put the numbers together without converting them all.',
    feedback: 'Put them into the same unit first. 2 m is more than 150 cm.',
    teacherNote: 'Make underlining the units the first step of every measures problem.',
    rules: [
      on(convertUnits, ({ amounts, to }) => {
        const [first, second] = amounts;
        return (
          first &&
          second && [
            sumOf(amounts.map(({ number }) => number.expr)),
            stage(
              converting({ amounts: [first], to }),
              'Convert the large unit, and leave the small one out.',
            ),
          ]
        );
      }),
    ],
    ask: (random) => convert('minutes', [small(random), 'hours'], [5 * small(random), 'minutes']),
    examples: [['Convert 2 hours and 15 minutes to minutes', '120']],
    nearMisses: ['Convert 2 hours to minutes'],
    frequency: 'rare',
  },
  {
    id: 'any-unit-fits-any-measure',
    belief: 'Length, area and volume can be given in the same units.',
    symptom: 'Uses a unit of length for an area or a volume, without its power.',
    step: 'Any unit of size will do.',
    feedback: 'Lengths are in units such as cm, areas in cm², and volumes in cm³ or litres.',
    teacherNote: 'Hold up a stick, a tile and a cube, and ask what each could measure.',
    rules: [
      on(
        testUnit,
        ({ unit, measure }) =>
          SPATIAL.has(measureOf(unit)) && SPATIAL.has(measure) && yesOrNo(true),
      ),
    ],
    ask: (random) => {
      const length = random.pick(['mm', 'cm', 'km']);
      return dispute(random, [isUnitOf(length, 'area'), isUnitOf(`${length}^2`, 'area')]);
    },
    examples: [
      ['Ada says cm is a unit of area. Ben says cm^2 is a unit of area. Who is correct?', 'Both'],
    ],
    nearMisses: ['Ada says kg is a unit of area. Ben says cm^2 is a unit of area. Who is correct?'],
  },
  {
    id: 'volume-units-are-all-cubed',
    belief: 'Only a unit with a little 3 can measure volume.',
    symptom: 'Does not count litres or millilitres as units of volume.',
    step: 'It is not cubed, so it is not a volume.',
    feedback: 'A litre is the volume of a cube with edges of 10 cm. It just has a name of its own.',
    teacherNote: 'Pour a litre of water into a 10 cm cube.',
    rules: [
      on(testUnit, ({ unit, measure }) => measure === 'volume' && !unit.side && yesOrNo(false)),
    ],
    ask: (random) =>
      dispute(random, [
        isUnitOf(random.pick(['litres', 'ml']), 'volume'),
        isUnitOf(random.pick(['cm^3', 'mm^3']), 'volume'),
      ]),
    examples: [
      [
        'Ada says ml is a unit of volume. Ben says cm^3 is a unit of volume. Who is correct?',
        'Only Ben',
      ],
    ],
    nearMisses: [
      'Ada says kg is a unit of volume. Ben says cm^3 is a unit of volume. Who is correct?',
    ],
  },
  {
    id: 'milli-means-a-million',
    belief: '“Milli” means a millionth.',
    symptom: 'Converts millimetres or millilitres with a factor of a million.',
    step: 'Use a million, because of “milli”.',
    feedback: '“Milli” means a thousandth. There are 1000 mm in a metre, and 1000 ml in a litre.',
    teacherNote: 'Link it to “millennium”, and count the millimetres on a metre rule in tens.',
    rules: [
      withFactor(
        (right, from, to) =>
          right.is(1000n) &&
          [from, to].some(({ symbol }) => /^m[mlg]$/.test(symbol)) &&
          Rational.of(1_000_000n),
      ),
    ],
    ask: pair(['litres', 'm'], ['ml', 'mm']),
    examples: [['Convert 3 litres to ml', '3000000']],
    nearMisses: ['Convert 3 kg to grams'],
    frequency: 'rare',
  },
];
