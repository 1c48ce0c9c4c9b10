// An instruction is a verb, its object, how to do it and how to write the answer, in any order.
import type { Demands, Statistic } from '../../maths/task/goal';
import { PLAIN_WORDS, wordSet } from '../plain-words';
import { piecesOf, runsIn, type Piece, type Run } from '../segments';
import { takeAccuracy } from './accuracy';
import {
  INSTRUCTION_PHRASES,
  METHOD_NAMES,
  METHOD_WORDS,
  type Cue,
  type Meaning,
  type Operation,
  type Verb,
} from './instruction-words';
import { MATHS_PHRASES, withMathsInSymbols } from './maths-in-words';
import { match } from './phrase-book';
import { spelt } from './spelling';
import { withNumbersInDigits } from './spoken-numbers';

export interface Instructions extends Demands {
  verbs: Set<Verb>;
  cues: Set<Cue>;
  operation?: Operation;
  statistic?: Statistic;
  /** "The value of the 3 in…" */
  digit?: string;
  /** Set when two instructions cannot both be followed. */
  conflict?: boolean;
  hasUnknownWord?: boolean;
}

/** Every word that an instruction may have. */
const KNOWN_WORDS: ReadonlySet<string> = new Set([
  ...[...INSTRUCTION_PHRASES.values(), ...MATHS_PHRASES.values()]
    .flat()
    .flatMap(({ parts }) => parts.flat()),
  ...PLAIN_WORDS,
  ...METHOD_WORDS,
  ...METHOD_NAMES,
]);

const BEFORE_NOTATION = wordSet('as to into in');
const BEFORE_POWER = wordSet('as with using');
const DESCRIBES_NOTATION = wordSet('a an the simplified simplest equivalent');
// The word "percent" has become a sign by now.
const PERCENT_AS_WORD = /(?<=(?:[a-z]{2}|\ba) )%/g;

const MAY_SAY_HOW_TO_WRITE = /between|among|remainder/i;
/** Who gets the shares, and a remainder, say how to write the answer. Marking looks for them. */
const HOW_TO_WRITE =
  / (?:between|among) [A-Z]\w+(?:, [A-Z]\w+)* and [A-Z]\w+(?= in the ratio [\d :]+\.?$)|(?<=÷ ?\d+)[?.,]? ?[Gg]iv(?:e|ing) (?:the|a|your answer with a) remainder\.?$/g;

/** What a question tells the student to do, and the maths that it is to be done to. */
export function readInstructions(question: string): { found: Instructions; runs: string[] } {
  const asked = MAY_SAY_HOW_TO_WRITE.test(question) ? question.replace(HOW_TO_WRITE, '') : question;
  const { text, accuracy } = takeAccuracy(withNumbersInDigits(asked));
  const words = text.includes('%') ? text.replace(PERCENT_AS_WORD, 'percentage') : text;
  const pieces = piecesOf(words).map((piece) => spelt(piece, KNOWN_WORDS));
  const reader = new Reader(withMathsInSymbols(pieces));
  const { found } = reader;
  if (accuracy) found.accuracy = accuracy;
  // "Is 3 less than 5?" wants a yes or a no.
  if (accuracy === null || pieces[0] === 'is') found.conflict = true;
  return { found, runs: runsIn(reader.maths) };
}

class Reader {
  readonly found: Instructions = { verbs: new Set(), cues: new Set() };
  readonly maths: Run[] = [];
  /** Whether a noun here would be the object of a verb. */
  private followsVerb = false;
  private hasVerb = false;
  private namesMethod = false;
  private at = 0;

  constructor(private readonly pieces: Piece[]) {
    for (let piece; (piece = pieces[this.at]);) {
      if (typeof piece === 'string') this.readWord(piece);
      else {
        this.maths.push(piece);
        this.followsVerb = false;
        this.at++;
      }
    }
    if (this.namesMethod && !this.hasVerb) this.found.hasUnknownWord = true;
  }

