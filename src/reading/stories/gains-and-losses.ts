// What happens to each amount of a story, and to whom.
import { isPlainWord, isWeighty } from '../vocabulary';
import { isPrice, type Mention } from './mentions';
import { wordsIn, wordsOf } from './story';

type Role = 'has' | 'gains' | 'loses' | 'does';

/** The verb that goes with an amount, whether before it ("spends £3") or after it ("5 get off"). */
const BEFORE: [Role, RegExp][] = [
  [
    'gains',
    /\b(?:(?:is|was) given|(?:gives?|gave) (?:him|her|me|them)(?= $| another)|(?:pays?|paid|puts?|pours?|poured) in|gets?|got|receive[sd]?|finds?|found|wins?|won|earn(?:s|ed)?|save[sd]?|deposit(?:s|ed)?|add(?:s|ed)?|collect(?:s|ed)?|pick(?:s|ed)?|buys?|bought|bake[sd]?|makes?|made|gain(?:s|ed)?|grows?|grew)\b/i,
  ],
  [
    'loses',
    /\b(?:(?:gives?|gave|lends?|lent|takes?|took|throws?|threw|pours?|poured) (?:away|out)|cuts?(?: off)?|spends?|spent|pays?|paid|loses?|lost|gives?|gave|eats?|ate|drinks?|drank|use[sd]?|sells?|sold|lends?|lent|withdraws?|withdrew|donate[sd]?|remove[sd]?|breaks?|broke|spill(?:s|ed)?|pours?|poured|(?:writes|wrote) a che(?:ck|que))\b/i,
  ],
  [
    'has',
    /\b(?:ha[sd]|have|(?:start|begin|began)(?:s|ed)? with|holds?|held|contain(?:s|ed)?|owns?|weigh(?:s|ed)?|measures?|costs?|is|are|was|were)\b/i,
  ],
];
const AFTER: [Role, RegExp][] = [
  [
    'gains',
    /\b(?:(?:gets?|got) on|arrive[sd]?|join(?:s|ed)?|(?:comes?|came) in|(?:is|are|was|were) added)\b/i,
  ],
  [
    'loses',
    /\b(?:(?:gets?|got) off|leaves?|(?:fl[yi]e?s?|flew|r[ua]n|sw[ia]m) away|(?:go|went) home|(?:is|are|was|were) (?:sold|eaten|used|removed|lost|spent|cut(?: off)?|poured out|taken(?: out| away)?|given away))\b/i,
  ],
];

export interface Entry {
  amount: Mention;
  role: Role;
  verb: string;
  /** Who it is said of, where that is a name. */
  subject?: string;
}

export function entriesOf(numbers: Mention[]): Entry[] {
  const entries: Entry[] = [];
  for (const amount of numbers) {
    const previous = entries.at(-1);
    const isNewSentence = previous?.amount.sentence !== amount.sentence;
    // The words up to an "and" belong to the number before.
    const lead = isNewSentence
      ? amount.lead
      : amount.lead.replace(/^.*?(?:,|\band\b|\bbut\b|\bthen\b)/, '');
    const subject =
      /\b(?!(?:He|She|They|It|The|There|Then|An?|On|In|At|If|After|His|Her|You|Last|This|\w+day)\b)[A-Z][a-z]+/.exec(
        lead,
      )?.[0];
    const said = verbIn(amount.tail.replace(/(?:,|\band\b).*/, ''), AFTER) ?? verbIn(lead, BEFORE);
    const own = wordsOf(lead).findLast(
      (word) => !isPlainWord(word) && !isWeighty(word) && word !== subject?.toLowerCase(),
    );
    const inherited =
      !isNewSentence && previous && !said && (!own || /^ (?:\w+ )?for $/.test(lead))
        ? previous
        : undefined;
    const { role, verb } = said ?? {
      role: inherited?.role ?? 'does',
      verb: inherited?.verb ?? own ?? '',
    };
    entries.push({
      amount,
      role: isPrice(amount) ? roleOfMoney(role, verb, lead) : role,
      verb,
      subject: subject ?? inherited?.subject,
    });
  }
  return entries;
}

/** Money goes the other way from the thing that it is for. */
function roleOfMoney(role: Role, verb: string, lead: string): Role {
  if (/^(?:buy|bought)/i.test(verb)) return 'loses';
  if (/^(?:sell|sold)/i.test(verb) || /\b(?:is|was|gets|got) paid $/.test(lead)) return 'gains';
  const isPriceOfThing = /\b(?:for|costs?|costing|worth|of|at) $/.test(lead) && role === 'gains';
  return isPriceOfThing || /\b(?:him|her) $/.test(lead) !== / (?:him|her)$/.test(verb)
    ? 'does'
    : role;
}

function verbIn(words: string, verbs: [Role, RegExp][]): { role: Role; verb: string } | undefined {
  const found = verbs.flatMap(([role, pattern]) => {
    const verb = wordsIn(words, pattern);
    return verb ? [{ role, verb }] : [];
  });
  const changes = found.filter(({ role }) => role !== 'has');
  // "Gives him" holds "gives", but two different verbs leave it unclear.
  const isClear = changes.every(({ verb }) => changes[0]?.verb.includes(verb));
  return isClear ? found[0] : { role: 'does', verb: '' };
}
