import { defineMove, stage } from '../moves/move';
import { phrase, ratio, whole } from '../notation/build';
import { maths } from '../notation/template';
import type { Expr, Ratio } from '../notation/tree';
import { Rational } from '../number/rational';
import { print } from '../print/print';
import type { Task } from '../question/task';
import { unitNamed } from '../read/units';
import { rationalValue } from '../value/exact-value';
import { decimalIfExact, type Quantity } from '../value/quantity';
import { countNumbers, lineOf, numberOf, only, pattern, valueOf, written } from './phrases';
import { byCalculation, byMove, problem, type Topic } from './problem';

/** One of the two shares, both together, or the gap between them. */
export type Portion = 0 | 1 | 'total' | 'difference';

export interface RatioProblem {
  parts: [Rational, Rational];
  amount: Expr;
  known: Portion;
  wanted: Portion;
}

export function partsIn(portion: Portion, [a, b]: [Rational, Rational]): Rational {
  if (portion === 'total') return a.plus(b);
  if (portion === 'difference') return a.minus(b).abs();
  return portion === 0 ? a : b;
}

export function scaledShare({ parts, amount, known, wanted }: RatioProblem): Expr {
  return maths`${amount} ÷ ${partsIn(known, parts)} × ${partsIn(wanted, parts)}`;
}

export const useRatio = defineMove<RatioProblem>((sharing) => [
  stage(scaledShare(sharing), 'Find one part, then multiply by the parts that you want.'),
]);

/** `own` is the share that is asked about. */
export const ratioAsFraction = defineMove<{ own: Rational; other: Rational }>(({ own, other }) => [
  stage(maths`${own}/${own.plus(other)}`, 'Put its parts over all of the parts.'),
]);

export const fractionAsRatio = defineMove<Quantity, Ratio>(({ top, bottom }) => [
  stage(
    ratio([whole(top), whole(bottom - top)]),
    'Compare its parts with the parts that are left.',
  ),
]);

/** Two counts, in the order that is asked for. */
export const writeRatio = defineMove<[Expr, Expr], Ratio>((counts) => [
  stage(ratio(counts), 'Write the two counts in the order of the words.'),
]);

const RATIO = pattern('# ?: ?#(?! ?:)');
const NAME = '([a-z]+(?: (?:paint|juice|balls|counters|sweets))?)';
const NAMES = [
  pattern(`ratio of ${NAME} (?:to|:) ${NAME}`),
  pattern(`\\b${NAME} and ${NAME} (?:share|split|divide|in the ratio|in a ratio|are in)`),
  pattern(`between ${NAME} and ${NAME}`),
  pattern(
    `\\b(?:mix(?:es)? )?${NAME} (?:shares .{0,30}?)?with (?:his |her |their )?${NAME} in (?:the|a) ratio`,
  ),
];
const AMOUNT = pattern('([£$€])? ?#(?: ?~)?');
const FRACTION_OF_GROUP = pattern(`^# of [^.]{3,50}? are ${NAME}\\b`);

function namesIn(text: string): [string, string] | null {
  const [, first, second] = NAMES.map((one) => one.exec(text)).find(Boolean) ?? [];
  const stem = (name: string) => name.toLowerCase().replace(/ .*|s$/, '');
  return first && second && stem(first) !== stem(second) ? [stem(first), stem(second)] : null;
}

/** The shares that a sentence names, in the order that it names them. */
function named(sentence: string, names: [string, string]): (0 | 1)[] {
  const places = names.map((name) => sentence.search(new RegExp(`\\b${name}s?\\b`, 'i')));
  return ([0, 1] as const).filter((side) => (places[side] ?? -1) >= 0);
}

function portionIn(sentence: string, names: [string, string]): Portion | null {
  const sides = named(sentence, names);
  if (/\b(?:more|less|fewer)\b/i.test(sentence))
    return /\bthan\b/i.test(sentence) ? 'difference' : null;
  if (sides.length === 1) return sides[0] ?? null;
  return /total|altogether|\bshare|\bsplit|\bdivide|between them/i.test(sentence) ? 'total' : null;
}

