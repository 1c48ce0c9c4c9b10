import { Rational } from '../../maths/number/rational';
import { numberOf, pattern, valueOf } from '../../maths/read/pattern';
import { unitNamed } from '../../maths/read/units';
import type { Notation } from '../../maths/task/goal';
import { problem } from '../../maths/task/task';
import { askingPart } from '../phrases';
import type { Proposal, Topic } from '../proposal';
import { AS_PERCENTAGE } from '../stories/rates-of-change';
import { vocabulary } from '../vocabulary';

const RISE = 'increas\\w*|rises?|rose|go(?:es)? up|went up|grows?|grew';
const FALL = 'decreas\\w*|reduc\\w*|falls?|fell|go(?:es)? down|went down|drops?|discount|off';
const CHANGE = pattern(`(${RISE}|${FALL})[^.%]{0,30}?(?:by|of) # ?%|# ?% (${RISE}|${FALL})`, 'g');
/** The share that is left is the same from any start. */
const START = pattern('[£$€]?#(?: ?~)?(?![\\d.]* ?%)');
const SHARE = pattern('^(?:what is|write|express) # ?~ as a (percentage|fraction) of # ?~\\W*$');

const FALLS = pattern(FALL);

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
    const changes = changesIn(text);
    if (changes.length === 0) return shareOfAmount(text);
    if (!/what percentage of the original/i.test(askingPart(text))) return null;
    const rates = changes.map(({ rate }) => rate);
    return {
      task: problem('percentage-left', { rates }, AS_PERCENTAGE),
      used: [START.exec(text)?.[0], ...changes.map(({ words }) => words)],
      knows: 'percentage original new final now then',
    };
  },
};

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
