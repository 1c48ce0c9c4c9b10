// An amount that goes up or down by a share of itself: a sale, a tip, a tax, a loss of value.
import { only } from '../../domain/only';
import { operation } from '../../maths/notation/build';
import type { BareGoal } from '../../maths/task/goal';
import { problem } from '../../maths/task/task';
import type { Proposal } from '../proposal';
import { baseOf } from './everyday-words';
import { isPrice, isRate, type Mention } from './mentions';
import { storyTask, storyTopic, wordsIn, wordsOf, type Tale } from './story';
import { AMOUNT_WORDS, directionIn, PER_PERIOD } from './ups-and-downs';

/** A share that is asked for by name, and is neither added on nor taken off. */
const SHARE = /\b(?:commission|deposit|down payment|bonus|fee|income tax)\b/i;
const CHANGE_NOUN =
  'discount|reduction|savings?|increase|decrease|(?:pay )?(?:rise|raise)|(?:sales )?tax|vat|tip|gratuity|service charge|mark-?up|markdown|profit|loss|commission|deposit|down payment|bonus|fee';
const WANTS_CHANGE = new RegExp(
  `^(?:(?:how much|what|find|calculate|work out|determine)(?: money)?(?: (?:is|was|will|would|should|be|the|his|her|their|an?|[\\d.]+%|\\w+'s|amount|value|of|in))* (?:${CHANGE_NOUN})\\b(?! (?:price|cost))|how much (?:money )?(?:\\w+ ){1,3}?(?:saved?|taken off|tip|(?:as|for|in) (?:an? |the )?(?:${CHANGE_NOUN}))\\b|by how much\\b)`,
  'i',
);
const WANTS_RESULT =
  /\b(?:(?:sale|discounted|reduced|increased|final|selling|retail|total) (?:price|cost|bill|amount|value)|new \w+|in total|in all|altogether|now|total|(?<!\b(?:the|his|her) )pay|paid|in the sale|on sale|sell (?:\w+ ){1,2}?for|after (?:one|a) year|(?:after|with|including) (?:the |a |her |his )?(?:pay )?(?:sales tax|sale|discount|reduction|increase|decrease|rise|raise|tax|vat|tip|coupon|mark-?up)(?: (?:is|has been) (?:added|applied))?)\b/gi;
const WANTS_ORIGINAL =
  /\b(?:(?:original|normal|regular|usual|full|old|list|pre-sale) (?:price|amount|value|cost|number|salary|wage|population)|originally|(?:before|without|excluding) (?:the |her |his )?(?:pay )?(?:sales tax|sale|increase|decrease|rise|raise|discount|reduction|tax|vat|tip)(?: was added)?)\b/i;
const IS_ORIGINAL =
  /\b(?:original(?:ly)?|normal(?:ly)?|usual(?:ly)?|regular(?:ly)?|full|list|(?:before|excluding|plus) (?:sales )?(?:tax|vat))\b/gi;
/** The amount that it gives is then the one after the change. */
const RESULT_BEFORE =
  /(?:(?<!\b(?:comes?|came|amounts?) )\bto(?: (?:give|make|reach|become|be))?|\b(?:giving|making|leaving|becom\w+|reach\w*)(?: it)?|\b(?:sale|new|reduced|discounted|selling|final) (?:price|cost|salary|wage|value)[^.]{0,30}|\bsale (?:for|at)|\bnow(?: \w+){0,2}|%[a-z ]* (?:and|so)(?: \w+)? (?:costs?|is|sells \w+ \w+ for)|\b(?:after|including)\b.*) $/i;
