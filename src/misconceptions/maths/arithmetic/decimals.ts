import { add, divide, multiply, subtract, type Pair } from '../../../maths/moves/arithmetic';
import { stage } from '../../../maths/moves/move';
import { raise } from '../../../maths/moves/powers';
import { decimal, operation, whole } from '../../../maths/notation/build';
import { maths } from '../../../maths/notation/template';
import type { Expr } from '../../../maths/notation/tree';
import { powerOfTen, truncateTo } from '../../../maths/number/decimal';
import { tenTo } from '../../../maths/number/integers';
import { Rational } from '../../../maths/number/rational';
import { decimalIfExact, type Quantity } from '../../../maths/value/quantity';
import { on, type Ask, type Misconception } from '../misconception';
import { workOut } from '../posing';
import { decimalNumber, small } from '../questions';
import { arePlain, ARITHMETIC, eitherWay, hasDecimal, isPlain, partsOf, spelt } from '../shapes';

function shifted(digits: bigint, places: number): Expr {
  return decimal(Rational.of(digits).times(powerOfTen(-places)), Math.max(places, 0));
}

function mostPlaces({ left, right }: Pair): number {
  return Math.max(left.places, right.places);
}

const decimalTimesWhole: Ask = (random) =>
  workOut(`${decimalNumber(random, 1, 1, 6)} × ${random.int(3, 8)}`);

