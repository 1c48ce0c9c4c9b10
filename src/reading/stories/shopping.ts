// What some things cost altogether, and the change from paying for them.
import { only } from '../../domain/only';
import { operation, sumOf } from '../../maths/notation/build';
import type { Expr } from '../../maths/notation/tree';
import type { Unit } from '../../maths/read/units';
import { giveUp } from '../../maths/unworkable';
import { rationalValue } from '../../maths/value/exact-value';
import { stemOf } from '../vocabulary';
import { DOING_WORDS } from './everyday-words';
import { isPrice, type Mention } from './mentions';
import { isCountOf, perOf, type Per } from './rates';
import { commonUnit, inUnit, unitAskedIn } from './request';
import { storyTask, storyTopic, wordsIn, wordsOf, type Tale } from './story';

const PAID =
  /\b(?:pa(?:ys?|id|ying) (?:for \w+(?: \w+)? )?(?:with|using)|hand(?:s|ed)? (?:over|the \w+)|change (?:\w+ ){0,5}?from|(?:gives?|gave) the \w+|ha[sd]|have|starts? with|takes|took) (?:an? )?$/i;
const WANTS_CHANGE =
  /^(?:(?:how much|what|what (?:is|was|will be) (?:the|his|her|your|my|\w+'s)|(?:find|work out|calculate) (?:the|his|her|your|\w+'s)) change\b(?:[\w ]*? back\b)?|how much (?:money )?(?:\w+ ){1,4}?(?:left(?: over)?|back)\b)/i;
