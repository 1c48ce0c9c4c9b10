// What a solution says, with the ways of saying it taken away: `x = 3`, `3 = x` and `3` are one.
import { operation } from '../notation/build';
import { isExpr, reversed, type Expr, type Line, type RelationSign } from '../notation/tree';
import { hasLetters, isUnknown } from '../notation/walk';
import type { Rational } from '../number/rational';
import { print } from '../print/print';
import { giveUp } from '../unworkable';
import { approximate } from './approximate';
import { rationalValue } from './exact-value';
import { sameValue } from './same-value';

export interface Bound {
  sign: RelationSign;
  value: Expr;
}

export interface Solution {
  /** The number is in any one of these, and so within each of its bounds. A root is one bound. */
  pieces: Bound[][];
  name?: string;
}

/** Undefined unless the line is values, or bounds on one letter. */
export function solutionOf(line: Line): Solution | undefined {
  if (isExpr(line)) return { pieces: [[{ sign: '=', value: line }]] };
  if (line.kind === 'list') {
    const parts = line.items.map(solutionOf);
    if (!parts.every((part) => part !== undefined)) return undefined;
    const pieces = parts.flatMap((part) => part.pieces);
    // "x > 1, x < 5" means both, and "x < 1, x > 5" can only mean either.
    const meansBoth = line.joiner !== 'or' && canAllHold(pieces.flat());
    return { pieces: meansBoth ? [pieces.flat()] : pieces, name: parts[0]?.name };
  }
  if (line.kind !== 'relation') return undefined;

  const { sides, signs } = line;
  const place = sides.findIndex(hasLetters);
  const target = sides[place];
  const isAlone = target && isUnknown(target) && sides.filter(hasLetters).length === 1;
  if (!isAlone || signs.length > 2 || (signs.length === 2 && place !== 1)) return undefined;
  const bounds = signs.map((sign, index) => {
    if (index < place) return { sign: reversed(sign), value: sides[index] as Expr };
    return { sign, value: sides[index + 1] as Expr };
  });
  return { pieces: [bounds], name: target.name };
}

function canAllHold(bounds: Bound[]): boolean {
  const sizes = (signs: string) =>
    bounds.filter(({ sign }) => signs.includes(sign)).map(({ value }) => approximate(value));
  return Math.max(...sizes('>≥=')) < Math.min(...sizes('<≤='));
}

/** The values in a solution, smallest first. */
export function rootsOf(line: Line): Rational[] {
  const bounds = solutionOf(line)?.pieces.flat() ?? giveUp();
  return bounds
    .map(({ sign, value }) => (sign === '=' && rationalValue(value)) || giveUp())
    .sort((a, b) => a.compare(b));
}

/** Whether two exact results say the same thing. */
export function sameSolution(a: Line, b: Line): boolean {
  if (a.kind === 'ratio' && b.kind === 'ratio') return inProportion(a.parts, b.parts);
  const [one, other] = [solutionOf(a), solutionOf(b)];
  if (!one || !other) return print(a) === print(b);
  return sameSet(one.pieces, other.pieces, (p, q) => {
    return sameSet(p, q, (x, y) => x.sign === y.sign && sameValue(x.value, y.value));
  });
}

function sameSet<Item>(a: Item[], b: Item[], equal: (x: Item, y: Item) => boolean): boolean {
  const isIn = (all: Item[]) => (item: Item) => all.some((other) => equal(item, other));
  return a.every(isIn(b)) && b.every(isIn(a));
}

export function inProportion(a: Expr[], b: Expr[]): boolean {
  const isZero = (part: Expr) => rationalValue(part)?.isZero === true;
  const pivot = b.findIndex((part) => !isZero(part));
  const [x, y] = [a[pivot], b[pivot]];
  if (!x || !y || isZero(x) || a.length !== b.length) return false;
  return a.every((part, i) => sameValue(operation(part, '×', y), operation(b[i] as Expr, '×', x)));
}
