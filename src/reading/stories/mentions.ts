import type { Expr } from '../../maths/notation/tree';
import { Rational } from '../../maths/number/rational';
import { numberOf, pattern } from '../../maths/read/pattern';
import { unitNamed, type Unit } from '../../maths/read/units';
import { calculating, type Story } from '../../maths/task/goal';
import { keywordsIn } from '../../maths/task/keywords';
import type { Task } from '../../maths/task/task';
import type { Quantity } from '../../maths/value/quantity';
import { askingPart } from '../phrases';
import { ADJECTIVES, isPlainWord, stemOf } from '../vocabulary';

/** A number in a story, with what it is a number of. */
export interface Mention extends Quantity {
  /** As it is written, with its unit. */
  text: string;
  unit?: Unit;
  /** The stem of what it counts, or the measure of its unit. Empty where the story does not say. */
  of: string;
  /** The words of its sentence on either side of it. */
  before: string;
  after: string;
}

const MENTION = pattern('(?:([£$€]) ?)?#(?:( ?%)| ?(° ?[cf]\\b)|[ -]?~)?', 'g');
const SENTENCE_BREAK = /[.?!]\s|\n/;
const THING = /^ (?:more |of (?:the |his |her |their |them\b)?)?([a-z]+)(?: ([a-z]+))?/i;

export function mentionsIn(text: string): Mention[] {
  return [...text.matchAll(MENTION)].map((match) => {
    const [matched, currency, digits, percentSign = '', degrees, common] = match;
    const named = common ?? (currency || percentSign || degrees ? '' : rarerUnitAfter(match));
    const written = common || !named ? matched : `${matched} ${named}`;
    const before =
      text
        .slice(Math.max(0, match.index - 200), match.index)
        .split(SENTENCE_BREAK)
        .at(-1) ?? '';
    const end = match.index + written.length;
    const after = text.slice(end, end + 200).split(SENTENCE_BREAK)[0] ?? '';
    const unit = unitNamed(currency ?? degrees?.replace(' ', '').toUpperCase() ?? named);
    const of = unit?.measure ?? thingIn(after);
    return { ...numberOf(digits + percentSign.trim()), text: written, unit, of, before, after };
  });
}

/** "Cups" and "ounces", which the pattern for common units leaves. */
function rarerUnitAfter({ input, index, 0: matched }: RegExpExecArray): string {
  const [, word = ''] = /^ ([a-z]{2,12})\b/.exec(input.slice(index + matched.length)) ?? [];
  return unitNamed(word) ? word : '';
}

/** The stem of the thing that some words begin by naming: " red pens" → "pen". */
export function thingIn(words: string): string {
  const [, first = '', second = ''] = THING.exec(words.toLowerCase()) ?? [];
  const name = ADJECTIVES.has(first) ? second : first;
  return isPlainWord(name) || /^(?:more|fewer|less|than|times|each|away|left)$/.test(name)
    ? ''
    : kindOf(name);
}

/** What a word counts or measures, in one form for all ways of saying it. */
export function kindOf(word: string): string {
  const name = word.toLowerCase();
  return (name.length > 2 && unitNamed(name)?.measure) || stemOf(name);
}

export function isRate({ form, value }: Quantity): boolean {
  return form === 'percent' || (form === 'fraction' && value.compare(Rational.ONE) < 0);
}

/** The calculation behind a story. */
export function storyTask(expr: Expr, text: string, unit?: Unit, more: Partial<Story> = {}): Task {
  const story = { spare: [], keywords: keywordsIn(text), ...more };
  return { ...calculating(expr), inWords: true, story, unit };
}

/** The first stretch of the text that fits, for a proposal to account for. */
export function wordsIn(text: string, wanted: RegExp): string | undefined {
  return wanted.exec(text)?.[0];
}

/** The story in two: what it tells, and the sentence or the clause that asks. */
export function toldAndAsked(text: string): { told: string; asked: string } {
  const sentence = askingPart(text);
  const asked =
    /(?<=^(?:if|when|at this rate)\b.*, )(?:how|what|find)\b.*/i.exec(sentence)?.[0] ?? sentence;
  return { told: text.replace(asked, ''), asked };
}
