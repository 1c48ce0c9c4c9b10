import { defineMove, stage } from '../moves/move';
import { operation, sumOf } from '../notation/build';
import type { Expr } from '../notation/tree';
import { Rational } from '../number/rational';
import { printAnswer } from '../print/print-answer';
import { isFiller } from '../question/filler';
import { unitNamed, type Unit } from '../read/units';
import { decimalIfExact, type Quantity } from '../value/quantity';
import {
  askingPart,
  countNumbers,
  notUnderstood,
  numberOf,
  only,
  pattern,
  written,
} from './phrases';
import { byCalculation, type Topic } from './problem';

export interface Amount {
  number: Quantity;
  unit: Unit;
}

export interface Conversion {
  /** Several for an amount such as 2 hours and 10 minutes. */
  amounts: Amount[];
  to: Unit;
}

/** How many of the smaller unit make one of the larger. */
export function factorBetween(a: Unit, b: Unit): Rational {
  return a.size.compare(b.size) >= 0 ? a.size.over(b.size) : b.size.over(a.size);
}

/** The conversion, by whatever factor is believed for each pair of units. */
export function converting({ amounts, to }: Conversion, factorOf = factorBetween): Expr {
  return sumOf(
    amounts.map(({ number, unit }) => {
      if (unit.symbol === to.symbol) return number.expr;
      const sign = unit.size.compare(to.size) >= 0 ? '×' : '÷';
      return operation(number.expr, sign, decimalIfExact(factorOf(unit, to)));
    }),
  );
}

/** "Use 100 centimetres in a metre." */
export function conversionNote(from: Unit, to: Unit, factor: Rational): string {
  const [large, small] = from.size.compare(to.size) >= 0 ? [from, to] : [to, from];
  return `Use ${written(factor)} ${small.name}s in ${large.name === 'hour' ? 'an' : 'a'} ${large.name}.`;
}

export const convertUnits = defineMove<Conversion>((conversion) => {
  const { amounts, to } = conversion;
  const { unit } = amounts.find((amount) => amount.unit.symbol !== to.symbol) ?? notUnderstood();
  return [stage(converting(conversion), conversionNote(unit, to, factorBetween(unit, to)))];
});

const AMOUNT = pattern('# ?(?:th )?(?:of an? )?~', 'g');
const ONE_UNIT = pattern('\\b(?:in|of) (?:an?|one) ~', 'g');
const BARE_UNIT = pattern("(?<![\\w'^])~", 'g');
const ASKS_IN_UNIT = pattern('^(?:what is|how \\w+ is|write|give) (?:this|that|it) in ~\\W*$');
const CONVERSION_WORDS = new Set(
  'same many there complete equivalent calculations correctly one'.split(' '),
);

export function amountsIn(text: string): Amount[] {
  return [...text.matchAll(AMOUNT)].map(([, number, unit = '']) => ({
    number: numberOf(number),
    unit: unitNamed(unit) ?? notUnderstood(),
  }));
}

export const UNIT_CONVERSIONS: Topic = {
  mentions: /\bsame as|=|how (?:many|long)|\bin(?:to)?\b|convert|change|equal/i,

  read({ text: given, picture }) {
    if (picture || given.length > 200) return null;
    const text = given.replace(ONE_UNIT, (all, unit: string) =>
      all.startsWith('in') ? `in 1 ${unit}` : all,
    );
    const amounts = amountsIn(text);
    const [first, second] = amounts;
    if (!first || amounts.length > 2 || amounts.length !== countNumbers(text)) return null;

    const rest = text.replace(AMOUNT, ' ');
    const to = targetOf(rest);
    if (!to || amounts.some(({ unit }) => unit.measure !== to.measure)) return null;
    if (amounts.every(({ unit }) => unit.symbol === to.symbol)) return null;
    // Two amounts must be the two parts of one: 5 kg and 7 g.
    if (
      second &&
      (first.unit.size.compare(second.unit.size) <= 0 || !pattern('~ (?:and )?\\d').test(text))
    )
      return null;

    const shown = amounts.map(({ number, unit }) => printAnswer({ line: number.expr, unit }));
    return byCalculation(`Write ${shown.join(' ')} in ${to.name}s`, convertUnits({ amounts, to }), {
      unit: to,
    });
  },
};

/** The unit that is asked for, unless other words may make this more than a conversion. */
function targetOf(rest: string): Unit | undefined {
  const [, asked] = ASKS_IN_UNIT.exec(askingPart(rest)) ?? [];
  if (asked)
    return /\b(?:each|per|every|half|twice|double)\b/i.test(rest) ? undefined : unitNamed(asked);

  const words =
    rest
      .replace(BARE_UNIT, ' ')
      .toLowerCase()
      .match(/[a-z']+/g) ?? [];
  if (/[-+×÷/]/.test(rest) || !words.every((word) => isFiller(word) || CONVERSION_WORDS.has(word)))
    return undefined;
  const named = only(rest.match(BARE_UNIT) ?? []);
  return named === undefined ? undefined : unitNamed(named);
}
