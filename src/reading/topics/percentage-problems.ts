import { Rational } from '../../maths/number/rational';
import { numberOf, pattern, valueOf } from '../../maths/read/pattern';
import { unitNamed } from '../../maths/read/units';
import type { Demands, Notation } from '../../maths/task/goal';
import { problem } from '../../maths/task/task';
import { askingPart } from '../phrases';
import type { Proposal, Topic } from '../proposal';
import { vocabulary } from '../vocabulary';

const RISE = 'increas\\w*|rises?|rose|go(?:es)? up|went up|grows?|grew';
const FALL = 'decreas\\w*|reduc\\w*|falls?|fell|go(?:es)? down|went down|drops?|discount|off';
const AMOUNT = '([£$€])?#(?: ?~)?';
const FROM_TO = pattern(`from ${AMOUNT} to ${AMOUNT}`);
const CHANGE = pattern(`(${RISE}|${FALL})[^.%]{0,30}?(?:by|of) # ?%|# ?% (${RISE}|${FALL})`, 'g');
const PLAIN_AMOUNT = pattern(`${AMOUNT}(?![\\d.]* ?%)`);
const SHARE = pattern('^(?:what is|write|express) # ?~ as a (percentage|fraction) of # ?~\\W*$');

const FALLS = pattern(FALL);
const WANTS_CHANGE = /percent(?:age)? (?:increase|decrease|change|rise|fall)/i;
const WANTS_ORIGINAL =
  /original (?:price|amount|value|cost|number)|before the (?:sale|increase|decrease|rise|discount|reduction)/i;
// The question supplies the % sign, so the answer may have it or not.
const AS_PERCENTAGE: Demands = { notation: 'percentage', percentSignGiven: true };

/** Each change, signed, with the words that give it. */
function changesIn(text: string): { rate: Rational; words: string }[] {
  return [...text.matchAll(CHANGE)].map(([, verb, size, sizeFirst, noun]) => {
    const rate = valueOf(size ?? sizeFirst).over(Rational.HUNDRED);
    const way = verb ?? noun ?? '';
    return { rate: FALLS.test(way) ? rate.negated() : rate, words: `${way} ${size ?? sizeFirst}%` };
  });
}

export const PERCENTAGE_PROBLEMS: Topic = {
  mentions: /%|percentage|as a fraction of/i,
  knows: vocabulary('price cost amount worth'),

  read({ text }) {
    const asked = askingPart(text);
    const [wantsChange] = WANTS_CHANGE.exec(asked.replace('%', 'percent')) ?? [];
    if (wantsChange) return changeAsked(text, wantsChange);

    const changes = changesIn(text);
    const rates = changes.map(({ rate }) => rate);
    const [rate] = rates;
    if (!rate) return shareOfAmount(text);
    const [written, currency, amount, unit] = PLAIN_AMOUNT.exec(text) ?? [];
    const used = [written, ...changes.map(({ words }) => words)];
    if (/what percentage of the original/i.test(asked)) {
      const knows = 'percentage original new final now then';
      return { task: problem('percentage-left', { rates }, AS_PERCENTAGE), used, knows };
    }

    const demands = { unit: unitNamed(currency ?? unit ?? '') };
    const [wantsOriginal] = WANTS_ORIGINAL.exec(asked) ?? [];
    if (amount && rates.length === 1 && wantsOriginal) {
      const task = problem('find-original', { after: numberOf(amount), rate }, demands);
      return { task, used: [...used, wantsOriginal], knows: 'after now new sale' };
    }
    const wantsResult =
      rates.length > 1 && /^(?:what|find|how much).{0,30}(?:final|now|new)/i.test(asked);
    if (!amount || !wantsResult) return null;
    const task = problem('change-repeatedly', { start: numberOf(amount).expr, rates }, demands);
    return { task, used: [...used, 'final now new'], knows: 'then' };
  },
};

function changeAsked(text: string, asked: string): Proposal | null {
  const [written, , before, beforeUnit, , after, afterUnit] = FROM_TO.exec(text) ?? [];
  if (!before || beforeUnit !== afterUnit) return null;
  const change = { before: numberOf(before), after: numberOf(after) };
  const verb = new RegExp(`\\b(?:${RISE}|${FALL}|changes?|changed|goes|went)\\b`, 'i').exec(
    text,
  )?.[0];
  return {
    task: problem('percentage-change', change, AS_PERCENTAGE),
    used: [written, asked, verb, '%'],
  };
}

/** "60 m as a percentage of 2 km" */
function shareOfAmount(text: string): Proposal | null {
  const [whole, part, partUnit = '', notation = '', total, totalUnit = ''] = SHARE.exec(text) ?? [];
  const [small, large] = [unitNamed(partUnit), unitNamed(totalUnit)];
  if (!small || large?.measure !== small.measure) return null;
  const amounts = {
    part: { number: numberOf(part), unit: small },
    total: { number: numberOf(total), unit: large },
  };
  const task = problem('share-of-amount', amounts, {
    notation: notation.toLowerCase() as Notation,
  });
  return { task, used: [whole] };
}
