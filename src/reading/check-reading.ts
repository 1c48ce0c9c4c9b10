// The one check behind every reader: a question is read whole or not at all.
import { print } from '../maths/print/print';
import { FRAC } from '../maths/read/latex';
import { unitNamed, type Unit } from '../maths/read/units';
import { wordSet } from './plain-words';
import type { Proposal, Topic } from './proposal';
import { ADJECTIVES, isMathsWord, isPlainWord, isWeighty, stemOf, vocabulary } from './vocabulary';
import type { Wording } from './wording';

/** Something in the question that a reading does not account for. */
export interface Doubt {
  reason: string;
  /** It is only a word that is not known, and not one that is known to change answers. */
  isSlight: boolean;
}

const TOKEN =
  /\d+(?:\.\d+)?|[a-z]+(?:'[a-z]+)?|[+×÷√^<>≤≥%/⅟£$€°]|-(?![a-z]{2})|[.?!](?=\s|$)|\n/gi;
// An ordinal's ending and a unit's power are parts of what they are on.
const ATTACHED =
  /(?<=\d) ?(?:st|nd|rd|th)\b|(?<=(?<![a-z])[mck]?m) ?\^[23]|\b(?:square|cubic) (?=\w*met(?:re|er)|[mck]?m\b|units)/gi;
const SENTENCE_END = /^[.?!\n]$/;
const ASKS = wordSet("how what what's which where who find calculate determine");
const COMMANDS = wordSet(
  'work write give state solve make rearrange complete put order arrange convert express fill use describe',
);
/** The name of a thing may follow these. */
const BEFORE_THING = wordSet(
  'a an the this that these his her their its my our some many much of in on at for from with by',
);
/** Two unknown words before one of these are one name, and not a name and a verb. */
const AFTER_THING = wordSet('is are was were has have had of measures costs cost contains holds');

const VERB_ENDING = /(?:[^s]s|ed|ing|ly)$/;

/** Null when the reading accounts for every number, sign, unit and word of the question. */
export function doubtAbout(proposal: Proposal, topic: Topic, wording: Wording): Doubt | null {
  if (wording.hasTable && !proposal.usesTable) return grave('I could not use its table.');
  const knows = proposal.knows ? vocabulary(proposal.knows) : undefined;
  const isKnown = (word: string) => topic.knows.has(word) || knows?.has(word) === true;
  const used = tokensOf(proposal.used.map(textOf).join(' ')).map(comparable);
  const units = unitsOf(proposal.task.unit, used);

  const doubts = doubtsIn(wording.text, { unspent: [...used], units, isKnown });
  // A picture may repeat what the words say, so it is checked against all that was used.
  if (wording.picture) doubts.push(...doubtsIn(wording.picture, { unspent: used, units, isKnown }));
  return doubts.find(({ isSlight }) => !isSlight) ?? doubts[0] ?? null;
}

/** What a reading has to account for a text with, and what has been met so far. */
interface Account {
  /** The tokens that the reading used, less those that have been met. */
  unspent: string[];
  units: Set<string>;
  isKnown(word: string): boolean;
}

function doubtsIn(text: string, account: Account): Doubt[] {
  const doubts: Doubt[] = [];
  const things = new Set<string>();
  let hasFacts = false;

  for (const sentence of sentencesOf(text)) {
    const before = account.unspent.length;
    const followsFacts: boolean = hasFacts;
    let asks = false;
    for (const [at, token] of sentence.entries()) {
      const word = comparable(token);
      hasFacts ||= /\d/.test(word);
      asks ||= ASKS.has(word) || (at === 0 && COMMANDS.has(word));
      if (isAccountedFor(sentence, at, account)) {
        if (!asks) things.add(stemOf(word));
        continue;
      }
      const doubt = doubtAboutToken(sentence, at, things, asks && hasFacts);
      if (doubt) doubts.push(doubt);
    }
    // Once the facts have begun, a statement that gave the task nothing may be changing them.
    const isIdle =
      followsFacts && !asks && account.unspent.length === before && sentence.length > 2;
    if (isIdle)
      doubts.push(grave(`I could not tell how “${sentence.join(' ')}” changes the answer.`));
  }
  return doubts;
}

function isAccountedFor(
  sentence: string[],
  at: number,
  { unspent, units, isKnown }: Account,
): boolean {
  const word = comparable(sentence[at] ?? '');
  if (isPlainWord(word) || (at === 0 && word === 'give')) return true;
  const place = unspent.indexOf(word);
  if (place >= 0) unspent.splice(place, 1);
  return place >= 0 || isKnown(word) || units.has(unitAt(sentence, at)?.symbol ?? '');
}

/** Null if it only names a thing. A question may ask only about the things that its facts named. */
function doubtAboutToken(
  sentence: string[],
  at: number,
  things: Set<string>,
  isAsking: boolean,
): Doubt | null {
  const token = sentence[at] ?? '';
  const word = token.toLowerCase();
  if (!/[a-z]/.test(word) || unitAt(sentence, at)) {
    return grave(`I could not tell what the ${token.replace(FRAC, 'fraction')} is for.`);
  }
  if (isWeighty(word)) return grave(`I could not tell how “${token}” changes the answer.`);
  if (word.length === 1 || ADJECTIVES.has(word) || things.has(stemOf(word))) return null;
  if (isAsking) return grave(`It asks about “${token}”, which I cannot tie to its numbers.`);
  if (!namesThing(sentence, at)) {
    return { reason: `I could not tell whether “${token}” changes the answer.`, isSlight: true };
  }
  things.add(stemOf(word));
  return null;
}

/** An unknown word does no harm where it can only be what something is called. */
function namesThing(tokens: string[], at: number): boolean {
  const [token = '', before = '', after = ''] = [at, at - 1, at + 1].map((place) => tokens[place]);
  if (at === 0) {
    // "Ignore the base" starts with a verb, and "Sam has" with a name.
    return !/^(?:the|an?|it|them|this|his|her|\d.*)$/.test(after) && !token.endsWith('ly');
  }
  if (/^[A-Z]/.test(token)) return true;
  // In "a lidless cube" it describes the maths.
  if (isMathsWord(after) && !AFTER_THING.has(after)) return false;
  if (opensName(before)) return true;
  if (!opensName(tokens[at - 2] ?? '')) return false;
  // After "a bus" a verb would have an ending, so "ticket" is more of the name.
  const isNoVerb = !isPlainWord(before) && !/[^su]s$/.test(before) && !VERB_ENDING.test(token);
  const isPlace = /^(?:in|on|at)$/i.test(tokens[at - 3] ?? '');
  const hasObject = !isPlace && /^(?:an?|the|\d.*|[£$€])$/.test(after);
  return AFTER_THING.has(after) || (isNoVerb && !hasObject);
}

function opensName(token: string): boolean {
  const word = token.toLowerCase();
  const isShapeOf = /(?:angular|circular|square)$/.test(word);
  return BEFORE_THING.has(word) || ADJECTIVES.has(word) || isShapeOf || /\d|'s$/.test(word);
}

function sentencesOf(text: string): string[][] {
  const sentences: string[][] = [[]];
  for (const token of tokensOf(text)) {
    if (SENTENCE_END.test(token)) sentences.push([]);
    else sentences.at(-1)?.push(token);
  }
  return sentences;
}

/** A letter such as m is a unit only where a unit would stand. */
function unitAt(tokens: string[], at: number): Unit | undefined {
  const token = tokens[at] ?? '';
  const mayBeLetter =
    /^[a-z]$/i.test(token) && !/^(?:\d.*|in|into|to|\/)$/.test(tokens[at - 1] ?? '');
  return mayBeLetter ? undefined : unitNamed(token);
}

function unitsOf(unit: Unit | undefined, used: string[]): Set<string> {
  const named = used.map((token) => (/\d/.test(token) ? undefined : unitNamed(token)));
  return new Set([unit, unit?.side, ...named].flatMap((one) => one?.symbol ?? []));
}

function tokensOf(text: string): string[] {
  return text.replace(ATTACHED, '').match(TOKEN) ?? [];
}

function comparable(token: string): string {
  return token === FRAC ? '/' : token.toLowerCase();
}

function textOf(piece: Proposal['used'][number]): string {
  if (piece === undefined || typeof piece === 'string') return piece ?? '';
  return print('kind' in piece ? piece : piece.expr);
}

function grave(reason: string): Doubt {
  return { reason, isSlight: false };
}
