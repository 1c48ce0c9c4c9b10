import { only } from '../../../domain/only';
import { stage } from '../../../maths/moves/move';
import {
  conversionNote,
  converting,
  convertUnits,
  factorBetween,
  type Amount,
} from '../../../maths/moves/units';
import { operation } from '../../../maths/notation/build';
import { Rational } from '../../../maths/number/rational';
import type { Unit } from '../../../maths/read/units';
import { giveUp } from '../../../maths/unworkable';
import { decimalIfExact } from '../../../maths/value/quantity';
import { on, type Ask, type Misconception, type Rule } from '../misconception';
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

export const UNITS: Misconception[] = [
  {
    id: 'converts-the-wrong-way',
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
    belief: 'Each metric unit is a thousand of the next one down.',
    symptom: 'Uses a conversion factor of 1000.',
    step: 'Take the larger unit as 1000 of the smaller.',
    feedback:
      'Centi means a hundredth, as in per cent. A metre is 100 centimetres, and a centimetre is 10 millimetres.',
    teacherNote: 'Link centi to century and per cent, and have pupils count the marks on a ruler.',
    rules: [always(1000n)],
    ask: pair(['m', 'cm', 'litres'], ['cm', 'mm', 'centilitres']),
    examples: [['Convert 3 m to cm', '3000']],
    nearMisses: ['Convert 3 km to metres'],
  },
  {
    id: 'unit-changes-but-number-stays',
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
];
