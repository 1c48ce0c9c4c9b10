import type { Expr } from '../../maths/notation/tree';
import { spend } from '../../maths/number/effort';
import type { Rational } from '../../maths/number/rational';
import { approximate } from '../../maths/value/approximate';
import { exactValue } from '../../maths/value/exact-value';
import { coefficientsIn, type Polynomial } from '../../maths/value/polynomial';
import { partsOf } from '../../methods/algebra-errors/sampling';

/** A place on the number line. `exact` is known for the root of a linear expression. */
export interface Point {
  value: number;
  exact?: Rational;
}

const HIGHEST_DEGREE = 12;
const HALVINGS = 200;
const ROUNDING = 1e-13;
const EFFORT_PER_PART = 0.25;

// From -11 million to 11 million, closest together near 0, and with every small whole number.
const GRID = [
  ...Array.from({ length: 3401 }, (_, index) => Math.sinh((index - 1700.37) / 100)),
  ...Array.from({ length: 201 }, (_, index) => index - 100),
].sort((a, b) => a - b);

/** Where the expression is 0, and where it stops having a value if it has roots or powers in it. */
export function zerosOf(expr: Expr, unknown: string): Point[] {
  const top = exactValue(expr)?.top;
  const exact = top && coefficientsIn(top, unknown);
  const [constant, slope, higher] = exact ?? [];
  if (constant && slope && !higher) {
    const root = constant.negated().over(slope);
    return [{ value: root.toNumber(), exact: root }];
  }
  const byPower = top && roughCoefficients(top, unknown);
  if (!byPower) spend(GRID.length * partsOf(expr).length * EFFORT_PER_PART);
  const values = byPower ? polynomialRoots(byPower) : scan((x) => approximate(expr, () => x));
  return values.map((value) => ({ value }));
}

/** Surds and π become decimals, and negative powers are multiplied away. */
function roughCoefficients(terms: Polynomial, unknown: string): number[] | null {
  const powers = terms.map((term) => term.powers[unknown] ?? 0);
  const lowest = Math.min(0, ...powers);
  const degree = Math.max(0, ...powers) - lowest;
  if (degree > HIGHEST_DEGREE) return null;

  const byPower = Array.from({ length: degree + 1 }, () => 0);
  for (const [index, { coefficient, surd, powers: all }] of terms.entries()) {
    const size = coefficient.toNumber() * Math.sqrt(Number(surd)) * Math.PI ** (all['π'] ?? 0);
    const power = (powers[index] ?? 0) - lowest;
    byPower[power] = (byPower[power] ?? 0) + size;
  }
  while (byPower.at(-1) === 0) byPower.pop();
  return byPower;
}

/** Between two turning points there is at most one root, and a repeated root is a turning point. */
function polynomialRoots(byPower: number[]): number[] {
  const [constant = 0, slope = 1] = byPower;
  if (byPower.length <= 2) return byPower.length === 2 ? [-constant / slope] : [];

  const at = (x: number) => byPower.reduceRight((sum, size) => sum * x + size, 0);
  const scale = (x: number) =>
    byPower.reduceRight((sum, it) => sum * Math.abs(x) + Math.abs(it), 0);
  const signAt = (x: number) => (Math.abs(at(x)) <= ROUNDING * scale(x) ? 0 : Math.sign(at(x)));
  const bound = 2 + Math.max(...byPower.map((size) => Math.abs(size / (byPower.at(-1) ?? 1))));
  const turns = polynomialRoots(byPower.slice(1).map((size, index) => size * (index + 1)));

  return [-bound, ...turns].flatMap((low, index) => {
    const high = turns[index] ?? bound;
    if (signAt(low) === 0) return [low];
    if (signAt(low) * signAt(high) >= 0) return [];
    return [constant === 0 && low < 0 && high > 0 ? 0 : edge(low, high, (x) => at(x) > 0)];
  });
}

function scan(at: (x: number) => number): number[] {
  const isDefined = (x: number) => !Number.isNaN(at(x));
  const heights = GRID.map((x) => at(x));
  return GRID.flatMap((low, index) => {
    const high = GRID[index + 1] ?? low;
    const here = heights[index] ?? NaN;
    const [before = here, next = here] = [heights[index - 1], heights[index + 1]];
    if (here === 0) return before === 0 || next === 0 ? [] : [low];
    if (Number.isNaN(here) !== Number.isNaN(next)) return [edge(low, high, isDefined)];
    return here * next < 0 ? [edge(low, high, (x) => at(x) > 0)] : [];
  });
}

/** Where the test changes its answer, taken from the side on which it passes. */
function edge(low: number, high: number, test: (x: number) => boolean): number {
  let [passes, fails] = test(low) ? [low, high] : [high, low];
  for (let count = 0; count < HALVINGS; count++) {
    const middle = (passes + fails) / 2;
    if (middle === passes || middle === fails) break;
    if (test(middle)) passes = middle;
    else fails = middle;
  }
  return passes;
}
