import { only } from '../../domain/only';
import { operation } from '../../maths/notation/build';
import { unitNamed } from '../../maths/read/units';
import { problem } from '../../maths/task/task';
import { isPrice } from './mentions';
import { inUnit } from './request';
import { storyTask, storyTopic, wordsIn } from './story';

const MOST_YEARS = 30;
const YEARLY = /\b(?:(?:per|a|each|every) (?:year|annum)|annual(?:ly)?|yearly|p\.a\b)/gi;
const WANTS_INTEREST =
  /(?:how much|(?:what (?:is|was|will be)|find|calculate|work out|determine) the)(?: total)?(?: amount of)?(?: simple| compound)? interest(?! rate)/i;
const WANTS_TOTAL =
  /total(?: amount| value)?|in (?:the|his|her|their|your) (?:\w+ )?account|balance|worth|value|(?:will|does|would) \w+ (?:have|owe)(?! (?:earned|paid|made))|in all|altogether|pa(?:y|id) back|repa(?:y|id)|(?:find|calculate) the (?:final )?amount/gi;

/** The amount is the interest, or what there is at the end. */
const IS_NOT_INVESTED =
  /\b(?:earn(?:s|ed)?|interest (?:of|is|was)|gr[oe]ws? to|owes?|(?:pays?|paid) back|repays?|worth|now \w+|(?:after|end of)\b.*\b(?:has|had|is|was|are|holds)) $/i;

export const INTEREST = storyTopic(
  /interest|compound/i,
  `interest rate invest investment deposit borrow loan lend lent take took save saving earn pay paid owe owed charge
   offer principal bond fund open leave keep total after over end period simple compound`,
  ({ text, asked, numbers }) => {
    const rate = only(numbers.filter(({ form }) => form === 'percent'));
    const amount = only(numbers.filter(isPrice));
    const periods = numbers.filter(({ of }) => of === 'years');
    const [period] = periods;
    const oneYear = period
      ? undefined
      : wordsIn(text, /\b(?:after|for|in|end of) (?:one|a|the first) year\b/i);
    if (
      !rate ||
      !amount ||
      (!period && !oneYear) ||
      periods.some(({ text }) => text !== period?.text)
    )
      return null;
    // So much each year is more than one deposit.
    if (amount.tail.match(/^ (?:a|per|each|every) /)) return null;
    if (IS_NOT_INVESTED.test(amount.before) || /^(?: \w+)? interest\b/.test(amount.tail))
      return null;
    const isOneYear = !period || (period.unit?.symbol === 'years' && period.value.is(1n));
    const kind = only([...new Set(text.toLowerCase().match(/simple|compound/g))]);
    if (!kind && (!isOneYear || /simple|compound/i.test(text))) return null;

    const wantsInterest = WANTS_INTEREST.test(asked);
    const wantsTotal = wantsInterest ? [] : asked.match(WANTS_TOTAL);
    if (!wantsTotal) return null;
    const used = [
      rate.text,
      amount.text,
      oneYear,
      ...periods.map((one) => one.text),
      ...wantsTotal,
      ...(text.match(YEARLY) ?? []),
    ];

    if (kind === 'compound' && period) {
      const years = period.value.toNumber();
      if (
        period.unit?.symbol !== 'years' ||
        !period.value.isWhole ||
        years < 1 ||
        years > MOST_YEARS
      )
        return null;
      const input = { start: amount.expr, rates: Array.from({ length: years }, () => rate.value) };
      return {
        task: problem(wantsInterest ? 'amount-gained' : 'change-repeatedly', input, {
          unit: amount.unit,
        }),
        used,
      };
    }
    const yearly = operation(rate.expr, 'of', amount.expr);
    const interest = period ? operation(yearly, '×', inUnit(period, unitNamed('years'))) : yearly;
    const expr = wantsInterest ? interest : operation(amount.expr, '+', interest);
    return { task: storyTask(expr, '', amount.unit), used };
  },
);
