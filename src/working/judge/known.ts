import type { Expr, Line, Relation } from '../../maths/notation/tree';
import { hasLetters, isUnknown, lettersIn } from '../../maths/notation/walk';
import type { Fault } from '../explain/explain-step';
import type { Side } from '../read/statement';
import { numeralOf } from '../solve/rounding';
import { isSolved } from '../solve/stages';
import { twoSides } from '../solve/two-sides';
import type { World } from './worlds';

/** Where the working on one equation or inequality has got to. */
export interface Position {
  line: Line;
  /** The last line before a decimal was rounded, as a calculator keeps the other digits. */
  unrounded?: Line;
  /** A line whose solutions are being followed one at a time. */
  fork?: Line;
  /** The line before a move that may have brought in extra roots. */
  strict?: Line;
}

/** `10% = 8`, or `5 pens = £2`: so much of one thing goes with so much of another. */
export interface Share {
  /** The two things, so that only like shares are compared. */
  of: string;
  amount: number;
  value: number;
}

/** The statement just made. */
export interface Last {
  line: Line;
  label: string;
  /** What a following equals sign carries on from. */
  side?: Side;
  /** The equation or inequality that ends in that side. */
  stated?: Relation;
  /** The last side that had a unit, which a conversion is checked against. */
  measured?: Side;
  /** It is an expression with no equals sign, as in a column of expressions. */
  isBare?: boolean;
}

/** All that the working has said so far. Every list has the latest first. */
export interface Known {
  /** One for each set of letters. */
  threads: Position[];
  /** Every equation and inequality. */
  facts: Line[];
  worlds: World[];
  /** The letters that have been given a value in so many words. */
  values: ReadonlyMap<string, Expr>;
  /** Every expression that stood by itself, and every result. */
  results: Side[];
  /** What each rounded number was rounded from. */
  rounded: ReadonlyMap<string, Expr>;
  shares: Share[];
  last?: Last;
}

export interface Outcome {
  known: Known;
  /** A `step` follows, an `aside` is true by itself, and what is `given` cannot be checked. */
  role: 'step' | 'aside' | 'given';
  /** Explaining is slow, so it is put off until this reading of the line has been chosen. */
  fault?: { verdict: Fault['verdict']; from: Line; explain(): Fault };
}

const MOST_KEPT = 16;

export const NOTHING_KNOWN: Known = {
  threads: [],
  facts: [],
  worlds: [[]],
  values: new Map(),
  results: [],
  rounded: new Map(),
  shares: [],
};

export function latestFirst<Item>(item: Item, items: Item[]): Item[] {
  return [item, ...items].slice(0, MOST_KEPT);
}

export function haveSameLetters(a: Line, b: Line): boolean {
  const [first, second] = [lettersIn(a), lettersIn(b)];
  return first.size === second.size && [...first].every((name) => second.has(name));
}

/** `x = 4` and `x < 4` are finished. `x = 8/2` is not. */
export function isFinished(line: Line): boolean {
  if (line.kind === 'list') return line.items.every(isFinished);
  if (line.kind !== 'relation' || !isSolved(line)) return false;
  return line.sides.every((side) => isUnknown(side) || numeralOf(side) !== null);
}

/** The letter and its value, in `x = 8/2` or `4 = x`. */
export function valueGivenBy(line: Line): [letter: string, value: Expr] | null {
  const sides = twoSides(line);
  if (sides?.sign !== '=') return null;
  const [subject, value] = isUnknown(sides.left)
    ? [sides.left, sides.right]
    : [sides.right, sides.left];
  return isUnknown(subject) && !hasLetters(value) ? [subject.name, value] : null;
}

/** Adds an equation or an inequality, whatever its verdict. */
export function withFact(known: Known, position: Position): Known {
  const { line } = position;
  const others = known.threads.filter((thread) => !haveSameLetters(thread.line, line));
  const values = new Map(known.values);
  const given = valueGivenBy(line);
  if (given) values.set(...given);
  else if (lettersIn(line).size === 1 && line.kind === 'list')
    values.delete([...lettersIn(line)].join());
  return {
    ...known,
    threads: latestFirst(position, others),
    facts: latestFirst(line, known.facts),
    values,
  };
}
