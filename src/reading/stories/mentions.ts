// The numbers of a story, each with what it counts and the words around it.
import { Rational } from '../../maths/number/rational';
import { inDigits } from '../../maths/read/number-words';
import { NUMBER, numberOf } from '../../maths/read/pattern';
import { isMoney, unitNamed, type Unit } from '../../maths/read/units';
import type { Quantity } from '../../maths/value/quantity';
import { ADJECTIVES, isMathsWord, isPlainWord, isWeighty, stemOf } from '../vocabulary';
import { isEverydayVerb, LINKING_WORDS } from './everyday-words';

export interface Mention extends Quantity {
  /** As it is written, with its unit. */
  text: string;
  unit?: Unit;
  /** The stem of what it counts, or the measure of its unit. Empty where the story does not say. */
  of: string;
  /** The words that name what it counts or measures: "adult tickets", "flour". */
  name: string;
  /** The words of its sentence on either side of it. */
  before: string;
  after: string;
  /** Those words, as far as the next number on that side. */
  lead: string;
  tail: string;
  /** Where it and its sentence start. */
  at: number;
  sentence: number;
}

const BOTTOM = '(?:third|quarter|fourth|fifth|sixth|eighth|tenth)';
const IN_WORDS = `\\b(?:(?:one|an?|\\d)[- ]${BOTTOM}s?(?= off?\\b)|(?:one[- ])?half(?= off?\\b| an? | the ))(?: (?:of )?an?(?= hour| mile))?`;
const ONE_THAT_EQUALS = '\\bone(?= (?:US )?\\w+ (?:is worth|is equal|equals|represents|=))';
const DOZENS = '\\b(?:half a|a|one|\\d) dozen';
const MENTION = new RegExp(
  `(?:(?<!\\w)(-)(?=[£$€]))?(?:([£$€]) ?)?(?:(${IN_WORDS}|${ONE_THAT_EQUALS}|${DOZENS})|(${NUMBER}))(?:( ?%| per ?cent\\b)| ?(° ?[cf]\\b|°|¢)|[ -]?(?:US )?([a-z]+(?:/[a-z]+|\\^[23])?)\\b)?`,
  'gi',
);
const SENTENCE_BREAK = /(?<!\b(?:Mrs?|Ms|Dr))[.?!]\s|\n/g;
const REACH = 200;

export function mentionsIn(text: string): Mention[] {
  const breaks = [...text.matchAll(SENTENCE_BREAK)];
  const isLabel = ({ index }: RegExpExecArray) =>
    /\b(?:Year|Class|Grade) $/.test(text.slice(0, index).slice(-8));
  const matches = [...text.matchAll(MENTION)].filter((match) => !isLabel(match));
  const amounts = matches.map((match) => amountOf(match, text));
  return amounts.map((amount, index) => {
    const end = amount.at + amount.text.length;
    const opening = breaks.findLast((one) => one.index < amount.at);
    const sentence = opening ? opening.index + opening[0].length : 0;
    const close = Math.min(breaks.find((one) => one.index >= end)?.index ?? Infinity, end + REACH);
    const [previous, next] = [amounts[index - 1], amounts[index + 1]];
    const from = Math.max(sentence, amount.at - REACH);
    const before = text.slice(from, amount.at);
    const after = text.slice(end, close).replace(/[.?!]$/, '');
    const lead = text.slice(
      Math.max(from, previous ? previous.at + previous.text.length : 0),
      amount.at,
    );
    const tail = after.slice(0, next && next.at - end);
    const isStuff = /^(?:mass|volume|ounces|pints)$/.test(amount.unit?.measure ?? '');
    const isNamed =
      !amount.unit || isStuff || tail.startsWith(' of ') || /\b(?:an?|the|many) $/i.test(lead);
    // In "a 300-page book", it counts the word that it is joined to.
    const joined = /^-([a-z]+)/i.exec(tail)?.[1];
    const name = joined ?? (isNamed ? nameIn(tail) : '');
    const isServed = name === '' && /\b(?:serv|feed)\w* $/i.test(lead);
    const of = amount.unit?.measure ?? (isServed ? 'person' : kindOf(name));
    return { ...amount, of, name, before, after, lead, tail, sentence };
  });
}