export const RATIO_PROBLEMS: Topic = {
  mentions: /ratio/i,

  read({ text, picture, table }) {
    const names = namesIn(text);
    const [ratioText, a, b] = RATIO.exec(text) ?? [];
    if (!ratioText) return names && ratioAsked(text, picture, names);
    if (table.length > 0 || /\d/.test(picture)) return null;

    const parts: [Rational, Rational] = [valueOf(a), valueOf(b)];
    const rest = text.replace(ratioText, ' . ');
    const form = /in the form (1 ?: ?n|n ?: ?1)/i.exec(rest)?.[1];
    if (form)
      return countNumbers(rest) === 1 ? inUnitForm(parts, form.startsWith('1') ? 0 : 1) : null;
    if (!names) return null;

    const clauses = rest
      .split(/[.?\n](?!\d)|, (?=how|what)/i)
      .filter((clause) => /\w/.test(clause));
    if (countNumbers(rest) === 0) return fractionAsked(clauses, names, parts);
    const given = countNumbers(rest) === 1 && clauses.find((clause) => /\d/.test(clause));
    const asked = clauses.findLast((clause) =>
      /^\s*(?:how (?:much|many)|what is .{0,20}share|find)/i.test(clause),
    );
    const [known, wanted] =
      given && asked && given !== asked ? [portionIn(given, names), portionIn(asked, names)] : [];
    if (
      !given ||
      known === null ||
      known === undefined ||
      wanted === null ||
      wanted === undefined ||
      known === wanted
    )
      return null;

    const [, currency, amount, unit] = AMOUNT.exec(given) ?? [];
    const sharing = { parts, amount: numberOf(amount).expr, known, wanted };
    return byCalculation(`Use the ratio ${a} : ${b} with ${amount}`, useRatio(sharing), {
      unit: unitNamed(currency ?? unit ?? ''),
    });
  },
};

function inUnitForm(parts: [Rational, Rational], one: 0 | 1): Task {
  const divided = ratio(parts.map((part) => decimalIfExact(part.over(parts[one]))));
  const readAnswer = (plain: string) => {
    const line = lineOf(plain);
    const isInForm = line?.kind === 'ratio' && rationalValue(line.parts[one] as Expr)?.is(1n);
    return line && !isInForm ? phrase(print(line)) : null;
  };
  return problem(
    `Write ${parts.map(written).join(' : ')} with a 1 on the ${one === 0 ? 'left' : 'right'}`,
    () => divided,
    { readAnswer },
  );
}

function fractionAsked(
  clauses: string[],
  names: [string, string],
  parts: [Rational, Rational],
): Task | null {
  const asked = clauses.find((clause) => /what fraction of|_ of the (?:total|whole)/i.test(clause));
  const side = asked ? only(named(asked, names)) : undefined;
  if (side === undefined) return null;
  const shares = { own: parts[side], other: parts[side === 0 ? 1 : 0] };
  return byMove(
    `Write one share of ${parts.map(written).join(' : ')} as a fraction of the whole`,
    ratioAsFraction(shares),
  );
}

function ratioAsked(text: string, picture: string, names: [string, string]): Task | null {
  const summary = `Write the ratio of ${names[0]}s to ${names[1]}s`;
  const [, share, name = ''] = FRACTION_OF_GROUP.exec(text) ?? [];
  if (share) {
    const isFirst =
      named(name, names)[0] === 0 &&
      countNumbers(text) === 1 &&
      /boy|girl|\bmen\b|rest/i.test(text);
    return isFirst && numberOf(share).form === 'fraction'
      ? byMove(summary, fractionAsRatio(numberOf(share)))
      : null;
  }
  const all = `${text} ${picture}`;
  const [first, second] = names.map(
    (one) => new RegExp(`\\b(\\d+) (?:\\w+ )?${one}s?\\b`, 'i').exec(all)?.[1],
  );
  if (!first || !second || countNumbers(all) !== 2 || /simpl/i.test(text)) return null;
  return byMove(summary, writeRatio([numberOf(first).expr, numberOf(second).expr]));
}
