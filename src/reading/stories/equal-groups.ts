// So many for each one: multiplying, grouping and sharing.
import { operation } from '../../maths/notation/build';
import type { Expr } from '../../maths/notation/tree';
import { per as unitPer, unitNamed, type Unit } from '../../maths/read/units';
import type { Remainder } from '../../maths/task/goal';
import { rationalValue } from '../../maths/value/exact-value';
import type { Proposal } from '../proposal';
import { areAlike, DOING_WORDS } from './everyday-words';
import { isPrice, kindOf, nameIn, unitIn, type Mention } from './mentions';
import { convertsExactly, isCountOf, perOf, type Per } from './rates';
import { answers, areSameKind, inUnit, requestIn, type Request } from './request';
import { actionsOn, storyTask, storyTopic, wordsIn, type Tale } from './story';

const ALTOGETHER = /\b(?:altogether|in total|in all|total)\b/gi;
/** Boiling more eggs takes no longer. */
export const AT_THE_SAME_TIME =
  /\b(?:boil|bak[ei]|cook(?!ie)|dry|dries|roast|orchestra|choir|sing\b)/i;

export const EQUAL_GROUPS = storyTopic(
  /\b(?:each|every|per|one|how many \W?\d|apiece|equal|evenly|unit|costs?|holds?|cut|carry|weighs?|uses|needs|buy|contains?|seats)|\d\S* (?:\w+ ){0,3}an? |s of \d| in an? |ly\b|\d\/[a-z]/i,
  `${DOING_WORDS} buy bought pay paid cost price charge spend spent take took weigh rate wage long sold constant steady average length`,
  (tale) => {
    const { numbers } = tale;
    if (numbers.length < 2 || numbers.length > 3) return null;
    if (numbers.some(({ form, value }) => form === 'percent' || !value.isPositive)) return null;
    const [first, second, third] = numbers as [Mention, Mention, Mention?];
    const request = requestIn(tale);
    const eitherWay = (read: typeof sharing) =>
      third ? null : (read(first, second, request, tale) ?? read(second, first, request, tale));
    const found = multiplying(request, tale) ?? eitherWay(grouping) ?? eitherWay(sharing);
    if (!found) return null;
    const totals = tale.text.match(ALTOGETHER) ?? [];
    return {
      ...found,
      used: [...found.used, ...numbers.map(({ text }) => text), request?.words, ...totals],
    };
  },
);

/** From the rate that is asked about, each number counts what the one before is for one of. */
function multiplying(request: Request | null, tale: Tale): Proposal | null {
  const { numbers, text, asked } = tale;
  const rate = request && numbers.find((one) => answers(request, one) && perOf(one, tale));
  if (!rate || (rate.of === 'time' && AT_THE_SAME_TIME.test(text))) return null;
  const unit = request.unit ?? rate.unit;
  const factors = new Map([[rate, inUnit(rate, unit)]]);
  const used: string[] = [];
  let per = perOf(rate, tale);
  while (factors.size < numbers.length) {
    const wanted = per;
    const count = wanted && numbers.find((one) => !factors.has(one) && isCountOf(wanted, one));
    // "The 20 children pay £40" and "£20 after 3 weeks" are not so much for each.
    if (
      !count ||
      (!wanted.isStated && count.sentence === rate.sentence && /\bfor $/.test(rate.lead))
    )
      return null;
    factors.set(count, inUnit(count, wanted.unit));
    used.push(wanted.words);
    per = perOf(count, tale);
  }
  // "How much is a ticket?" asks for the rate itself.
  const unitName = perOf(rate, tale)?.names[0]?.split(' ').at(-1);
  if (new RegExp(`\\b(?:an?|one) ${unitName}\\W*$`).test(asked) && !/\d/.test(asked)) return null;
  // "8 hours a day" gives an answer for each day.
  if (per?.isStated) {
    const again = wordsIn(asked, new RegExp(`\\b(?:each|every|per|an?|one) ${per.names[0]}\\b`));
    if (!again) return null;
    used.push(per.words, again);
  }
  const expr = numbers
    .map((one) => factors.get(one) as Expr)
    .reduce((a, b) => operation(a, '×', b));
  const after = wordsIn(asked, /\bafter(?= \d)/);
  return {
    task: storyTask(expr, text, unit),
    used: [...used, after],
    knows: actionsOn(tale, rate),
  };
}

