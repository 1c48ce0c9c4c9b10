import type { Expr, Line, Relation } from '../notation/tree';
import { plainSymbols } from '../read/plain-symbols';
import type { ReadingContext } from '../read/reading-context';
import type { Unit } from '../read/units';

/** One value in an answer. Its line is a phrase where the value is a word. */
export interface Item {
  line: Line;
  unit?: Unit;
  /** What it was labelled with: "x", or "Amy". */
  name?: string;
  /** The larger unit, where it was written in two: 1 m 40 cm. */
  largerUnit?: Unit;
}

/** An answer or a key, as it is shown. Each kind adds what its comparison needs. */
export interface Answer {
  line: Line;
  unit?: Unit;
  /** The values themselves, without labels or working, for the kinds that are made of values. */
  items?: Item[];
  /** A word that came with it and has an opposite, such as "clockwise" or "loss". */
  sense?: string;
  /** A word beside it, such as "overdrawn", may stand for a minus sign. */
  meansNegative?: boolean;
}

export interface Mark {
  verdict: 'correct' | 'wrong-form' | 'incorrect' | 'unmarked';
  message?: string;
}

/** The question as it was given, and how its numbers are written. */
export interface Setting extends ReadingContext {
  question: string;
  options?: readonly string[];
}

/** What the question says about how to read and judge its answer. */
export interface Asked extends Setting {
  /** What the answer is compared with. That settles how much rounding is allowed. */
  source: 'calculation' | 'words' | 'method' | 'key' | 'belief';
  /** The expected value has been rounded as the question asks. */
  isRounded?: boolean;
  wantsSimplest?: boolean;
  wantsUnit?: Unit;
  /** One part of the ratio has to be 1. */
  wantsUnitRatio?: boolean;
  /** The question spells the number out, so spelling it out again is no answer. */
  wantsDigits?: boolean;
  percentSignGiven?: boolean;
  /** The expected unit may not be the answer's, as in 3 cm × 4 cm. */
  unitIsDoubtful?: boolean;
  /** What the question divides by, which gives `3 r 2` its value. */
  divisor?: bigint;
  /** The calculation that was typed as the question's method. */
  method?: Line;
  /** What is wrong with how a right value is written, if anything. */
  formFault?: (given: Expr, expected: Expr) => string | null;
  /** Finishes an answer such as `2x = 6`. Null if it is not about the unknown. */
  solve?: (statement: Relation) => Line | null;
  /** Whether "it cannot be simplified" is right. */
  staysAsItIs?: () => boolean;
  /** For a choice, the engine's name for the option that the text picks. */
  choose?: (text: string) => string | undefined;
}

export interface Kind<Value extends Answer = Answer> {
  /** Completes "I was expecting…". */
  name: string;
  /**
   * Every ordinary reading of the text as this kind, which may be none.
   * @param like The expected value. Its shape may guide the reading, but never its size.
   */
  read(text: string, asked: Asked, like?: Value): Value[];
  /** The engine's own result as this kind. One that is a phrase is read instead. */
  of?(line: Line): Value | undefined;
  compare(given: Value, expected: Value, asked: Asked): Mark;
}

/** The right answer, and the kind that any other answer is read as. */
export interface Expected {
  kind: Kind;
  value: Answer;
  asked: Asked;
  /** As `asked`, with no leeway and no demands on form. It is kept, as replay needs it many times. */
  exactly?: Asked;
}

export const CORRECT: Mark = { verdict: 'correct' };
export const INCORRECT: Mark = { verdict: 'incorrect' };

export function rightIf(isRight: boolean): Mark {
  return isRight ? CORRECT : INCORRECT;
}

/** For an answer with the right value. */
export function rightUnless(fault: string | null | undefined | false): Mark {
  return fault ? { verdict: 'wrong-form', message: fault } : CORRECT;
}

const WORST_FIRST = ['unreadable', 'incorrect', 'unmarked', 'wrong-form', 'correct'];

export function isBetter(one: { verdict: string }, other: { verdict: string }): boolean {
  return WORST_FIRST.indexOf(one.verdict) > WORST_FIRST.indexOf(other.verdict);
}

export function worstOf(marks: Mark[]): Mark {
  return marks.reduce((worst, mark) => (isBetter(worst, mark) ? mark : worst), CORRECT);
}

export function bestOf(marks: Mark[]): Mark {
  const [first = INCORRECT] = marks;
  return marks.reduce((best, mark) => (isBetter(mark, best) ? mark : best), first);
}

type Compare<Part> = (given: Part, expected: Part) => Mark;

export function inOrder<Part>(given: Part[], expected: Part[], compare: Compare<Part>): Mark {
  if (given.length !== expected.length) return INCORRECT;
  return worstOf(given.map((part, index) => compare(part, expected[index] as Part)));
}

export function inAnyOrder<Part>(given: Part[], expected: Part[], compare: Compare<Part>): Mark {
  const rows: Mark[][] = [];
  for (const part of given) {
    const row = expected.map((other) => compare(part, other));
    if (bestOf(row).verdict === 'incorrect') return bestOf(row);
    rows.push(row);
  }
  const columns = expected.map((_, index) => rows.map((row) => row[index] as Mark));
  return worstOf([...rows, ...columns].map(bestOf));
}

// Few answers need the question's words, and those that do look at them many times.
let last = { question: '', plain: '' };

export function wordingOf({ question }: Asked): string {
  if (question !== last.question) {
    last = { question, plain: plainSymbols(question).replace(/\s+/g, ' ') };
  }
  return last.plain;
}

export function says(asked: Asked, cue: RegExp): boolean {
  return asked.question !== '' && cue.test(wordingOf(asked));
}
