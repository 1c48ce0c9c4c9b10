import { defineMove, stage, type Chance } from '../moves/move';
import { fraction, percent, productOf, whole } from '../notation/build';
import { maths } from '../notation/template';
import type { Expr } from '../notation/tree';
import { Rational } from '../number/rational';
import type { Notation, Problem, Task } from '../question/task';
import { unitNamed } from '../read/units';
import { decimalIfExact, type Quantity } from '../value/quantity';
import { finished } from '../work/work-out';
import { askingPart, countNumbers, numberOf, pattern, valueOf } from './phrases';
import { byCalculation, problem, resultOf, type Topic } from './problem';
import { convertUnits } from './unit-conversions';

export const findPercentageChange = defineMove<{ before: Quantity; after: Quantity }>(
  ({ before, after }) => [
    stage(
      maths`${changeBetween(before, after)} ÷ ${before} × 100`,
      'Write the change as a percentage of the starting amount.',
    ),
  ],
);

export function changeBetween(before: Quantity, after: Quantity): Expr {
  return after.value.compare(before.value) > 0
    ? maths`(${after} - ${before})`
    : maths`(${before} - ${after})`;
}

/** A rate is signed: -0.2 for a fall of 20%. */
export const findOriginal = defineMove<{ after: Quantity; rate: Rational }>(({ after, rate }) => [
  stage(maths`${after} ÷ ${multiplierFor(rate)}`, 'Divide by the multiplier that made the change.'),
]);

export const changeRepeatedly = defineMove<{ start: Expr; rates: Rational[] }>(
  ({ start, rates }) => [
    stage(
      productOf([start, ...rates.map(multiplierFor)], '×'),
      'Each change acts on the amount that the last one left.',
    ),
  ],
);

export function multiplierFor(rate: Rational): Expr {
  return decimalIfExact(Rational.ONE.plus(rate));
}

const RISE = 'increas\\w*|rises?|rose|go(?:es)? up|went up|grows?|grew';
const FALL = 'decreas\\w*|reduc\\w*|falls?|fell|go(?:es)? down|went down|drops?|discount|off';
const AMOUNT = '([£$€])?#(?: ?~)?';
const FROM_TO = pattern(`from ${AMOUNT} to ${AMOUNT}`);
const CHANGE = pattern(`(${RISE}|${FALL})[^.%]{0,30}?(?:by|of) # ?%|# ?% (${RISE}|${FALL})`, 'g');
const PLAIN_AMOUNT = pattern(`${AMOUNT}(?![\\d.]* ?%)`);
const SHARE = pattern('^(?:what is|write|express) # ?~ as a (percentage|fraction) of # ?~\\W*$');

function ratesIn(text: string): Rational[] {
  return [...text.matchAll(CHANGE)].map(([, verb, size, sizeFirst, noun]) => {
    const rate = valueOf(size ?? sizeFirst).over(Rational.HUNDRED);
    return pattern(FALL).test(verb ?? noun ?? '') ? rate.negated() : rate;
  });
}

/** The question supplies the % sign, so the answer may have it or not. */
function asPercentage(
  summary: string,
  chance: Chance<Expr>,
  readAnswer?: Problem['readAnswer'],
): Task {
  return problem(summary, (work) => percent(resultOf(chance, work)), {
    notation: 'percentage',
    percentSignGiven: true,
    formFault: () => null,
    readAnswer,
  });
}

/** "A decrease of 20%" is 20% if the amount did fall, and -20% if it rose. */
function sizeOfChange(answer: string, direction: string): Expr | null {
  const [match, another] = answer.matchAll(CHANGE);
  if (!match || another || countNumbers(answer) > 1) return null;
  const [, verb, size, sizeFirst, noun] = match;
  const change = percent(numberOf(size ?? sizeFirst).expr);
  return pattern(direction).test(verb ?? noun ?? '') ? change : maths`-${change}`;
}

export const PERCENTAGE_PROBLEMS: Topic = {
  mentions: /%|percentage|as a fraction of/i,

  read({ text, picture }) {
    if (picture) return null;
    const asked = askingPart(text);
    const rates = ratesIn(text);
    const numbers = countNumbers(text);

    const [, , before, beforeUnit, , after, afterUnit] = FROM_TO.exec(text) ?? [];
    if (
      before &&
      numbers === 2 &&
      beforeUnit === afterUnit &&
      /percentage (?:increase|decrease|change|rise|fall)/i.test(asked)
    ) {
      const direction = valueOf(after).compare(valueOf(before)) > 0 ? RISE : FALL;
      return asPercentage(
        `Find the percentage change from ${before} to ${after}`,
        findPercentageChange({ before: numberOf(before), after: numberOf(after) }),
        (plain) => sizeOfChange(plain, direction),
      );
    }
    if (rates.length === 0) return shareOfAmount(text);

    const [, currency, amount, unit] = PLAIN_AMOUNT.exec(text) ?? [];
    const [rate] = rates as [Rational];
    const extras = { unit: unitNamed(currency ?? unit ?? '') };
    if (numbers !== rates.length + 1 || !amount || /each|every|per\b/i.test(text)) return null;
    if (/what percentage of the original/i.test(asked)) {
      return asPercentage(
        'Find the percentage of the original that is left',
        changeRepeatedly({ start: whole(100n), rates }),
      );
    }
    if (
      rates.length === 1 &&
      /original (?:price|amount|value|cost|number)|before the/i.test(asked)
    ) {
      return byCalculation(
        `Find the amount that became ${amount}`,
        findOriginal({ after: numberOf(amount), rate }),
        extras,
      );
    }
    const wantsResult =
      rates.length > 1 && /^(?:what|find|how much).{0,30}(?:final|now|new)/i.test(asked);
    return wantsResult
      ? byCalculation(
          `Change ${amount} by each percentage in turn`,
          changeRepeatedly({ start: numberOf(amount).expr, rates }),
          extras,
        )
      : null;
  },
};

/** "60 m as a percentage of 2 km" */
function shareOfAmount(text: string): Task | null {
  const [, part, partUnit = '', notation, total, totalUnit = ''] = SHARE.exec(text) ?? [];
  const [to, unit] = [unitNamed(partUnit), unitNamed(totalUnit)];
  if (!to || unit?.measure !== to.measure) return null;
  const conversion = convertUnits({ amounts: [{ number: numberOf(total), unit }], to });
  return problem(
    `Write ${part} ${to.symbol} as a ${notation} of ${total} ${unit.symbol}`,
    (work, task) => {
      return finished(fraction(numberOf(part).expr, resultOf(conversion, work)), task, work);
    },
    { notation: notation?.toLowerCase() as Notation },
  );
}
