// "Per", "each" and "a": finding what an amount is for one of.
import type { Unit } from '../../maths/read/units';
import { unitNamed } from '../../maths/read/units';
import { areAlike } from './everyday-words';
import { isPrice, kindOf, nameIn, unitIn, type Mention } from './mentions';
import { wordsOf, type Tale } from './story';

/** What there is one of, for each such amount. */
export interface Per {
  /** Its name, or those that it may have. */
  names: string[];
  unit?: Unit;
  /** The words that make it a rate. */
  words: string;
  /** It says "each" or "per", where "a pen costs 40p" may be about just one pen. */
  isStated: boolean;
}

const HOLDS =
  '(?:(?:can|will|must) )?(?:has|have|had|holds?|held|contains?|carr(?:y|ies)|seats?|takes?|costs?|weighs?|needs?|requires?|uses?|gets?|receives?|pays?|fits?|covers?|makes?|serves?|measures?|lasts?|calls for|sells? for|(?:is|are|was|were)(?: worth| priced at| sold for| given)?)';
const NAME = '((?:[a-z-]+ ){0,2}?[a-z]+)(?: of (?:[a-z]+ ){0,1}?[a-z]+)?';
/** "Each box holds 6", "the cost of a pen is 40p" */
const ONE_HAS = new RegExp(
  `\\b(each|every|one|an?) (?:of (?:the|them) )?(?:${NAME} )??(${HOLDS}) $`,
  'i',
);
/** "Tickets cost £8" is about each ticket, though "the tickets cost £8" may not be. */
const ALL_COST =
  /(?:^|\band |\bif |, )((?:(?!the |\w+'s |his |her )[a-z]+ )?[a-z]+s) (?:cost|are(?: sold (?:at|for))?|sell for) $/i;
/** "6 eggs in each box", "£9 an hour" */
const IN_EACH =
  /^(?: [a-z]+){0,3}?(?: ((?:(?:in|on|for|at|to|into) )?(?:each|every)|per|(?:(?:in|for) )?(?:an?(?= (?:second|minute|hour|day|night|week|month|year)\b)|one)) | (an?) |(\/))(?!of\b)([a-z]+(?: [a-z]+)?)/i;
const IN_ONE = /^(?: [a-z]+){1,2} (?:in|on) an?( [a-z ]+)/i;
const JUST_EACH = /^(?: [a-z]+){0,3}? (each|apiece)\b/i;
/** "4 boxes of 6 eggs" */
const GROUPS_OF = /\b([a-z]+[^s\W]s) (?:of|(?:each )?(?:containing|holding)|each with) $/i;
const PERIODIC = /\b(hour|dai|week|month|year)ly\b/i;

export function perOf(amount: Mention, { text }: Tale): Per | null {
  const { lead, tail, before } = amount;
  const named = (names: string[], words: string, isStated = true): Per => {
    const unit = names.map((name) => unitIn(name, text)).find(Boolean);
    return { names, unit, words, isStated };
  };

  const [whole = '', linking, article, slash, following = ''] = IN_EACH.exec(tail) ?? [];
  const [first = ''] = following.split(' ');
  // "£2 a bag" is a rate, and "£2 for a bag" is one price.
  const isRate = article ? whole.startsWith(` ${article} `) && isPrice(amount) : whole !== '';
  const name = unitIn(first, text) ? first : nameIn(` ${following}`);
  // In "pens 24p each rubbers 15p each", a stop is missing after the first "each".
  const startsNextItem = linking === 'each' && /[^su]s$/.test(first);
  if (isRate && name && !startsNextItem) return named([name], `${linking ?? slash ?? ''} ${name}`);

  const [, holder] = (/\bthere are $/i.test(lead) && IN_ONE.exec(tail)) || [];
  if (holder) return named([nameIn(holder)], '', false);

  const [period, stem = ''] = PERIODIC.exec(lead) ?? [];
  if (period) return named([stem.toLowerCase().replace('dai', 'day')], period);

  const [, each] = JUST_EACH.exec(tail) ?? [];
  const [, opener, owner, verb = ''] = ONE_HAS.exec(lead) ?? [];
  if (
    owner &&
    (!/^(?:is|are|was|were)$/.test(verb) || isPrice(amount) || /^e/i.test(opener ?? ''))
  ) {
    const name = owner.toLowerCase().replace(/ recipe$/, '');
    return named([name], `${opener} ${name} ${verb} ${each ?? ''}`, /^e/i.test(opener ?? ''));
  }
  const [, goods] = (isPrice(amount) && ALL_COST.exec(lead)) || [];
  if (goods) return named([goods.toLowerCase()], each ?? '', each !== undefined);
  if (each ?? (opener && !owner)) {
    // "3 pens at 40p each". With no such name in its sentence, it is of something named earlier.
    const plurals = (words: string) =>
      wordsOf(words).filter((word) => /[^s]s$|^(?:people|children)$/.test(word));
    const near = plurals(before);
    return {
      names: each && near.length > 0 ? near : plurals(text.slice(0, amount.at)),
      words: `${each ?? opener} ${verb}`,
      isStated: true,
    };
  }
  const [grouping = '', groups] = GROUPS_OF.exec(lead) ?? [];
  return groups && !unitNamed(groups) ? { names: [groups], words: grouping, isStated: true } : null;
}

/** Whether the number counts or measures what the rate is for one of. */
export function isCountOf(per: Per, count: Mention): boolean {
  if (per.unit && count.unit) return convertsExactly(per.unit, count.unit);
  const isForOnePerson = per.names.some((name) => /(?:ticket|fare|seat|meal|pass)s?$/.test(name));
  const isNamed = per.names.some((name) => areAlike(kindOf(name), count.of));
  // "Oranges are 30p each. Jill buys 12."
  const isUnderstood =
    count.of === '' &&
    per.isStated &&
    !per.unit &&
    /\b(?:buys?|bought) $/.test(count.lead) &&
    count.tail === '';
  return !count.unit && (isNamed || isUnderstood || (isForOnePerson && count.of === 'person'));
}

/** A working day is not 24 hours, and a working week is not 7 days. */
export function convertsExactly(one: Unit, other: Unit): boolean {
  const isLong = [one, other].some(({ symbol }) => symbol === 'days' || symbol === 'weeks');
  return one.symbol === other.symbol || (one.measure === other.measure && !isLong);
}