const LEFT_OVER = /\b(?:left(?: over)?|remain(?:ing)?)\b/i;
const ROUNDS_DOWN =
  /\b(?:full|complete(?:ly)?|whole|afford)\b|\b(?:can|could) (?:\w+ ){1,2}?(?:fill|buy|bought|make|made|cut)/i;
const ROUNDS_UP = /\b(?:need|requir|must)/i;
const PIECES_OF = /\b(?:into|in) ([a-z]+s) (?:that are |which are |each |of length |measuring )*$/i;

/** How many groups of a size there are in a total. */
function grouping(
  total: Mention,
  size: Mention,
  request: Request | null,
  tale: Tale,
): Proposal | null {
  const { asked, text } = tale;
  const per = perOf(size, tale) ?? sizeOfEach(size);
  // "A 2 litre bottle" names what holds it, and not what it is.
  const unnamed = (one: Mention) => (one.tail.startsWith(' of ') ? one : { ...one, name: '' });
  const isSame =
    areSameKind(unnamed(total), unnamed(size)) || (!total.unit && !size.unit && size.of === '');
  if (!request || !per || !isSame || perOf(total, tale)?.isStated) return null;

  const isMixed = total.unit?.symbol !== size.unit?.symbol;
  const hasCoins = isPrice(size) && !(total.value.isWhole && size.value.isWhole);
  const smallest = [total, size]
    .flatMap(({ unit }) => unit ?? [])
    .sort((a, b) => a.size.compare(b.size))[0];
  const isExact = !isMixed && total.value.over(size.value).isWhole;
  const unit = hasCoins && !isExact ? unitNamed(size.of === 'pounds' ? 'p' : '¢') : smallest;
  const expr = operation(inUnit(total, unit), '÷', inUnit(size, unit));
  const isWhole = rationalValue(expr)?.isWhole === true;
  const reading = (words?: string, remainder?: Remainder, answerUnit?: Unit) => ({
    task: storyTask(expr, text, answerUnit, remainder && { remainder }),
    used: [per.words, words],
    knows: `${actionsOn(tale, size)} ${per.names.join(' ')} trip move cut divide split share enough`,
  });

  const leftOver = wordsIn(asked, LEFT_OVER);
  if (leftOver) {
    return !isWhole && !total.unit && answers(request, total)
      ? reading(leftOver, 'left over')
      : null;
  }
  const isTrips = /^(?:trip|journey|load)$/.test(request.of) && /\bcarr/.test(size.lead);
  const name = isTrips
    ? request.of
    : per.names.find((one) =>
        answers(request, { of: per.unit?.measure ?? kindOf(one), unit: per.unit, name: '' }),
      );
  if (!name || (!request.of && !request.unit && !request.measures)) return null;
  if (request.unit && request.unit.symbol !== per.unit?.symbol) return null;

  const [down, up] = [wordsIn(asked, ROUNDS_DOWN), wordsIn(asked, ROUNDS_UP)];
  // Nobody saves for part of a week, so the story would have to say which way to round.
  const isMeasured = per.unit && !/^(?:days|weeks|months|years)$/.test(per.unit.symbol);
  if (isWhole || (isMeasured && !/full|whole|complete/.test(down ?? '')))
    return reading(down, undefined, per.unit);
  if (Boolean(down) === Boolean(up)) return null;
  return reading(down, down ? 'round down' : 'round up');
}

/** "45p stamps", "pieces that are 20 cm long" */
function sizeOfEach({ lead, name, unit }: Mention): Per | null {
  if (!unit) return null;
  const [words = '', pieces] = PIECES_OF.exec(lead) ?? [];
  if (pieces) return { names: [pieces], words, isStated: true };
  return name && /\bmany $/i.test(lead) ? { names: [name], words: '', isStated: true } : null;
}

const FOR_ONE =
  /\b(each|every|per|one|a single|an?|1)(?: one)?\b(?: of (?:them|the))?( [a-z]+(?: [a-z]+)?)?/gi;
const UNIT_RATE =
  /\b(?:unit (?:rate|price|cost)|(hour|dai|week|month|year)ly (?:rate|wage|pay|cost|payment|salary|rent))\b/i;
