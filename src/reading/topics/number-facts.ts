// Numbers in words and in Roman numerals, multiples, and the digits and bounds of rounding.
import { only } from '../../domain/only';
import { roundingOf } from '../../maths/moves/place-value';
import { leadingPlace, powerOfTen } from '../../maths/number/decimal';
import { Rational } from '../../maths/number/rational';
import { print } from '../../maths/print/print';
import { spokenParts } from '../../maths/read/number-words';
import { pattern } from '../../maths/read/pattern';
import { problem } from '../../maths/task/task';
import { takeAccuracy } from '../calculations/accuracy';
import { askingPart, numbersIn } from '../phrases';
import type { Proposal, Topic } from '../proposal';
import { vocabulary } from '../vocabulary';
import { readProperty } from './number-properties';

const ROMAN: Record<string, bigint> = { I: 1n, V: 5n, X: 10n, L: 50n, C: 100n, D: 500n, M: 1000n };
const PROPER_ROMAN = /^M{0,3}(?:CM|CD|D?C{0,3})(?:XC|XL|L?X{0,3})(?:IX|IV|V?I{0,3})$/;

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
  knows: vocabulary(''),

  read({ text }) {
    return (
      inDigitsAsked(text) ??
      fromRoman(text) ??
      byPosition(text) ??
      bound(text) ??
      firstWithProperty(text)
    );
  },
};

function inDigitsAsked(text: string): Proposal | null {
  const [whole, before, after] = IN_DIGITS.exec(text) ?? [];
  const parts = before && after ? null : spokenParts((before ?? after ?? '').replace(/\.$/, ''));
  return parts && { task: problem('write-in-digits', parts, { wantsDigits: true }), used: [whole] };
}

function fromRoman(text: string): Proposal | null {
  const [roman] = IN_ROMAN.exec(text) ?? [];
  const asksForIt = /^what (?:number|is the value)|as a number|in digits/i.test(askingPart(text));
  if (!roman || !PROPER_ROMAN.test(roman) || !asksForIt) return null;
  // A second numeral would pass for a name.
  if (IN_ROMAN.test(text.replace(roman, ''))) return null;
  const task = problem(
    'read-roman',
    [...roman].map((letter) => ROMAN[letter] ?? 0n),
  );
  return { task, used: [roman], knows: 'roman numeral represent digit' };
}

function byPosition(text: string): Proposal | null {
  const [asked, position = '', what = ''] = POSITION.exec(text) ?? [];
  const number = asked && only(numbersIn(text.replace(asked, ' ')));
  if (!number) return null;
  const used = [asked, number];
  if (/^sig/i.test(what)) {
    const task = problem('find-figure', { digits: print(number.expr), position: Number(position) });
    return number.expr.kind === 'number' ? { task, used, knows: 'above' } : null;
  }
  const task = problem('find-multiple', { of: number.expr, position: BigInt(position) });
  return MULTIPLE.test(text) ? { task, used, knows: 'multiple list order ascending' } : null;
}

const ACCURACY = pattern(
  'to (?:the )?(?:nearest (?:[\\d.]+|whole number|\\w+)|\\d+ \\w+(?: places?| figures?)?)',
);

function bound(text: string): Proposal | null {
  const [, which] = BOUND.exec(askingPart(text)) ?? [];
  const [how] = ACCURACY.exec(text) ?? [];
  if (!which || !how) return null;
  const { accuracy } = takeAccuracy(how);
  const number = only(numbersIn(text.replace(how, ' ')));
  if (!accuracy || !number?.value.isPositive) return null;

  const { value } = number;
  const isUpper = /^upper/i.test(which);
  // Just below a power of ten, significant figures are one column further right.
  const isPowerOfTen = value.equals(powerOfTen(leadingPlace(value)));
  if (accuracy.kind === 'figures' && !isUpper && isPowerOfTen) return null;
  // The least number of things that are counted is a whole number, and a bound need not be.
  if (
    /\d [a-z]{2,}|number of/i.test(
      text.replace(how, '').replace(/\d (?:when|correct|rounded|after)/, ''),
    )
  )
    return null;
  const { unit } = roundingOf(value, accuracy);
  return {
    task: problem('find-bound', { value, unit, side: Rational.of(isUpper ? 1n : -1n) }),
    used: [which, how, number],
    knows: 'round give possible',
  };
}

function firstWithProperty(text: string): Proposal | null {
  const [whole, words, after = '0'] = FIRST_WITH.exec(text) ?? [];
  const properties = words?.split(/\s+/).map(readProperty);
  if (!properties?.every((one) => one !== null)) return null;
  return { task: problem('first-with', { properties, after: BigInt(after) }), used: [whole] };
}
