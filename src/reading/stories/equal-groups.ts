// So many for each one: multiplying, sharing, grouping and scaling.
import { only } from '../../domain/only';
import { operation } from '../../maths/notation/build';
import { unitNamed, type Unit } from '../../maths/read/units';
import type { Remainder } from '../../maths/task/goal';
import { problem } from '../../maths/task/task';
import type { Proposal, Topic } from '../proposal';
import { vocabulary } from '../vocabulary';
import {
  isRate,
  kindOf,
  mentionsIn,
  storyTask,
  thingIn,
  toldAndAsked,
  wordsIn,
  type Mention,
} from './mentions';

const HOLDS =
  '(?:has|have|holds?|contains?|carr(?:y|ies)|seats?|takes?|costs?|weighs?|needs?|gets?|fits?)';
/** "Each box holds 6" */
const EACH_HAS = new RegExp(
  `\\b(each|every|one|an?) ([a-z]+)(?: of [a-z]+)? (?:can )?(${HOLDS}) $`,
  'i',
);
/** "6 eggs in each box", "£9 an hour" */
const IN_EACH = /^(?: (?:of )?[a-z]+)? ((?:(?:in|on|for|at) )?(?:each|every)|per|an?) ([a-z]+)/i;
/** "4 boxes of 6 eggs" */
const GROUPS_OF = /\b([a-z]+s) of $/i;
const ASKS_FOR = /^how many ((?:full |complete |whole )?[a-z]+(?: [a-z]+)?)/i;
const ALTOGETHER = /\b(?:altogether|in total|in all|total)\b/i;
const ACTIONS =
  /\b(?:buys?|bought|earns?|paid|works?|saves?|reads?|makes?|made|bakes?|prints?|packs?|packed|put|puts|uses?|costs?|go(?:es|ing)? on a trip|fill(?:ed)?|needs?|needed)\b/gi;

interface Rate {
  amount: Mention;
  /** What there is one of, for each such amount. */
  per: string;
  unit?: Unit;
  words: string;
  /** As the story names it. */
  name: string;
}

function rateOf(amount: Mention): Rate | null {
  const [, each, owner = '', verb] = EACH_HAS.exec(amount.before) ?? [];
  const [, linking, one = owner] = (!each && IN_EACH.exec(amount.after)) || [];
  const [, groups = one] = (!each && !linking && GROUPS_OF.exec(amount.before)) || [];
  if (!groups) return null;
  const unit = groups.length > 2 ? unitNamed(groups) : undefined;
  return {
    amount,
    per: kindOf(groups),
    unit,
    name: groups,
    words: `${each ?? linking ?? ''} ${verb ?? ''}`,
  };
}

/** Whether the question asks for more of what this amount is. */
function asksFor(asked: string, amount: Mention): boolean {
  const [, things] = ASKS_FOR.exec(asked) ?? [];
  if (!things)
    return (
      amount.unit !== undefined && /^(?:how (?:much|far)|what is the (?:total )?cost)/i.test(asked)
    );
  return (
    thingIn(` ${things}`) === amount.of &&
    (!amount.unit || unitNamed(things.split(' ')[0] ?? '') === amount.unit)
  );
}

export const EQUAL_GROUPS: Topic = {
  mentions: /\b(?:each|every|per|an? (?:hour|day|week|minute)|holds?|s of \d|equally)|s of \d/i,
  knows: vocabulary(''),

  read({ text }) {
    const [first, second, third] = mentionsIn(text);
    if (!first || !second || third || isRate(first) || isRate(second)) return null;
    const { told, asked } = toldAndAsked(text);
    const found = sharing(first, second, told, asked) ?? grouping(first, second, told, asked);
    if (!found) return null;
    // One thing is done in the story, and the question may name it again, or one other.
    const actions = [told, asked].map((part) => part.match(ACTIONS)?.[0]);
    return { ...found, used: [...found.used, first.text, second.text, ...actions] };
  },
};

