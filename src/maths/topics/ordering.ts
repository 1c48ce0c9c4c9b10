import { asTimesPowerOfTen } from '../compare/form';
import { sameValue } from '../compare/same-value';
import { defineMove, stage } from '../moves/move';
import { phrase, relation } from '../notation/build';
import type { Expr, Phrase } from '../notation/tree';
import { hasLetters } from '../notation/walk';
import { Rational } from '../number/rational';
import { print } from '../print/print';
import { plainSymbols } from '../read/plain-symbols';
import { unlessStuck } from '../unworkable';
import { nearestRational } from '../value/approximate';
import { asQuantity } from '../value/quantity';
import { reduce } from '../work/reduce';
import { wholeLine, Work } from '../work/work';
import { countNumbers, exprOf, notUnderstood, pattern, written } from './phrases';
import { oneOf, problem, type Topic } from './problem';
import { tidied } from './wording';

export type Order = '<' | '=' | '>';

/** Two numbers, as they are written. */
export interface Comparing {
  left: Expr;
  right: Expr;
}

export function orderOf(difference: number): Phrase {
  if (difference === 0) return phrase('=');
  return phrase(difference < 0 ? '<' : '>');
}

export function sizeOfNumber(expr: Expr): Rational {
  return nearestRational(expr) ?? notUnderstood();
}

export const compareNumbers = defineMove<Comparing, Phrase>(({ left, right }) => [
  stage(orderOf(sizeOfNumber(left).compare(sizeOfNumber(right))), 'Compare their values.'),
]);

/** Works out whatever is more than one number, and then compares. */
export function compared(left: Expr, right: Expr, work: Work): Order {
  const [a, b] = [left, right].map((side) =>
    asQuantity(side) || asTimesPowerOfTen(side) ? side : reduce(side, work, wholeLine),
  ) as [Expr, Expr];
  const place = (sign: Phrase) => relation(a, sign.meaning as Order, b);
  return work.do(compareNumbers({ left: a, right: b }), place).meaning as Order;
}

/** Smallest first. A belief may not give a consistent order, so this does not trust `sort`. */
export function inOrderOfSize(numbers: Expr[], work: Work): Expr[] {
  const ordered: Expr[] = [];
  for (const number of numbers) {
    const place = ordered.findIndex((other) => compared(number, other, work) === '<');
    ordered.splice(place < 0 ? ordered.length : place, 0, number);
  }
  return ordered;
}

/** The numbers of a list that is parted by commas, spaces or new lines. */
export function listedNumbers(text: string): Expr[] | null {
  const items = text
    .trim()
    .replace(/[.?]$/, '')
    .split(
      /\s*(?:[,;<>]\s|\n|\band\b|\bor\b)\s*|\s{2,}|(?<!\d )(?<=\/\d+|%|\.\d+|\d{3})\s|,(?!\d{3}\b)/,
    )
    .filter(Boolean);
  const numbers = items.map((item) => exprOf(item));
  return numbers.length > 1 &&
    numbers.length <= 8 &&
    numbers.every((one) => one && !hasLetters(one))
    ? (numbers as Expr[])
    : null;
}

const GAP_BETWEEN = pattern(
  '(?:^|\\n|[?:.] )([^\\n?:□]{1,40}?) ?(?:□|\\?|_{2,}) ?([^\\n?□]{1,40}?) ?(?=$|\\n|Which|What)',
);
const ORDER = pattern(
  '(smallest|least|lowest) to (?:the )?(?:largest|greatest|biggest|highest)|(ascending)|(largest|greatest|biggest|highest) to (?:the )?(?:smallest|least|lowest)|(descending)|(smallest|largest|greatest|biggest) first',
);
const NUMBER_RUN = /(?<![\w.])-?\d[-\d\s.,/%]{4,200}[\d%]/;
const SIGNS = oneOf({
  '<': /^(?:<|(?:is )?less than)$/i,
  '>': /^(?:>|(?:is )?(?:greater|more) than)$/i,
  '=': /^(?:=|equals?)$/i,
  '≤': /^≤$/,
  '≥': /^≥$/,
  '≈': /^≈$/,
});

export const ORDERING: Topic = {
  mentions: /symbol|sign|order|<, ?(?:=|>)/i,
  isCareful: true,

  read({ text, picture, options }) {
    if (picture || /\bnot\b|incorrect|false/i.test(text)) return null;
    if (/\b(?:symbol|sign)\b|<, ?(?:=|>)/i.test(text)) {
      const [, a, b] = GAP_BETWEEN.exec(text.replace(/(?<=[a-z]{3})\?/gi, '.\n')) ?? [];
      const [left, right] = [exprOf(a), exprOf(b)];
      if (!left || !right || hasLetters(left) || hasLetters(right)) return null;
      return problem(
        `Compare ${print(left)} with ${print(right)}`,
        (work) => phrase(compared(left, right, work)),
        { readAnswer: SIGNS },
      );
    }

    const [found, ...words] = ORDER.exec(text) ?? [];
    const [listed = ''] = NUMBER_RUN.exec(text) ?? [];
    const read = (plain: string) => listedNumbers(tidied(plain, { groupsThousands: true }));
    const numbers = listed ? listedNumbers(listed) : read(plainSymbols(options[0] ?? ''));
    if (!found || !numbers || numbers.length < 3 || countNumbers(text.replace(listed, '')) > 0)
      return null;
    if (new Set(numbers.map((one) => written(sizeOfNumber(one)))).size < numbers.length)
      return null;

    const isAscending = /^(?:sm|le|lo|as)/i.test(words.find(Boolean) ?? '');
    const shown = (list: Expr[]) =>
      phrase(
        list.map((one) => print(numbers.find((own) => sameValue(own, one)) ?? one)).join(', '),
      );
    const readAnswer = (plain: string) => {
      const given = unlessStuck(() => read(plain));
      return given && shown(given);
    };
    return problem(
      `Order ${shown(numbers).meaning}, ${isAscending ? 'smallest' : 'largest'} first`,
      (work) => {
        const ordered = inOrderOfSize(numbers, work);
        return shown(isAscending ? ordered : ordered.toReversed());
      },
      { readAnswer },
    );
  },
};
