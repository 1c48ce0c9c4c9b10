import { operation } from '../../maths/notation/build';
import { isExpr, type Expr, type Line, type RelationSign } from '../../maths/notation/tree';
import { contains, hasLetters } from '../../maths/notation/walk';
import { Unworkable } from '../../maths/unworkable';
import { approximate } from '../../maths/value/approximate';
import { exactValue, rationalValue } from '../../maths/value/exact-value';
import { asDivision, partsOf } from '../../methods/algebra-errors/sampling';
import { zerosOf, type Point } from './real-roots';

/** The values that make a line true, as the points at which that changes. */
export interface Solutions {
  /** In order. `holds` says whether the point itself is a solution. */
  points: (Point & { holds: boolean })[];
  /** Whether the line is true below, between and above the points. */
  gaps: boolean[];
}

interface Condition {
  points: Point[];
  holds(at: Point): boolean;
}

const CLOSE = 1e-10;

// One line is compared with many others.
const remembered = new WeakMap<Line, Solutions>();

export function samePoint(a: Point, b: Point): boolean {
  if (a.exact && b.exact) return a.exact.equals(b.exact);
  return (
    Math.abs(a.value - b.value) <= CLOSE * Math.max(Math.abs(a.value), Math.abs(b.value), 1e-3)
  );
}

/** For a line in which no letter but `unknown` appears. */
export function solutionsOf(line: Line, unknown: string): Solutions {
  const solutions = remembered.get(line) ?? solve(line, unknown);
  remembered.set(line, solutions);
  return solutions;
}

function solve(line: Line, unknown: string): Solutions {
  const condition = conditionOf(line, unknown);
  const all = condition.points
    .toSorted((a, b) => a.value - b.value)
    .filter((point, index, sorted) => index === 0 || !samePoint(point, sorted[index - 1] as Point));

  const solutions: Solutions = { points: [], gaps: [condition.holds(between(undefined, all[0]))] };
  for (const [index, point] of all.entries()) {
    const [holds, above] = [
      condition.holds(point),
      condition.holds(between(point, all[index + 1])),
    ];
    if (holds === above && above === solutions.gaps.at(-1)) continue;
    solutions.points.push({ ...point, holds });
    solutions.gaps.push(above);
  }
  return solutions;
}

/** Whether the two agree in everything but where the points are. */
export function samePattern(a: Solutions, b: Solutions): boolean {
  const pattern = ({ points, gaps }: Solutions) =>
    [...points.map((it) => it.holds), ...gaps].join();
  return pattern(a) === pattern(b);
}

export function sameSolutions(a: Solutions, b: Solutions): boolean {
  return (
    samePattern(a, b) && a.points.every((it, index) => samePoint(it, b.points[index] as Point))
  );
}

/** The solutions of an equation that has only a few. Null for a range of them. */
export function rootsIn({ points, gaps }: Solutions): Point[] | null {
  return gaps.includes(true) ? null : points;
}

export function without(points: Point[], others: Point[]): Point[] {
  return points.filter((point) => !others.some((other) => samePoint(point, other)));
}

function between(low?: Point, high?: Point): Point {
  const awkward = 0.4713;
  if (low && high) return { value: low.value + awkward * (high.value - low.value) };
  const { value = 0 } = low ?? high ?? {};
  return { value: value + (high ? -1 : 1) * awkward * (1 + Math.abs(value)) };
}

function conditionOf(line: Line, unknown: string): Condition {
  if (line.kind === 'phrase') return { points: [], holds: () => line.meaning === 'any number' };
  if (line.kind === 'relation') {
    const { sides, signs } = line;
    const links = signs.map((sign, index) => {
      return comparison(sides[index] as Expr, sign, sides[index + 1] as Expr, unknown);
    });
    return joined(links, 'every');
  }
  if (line.kind !== 'list') throw new Unworkable();

  const parts = line.items.map((item) => conditionOf(item, unknown));
  const isRange = contains(line, (it) => it.kind === 'relation' && !it.signs.includes('='));
  if (!isRange || line.joiner === 'or') return joined(parts, 'some');
  // "x > 1, x < 5" means both, and "x < 1, x > 5" means either.
  const both = joined(parts, 'every');
  const sorted = both.points.toSorted((a, b) => a.value - b.value);
  const overlaps = both.holds(between(sorted[0], sorted.at(-1)));
  return overlaps || line.joiner === 'and' ? both : joined(parts, 'some');
}

function joined(parts: Condition[], how: 'some' | 'every'): Condition {
  return {
    points: parts.flatMap((part) => part.points),
    holds: (at) => parts[how]((part) => part.holds(at)),
  };
}

function comparison(left: Expr, sign: RelationSign, right: Expr, unknown: string): Condition {
  const gap = operation(left, '-', right);
  const zeros = zerosOf(gap, unknown);
  const poles = partsOf(gap).flatMap((part) => {
    const bottom = isExpr(part) ? asDivision(part)?.bottom : undefined;
    return bottom && hasLetters(bottom) ? zerosOf(bottom, unknown) : [];
  });
  const terms = exactValue(gap)?.top;
  const constant = rationalValue(gap);

  function signAt(at: Point): number {
    if (constant) return Math.sign(Number(constant.top));
    const isZero = zeros.some((zero) => samePoint(zero, at));
    if (terms && (isZero || terms.length === 0)) return 0;
    const [a = NaN, b = NaN] = [left, right].map((side) => approximate(side, () => at.value));
    // Without exact terms, a point may be only where a root stops having a value.
    const slack = terms ? 0 : (isZero ? 1e-7 : CLOSE) * Math.max(1, Math.abs(a));
    return Math.abs(a - b) < slack ? 0 : Math.sign(a - b) || (terms ? 1 : NaN);
  }

  return {
    points: [...zeros, ...poles],
    holds(at) {
      if (poles.some((pole) => samePoint(pole, at))) return false;
      const found = signAt(at);
      if (found === 0) return '=≤≥'.includes(sign);
      return found < 0 ? '<≤'.includes(sign) : found > 0 && '>≥'.includes(sign);
    },
  };
}