const WANTS_TOTAL =
  /^(?:how much (?:money )?(?:do|does|did|will|would|must|should) (?:\w+ ){1,8}?(?:spend|pay|cost|charge)|(?:how much|what) (?:is|was|will be|would be) (?:the|his|her|their|\w+'s) (?:total|bill|cost|charge)|(?:find|work out|calculate) (?:the|his|her|their) (?:total|cost|bill))\b/i;
const FIXED_FEE =
  /\b(?:(?:flat|fixed|call[- ]?out|booking|joining|delivery|entry|one-time|initial|standing|basic|base) (?:fee|charge|rate|fare)|fee|plus(?: an (?:extra|additional))?)\b/gi;
const COMES_IN =
  /\b(?:earn(?:s|ed)?|save[sd]?|receive[sd]?|wins?|won|finds|found|gets|got|(?:is|was) (?:paid|given)|(?:him|her|he|she) (?:sells|sold).*|(?:pays|paid|gives|gave) (?:him|her)) $/i;
const BUYS = /\b(?:buys?|bought|orders?|ordered|purchase[sd]?)\b/i;
const MOST_NUMBERS = 9;

export const SHOPPING = storyTopic(
  /(?:[£$€¢]|\dp\b|pence|cents|dollars)[^]*(?:change|spend|pay|total|altogether|left|cost|charge|bill|back)|(?:change|cost)[^]*[£$€]/i,
  `${DOING_WORDS} cost price buy bought purchase spend spent pay paid charge total altogether all together
   both note bill coin cashier clerk shopkeeper take took then after`,
  (tale) => {
    const { asked, text, numbers } = tale;
    const wantsChange = wordsIn(asked, WANTS_CHANGE);
    const wantsTotal = wantsChange ? undefined : wordsIn(asked, WANTS_TOTAL);
    if ((!wantsChange && !wantsTotal) || numbers.length > MOST_NUMBERS) return null;
    const money = numbers.filter(isPrice);
    const paid = only(
      money.filter(({ lead, tail }) => PAID.test(lead) || /^ (?:note|bill)\b/.test(tail)),
    );
    const prices = money.filter((one) => one !== paid);
    if (prices.length === 0 || Boolean(wantsChange) !== Boolean(paid)) return null;
    if (prices.some(({ lead }) => COMES_IN.test(lead))) return null;
    if (prices.length > 1 && asksAboutSome(prices, tale)) return null;

    const unit = unitAskedIn(text, asked) ?? commonUnit(money);
    const counts = numbers.filter((one) => !isPrice(one));
    const bought = prices.map((price) => purchaseAt(price, unit, counts, tale));
    const total = sumOf(bought.map(({ cost }) => cost));
    const expr = paid ? operation(inUnit(paid, unit), '-', total) : total;
    if (expr.kind !== 'operation' || rationalValue(expr)?.isNegative) return null;
    return {
      task: storyTask(expr, '', unit),
      used: [
        ...money.map((one) => one.text),
        ...bought.map(({ words }) => words),
        ...(prices.length > 1 ? (text.match(FIXED_FEE) ?? []) : []),
        paid && wordsIn(paid.lead, PAID),
        wantsChange ?? wantsTotal,
      ],
    };
  },
);

/** "How much does Al pay?" when Jo bought something too, or "…for the pens?" among other things. */
function asksAboutSome(prices: Mention[], { told, asked }: Tale): boolean {
  const buyers = new Set(
    told.match(
      /\b(?!He|She|They|You)[A-Z][a-z]+(?= (?:buys|bought|spends|spent|pays|paid|orders))/g,
    ),
  );
  if (buyers.size > 1 && !/\bthey\b/.test(asked)) return true;
  const named = new Set(
    (asked.match(/(?<=\b(?:the|an?|on|for) )(?!the\b|an?\b)[a-z]+/gi) ?? []).map((word) =>
      stemOf(word.toLowerCase()),
    ),
  );
  const isNamed = ({ lead, tail }: Mention) =>
    wordsOf(lead.replace(/^.*\band\b/, '') + tail.replace(/\band\b.*/, '')).some((word) =>
      named.has(stemOf(word)),
    );
  return (
    !/\d/.test(asked) && prices.some(isNamed) && !prices.every(isNamed) && !/\bchange\b/.test(asked)
  );
}

/** What was spent at this price. Its count, if it has one, is taken from the list. */
function purchaseAt(
  price: Mention,
  unit: Unit | undefined,
  counts: Mention[],
  tale: Tale,
): { cost: Expr; words?: string } {
  const each = inUnit(price, unit);
  const previous = tale.numbers[tale.numbers.indexOf(price) - 1];
  const beside =
    previous?.sentence === price.sentence && counts.includes(previous) ? previous : undefined;
  const next = tale.numbers[tale.numbers.indexOf(price) + 1];
  // A price for 100 g is not one more thing that was bought.
  if (
    next &&
    counts.includes(next) &&
    /^ (?:per|for|for every|for each) $/.test(price.tail) &&
    next.unit
  )
    giveUp();
  const per = perOf(price, tale);
  const take = (count: Mention) => counts.splice(counts.indexOf(count), 1);

  // "3 pens for 90p" is the price of them all.
  if (
    beside &&
    !per?.isStated &&
    /^[a-z ]{1,30} for (?:a total of )?$/i.test(price.lead) &&
    !/ and /.test(price.lead)
  ) {
    take(beside);
    return { cost: each, words: beside.text };
  }
  if (!per || (!per.isStated && price.tail.startsWith(' plus '))) return { cost: each };
  const fitting = counts.filter((count) => isCountOf(per, count) || isCalled(per, count));
  const count =
    beside && fitting.includes(beside)
      ? beside
      : (only(fitting) ?? only(fitting.filter((one) => isCalled(per, one))));
  if (count) {
    if (perOf(count, tale)?.isStated) giveUp();
    take(count);
    return {
      cost: operation(inUnit(count, per.unit), '×', each),
      words: `${count.text} ${per.words}`,
    };
  }
  // A thing that has a price must also be bought, and just once.
  const [name = ''] = per.names;
  const once = wordsIn(
    tale.text.slice(price.at),
    new RegExp(`\\b(?:an?|one) ${name.replace(/s$/, '')}\\b`, 'i'),
  );
  const isListed = BUYS.test(tale.text)
    ? !BUYS.test(price.before)
    : per.isStated || name.endsWith('s') || counts.length > 0;
  if (fitting.length > 0 || per.unit || (isListed && !once)) giveUp();
  return { cost: each, words: `${per.words} ${once ?? ''}` };
}

/** "Adult tickets" are what "2 adult tickets" and "2 adults" pay for. */
function isCalled({ names }: Per, { name }: Mention): boolean {
  const [stem] = wordsOf(name).map(stemOf);
  return names.some((one) => wordsOf(one).length > 1 && stemOf(wordsOf(one)[0] ?? '') === stem);
}
