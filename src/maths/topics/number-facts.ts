// Numbers in words and in Roman numerals, multiples, and the digits and bounds of rounding.
import { defineMove, stage } from '../moves/move';
import { roundingOf } from '../moves/place-value';
import { decimal, whole } from '../notation/build';
import { maths } from '../notation/template';
import type { Expr } from '../notation/tree';
import { leadingPlace, powerOfTen } from '../number/decimal';
import { Rational } from '../number/rational';
import { print } from '../print/print';
import { describeAccuracy } from '../question/describe-task';
import { takeInstructions } from '../question/instructions';
import type { Task } from '../question/task';
import { spokenParts } from '../read/number-words';
import { hasProperty, readProperty } from './number-properties';
import { askingPart, countNumbers, notUnderstood, numbersIn, only, pattern } from './phrases';
import { byCalculation, byMove, problem, type Topic } from './problem';

const ROMAN: Record<string, bigint> = { I: 1n, V: 5n, X: 10n, L: 50n, C: 100n, D: 500n, M: 1000n };
const PROPER_ROMAN = /^M{0,3}(?:CM|CD|D?C{0,3})(?:XC|XL|L?X{0,3})(?:IX|IV|V?I{0,3})$/;

/** A number as it is spoken: 56000 and 13 for "fifty-six thousand and thirteen". */
export const writeInDigits = defineMove<bigint[]>((parts) => [
  stage(
    whole(parts.reduce((sum, part) => sum + part)),
    'Put each digit in its column, with a zero in any empty one.',
  ),
]);

/** The value of each letter. */
export const readRoman = defineMove<bigint[]>((letters) => [
  stage(
    whole(
      letters.reduce(
        (sum, value, index) => sum + (value < (letters[index + 1] ?? 0n) ? -value : value),
        0n,
      ),
    ),
    'A letter before a larger one is taken away.',
  ),
]);

export const findMultiple = defineMove<{ of: Expr; position: bigint }>(({ of, position }) => [
  stage(maths`${position} × ${of}`, 'The first multiple is the number itself.'),
]);

export const findFigure = defineMove<{ digits: string; position: number }>(
  ({ digits, position }) => {
    const figure = digits.replace('.', '').replace(/^0+/, '')[position - 1] ?? notUnderstood();
    return [stage(whole(BigInt(figure)), 'Count from the first digit that is not zero.')];
  },
);

/** `side` is -1 for the lower bound, and 1 for the upper. */
export const findBound = defineMove<{ value: Rational; unit: Rational; side: Rational }>(
  ({ value, unit, side }) => [
    stage(
      decimal(value.plus(unit.times(side).over(Rational.of(2n)))),
      'The bound is half a unit of rounding away.',
    ),
  ],
);

const IN_DIGITS = pattern(
  '^(?:how (?:do|would) you )?write (?:this number |the number )?(?:@ )?(?:in|using|as) (?:digits|figures|numerals)\\W*([^]{0,120})$',
);
const IN_ROMAN = /\b[IVXLCDM]{2,15}\b/;
const MULTIPLE = pattern('multiples? of #');
const POSITION = pattern(
  '(?:what is|find) the (\\d{1,6})(?:st|nd|rd|th) (multiple|number|significant (?:figure|digit))',
);
const BOUND = /\b(smallest|least|lowest|lower bound|upper bound)\b/i;
const FIRST_WITH = pattern(
  '^what is the (?:first|smallest|next) ((?:\\w+ )?\\w+) number(?: (?:greater than|larger than|bigger than|after|above) (\\d{1,4}))?\\W*$',
);

export const NUMBER_FACTS: Topic = {
  mentions: /digits|figure|numeral|multiple|bound|smallest|least|first|next|what number is/i,

  read({ text, picture }) {
    if (picture) return null;
    const [, before, after] = IN_DIGITS.exec(text) ?? [];
    const parts = spokenParts((before ?? after ?? '').replace(/\.$/, ''));
    if (parts)
      return byMove('Write the number in digits', writeInDigits(parts), { wantsDigits: true });

    const [roman] = IN_ROMAN.exec(text) ?? [];
    if (
      roman &&
      PROPER_ROMAN.test(roman) &&
      countNumbers(text) === 0 &&
      /^what (?:number|is the value)|as a number|in digits/i.test(askingPart(text))
    ) {
      return byMove(
        `Write ${roman} in digits`,
        readRoman([...roman].map((letter) => ROMAN[letter] ?? 0n)),
      );
    }
    return byPosition(text) ?? bound(text) ?? firstWithProperty(text);
  },
};

function byPosition(text: string): Task | null {
  const [asked = '', position = '', what = ''] = POSITION.exec(text) ?? [];
  const number = only(numbersIn(text.replace(asked, ' ')));
  if (!asked || !number) return null;
  const digits = print(number.expr);
  if (/^sig/i.test(what)) {
    return number.expr.kind === 'number'
      ? byMove(
          `Find significant figure ${position} of ${digits}`,
          findFigure({ digits, position: Number(position) }),
        )
      : null;
  }
  const isListed = MULTIPLE.test(text) && !/descending|common/i.test(text);
  return isListed
    ? byCalculation(
        `Find multiple ${position} of ${digits}`,
        findMultiple({ of: number.expr, position: BigInt(position) }),
      )
    : null;
}

function bound(text: string): Task | null {
  const [, which = ''] = BOUND.exec(askingPart(text)) ?? [];
  const { text: rest, found } =
    which && /round|correct to|nearest/i.test(text)
      ? takeInstructions(text)
      : { text: '', found: undefined };
  const number = only(numbersIn(rest));
  if (
    !found?.accuracy ||
    found.conflict ||
    !number?.value.isPositive ||
    /integer|whole number (?:it|that)|people/i.test(rest)
  )
    return null;

  const { value } = number;
  const { unit } = roundingOf(value, found.accuracy);
  const isUpper = /^upper/i.test(which);
  // Just below a power of ten, significant figures are one column further right.
  if (
    found.accuracy.kind === 'figures' &&
    !isUpper &&
    value.equals(powerOfTen(leadingPlace(value)))
  )
    return null;
  const side = Rational.of(isUpper ? 1n : -1n);
  return byMove(
    `Find the ${isUpper ? 'upper' : 'lower'} bound of ${print(number.expr)}, rounded ${describeAccuracy(found.accuracy)}`,
    findBound({ value, unit, side }),
  );
}

function firstWithProperty(text: string): Task | null {
  const [, words, after = '0'] = FIRST_WITH.exec(text) ?? [];
  const properties = words?.split(/\s+/).map(readProperty);
  if (!properties?.every((one) => one !== null)) return null;
  for (let n = BigInt(after) + 1n; n < BigInt(after) + 2000n; n++) {
    if (properties.every((one) => hasProperty(n, one)))
      return problem(`Find the first ${words} number after ${after}`, () => whole(n));
  }
  return null;
}