/** "Year 6" is a name, and is harmless in a story about just that year. */
export function labelsIn(text: string): string[] {
  const labels = text.match(/\b(?:Year|Class|Grade) \d\d?\b/g) ?? [];
  return new Set(labels).size === 1 ? labels : [];
}

function amountOf(match: RegExpExecArray, text: string) {
  const [matched, minus = '', currency, spelt, digits, percent, sign, word = ''] = match;
  const named = unitIn(word, text);
  const isUnit = named && (!currency || named.symbol === currency);
  const written = isUnit || !word ? matched : matched.slice(0, -word.length).replace(/[ -]$/, '');
  const symbol = currency ?? sign?.replace(' ', '').toUpperCase();
  const number = numberOf(minus + (digits ?? spokenNumber(spelt)) + (percent ? '%' : ''));
  return { ...number, text: written, unit: symbol ? unitNamed(symbol) : named, at: match.index };
}

function spokenNumber(words = ''): string | undefined {
  if (/dozen/i.test(words)) return /half/i.test(words) ? '6' : String(12 * (parseInt(words) || 1));
  if (/half/i.test(words)) return '1/2';
  const spelt = words.replace(/ of an?$/, '').replace(/fourth/i, 'quarter');
  return inDigits(spelt.replace(/^an? /i, 'one ')) ?? undefined;
}

/** The unit that a word is in this story. Pounds are a weight beside dollars, or of something. */
export function unitIn(word: string, text: string): Unit | undefined {
  if (!word) return undefined;
  const isWeight =
    /^pounds?$/i.test(word) && !text.includes('£') && /\$|cents|pounds? of|weigh|ounce/i.test(text);
  return unitNamed(isWeight ? 'lb' : word);
}

const BEFORE_NAME = /^ (?:more |extra |other )?(?:of )?(?:(?:the|his|her|their|its|an?) )?/i;
const DESCRIBING = /^(?:equal|identical|full|whole|complete|new)$/;
const PLURAL = /[^su]s$|children$|^(?:people|men|women|fish|sheep|feet)$/;
const LONGEST_NAME = 3;

/** The name that some words begin with: " red pens cost" → "red pens". */
export function nameIn(words: string): string {
  if (/^ times (?:as|the|more|\w+er)\b/.test(words)) return '';
  const [run = ''] =
    /^[a-z]+(?:[ -][a-z]+){0,3}/.exec(words.toLowerCase().replace(BEFORE_NAME, '')) ?? [];
  const name: string[] = [];
  let nouns = 0;
  for (const word of run.split(/[ -]/)) {
    const describes = (ADJECTIVES.has(word) && word !== 'glass') || DESCRIBING.test(word);
    if (!describes && endsName(word, nouns === 0)) break;
    name.push(word);
    if (!describes) nouns++;
    if (PLURAL.test(word) || nouns === LONGEST_NAME) break;
  }
  // With no plural to end it, a second word may be a verb.
  const isWhole = PLURAL.test(name.at(-1) ?? '');
  return (isWhole || nouns < 2 ? name : name.slice(0, 1 - nouns)).join(' ');
}

function endsName(word: string, isFirst: boolean): boolean {
  if (isPlainWord(word) || LINKING_WORDS.has(word)) return true;
  // "Points" and "seats" are things to count where nothing else has been named.
  if (isFirst && PLURAL.test(word)) return /^(?:less|costs|takes)$/.test(word);
  return isWeighty(word) || isEverydayVerb(word) || (!isFirst && isMathsWord(word));
}

/** What a name counts or measures, in one form for all ways of saying it. */
export function kindOf(name: string): string {
  const word = name.toLowerCase().split(' ').at(-1) ?? '';
  return (word.length > 2 && unitNamed(word)?.measure) || stemOf(word);
}

export function isRate({ form, value, unit }: Mention): boolean {
  return form === 'percent' || (form === 'fraction' && !unit && value.compare(Rational.ONE) < 0);
}

export function isPrice({ unit }: { unit?: Unit }): boolean {
  return unit !== undefined && (isMoney(unit) || /^(?:pounds|dollars|euros)$/.test(unit.measure));
}