function grouping(first: Mention, second: Mention, told: string, asked: string): Proposal | null {
  const rates = [first, second].flatMap((one) => rateOf(one) ?? []);
  for (const { amount, per, unit, words, name } of rates) {
    const other = amount === first ? second : first;
    if (!amount.of || amount.of === per) continue;
    if (other.of === per && other.unit === unit && asksFor(asked, amount)) {
      const task = storyTask(operation(first.expr, '×', second.expr), told + asked, amount.unit);
      return {
        task,
        used: [words, wordsIn(asked, ALTOGETHER), 'far'],
        knows: `${name} ${other.unit ? '' : other.after.split(' ')[1]}`,
      };
    }
    const [, groups = ''] = ASKS_FOR.exec(asked) ?? [];
    if (other.of !== amount.of || other.unit !== amount.unit || unit) continue;
    const asksForGroups = thingIn(` ${groups.replace(/^(?:full|complete|whole) /, '')}`) === per;
    const found = dividing(other, amount, told, asked, asksForGroups);
    if (found)
      return { ...found, used: [...found.used, words], knows: `${name} ${groups.split(' ')[0]}` };
  }
  return null;
}

const SHARED =
  /\b(?:shar|divid|split)\w*(?: [^.]{0,30}?)? equally (?:between|among(?:st)?|into) $/i;

function sharing(total: Mention, people: Mention, told: string, asked: string): Proposal | null {
  const verb = SHARED.test(people.before) && wordsIn(told, /\b(?:shar|divid|split)\w*/i);
  if (!verb || people.unit) return null;
  const each = wordsIn(asked, /\b(?:each|every)(?: one)?/i);
  const found = dividing(total, people, told, asked, each !== undefined, total.unit);
  const knows = 'equally between among amongst get receive';
  return found && { ...found, used: [...found.used, verb, each], knows };
}

function dividing(
  total: Mention,
  size: Mention,
  told: string,
  asked: string,
  asksForResult: boolean,
  unit?: Unit,
): Proposal | null {
  const expr = operation(total.expr, '÷', size.expr);
  const asking = (words?: string, remainder?: Remainder) => ({
    task: storyTask(expr, told + asked, remainder ? undefined : unit, remainder && { remainder }),
    used: [words],
  });
  const leftOver = wordsIn(asked, /\bleft(?: over)?\b/i);
  const isExact = total.value.over(size.value).isWhole;
  if (leftOver) return asksForResult || isExact ? null : asking(leftOver, 'left over');
  if (!asksForResult) return null;

  const [full, needed] = [/\b(?:full|complete|whole)\b|can \w+ (?:be )?fill/i, /\bneed/i].map(
    (words) => wordsIn(asked, words),
  );
  if (isExact || unit) return asking(full);
  if (Boolean(full) === Boolean(needed)) return null;
  return asking(full, full ? 'round down' : 'round up');
}

const IN_PROPORTION =
  /\b(?:recipe|serves|at (?:this|that|the same) rate|earns?|uses?|needs?|makes?|prints?|costs?)\b/i;
const SAME_RATE = /\bat (?:this|that|the same) rate\b/i;

/** "200 g of flour make 4 buns. How much makes 6 buns?" */
export const SCALING: Topic = {
  mentions: IN_PROPORTION,
  knows: vocabulary(
    'recipe serve make use need needed require call earn work print read type travel cost people',
  ),

  read({ text }) {
    const { told, asked } = toldAndAsked(text);
    const facts = mentionsIn(told);
    const to = only(mentionsIn(asked));
    const from =
      to && only(facts.filter(({ of, unit }) => of !== '' && of === to.of && unit === to.unit));
    const amount = only(facts.filter((one) => one !== from));
    if (!to || !from || !amount || amount.form === 'percent' || !asksFor(asked, amount))
      return null;
    // Boiling more eggs takes no longer, and more hands take less time.
    if (amount.of === 'time' && !SAME_RATE.test(text)) return null;
    if (
      amount.of === 'time' &&
      /^(?:person|worker|m[ae]n|builder|painter|machin|pump|tap)/.test(from.of)
    )
      return null;
    const numbers = { from: from.expr, amount: amount.expr, to: to.expr };
    return {
      task: problem('scale-directly', numbers, { unit: amount.unit }),
      used: [from.text, amount.text, to.text, wordsIn(text, SAME_RATE), 'far'],
      knows: wordsIn(amount.after, /^(?: [a-z]+)??(?: of [a-z]+|(?= |$))/),
    };
  },
};
