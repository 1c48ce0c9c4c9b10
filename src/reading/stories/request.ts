// What a story asks for, and the unit that its answer is to be in.
import { brackets, decimal, operation, simplest } from '../../maths/notation/build';
import type { Expr } from '../../maths/notation/tree';
import { Rational } from '../../maths/number/rational';
import { isMoney, type Unit } from '../../maths/read/units';
import { giveUp } from '../../maths/unworkable';
import { areAlike } from './everyday-words';
import { isPrice, kindOf, nameIn, unitIn, type Mention } from './mentions';
import type { Tale } from './story';

export interface Request {
  /** The words that ask. */
  words: string;
  /** The stem of the things or the stuff that it names. */
  of: string;
  isCount: boolean;
  /** The measures that would answer it. Any will, if this is absent. */
  measures?: RegExp;
  unit?: Unit;
}

const MONEY = /^(?:pounds|dollars|euros)$/;
const MEASURED_BY: [words: RegExp, measures: RegExp][] = [
  [/\b(?:weighs?|weight|mass|heavy|heavier|lighter)\b/i, /^(?:mass|ounces)$/],
  [
    /\b(?:far|farther|further|distance|length|height|depth|tall|high|deep|wide)\b/i,
    /^(?:length|miles)$/,
  ],
  [/\btime\b/i, /^(?:time|years)$/],
  [/\blong\b/i, /^(?:time|years|length|miles)$/],
  [/\b(?:money|costs?|price|pay|paid|charge[ds]?|earn(?:ings)?|wages?|bill)\b/i, MONEY],
];
const HOW_MANY = /^how many(?: (?:more|fewer|less))?(?= )/i;
export const COMPARING =
  '(?:more|fewer|less|(?:tall|short|long|heavi|light|old|young|high|low|deep|cheap|furth|farth|wid|fast|slow)er)';
const HOW_MUCH = new RegExp(
  `^how (?:much(?: ${COMPARING})?(?: money| time)?|far|long|heavy|tall|high|deep|wide)\\b`,
  'i',
);
const WHAT_IS =
  /^(?:what(?: is| was| are| were|'s| will be| would be)|find|work out|calculate|determine) (?:the|his|her|their|its|your|\w+'s) (?:(?:total|real|actual|new|average) )?(?:cost|price|pay|wages?|earnings|bill|charge|weight|mass|length|height|distance|time|balance|amount(?= of)|number(?= of)|amount|total)\b/i;
/** In "how many 45p stamps", it comes before the name. */
const SIZE =
  /^ [£$€]?[\d./]+(?:[ -]?(?:p|¢|[cmk]?[mgl]|cups?|inch|foot|ounce|pound|litre|liter|cent|minute)\b)?/;
const IN_UNIT = /\b[Ii]n ([a-z£$]+)(?= ?[.,?)]|$)/;

export function requestIn({ asked, text }: Tale): Request | null {
  const [words] = HOW_MANY.exec(asked) ?? HOW_MUCH.exec(asked) ?? WHAT_IS.exec(asked) ?? [];
  if (!words) return null;
  const rest = asked.slice(words.length);
  const isCount = /many|number/i.test(words);
  const [, first = ''] = /^ (?:of )?([a-z]+)/i.exec(rest) ?? [];
  const counted = isCount ? unitIn(first, text) : undefined;
  const unit = counted ?? unitAskedIn(text, asked);
  const namesIt = isCount || /(?:much|more|less|amount)$/i.test(words);
  const name = namesIt ? nameIn(rest.replace(counted ? /^ \S+(?: (?!of).*)?/ : SIZE, '')) : '';
  const said = name || isCount ? [] : [words, asked];
  const [measures] = said.flatMap((part) => MEASURED_BY.find(([cue]) => cue.test(part))?.[1] ?? []);
  return {
    words: words.replace(/ (?:more|fewer|less)\b/i, ''),
    of: kindOf(name),
    isCount: isCount && !counted,
    measures,
    unit,
  };
}

/** "…in pence?" */
export function unitAskedIn(text: string, asked: string): Unit | undefined {
  return unitIn(IN_UNIT.exec(text.slice(text.indexOf(asked)))?.[1] ?? '', text);
}

/** Whether an amount of this kind would answer the question. */
export function answers(
  request: Request,
  { of, unit, name }: Pick<Mention, 'of' | 'unit' | 'name'>,
) {
  if (!unit) {
    if (request.unit || request.measures) return false;
    return request.of ? of === '' || areAlike(request.of, of) : request.isCount;
  }
  if (request.isCount || request.measures?.test(of) === false) return false;
  if (request.unit && request.unit.measure !== of) return false;
  if (!request.of) return true;
  if (MONEY.test(of) || of === 'time') return request.unit !== undefined;
  return name === '' || kindOf(name) === request.of;
}

/** Whether two numbers are amounts of the same thing, though perhaps in different units. */
export function areSameKind(one: Mention, other: Mention): boolean {
  if (!one.unit || !other.unit) return !one.unit && !other.unit && areAlike(one.of, other.of);
  const isNamed = one.name !== '' && other.name !== '' && !isPrice(one) && one.of !== 'time';
  return one.of === other.of && (!isNamed || kindOf(one.name) === kindOf(other.name));
}

/** The unit to work in: pounds for money, and otherwise the smallest, which keeps numbers whole. */
export function commonUnit(amounts: Mention[]): Unit | undefined {
  const units = amounts.flatMap(({ unit }) => unit ?? []);
  return units.find(isMoney) ?? units.toSorted((a, b) => a.size.compare(b.size))[0];
}

/** An amount in another unit of its measure. */
export function inUnit({ expr, value, unit }: Mention, to: Unit | undefined): Expr {
  if (!unit || !to || unit.symbol === to.symbol) return expr;
  if (unit.measure !== to.measure) giveUp();
  const scale = unit.size.over(to.size);
  if (isPrice({ unit })) {
    const amount = value.times(scale);
    return isMoney(to) && value.isWhole ? decimal(amount, 2) : decimal(amount);
  }
  const grows = scale.compare(Rational.ONE) > 0;
  const size = simplest(grows ? scale : Rational.ONE.over(scale));
  return brackets(operation(expr, grows ? '×' : '÷', size));
}
