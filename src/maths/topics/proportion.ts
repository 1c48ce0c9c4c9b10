import { defineMove, stage, type Move } from '../moves/move';
import { operation } from '../notation/build';
import { maths } from '../notation/template';
import type { Expr } from '../notation/tree';
import { print } from '../print/print';
import type { Task } from '../question/task';
import { unitNamed } from '../read/units';
import { askingPart, countNumbers, exprOf, numberOf, pattern } from './phrases';
import { byCalculation, type Topic } from './problem';
import { amountsIn } from './unit-conversions';

/** `from` of one thing go with `amount` of another. How much goes with `to`? */
export interface Scaled {
  from: Expr;
  amount: Expr;
  to: Expr;
}

export const scaleDirectly = defineMove<Scaled>(({ from, amount, to }) => [
  stage(maths`${amount} ÷ ${from} × ${to}`, 'Find what goes with one, then multiply.'),
]);

export const scaleInversely = defineMove<Scaled>(({ from, amount, to }) => [
  stage(maths`${amount} × ${from} ÷ ${to}`, 'Find how long one would take, then share that out.'),
]);

/** The two that are known, in the order in which the right method combines them. */
export const useSpeed = defineMove<{ wanted: 'speed' | 'distance' | 'time'; a: Expr; b: Expr }>(
  ({ wanted, a, b }) => [
    stage(operation(a, wanted === 'distance' ? '×' : '÷', b), 'Distance is speed times time.'),
  ],
);

const PRICED = pattern(
  '^(?:if )?# ([a-z]+)[a-z\\s]{0,30}? (?:costs?|weighs?) ([£$€])?#(?: ?~)? ?[.,]? (?:how much|what) (?:do|does|would|will|is the cost of) (?:#|one|a) ([a-z]+)[a-z\\s]{0,40}\\?$',
);
const SAME_RATE = pattern('^# ?~ ?[≈=] ?# ?~[.,]? # ?~ ?[≈=] ?[□★_?]+ ?~\\W*$');
const WORKERS = pattern(
  '^(?:it takes )?# ([a-z]+) (?:take |can [a-z\\s]{3,40} in )?# ~[a-z\\s]{0,50}[.,] how (?:long|many \\w+) (?:would|will|does|do) (?:it take )?# \\2',
);
const MATCHING_SIDES = pattern(
  'corresponding to the # ?~ is # ?~ ?, and the side corresponding to the # ?~ is marked',
);
const SPEED = pattern('# ?(mph|km/h|m/s|km per hour|miles per hour|metres per second)');
const SPEED_UNITS: [RegExp, distance: string, time: string][] = [
  [/mph|miles/i, 'miles', 'h'],
  [/km/i, 'km', 'h'],
  [/./, 'm', 's'],
];

const exprs = (...numbers: (string | undefined)[]) =>
  numbers.map((one) => numberOf(one).expr) as [Expr, Expr, Expr];

function scaling(
  move: Move<Scaled>,
  [from, amount, to]: [Expr, Expr, Expr],
  unit: string | undefined,
): Task {
  const summary = `${print(from)} goes with ${print(amount)}. Find what goes with ${print(to)}`;
  return byCalculation(summary, move({ from, amount, to }), { unit: unitNamed(unit ?? '') });
}

export const PROPORTION: Topic = {
  mentions: /cost|weigh|[≈=]|take|similar|speed|how (?:far|long)/i,

  read({ text, picture }) {
    const matching = /similar/i.test(text) && MATCHING_SIDES.exec(picture);
    if (matching)
      return scaling(scaleDirectly, exprs(matching[1], matching[3], matching[5]), matching[6]);
    if (picture) return null;

    const [, from, item = '', currency, amount, unit, to = '1', sameItem = ''] =
      PRICED.exec(text) ?? [];
    if (from && sameItem.replace(/e?s$/, '').startsWith(item.replace(/e?s$/, '').slice(0, 4))) {
      return scaling(scaleDirectly, exprs(from, amount, to), currency ?? unit);
    }
    const workers = WORKERS.exec(text);
    if (workers && countNumbers(text) === 3)
      return scaling(scaleInversely, exprs(workers[1], workers[3], workers[5]), workers[4]);
    return byRate(text) ?? bySpeed(text);
  },
};

/** "3 miles ≈ 5 km. 30 km ≈ □ miles" */
function byRate(text: string): Task | null {
  const [, a, aUnit, b, bUnit, to, toUnit, wanted] = SAME_RATE.exec(text) ?? [];
  const same = (one = '', other = '') => unitNamed(one) === unitNamed(other);
  if (!a || same(aUnit, bUnit)) return null;
  if (same(toUnit, aUnit) && same(wanted, bUnit))
    return scaling(scaleDirectly, exprs(a, b, to), wanted);
  return same(toUnit, bUnit) && same(wanted, aUnit)
    ? scaling(scaleDirectly, exprs(b, a, to), wanted)
    : null;
}

function bySpeed(text: string): Task | null {
  const asked = askingPart(text);
  if (countNumbers(text) !== 2 || !/travel|drive|walk|run|cycle|fl[yi]|swim|moves/i.test(text))
    return null;
  const [speedText = '', speed, speedUnit = ''] = SPEED.exec(text) ?? [];
  const amounts = amountsIn(text.replace(speedText, ' '));
  const time = amounts.find(({ unit }) => unit.measure === 'time');
  const distance = amounts.find(
    ({ unit }) => unit.measure === 'length' || unit.measure === 'miles',
  );

  if (!speed) {
    if (!time || !distance || !/speed/i.test(asked) || /\bin\b.*(?:per|\/|mph)/i.test(asked))
      return null;
    const rate = new RegExp(
      `\\s*(?:${distance.unit.name}s?|${distance.unit.symbol})\\s?(?:per|/|p)\\s?(?:${time.unit.name}|${time.unit.symbol})$`,
      'i',
    );
    const readAnswer = (plain: string) =>
      rate.test(plain) ? exprOf(plain.replace(rate, '')) : exprOf(/^(.*?)\s?mph$/.exec(plain)?.[1]);
    return byCalculation(
      'Find the speed',
      useSpeed({ wanted: 'speed', a: distance.number.expr, b: time.number.expr }),
      { readAnswer },
    );
  }

  const [, distanceUnit = '', timeUnit = ''] =
    SPEED_UNITS.find(([words]) => words.test(speedUnit)) ?? [];
  const rate = numberOf(speed).expr;
  if (time?.unit.symbol === timeUnit && /^how far\b|distance/i.test(asked)) {
    return byCalculation(
      'Find the distance',
      useSpeed({ wanted: 'distance', a: rate, b: time.number.expr }),
      { unit: unitNamed(distanceUnit) },
    );
  }
  if (
    distance?.unit.symbol !== distanceUnit ||
    !/^how long\b/i.test(asked) ||
    /minutes/i.test(asked)
  )
    return null;
  return byCalculation(
    'Find the time',
    useSpeed({ wanted: 'time', a: distance.number.expr, b: rate }),
    { unit: unitNamed(timeUnit) },
  );
}