  private readWord(word: string): void {
    const start = this.at;
    for (const phrase of INSTRUCTION_PHRASES.get(word) ?? []) {
      const matched = match(phrase, this.pieces, start);
      if (!matched) continue;
      this.at = matched.end;
      if (this.follow(phrase.meaning, start, matched.runs[0]?.text ?? '')) return;
    }
    this.at = start + 1;
    if (!PLAIN_WORDS.has(word)) this.found.hasUnknownWord = true;
  }

  /** False if the phrase does not have that meaning where it stands. */
  private follow(meaning: Meaning, start: number, maths: string): boolean {
    const { found } = this;
    if (typeof meaning === 'object') return this.note(meaning, start);
    switch (meaning) {
      case 'simplest':
        found.simplest = true;
        return this.verb();
      case 'do':
        return this.verb();
      case 'any form':
        return (found.anyForm = true);
      case 'what percentage':
        found.percentSignGiven ||= this.pieces[start] === 'PERCENT';
        return this.demand('notation', 'percentage');
      case 'digit':
        return /^\d$/.test(maths) && this.demand('digit', maths);
      case 'count':
        return /^[2-9]$/.test(maths);
      case 'ask':
        this.followsVerb = false;
        return true;
      case 'part':
        return this.followsVerb && !found.verbs.has('solve') && !this.namesForm(start);
      case 'manner':
        return this.skipMethod();
      case 'unknown':
        return (found.hasUnknownWord = true);
      case 'plain':
        return true;
    }
  }

  private note(meaning: Exclude<Meaning, string>, start: number): boolean {
    const { found } = this;
    const next = this.pieces[this.at];
    if ('cue' in meaning) {
      found.cues.add(meaning.cue);
      return true;
    }
    if ('notation' in meaning) {
      const { notation } = meaning;
      const isDemand =
        notation === 'power' ? this.namesForm(start, BEFORE_POWER) : this.namesForm(start);
      if (isDemand && next !== 'of') return this.demand('notation', notation);
      // Elsewhere it only says what the maths is: "Add the fractions".
      return notation !== 'standard' && notation !== 'power';
    }
    if ('statistic' in meaning) {
      // In "what does 3x mean", it is a verb.
      const isNoun = next === 'of' || next === 'for' || typeof next === 'object';
      const { statistic } = meaning;
      return (
        (isNoun || /hcf|lcm/.test(statistic)) && this.demand('statistic', statistic) && this.verb()
      );
    }
    if ('operation' in meaning) {
      // After the maths it is a further step, unless the maths was made from its own phrase.
      const word = this.pieces[start] as string;
      const isFurther = this.maths.length > 0 && word === word.toLowerCase();
      if (isFurther || this.namesForm(start)) return false;
      return this.demand('operation', meaning.operation) && this.verb();
    }
    // "Increase 80 by 20%. What is the increase?" asks for something else.
    if (found.verbs.has(meaning.verb) && meaning.verb.endsWith('crease')) found.conflict = true;
    found.verbs.add(meaning.verb);
    return this.verb();
  }

  private verb(): true {
    return (this.followsVerb = this.hasVerb = true);
  }

  private demand<Key extends keyof Instructions>(key: Key, value: Instructions[Key]): true {
    const { found } = this;
    if (found[key] !== undefined && found[key] !== value) found.conflict = true;
    found[key] = value;
    return true;
  }

  /** Whether the phrase that starts here follows "as a", "in" or the like. */
  private namesForm(start: number, openers = BEFORE_NOTATION): boolean {
    let before = start - 1;
    while (DESCRIBES_NOTATION.has(this.pieces[before] as string)) before--;
    return openers.has(this.pieces[before] as string);
  }

  private skipMethod(): boolean {
    const words: string[] = [];
    for (let word; typeof (word = this.pieces[this.at + words.length]) === 'string';) {
      if (!METHOD_WORDS.has(word) && !METHOD_NAMES.has(word)) break;
      words.push(word);
    }
    if (!words.some((word) => METHOD_NAMES.has(word))) return false;
    this.at += words.length;
    if (words.includes('distributive')) this.found.cues.add('distribute');
    // "Use the formula d = rt" brings its own maths.
    else
      this.namesMethod ||= typeof this.pieces[this.at] !== 'object' || !words.includes('formula');
    if (words.includes('term')) this.found.simplest = true;
    return true;
  }
}