const WANTS_RATE =
  /^(?:what (?:is|was)|find|work out|calculate) (?:the|his|her|its|their|\w+'s) (?:average )?(?:rate|speed)\b/i;
const SHARING = 'share divide split cut pour equal equally evenly same identical size';
/** In "with 3 friends" and "Tom and 3 friends", there may be one more to share among. */
const AND_OTHERS = /\b(?:with|(?:[A-Z]\w+|\w+self) and) (?:(?:his|her|their) )?$/;

/** How much of a total goes with one of a count. */
function sharing(
  total: Mention,
  count: Mention,
  request: Request | null,
  tale: Tale,
): Proposal | null {
  const { asked, text, told } = tale;
  if ([total, count].some((one) => perOf(one, tale)?.isStated && !/s of $/.test(one.lead)))
    return null;
  if (total.of === count.of || (!count.unit && AND_OTHERS.test(count.lead))) return null;
  if (
    / and (?:[A-Z]|\w+self)/.test(count.tail) ||
    (total.of === 'time' && AT_THE_SAME_TIME.test(text))
  )
    return null;
  const isShared = /\b(?:shar|divid|split|equal|evenly)/i.test(told);
  // What someone has is not what they spend.
  if (isPrice(total) && /\bha[sd] $/.test(total.lead) && !isShared) return null;

  const one = oneOf(count, tale, isShared) ?? unitRateOf(total, count, tale);
  const isAsked = request
    ? answers(request, total)
    : UNIT_RATE.test(asked) || WANTS_RATE.test(asked);
  const leftOver = isShared && !total.unit ? wordsIn(asked, LEFT_OVER) : undefined;
  if (!isAsked || Boolean(one) === Boolean(leftOver)) return null;

  const unit = request?.unit ?? total.unit;
  const expr = operation(inUnit(total, unit), '÷', inUnit(count, one?.unit));
  const isWhole = rationalValue(expr)?.isWhole === true;
  // Sweets are not cut up, though pizzas are.
  const mayRemain = isShared && !total.unit && !isWhole && total.value.compare(count.value) > 0;
  if (leftOver ? isWhole : mayRemain) return null;
  const eachUnit = one?.unit ?? count.unit;
  const rate =
    unit && eachUnit && !isPrice(total) && /\bper\b|rate|speed/i.test(asked)
      ? unitPer(unit, eachUnit)
      : unit;
  return {
    task: storyTask(expr, text, rate, leftOver ? { remainder: 'left over' } : {}),
    used: [
      one?.words,
      wordsIn(told, /\b(?:shar|divid|split)\w*/i),
      leftOver,
      wordsIn(asked, WANTS_RATE),
    ],
    knows: `${SHARING} ${actionsOn(tale, total)}`,
  };
}

/** "Each friend", "per hour" or "one pen" in the question, where that is one of what is counted. */
function oneOf(
  count: Mention,
  { asked, text }: Tale,
  isShared: boolean,
): { words: string; unit?: Unit } | null {
  for (const [, opener = '', following = ''] of asked.matchAll(FOR_ONE)) {
    const [first = ''] = following.trim().split(' ');
    const unit = unitIn(first, text);
    const name = !count.unit && kindOf(first) === count.of ? first : nameIn(following);
    const words = `${opener} ${/each one/i.test(asked) ? 'one' : ''} ${unit ? first : name}`;
    if (unit && count.unit && convertsExactly(unit, count.unit)) return { words, unit };
    if (unit || count.unit) continue;
    const isUnnamed = name === '' && /^(?:each|one)$/i.test(opener);
    const isAnyone =
      isShared && /^(?:each|per)$/i.test(opener) && /^(?:person|share|piec)/.test(kindOf(name));
    if (isUnnamed || isAnyone || areAlike(kindOf(name), count.of)) return { words };
  }
  return null;
}

/** "The unit price" is money for one thing, and "the unit rate" is so much for one unit of time. */
function unitRateOf(
  total: Mention,
  count: Mention,
  { asked }: Tale,
): { words: string; unit?: Unit } | null {
  const [words, period] = UNIT_RATE.exec(asked) ?? [];
  if (!words) return null;
  if (period) return unitNamed(period.replace('dai', 'day')) === count.unit ? { words } : null;
  const isNatural =
    isPrice(total) ||
    (count.of === 'time' && !isPrice(count)) ||
    (count.of === 'pints' && total.of === 'miles');
  return isNatural ? { words } : null;
}
