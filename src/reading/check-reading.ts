// The one check behind every reader: a question is read whole or not at all.
import { print } from '../maths/print/print';
import { FRAC } from '../maths/read/latex';
import { unitNamed, type Unit } from '../maths/read/units';
import { wordSet } from './plain-words';
import type { Proposal, Topic } from './proposal';
import { ADJECTIVES, isMathsWord, isPlainWord, isWeighty, stemOf, stemsOf } from './vocabulary';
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
const ASKS = wordSet('how what which where find calculate determine');
/** The name of a thing may follow these. */
const BEFORE_THING = wordSet(
  'a an the this that these his her their its my our some many much of in on at for from with by',
);
/** Two unknown words before one of these are one name, and not a name and a verb. */
const AFTER_THING = wordSet('is are was were has have had of measures costs cost contains holds');

/** Null when the reading accounts for every number, sign, unit and word of the question. */
export function doubtAbout(proposal: Proposal, topic: Topic, wording: Wording): Doubt | null {
  if (wording.hasTable && !proposal.usesTable) return grave('I could not use its table.');
  const knows = proposal.knows ? stemsOf(proposal.knows) : undefined;
  const isKnown = (word: string) => {
    const stem = stemOf(word);
    return topic.knows.has(stem) || knows?.has(stem) === true;
  };
  const used = tokensOf(proposal.used.map(textOf).join(' ')).map(comparable);
  const units = unitsOf(proposal.task.unit, used);

  let slight: Doubt | null = null;
  // A picture may repeat what the words say, so each is checked against all that was used.
  for (const text of wording.picture ? [wording.text, wording.picture] : [wording.text]) {
    for (const doubt of doubtsIn(tokensOf(text), { unspent: [...used], units, isKnown })) {
      if (!doubt.isSlight) return doubt;
      slight ??= doubt;
    }
  }
  return slight;
}

interface Account {
  /** The tokens that the reading used, less those that have been met. */
  unspent: string[];
  units: Set<string>;
  isKnown(word: string): boolean;
}

function* doubtsIn(tokens: string[], { unspent, units, isKnown }: Account): Generator<Doubt> {
  const things = new Set<string>();
  let hasFacts = false;
  let isAsking = false;

  for (const [at, token] of tokens.entries()) {
    const word = comparable(token);
    const isNumber = /\d/.test(word);
    hasFacts ||= isNumber;
    if (SENTENCE_END.test(word)) isAsking = false;
    else if (hasFacts && (ASKS.has(word) || word === 'out')) isAsking = true;
    if (SENTENCE_END.test(word) || isPlainWord(word)) continue;

    const place = unspent.indexOf(word);
    const unit = isNumber || place >= 0 ? undefined : unitAt(tokens, at);
    if (place >= 0) {
      unspent.splice(place, 1);
    } else if (isKnown(word) || (unit && units.has(unit.symbol))) {
      continue;
    } else if (isNumber || unit || !/[a-z]/.test(word)) {
      yield grave(`I could not tell what the ${token.replace(FRAC, 'fraction')} is for.`);
    } else if (word === 'give' && startsSentence(tokens, at)) {
      continue;
    } else if (isWeighty(word)) {
      yield grave(`I could not tell how “${token}” changes the answer.`);
    } else if (word.length === 1 || ADJECTIVES.has(word) || things.has(stemOf(word))) {
      continue;
    } else if (isAsking) {
      yield grave(`It asks about “${token}”, which I cannot tie to its numbers.`);
    } else if (namesThing(tokens, at)) {
      things.add(stemOf(word));
    } else {
      yield { reason: `I could not tell whether “${token}” changes the answer.`, isSlight: true };
    }
  }
}

/** An unknown word does no harm where it can only be what something is called. */
function namesThing(tokens: string[], at: number): boolean {
  const [token = '', before = '', after = ''] = [at, at - 1, at + 1].map((place) => tokens[place]);
  if (startsSentence(tokens, at)) {
    // "Ignore the base" starts with a verb, and "Sam has" with a name.
    return !/^(?:the|an?|it|them|this|his|her|\d.*)$/.test(after) && !token.endsWith('ly');
  }
  if (/^[A-Z]/.test(token)) return true;
  // In "a lidless cube" it describes the maths.
  if (isMathsWord(after) && !AFTER_THING.has(after)) return false;
  return opensName(before) || (AFTER_THING.has(after) && opensName(tokens[at - 2] ?? ''));
}

function opensName(token: string): boolean {
  const word = token.toLowerCase();
  const isShapeOf = /(?:angular|circular|square)$/.test(word);
  return BEFORE_THING.has(word) || ADJECTIVES.has(word) || isShapeOf || /\d|'s$/.test(word);
}

function startsSentence(tokens: string[], at: number): boolean {
  return SENTENCE_END.test(tokens[at - 1] ?? '.');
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