export const DECIMALS: Misconception[] = [
  {
    id: 'lines-up-last-digits',
    picture: 'place-value',
    belief: 'Decimals are lined up by their last digits, like whole numbers.',
    symptom:
      'Adds or subtracts decimals with different numbers of decimal places by lining up the digits incorrectly.',
    step: 'Line up the last digits, not the points.',
    feedback:
      'Line up the decimal points, so that tenths meet tenths. Writing 0.2 as 0.20 makes it easy.',
    teacherNote: 'Line the points up, fill the gaps with zeros, and check with money.',
    rules: (['+', '-'] as const).map((sign) =>
      on(ARITHMETIC[sign], (pair) => {
        if (!hasDecimal(pair) || pair.left.places === pair.right.places) return null;
        const places = mostPlaces(pair);
        return operation(shifted(pair.left.top, places), sign, shifted(pair.right.top, places));
      }),
    ),
    ask: (random) =>
      workOut(`${decimalNumber(random, 2, 1, 5)} + ${decimalNumber(random, 1, 0, 3)}`),
    examples: [
      ['0.24 + 0.3', '0.27'],
      ['0.76 - 0.3', '0.73'],
    ],
    nearMisses: ['0.15 + 0.22'],
    frequency: 'common',
  },
  {
    id: 'point-separates-two-numbers',
    picture: 'place-value',
    belief: 'The digits on each side of the point are two separate whole numbers.',
    symptom: 'Works on the digits each side of the decimal point separately, ignoring place value.',
    step: 'Work on each side of the point by itself.',
    feedback: 'Ten tenths make one whole, so a total after the point can spill over into the ones.',
    teacherNote: 'Count in tenths along a number line, through 0.9 to 1.0 and 1.1.',
    rules: [
      on(add, (pair) => {
        if (!arePlain(pair) || pair.left.places === 0 || pair.right.places === 0) return null;
        const [[a, b], [c, d]] = [partsOf(pair.left), partsOf(pair.right)];
        const width = b.length === d.length ? b.length : 0;
        return spelt(`${a + c}.${String(BigInt(b) + BigInt(d)).padStart(width, '0')}`);
      }),
      on(
        multiply,
        eitherWay((number, other) => {
          if (!arePlain({ left: number, right: other }) || number.places === 0) return null;
          const [[a, b], [c, d]] = [partsOf(number), partsOf(other)];
          return spelt(`${a * c}.${BigInt(b) * (d === '' ? c : BigInt(d))}`);
        }),
      ),
    ],
    ask: (random) =>
      workOut(`${random.int(1, 6)}.${random.int(5, 9)} + ${random.int(1, 3)}.${random.int(6, 9)}`),
    examples: [
      ['0.8 + 0.4', '0.12'],
      ['2.3 × 4', '8.12'],
    ],
    nearMisses: ['0.3 + 0.4'],
  },
  {
    id: 'product-keeps-the-places',
    picture: 'area-grid',
    belief: 'A product has as many decimal places as each of the numbers, as a sum does.',
    symptom:
      'Gets the digits of a decimal product right, but gives it only as many decimal places as one factor has.',
    step: 'Multiply the digits, and keep the point in line.',
    feedback:
      'Tenths times tenths are hundredths. The answer has as many decimal places as both numbers put together.',
    teacherNote: 'Shade 0.3 of 0.2 on a hundred square, and count the hundredths.',
    rules: [
      on(multiply, (pair) => {
        const { left, right } = pair;
        if (!arePlain(pair) || left.places === 0 || right.places === 0) return null;
        const scale = tenTo(mostPlaces(pair));
        const inLine = maths`${left.top} × ${right.top} ÷ ${scale}`;
        if (left.places === right.places) return inLine;
        const padded = ({ top, bottom }: Quantity) => (top * scale) / bottom;
        const note = 'Fill the gaps with zeros, multiply the digits, and keep the point in line.';
        return [inLine, stage(maths`${padded(left)} × ${padded(right)} ÷ ${scale}`, note)];
      }),
      on(raise, ({ base, exponent }) => {
        const isSmallPower = exponent.value.is(2n) || exponent.value.is(3n);
        return (
          isPlain(base) && isSmallPower && shifted(base.top ** exponent.value.top, base.places)
        );
      }),
    ],
    ask: (random) => workOut(`0.${small(random)} × 0.${small(random)}`),
    examples: [
      ['0.3 × 0.2', '0.6'],
      ['0.9^2', '8.1'],
      ['0.12 × 1.3', '15.6'],
    ],
    nearMisses: ['0.3 × 2'],
    frequency: 'common',
  },
  {
    id: 'ignores-the-point',
    picture: 'area-grid',
    belief: 'Decimals are multiplied as whole numbers, and the point is not put back.',
    symptom:
      'Multiplies or divides decimals by ignoring the decimal point and using just the digits.',
    step: 'Multiply as if there were no points.',
    feedback:
      'Leaving out a point makes that number ten or a hundred times bigger. Divide by the same at the end.',
    teacherNote: 'Estimate first: 0.3 of something is less than half of it.',
    rules: [
      on(multiply, (pair) => hasDecimal(pair) && maths`${pair.left.top} × ${pair.right.top}`),
    ],
    ask: decimalTimesWhole,
    examples: [['0.4 × 16', '64']],
    nearMisses: ['3 × 12'],
  },
  {
    id: 'places-the-point-from-the-left',
    picture: 'area-grid',
    belief: 'The point in a product goes as far from the left as it was in the question.',
    symptom: 'Multiplies a decimal by an integer, and puts the decimal point in the wrong place.',
    step: 'Multiply the digits, and count the places from the left.',
    feedback: 'Count decimal places from the right. An estimate helps: 6.7 × 3 is close to 7 × 3.',
    teacherNote: 'Place the point by estimating: 6.7 × 3 is about 7 × 3.',
    rules: [
      on(
        multiply,
        eitherWay((number, other) => {
          if (!arePlain({ left: number, right: other }) || number.places === 0 || other.places > 0)
            return null;
          const [wholes, decimals] = partsOf(number);
          const digits = String(number.top * other.top);
          const before =
            wholes > 0n ? String(wholes).length : decimals.length - String(number.top).length;
          const places = wholes > 0n ? digits.length - before : digits.length + before;
          return shifted(BigInt(digits), places);
        }),
      ),
    ],
    ask: decimalTimesWhole,
    examples: [
      ['6.7 × 3', '2.01'],
      ['0.4 × 16', '0.64'],
    ],
    nearMisses: ['1.2 × 3'],
    sameAs: { mae: 'MaE20' },
  },
  {
    id: 'drops-zero-before-placing-the-point',
    picture: 'area-grid',
    belief: 'A zero at the end of a product is dropped before the decimal places are counted.',
    symptom: 'Loses a final zero when multiplying decimals, and gets an answer 10 times too small.',
    step: 'Multiply the digits, drop the last 0, then count the places.',
    feedback:
      'The 0 at the end of the product is one of its digits. Place the point first, and only then drop it.',
    teacherNote:
      'Write the whole-number product in full, place the point, and only then tidy any zeros.',
    rules: [
      on(multiply, (pair) => {
        const { left, right } = pair;
        const digits = left.top * right.top;
        return (
          hasDecimal(pair) &&
          digits % 10n === 0n &&
          shifted(digits / 10n, left.places + right.places)
        );
      }),
    ],
    ask: (random) => workOut(`${random.int(0, 2)}.5 × 0.${random.pick([2, 4, 6, 8])}`),
    examples: [['0.5 × 0.4', '0.02']],
    nearMisses: ['0.3 × 0.4'],
  },
  {
    id: 'quotient-keeps-the-places',
    picture: 'fraction-bars',
    belief: 'Dividing one decimal by another gives an answer with the same decimal places.',
    symptom: 'Divides decimals, and keeps the same number of decimal places in the answer.',
    step: 'Divide the digits, and keep the point in line.',
    feedback:
      'Ask how many times one fits into the other. 3 tenths fits into 9 tenths three whole times.',
    teacherNote: 'Ask how many 30p pencils cost 90p, and scale both numbers by 10.',
    rules: [
      on(divide, (pair) => {
        const { left, right } = pair;
        if (!arePlain(pair) || left.places === 0 || right.places === 0) return null;
        return decimalIfExact(Rational.of(left.top, right.top).times(powerOfTen(-left.places)));
      }),
    ],
    ask: (random) => {
      const divisor = small(random);
      return workOut(`${(divisor * random.pick([3, 7, 9])) / 10} ÷ 0.${divisor}`);
    },
    examples: [['0.8 ÷ 0.2', '0.4']],
    nearMisses: ['0.9 ÷ 3'],
    frequency: 'common',
  },
  {
    id: 'dividing-always-makes-smaller',
    picture: 'fraction-bars',
    belief: 'Dividing by a decimal below 1 takes that part of the number, so it gets smaller.',
    symptom:
      'Divides by a decimal as if dividing by its reciprocal, so that the answer gets smaller.',
    step: 'Find that part of the number.',
    feedback:
      'A small piece fits in many times. There are 12 halves in 6, so dividing by 0.5 doubles a number.',
    teacherNote: 'Ask how many half-litre bottles can be filled from 6 litres.',
    rules: [
      on(
        divide,
        ({ left, right }) =>
          right.form === 'decimal' &&
          right.value.abs().compare(Rational.ONE) < 0 &&
          maths`${left} × ${right}`,
      ),
    ],
    ask: (random) => workOut(`${random.int(2, 20)} ÷ 0.${random.pick([1, 2, 5])}`),
    examples: [
      ['6 ÷ 0.5', '3'],
      ['30.07 ÷ 0.1', '3.007'],
    ],
    nearMisses: ['6 × 0.5'],
  },
  {
    id: 'sum-counts-all-the-places',
    picture: 'place-value',
    belief: 'A sum of decimals has as many places as both numbers together, as a product does.',
    symptom:
      'Adds or subtracts decimals, then places the decimal point by the rule for multiplying.',
    step: 'Work on the digits, then count the places in both numbers.',
    feedback:
      'Counting places is for multiplying. Tenths added to tenths are still tenths, so the point stays in line.',
    teacherNote: 'Estimate first: a little over 3 and a little over 4 cannot make less than 1.',
    rules: (['+', '-'] as const).map((sign) =>
      on(ARITHMETIC[sign], (pair) => {
        const { left, right } = pair;
        if (!arePlain(pair) || left.places === 0 || right.places === 0) return null;
        const scale = left.bottom * right.bottom;
        const inLine = ({ top, bottom }: Quantity) =>
          whole((top * tenTo(mostPlaces(pair))) / bottom);
        const sums = [operation(inLine(left), sign, inLine(right))];
        if (left.places !== right.places)
          sums.push(operation(whole(left.top), sign, whole(right.top)));
        return sums.map((sum) => maths`(${sum}) ÷ ${scale}`);
      }),
    ),
    ask: (random) =>
      workOut(`${decimalNumber(random, 1, 2, 9)} + ${decimalNumber(random, 1, 1, 9)}`),
    examples: [
      ['3.2 + 4.5', '0.77'],
      ['3.25 + 1.4', '0.339'],
    ],
    nearMisses: ['3.2 + 4'],
    frequency: 'rare',
  },
  {
    id: 'spare-decimal-digits-drop-down',
    picture: 'place-value',
    belief:
      'When decimals of different lengths are subtracted, the spare digits are copied into the answer.',
    symptom: 'Brings down decimal digits that have nothing above them, and subtracts the rest.',
    step: 'Copy down the digits that have nothing above them.',
    feedback: 'Fill the empty places with zeros. You then need to exchange, as in any subtraction.',
    teacherNote: 'Rewrite 7 as 7.00, and check by adding the answer back.',
    rules: [
      on(subtract, (pair) => {
        const { left, right } = pair;
        if (!arePlain(pair) || right.places <= left.places || left.value.compare(right.value) < 0)
          return null;
        const matched = truncateTo(right.value, powerOfTen(-left.places));
        return maths`${left} - ${decimal(matched)} + ${decimal(right.value.minus(matched))}`;
      }),
    ],
    ask: (random) =>
      workOut(`${decimalNumber(random, 1, 6, 9)} - ${decimalNumber(random, 2, 1, 4)}`),
    examples: [['6.3 - 1.45', '4.95']],
    nearMisses: ['6.45 - 1.3'],
    frequency: 'rare',
    sameAs: { mae: 'MaE17' },
  },
  {
    id: 'short-decimal-fills-every-column',
    picture: 'place-value',
    belief: 'A decimal with one place acts on each decimal digit of the other number.',
    symptom: 'Adds or subtracts a single decimal digit in more than one column.',
    step: 'Use the one digit in every column after the point.',
    feedback:
      'A digit belongs to one column. Where a decimal is shorter, its empty columns hold zeros.',
    teacherNote:
      'Write both numbers in a place value grid, and fill the empty columns with zeros first.',
    rules: [
      ...(['+', '-'] as const).map((sign) =>
        on(ARITHMETIC[sign], (pair) => {
          const { left, right } = pair;
          if (!arePlain(pair) || right.places !== 1 || left.places < 2) return null;
          const [wholes, digit] = partsOf(right);
          return operation(left.expr, sign, spelt(`${wholes}.${digit.repeat(left.places)}`));
        }),
      ),
    ],
    ask: (random) => workOut(`0.${random.int(5, 7)}${random.int(5, 7)} + 0.${random.int(1, 2)}`),
    examples: [
      ['0.64 + 0.3', '0.97'],
      ['0.68 - 0.3', '0.35'],
    ],
    nearMisses: ['0.6 + 0.3'],
    frequency: 'rare',
  },
  {
    id: 'zeros-are-not-places',
    picture: 'area-grid',
    belief: 'Zeros straight after the point are not counted as decimal places.',
    symptom:
      'Multiplies by a small decimal and gets a product that is ten or a hundred times too large.',
    step: 'Count only the places that are not zeros.',
    feedback:
      'Every column after the point counts, even one that holds a zero. Hundredths times a whole number are hundredths.',
    teacherNote:
      'Say the calculation in words, as three hundredths times twelve, before writing any digits.',
    rules: [
      on(
        multiply,
        eitherWay((number, other) => {
          const digits = String(number.top).length;
          return (
            isPlain(number) &&
            number.top > 0n &&
            digits < number.places &&
            maths`${shifted(number.top, digits)} × ${other}`
          );
        }),
      ),
    ],
    ask: (random) => workOut(`0.0${small(random)} × ${random.int(11, 19)}`),
    examples: [['0.04 × 13', '5.2']],
    nearMisses: ['0.4 × 13'],
    frequency: 'rare',
  },
];
