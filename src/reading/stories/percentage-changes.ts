// An amount that goes up or down by a share of itself: a sale, a tip, a tax, a loss of value.
import { only } from '../../domain/only';
import { operation } from '../../maths/notation/build';
import { Rational } from '../../maths/number/rational';
import type { BareGoal, Demands } from '../../maths/task/goal';
import { problem } from '../../maths/task/task';
import type { Proposal } from '../proposal';
import { baseOf } from './everyday-words';
import { isPrice, isRate, type Mention } from './mentions';
import { storyTask, storyTopic, wordsIn, wordsOf, type Tale } from './story';

const FALL =
  /\b(?:off|discount\w*|reduc\w+|decreas\w+|falls?|fell|fallen|drop(?:s|ped)?|depreciat\w+|mark(?:s|ed)? (?:\w+ ){0,2}?down|markdown|(?:go(?:es|ne)?|went) down|cuts?|lower(?:s|ed)|los(?:es?|t|s)|shr[ia]nks?|coupon|(?<=% )(?:less|cheaper))\b/gi;
const RISE =
  /\b(?:increas\w+|(?:pay )?(?:rise[ns]?|raise[sd]?)|rose|gr[oe]w[ns]?|appreciat\w+|(?:mark(?:s|ed)?|puts?) (?:\w+ ){0,2}?up|mark-?up|(?:go(?:es|ne)?|went) up|(?:sales )?tax(?:ed)?|vat|tips?|tipped|gratuity|service charge|surcharge|profit|(?<=% )(?:more|extra))\b/gi;
/** A share that is asked for by name, and is neither added on nor taken off. */
const SHARE = /\b(?:commission|deposit|down payment|bonus|fee|income tax)\b/i;
const CHANGE_NOUN =
  'discount|reduction|savings?|increase|decrease|(?:pay )?(?:rise|raise)|(?:sales )?tax|vat|tip|gratuity|service charge|mark-?up|markdown|profit|loss|commission|deposit|down payment|bonus|fee';
const WANTS_CHANGE = new RegExp(
  `^(?:(?:how much|what|find|calculate|work out|determine)(?: money)?(?: (?:is|was|will|would|should|be|the|his|her|their|a|\\w+'s|amount|value|of|in))* (?:${CHANGE_NOUN})\\b(?! (?:price|cost))|how much (?:money )?(?:\\w+ ){1,3}?(?:saved?|taken off|tip|(?:as|for|in) (?:an? |the )?(?:${CHANGE_NOUN}))\\b|by how much\\b)`,
  'i',
);
const WANTS_RESULT =
  /\b(?:(?:sale|discounted|reduced|increased|final|selling|retail|total) (?:price|cost|bill|amount|value)|new \w+|in total|in all|altogether|now|total|(?<!\b(?:the|his|her) )pay|paid|in the sale|on sale|sell (?:\w+ ){1,2}?for|(?:after|with|including) (?:the |a |her |his )?(?:pay )?(?:sales tax|sale|discount|reduction|increase|decrease|rise|raise|tax|vat|tip|coupon|mark-?up)(?: (?:is|has been) (?:added|applied))?)\b/gi;
const WANTS_ORIGINAL =
  /\b(?:(?:original|normal|regular|usual|full|old|list|pre-sale) (?:price|amount|value|cost|number|salary|wage|population)|originally|(?:before|without|excluding) (?:the |her |his )?(?:pay )?(?:sales tax|sale|increase|decrease|rise|raise|discount|reduction|tax|vat|tip)(?: was added)?)\b/i;
const IS_ORIGINAL =
  /\b(?:original(?:ly)?|normal(?:ly)?|usual(?:ly)?|regular(?:ly)?|full|list|(?:before|excluding|plus) (?:sales )?(?:tax|vat))\b/gi;
/** The amount that it gives is then the one after the change. */
const RESULT_BEFORE =
  /(?:(?<!\b(?:comes?|came|amounts?) )\bto|\b(?:sale|new|reduced|discounted|selling|final) (?:price|cost|salary|wage|value)[^.]{0,30}|\bsale (?:for|at)|\bnow(?: \w+){0,2}|\b(?:after|including)\b.*) $/i;
