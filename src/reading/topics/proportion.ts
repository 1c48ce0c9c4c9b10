import type { Scaled } from '../../maths/moves/scaling';
import { numberOf, pattern } from '../../maths/read/pattern';
import { per, readUnit, unitNamed, type Unit } from '../../maths/read/units';
import type { Inputs } from '../../maths/task/problem';
import { problem } from '../../maths/task/task';
import { askingPart } from '../phrases';
import type { Proposal, Topic } from '../proposal';
import { stemOf, vocabulary } from '../vocabulary';
import { amountsIn } from './unit-conversions';

const PRICED = pattern(
  '^(?:if )?# ([a-z]+)[a-z\\s]{0,30}? (?:costs?|weighs?) ([£$€])?#(?: ?~)? ?[.,]? (?:how much|what) (?:do|does|would|will|is the cost of) (?:#|one|a) ([a-z]+)[a-z\\s]{0,40}\\?$',
);
const SAME_RATE = pattern('^# ?~ ?[≈=] ?# ?~[.,]? # ?~ ?[≈=] ?[□★_?]+ ?~\\W*$');
// Only a job that can be shared out goes faster with more hands.
const JOB =
  '(?:paint|build|dig|clean|mow|fill|empty|pack|pick|harvest|decorate|tile|lay|unload|finish|complete|do)';
const WORKERS = pattern(
  `^(?:it takes )?# ([a-z]+) (?:take |(?:can )?${JOB} (?:an?|the) \\w+ in )?# ~(?: to ${JOB} (?:an?|the) \\w+)?[.,] how (?:long|many (\\w+)) (?:would|will|does|do) (?:it take )?# \\2(?: take)?(?: to ${JOB} (?:it|the (?:same )?\\w+))?`,
);
const WORKS_AT_IT =
  /^(?:workers|men|women|people|builders|painters|cleaners|gardeners|decorators|pumps|taps|pipes|machines)$/i;
const SPEED = pattern('# ?(mph|km/h|m/s|km per hour|miles per hour|metres per second)');
const SPEED_UNITS: [RegExp, distance: string, time: string][] = [
  [/mph|miles/i, 'miles', 'h'],
  [/km/i, 'km', 'h'],
  [/./, 'm', 's'],
];

function scaled([from, amount, to]: (string | undefined)[]): Scaled {
  return { from: numberOf(from).expr, amount: numberOf(amount).expr, to: numberOf(to).expr };
}

export const PROPORTION: Topic = {
  mentions: /cost|weigh|[≈=]|take|speed|how (?:far|long)/i,
  knows: vocabulary(''),
  read: ({ text }) => byPrice(text) ?? byWorkers(text) ?? byRate(text) ?? bySpeed(text),
};

function byPrice(text: string): Proposal | null {
  const [, from, item = '', currency, amount, unit, to, sameItem = ''] = PRICED.exec(text) ?? [];
  if (!from || stemOf(sameItem.toLowerCase()) !== stemOf(item.toLowerCase())) return null;
  const demands = { unit: unitNamed(currency ?? unit ?? '') };
  return {
    task: problem('scale-directly', scaled([from, amount, to ?? '1']), demands),
    used: [from, amount, to ?? 'one'],
    knows: `${item} ${/weigh/i.test(text) && !/cost/i.test(text) ? 'weigh' : 'cost'}`,
  };
}

function byWorkers(text: string): Proposal | null {
  const [whole = '', from, workers = '', amount, unit = '', askedUnit, to] =
    WORKERS.exec(text) ?? [];
  const time = unitNamed(unit);
  const isJob =
    WORKS_AT_IT.test(workers) || new RegExp(`(?:to|can|${workers}) ${JOB} `, 'i').test(whole);
  if (!from || !isJob || (askedUnit && unitNamed(askedUnit) !== time)) return null;
  return {
    task: problem('scale-inversely', scaled([from, amount, to]), { unit: time }),
    used: [whole],
  };
}

/** "3 miles ≈ 5 km. 30 km ≈ □ miles" */
function byRate(text: string): Proposal | null {
  const [whole, a, aUnit, b, bUnit, to, toUnit, wanted = ''] = SAME_RATE.exec(text) ?? [];
  const same = (one = '', other = '') => unitNamed(one) === unitNamed(other);
  if (!a || same(aUnit, bUnit)) return null;
  const isForwards = same(toUnit, aUnit) && same(wanted, bUnit);
  if (!isForwards && !(same(toUnit, bUnit) && same(wanted, aUnit))) return null;
  const numbers = scaled(isForwards ? [a, b, to] : [b, a, to]);
  return { task: problem('scale-directly', numbers, { unit: unitNamed(wanted) }), used: [whole] };
}

const MOVES =
  /\b(?:travel|dr[io]v|walk|r[ua]n|cycl|r[io]d|fly|fli|flew|sw[ia]m|mov|cover|go)(?:e|e?s|[lmn]?(?:ed|ing))?\b/gi;

function bySpeed(text: string): Proposal | null {
  const asked = askingPart(text);
  // A second journey would need a second verb, which is then left over.
  const verbs = [text.replace(asked, ''), asked].map((part) => part.match(MOVES)?.[0]);
  if (!verbs.some(Boolean)) return null;
  const [speedText = '', speed, speedUnit = ''] = SPEED.exec(text) ?? [];
  const amounts = amountsIn(text.replace(speedText, ' '));
  const time = amounts.find(({ unit }) => unit.measure === 'time');
  const distance = amounts.find(
    ({ unit }) => unit.measure === 'length' || unit.measure === 'miles',
  );
  const asking = (input: Inputs['use-speed'], unit: Unit | undefined, ...used: string[]) => ({
    task: problem('use-speed', input, { unit }),
    used: [...verbs, speedText, ...used],
    knows: 'speed average constant steady distance take took journey',
  });

  if (!speed) {
    if (!time || !distance || !/speed/i.test(asked)) return null;
    const input = { wanted: 'speed', a: distance.number.expr, b: time.number.expr } as const;
    const unit = per(distance.unit, time.unit);
    const [, named] = /\bin ([a-z]+(?:\/| per )[a-z]+|mph)/i.exec(asked) ?? [];
    const isNamed = named !== undefined && readUnit(named)?.symbol === unit.symbol;
    // Kilometres in so many minutes may be meant to give a speed per hour.
    if (!isNamed && time.unit.symbol === 'min') return null;
    return asking(input, unit, distance.text, time.text, isNamed ? named : '');
  }

  const [, distanceUnit = '', timeUnit = ''] =
    SPEED_UNITS.find(([words]) => words.test(speedUnit)) ?? [];
  const rate = numberOf(speed).expr;
  if (time?.unit.symbol === timeUnit && /^how far\b|distance/i.test(asked)) {
    return asking(
      { wanted: 'distance', a: rate, b: time.number.expr },
      unitNamed(distanceUnit),
      time.text,
      'far',
    );
  }
  if (distance?.unit.symbol !== distanceUnit || !/^how long\b/i.test(asked)) return null;
  return asking(
    { wanted: 'time', a: distance.number.expr, b: rate },
    unitNamed(timeUnit),
    distance.text,
    'long',
  );
}
