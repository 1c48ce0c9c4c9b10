// What some things cost altogether, and the change from paying for them.
import { only } from '../../domain/only';
import { decimal, operation, sumOf } from '../../maths/notation/build';
import type { Unit } from '../../maths/read/units';
import { giveUp } from '../../maths/unworkable';
import type { Topic } from '../proposal';
import { vocabulary } from '../vocabulary';
import { kindOf, mentionsIn, storyTask, toldAndAsked, wordsIn, type Mention } from './mentions';

const PAID =
  /\b(?:pa(?:ys?|id|ying) with|hands? over|change (?:\w+ ){0,5}?from|gives? the \w+) (?:an? )?$/i;
const PAYING =
  /\b(?:pa(?:ys?|id|ying) with|hands? over|gives? the \w+)|(?<=\d )(?:note|bill|coin)\b/gi;
const EACH = /^ (?:each|apiece)\b/;
const WANTS_CHANGE =
  /^(?:how much|what is (?:the|his|her|your|my)|(?:find|work out|calculate) (?:the|his|her|your)) change\b(?: \w+ \w+ (?:get|receive)(?: back)?)?/i;
const WANTS_TOTAL =
  /^(?:how much (?:money )?(?:do|does|did|will) \w+ (?:spend|pay|cost)|(?:what is|find|work out|calculate) the total)(?: (?:cost|price))?(?: (?:altogether|in total|in all))?\W*$/i;

const isPrice = ({ unit }: Mention) =>
  unit !== undefined && /^(?:pounds|dollars|euros)$/.test(unit.measure);

export const SHOPPING: Topic = {
  mentions: /(?:[£$€]|\dp\b)[^]*(?:change|spend|pay|total|altogether)|change[^]*[£$€]/i,
  knows: vocabulary('cost price shop store'),

  read({ text }) {
    const { asked } = toldAndAsked(text);
    const [wantsChange, wantsTotal] = [WANTS_CHANGE, WANTS_TOTAL].map((words) =>
      wordsIn(asked, words),
    );
    const found = mentionsIn(text);
    const money = found.filter(isPrice);
    const paid = only(money.filter(({ before }) => PAID.test(before)));
    const prices = money.filter((one) => one !== paid);
    const unit = money.map((one) => one.unit as Unit).sort((a, b) => b.size.compare(a.size))[0];
    if (!unit || prices.length === 0 || (wantsChange ? !paid : !wantsTotal || paid)) return null;
    if (money.some((one) => one.of !== unit.measure)) return null;

    const inUnit = (price: Mention) =>
      price.unit === unit
        ? price.expr
        : decimal(price.value.times((price.unit as Unit).size).over(unit.size), 2);
    const bought = prices.map((price) => purchaseAt(price, found, text));
    const total = sumOf(
      bought.map(({ count }, at) => {
        const price = inUnit(prices[at] as Mention);
        return count ? operation(count.expr, '×', price) : price;
      }),
    );
    if (!paid && total.kind !== 'operation') return null;
    return {
      task: storyTask(paid ? operation(inUnit(paid), '-', total) : total, '', unit),
      used: [
        ...money.map((one) => one.text),
        ...bought.map(({ words }) => words),
        ...(text.match(PAYING) ?? []),
        wordsIn(text, /\b(?:buys?|bought|spends?|spent)\b/i),
        wantsChange ?? wantsTotal,
      ],
    };
  },
};

/** How many were bought at this price, where it is not just one. */
function purchaseAt(
  price: Mention,
  found: Mention[],
  text: string,
): { count?: Mention; words?: string } {
  const counts = found.filter((one) => !isPrice(one));
  const previous = found[found.indexOf(price) - 1];
  if (previous && counts.includes(previous) && price.before.includes(previous.text)) {
    // "3 pens at 40p each", but "3 pens for 90p" is the price of them all.
    if (EACH.test(price.after)) return { count: previous, words: `${previous.text} each` };
    if (/\d [a-z]+ for $/i.test(price.before)) return { words: previous.text };
  }
  // "Pens cost 40p each. Jo buys 3 pens."
  const [, item] = /(?:^|\b(?:an?|one|each) )([a-z]+) costs? $/i.exec(price.before) ?? [];
  const count = item ? only(counts.filter(({ of }) => of === kindOf(item))) : undefined;
  // A thing that has a price must also be bought.
  if (
    item &&
    !count &&
    /\b(?:buys?|bought)\b/i.test(text) &&
    text.toLowerCase().split(item.toLowerCase()).length < 3
  )
    giveUp();
  if (item?.endsWith('s') && !EACH.test(price.after) && count) giveUp();
  return { count, words: count && `${count.text} each` };
}