const RESULT_AFTER = /^(?: \w+)?,? \(?(?:after|including|inclusive|which includes)\b|^,? with\b/i;
const SETTING =
  /\b(?:plus|in (?:a|the) sale|on sale|leaves?|left|adds?|added|applied|gives?|given|all|every(?:thing| item)|now(?= \d+%)|then|a further|an (?:extra|additional))\b/gi;
const PER_PERIOD =
  /\b(?:(?:an?|per|each|every) (?:year|annum|month|week|hour)|annual(?:ly)?|yearly|monthly|weekly|hourly)\b/gi;
const KNOWN = `price priced cost amount worth value bill population salary wage earn rate sale sales buy bought
  purchase pay paid charge mark marked offer meal rent weigh sell sold`;
const MOST_YEARS = 30;

export const PERCENTAGE_CHANGES = storyTopic(/%|per ?cent|\boff\b|reduc|creas/i, KNOWN, (tale) => {
  const { numbers } = tale;
  const rates = numbers.filter(isRate);
  const years = only(numbers.filter(({ unit }) => unit?.symbol === 'years'));
  const amount = only(numbers.filter((one) => !isRate(one) && one !== years));
  if (!amount || rates.length === 0 || rates.length > 2) return null;
  if (rates.some(({ lead, value }) => /\bto $/.test(lead) || !value.isPositive)) return null;
  // What someone has to spend is not a price, and what another has is not a change to it.
  if (/\b(?:ha[sd]|have) $/.test(amount.lead) && (isPrice(amount) || /more|less/.test(tale.text)))
    return null;
  const found = years ? yearAfterYear(amount, rates, years, tale) : changed(amount, rates, tale);
  if (!found) return null;
  const used = [
    ...numbers.map(({ text }) => text),
    ...(tale.told.match(SETTING) ?? []),
    ...found.used,
  ];
  return { ...found, used };
});

/** Which way some words say that it goes, as 1 or -1. Null if they say both or neither. */
function directionIn(words: string): { sign: Rational; words: string[] } | null {
  const [falls, rises] = [words.match(FALL), words.match(RISE)];
  if (Boolean(falls) === Boolean(rises)) return null;
  // Two words may name one change, as in "a coupon for 20% off", but a tax and a tip are two.
  const said = falls ?? rises ?? [];
  const charges = new Set(
    said.flatMap((word) => /tax|vat|tip|service/i.exec(word)?.[0].toLowerCase() ?? []),
  );
  return charges.size > 1
    ? null
    : { sign: falls ? Rational.ONE.negated() : Rational.ONE, words: said };
}

function changed(amount: Mention, rates: Mention[], tale: Tale): Proposal | null {
  const { asked, told, text } = tale;
  const [rate, second] = rates as [Mention, Mention?];
  const demands = { unit: amount.unit };
  const isResult = RESULT_BEFORE.test(amount.before) || RESULT_AFTER.test(amount.tail);
  const periods = text.match(PER_PERIOD) ?? [];
  const isOnePeriod =
    new Set(
      periods.map(
        (one) => /year|annu/i.test(one) || /month|week|hour/i.exec(one)?.[0].toLowerCase(),
      ),
    ).size < 2;
  if (!isOnePeriod || (periods.length > 0 && !(amount.lead + amount.tail).match(PER_PERIOD)))
    return null;
  const given = [...periods, ...((amount.lead + told).match(IS_ORIGINAL) ?? [])];

  const change = wordsIn(asked, WANTS_CHANGE);
  const result = asked.match(WANTS_RESULT);
  const original = wordsIn(asked, WANTS_ORIGINAL);
  if (second) {
    const ways = rates.map(({ lead, tail }, at) => {
      const own =
        (at === 0 ? lead : lead.replace(/^.*?(?:,|\band\b|\bthen\b)/, '')) +
        tail.replace(/(?:,|\band\b|\bthen\b).*/, '');
      return directionIn(own);
    });
    // A tax and a tip may both be worked out on the first amount.
    const charges = ways.filter((way) => /tax|vat|tip|service/i.test(way?.words.join() ?? ''));
    if (
      !result ||
      change ||
      original ||
      isResult ||
      charges.length > 1 ||
      !ways.every((way) => way !== null)
    )
      return null;
    const signed = ways.map(({ sign }, at) => sign.times((rates[at] as Mention).value));
    const task = problem('change-repeatedly', { start: amount.expr, rates: signed }, demands);
    return { task, used: [...given, ...result, ...ways.flatMap(({ words }) => words)] };
  }

  const way = directionIn(told) ?? directionIn(rate.before + rate.after);
  // Tax comes off what is earned, and goes on what is bought.
  const isDeducted =
    /tax/i.test(way?.words.join() ?? '') && /\b(?:earn|income|salary|wage)/i.test(text);
  if (original) {
    const isOriginal = (amount.lead + amount.tail).match(IS_ORIGINAL);
    const mayBeResult =
      isResult ||
      rate.at < amount.at ||
      /\b(?:sale|pa(?:ys|id)|sells|sold)\b/i.test(amount.before + amount.after);
    if (!way || isOriginal || !mayBeResult || isDeducted) return null;
    const task = problem(
      'find-original',
      { after: amount, rate: way.sign.times(rate.value) },
      demands,
    );
    return {
      task,
      used: [...periods, original, ...way.words],
      knows: 'after now new including includes reduced discounted final total',
    };
  }
  if (isResult || (/\b(?:pays|paid) $/.test(amount.lead) && way?.sign.isNegative)) return null;

  if (change) {
    const named = wordsIn(change, new RegExp(CHANGE_NOUN, 'i'));
    const share = wordsIn(text.replace(change, ''), SHARE);
    const wayAsked = /sav|off/i.test(change) ? -1 : directionIn(change)?.sign.toNumber();
    const isSame = share
      ? named === share
      : way && (wayAsked ?? way.sign.toNumber()) === way.sign.toNumber() && !SHARE.test(change);
    if (
      !isSame &&
      !(named && (rate.lead + rate.tail).includes(named)) &&
      !asked.includes(rate.text)
    )
      return null;
    if (!share && !directionIn(`${way?.words.join(' ')} ${change}`) && !SHARE.test(change))
      return null;
    const echoed = wordsOf(asked).filter((word) =>
      way?.words.some((one) => baseOf(one) === baseOf(word)),
    );
    const task = storyTask(operation(rate.expr, 'of', amount.expr), '', amount.unit);
    return {
      task,
      used: [...given, change, share, ...(way?.words ?? []), ...echoed],
      knows: 'leave add',
    };
  }
  if (!way || !result || isDeducted || SHARE.test(text)) return null;
  const isFall = way.sign.isNegative;
  const goal: BareGoal = {
    kind: 'change',
    direction: isFall ? 'decrease' : 'increase',
    amount: amount.expr,
    rate: rate.expr,
  };
  const byFraction = operation(
    amount.expr,
    isFall ? '-' : '+',
    operation(rate.expr, 'of', amount.expr),
  );
  const task =
    rate.form === 'percent'
      ? { goal, inWords: true, ...demands }
      : storyTask(byFraction, '', amount.unit);
  return { task, used: [...given, ...way.words, ...result] };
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

const WANTS_RATE =
  /\b(?:(?:percent(?:age)?|%) (?:of )?(?:the )?(?:increase|decrease|change|rise|fall|profit|loss|gain|discount|reduction|mark-?up|markdown|growth|saving|off)|(?:discount|mark-?up) (?:rate|percent(?:age)?)|^by what percent(?:age)?|(?:increase|decrease|profit|loss|discount) as a percent(?:age)?)\b/i;
const EARLIER =
  /\b(?:from|original(?:ly)?|normal(?:ly)?|usual(?:ly)?|regular(?:ly)?|used to|last (?:year|month|week)|buys?|bought|pays|paid|was|were|ago)\b/gi;
const LATER = /\b(?:now|this (?:year|month|week)|today|sells?|sold|selling|sale|new|to(?= $))\b/gi;
// The question supplies the % sign, so the answer may have it or not.
export const AS_PERCENTAGE: Demands = { notation: 'percentage', percentSignGiven: true };

/** "It was £40 and is now £50. Find the percentage increase." */
export const RATES_OF_CHANGE = storyTopic(
  /percent|%|rate\b/i,
  `${KNOWN} change later then height weight mass length`,
  ({ text, asked, numbers }) => {
    const wanted = wordsIn(asked, WANTS_RATE);
    const [first, second, third] = numbers;
    if (!wanted || !first || !second || third || first.unit !== second.unit || numbers.some(isRate))
      return null;
    if (numbers.some(({ lead }) => /\b(?:by|profit of|loss of|saves?) $/.test(lead))) return null;
    const [firstIsLater, secondIsLater] = [first, second].map(({ lead, tail }, at) => {
      const own = lead + (at === 0 && first.sentence === second.sentence ? '' : tail);
      if (/\bfrom $/.test(lead)) return false;
      if (own.match(LATER)) return true;
      return own.match(EARLIER) ? false : undefined;
    });
    if (firstIsLater === secondIsLater) return null;
    const [before, after] = (firstIsLater ?? !secondIsLater) ? [second, first] : [first, second];
    const way = directionIn(text);
    if (way && way.sign.isNegative !== after.value.compare(before.value) < 0) return null;
    const periods = isPrice(first) ? (text.match(PER_PERIOD) ?? []) : [];
    if (new Set(periods).size > 1) return null;
    return {
      task: problem('percentage-change', { before, after }, AS_PERCENTAGE),
      used: [
        first.text,
        second.text,
        wanted,
        ...(way?.words ?? []),
        ...periods,
        ...(text.match(EARLIER) ?? []),
        ...(text.match(LATER) ?? []),
      ],
    };
  },
);