const RESULT_AFTER =
  /^(?: \w+)?,? \(?(?:after|including|inclusive|which includes)\b|^,? with\b|^ in (?:a|the) (?:sale|$)/i;
/** "The tip came to $6" gives the change, and not the amount that it was made to. */
const IS_THE_CHANGE = new RegExp(
  `(?:(?<!(?:before|without|excluding|after|including|with|plus) (?:the )?(?:sales )?)\\b(?:${CHANGE_NOUN})(?: on [a-z ]{1,30})? (?:is|was|of|c[ao]mes? to|amounts to)|\\b(?:save[sd]?|adds?|added|by)) $`,
  'i',
);
const SETTING =
  /\b(?:plus|in (?:a|the) sale|on sale|leaves?|left|adds?|added|applied|gives?|given|all|every(?:thing| item)|now(?= \d+%)|in (?:the first|one|a) year|then|a further|an (?:extra|additional))\b/gi;
const MOST_YEARS = 30;

export const PERCENTAGE_CHANGES = storyTopic(
  /%|per ?cent|\boff\b|reduc|creas/i,
  AMOUNT_WORDS,
  (tale) => {
    const { numbers } = tale;
    const rates = numbers.filter(isRate);
    const years = only(numbers.filter(({ unit }) => unit?.symbol === 'years'));
    const amount = only(numbers.filter((one) => !isRate(one) && one !== years));
    if (!amount || rates.length === 0 || rates.length > 2) return null;
    if (rates.some(({ lead, value }) => /\bto $/.test(lead) || !value.isPositive)) return null;
    // What someone has to spend is not a price, and what another has is not a change to it.
    if (/\b(?:ha[sd]|have) $/.test(amount.lead) && (isPrice(amount) || /more|less/.test(tale.text)))
      return null;
    if (
      IS_THE_CHANGE.test(amount.lead) ||
      /^ (?:off|more|less|(?:in |of )?(?:tax|tip|vat|profit))\b/i.test(amount.tail)
    )
      return null;
    const found = years ? yearAfterYear(amount, rates, years, tale) : changed(amount, rates, tale);
    if (!found) return null;
    const used = [
      ...numbers.map(({ text }) => text),
      ...(tale.told.match(SETTING) ?? []),
      ...found.used,
    ];
    return { ...found, used };
  },
);

function changed(amount: Mention, rates: Mention[], tale: Tale): Proposal | null {
  const { asked, told, text } = tale;
  const periods = text.match(PER_PERIOD) ?? [];
  const isOnePeriod = new Set(periods.map(periodOf)).size < 2;
  const isOfAmount = periods.length === 0 || (amount.lead + amount.tail).match(PER_PERIOD);
  if (!isOnePeriod || !isOfAmount) return null;

  const [rate, second] = rates as [Mention, Mention?];
  const isSoldAtProfit = /\b(?:profit|loss)\b/i.test(text) && /\b(?:sell|sold)/i.test(amount.lead);
  const isResult =
    RESULT_BEFORE.test(amount.before) || RESULT_AFTER.test(amount.tail) || isSoldAtProfit;
  const original = wordsIn(asked, WANTS_ORIGINAL);
  if (original) {
    const found = second ? null : originalOf(amount, rate, isResult, tale);
    return found && { ...found, used: [...found.used, ...periods, original] };
  }
  if (isResult) return null;

  const change = wordsIn(asked, WANTS_CHANGE);
  if (change && second) return null;
  const found = change ? changeIn(amount, rate, change, tale) : resultOf(amount, rates, tale);
  const given = (amount.lead + told).match(IS_ORIGINAL) ?? [];
  return found && { ...found, used: [...found.used, ...periods, ...given] };
}

function periodOf(words: string): string {
  return /month|week|hour|gallon|lit|kg|unit/i.exec(words)?.[0].toLowerCase() ?? 'year';
}

function wayOf(rate: Mention, { told }: Tale) {
  return directionIn(told) ?? directionIn(rate.before + rate.after);
}

/** Tax goes on what is bought, but comes off what is earned. */
function isTaxOnPay({ text }: Tale): boolean {
  return /\btax/i.test(text) && /\b(?:earn|income|salary|wage)/i.test(text);
}

/** What someone paid in a sale is the price after it. */
function isPaidInSale(amount: Mention, rate: Mention, tale: Tale): boolean {
  return /\b(?:pays|paid) $/.test(amount.lead) && wayOf(rate, tale)?.sign.isNegative === true;
}

function originalOf(after: Mention, rate: Mention, isResult: boolean, tale: Tale): Proposal | null {
  const way = wayOf(rate, tale);
  const followsChange = rate.at < after.at && !tale.asked.includes(after.text);
  const wasSold = /\b(?:sale|pa(?:ys|id)|sells|sold)\b/i.test(after.before + after.after);
  if (!way || isTaxOnPay(tale) || (after.lead + after.tail).match(IS_ORIGINAL)) return null;
  if (!isResult && !followsChange && !wasSold) return null;
  return {
    task: problem(
      'find-original',
      { after, rate: way.sign.times(rate.value) },
      { unit: after.unit },
    ),
    used: way.words,
    knows: 'after now new including includes reduced discounted final total',
  };
}

/** The discount, the tip or the commission itself. It must be the one that the rate is for. */
function changeIn(amount: Mention, rate: Mention, asking: string, tale: Tale): Proposal | null {
  const { asked, text } = tale;
  const way = wayOf(rate, tale);
  const named = wordsIn(asking, new RegExp(CHANGE_NOUN, 'i'));
  const share = wordsIn(text.replace(asking, ''), SHARE);
  const asksForFall = /sav|off/i.test(asking) || directionIn(asking)?.sign.isNegative;
  const isSameWay = way && (asksForFall ?? way.sign.isNegative) === way.sign.isNegative;
  const isSame = share ? named === share : isSameWay && !SHARE.test(asking);
  const isBesideRate = named && (rate.lead + rate.tail).includes(named);
  if (!isSame && !isBesideRate && !asked.includes(rate.text)) return null;

  const words = way?.words ?? [];
  const isOneChange = share ?? directionIn(`${words.join(' ')} ${asking}`) ?? SHARE.test(asking);
  if (!isOneChange || isPaidInSale(amount, rate, tale)) return null;
  const echoed = wordsOf(asked).filter((word) => words.some((one) => baseOf(one) === baseOf(word)));
  return {
    task: storyTask(operation(rate.expr, 'of', amount.expr), '', amount.unit),
    used: [asking, share, ...words, ...echoed],
    knows: 'leave add',
  };
}

function resultOf(amount: Mention, rates: Mention[], tale: Tale): Proposal | null {
  const { asked, text } = tale;
  // Where only the question has the amount, it cannot be asking for that again.
  const asksAnew = asked.includes(amount.text) && /^how much\b.*\b(?:cost|be)\b/i.test(asked);
  const result = asked.match(WANTS_RESULT) ?? (asksAnew ? [] : null);
  const [rate, second] = rates as [Mention, Mention?];
  if (!result || isTaxOnPay(tale) || SHARE.test(text)) return null;
  if (second) return afterBoth(amount, rates, result);

  const way = wayOf(rate, tale);
  if (!way || isPaidInSale(amount, rate, tale)) return null;
  const { expr, unit } = amount;
  const isFall = way.sign.isNegative;
  const used = [...way.words, ...result];
  if (rate.form !== 'percent') {
    const byFraction = operation(expr, isFall ? '-' : '+', operation(rate.expr, 'of', expr));
    return { task: storyTask(byFraction, '', unit), used };
  }
  const direction = isFall ? 'decrease' : 'increase';
  const goal: BareGoal = { kind: 'change', direction, amount: expr, rate: rate.expr };
  return { task: { goal, inWords: true, unit }, used };
}

function afterBoth({ expr, unit }: Mention, rates: Mention[], asking: string[]): Proposal | null {
  const ways = rates.map(({ lead, tail }, at) => {
    const before = at === 0 ? lead : lead.replace(/^.*?(?:,|\band\b|\bthen\b)/, '');
    return directionIn(before + tail.replace(/(?:,|\band\b|\bthen\b).*/, ''));
  });
  if (!ways.every((way) => way !== null)) return null;
  // A tax and a tip may both be worked out on the first amount.
  if (ways.every(({ words }) => /tax|vat|tip|service/i.test(words.join()))) return null;
  const signed = ways.map(({ sign }, at) => sign.times((rates[at] as Mention).value));
  return {
    task: problem('change-repeatedly', { start: expr, rates: signed }, { unit }),
    used: [...asking, ...ways.flatMap(({ words }) => words)],
  };
}

/** "It loses 10% of its value each year. What is it worth after 2 years?" */
function yearAfterYear(
  amount: Mention,
  rates: Mention[],
  years: Mention,
  { told, asked }: Tale,
): Proposal | null {
  const rate = only(rates);
  const way = directionIn(told);
  const yearly =
    rate && wordsIn(rate.lead + rate.tail, /\b(?:(?:a|per|each|every) (?:year|annum)|annually)\b/i);
  const wantsValue =
    /\b(?:worth|value|population|salary|price|cost|how many)\b/i.test(asked) &&
    /\b(?:after|in|end of) $/i.test(years.lead);
  if (
    !rate ||
    !way ||
    !yearly ||
    !wantsValue ||
    !years.value.isWhole ||
    years.value.top > MOST_YEARS
  )
    return null;
  const each = Array.from({ length: Number(years.value.top) }, () => way.sign.times(rate.value));
  const task = problem(
    'change-repeatedly',
    { start: amount.expr, rates: each },
    { unit: amount.unit },
  );
  return { task, used: [...way.words, yearly], knows: 'after end new time' };
}
