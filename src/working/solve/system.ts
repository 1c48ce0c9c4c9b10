// Several equations at once. They are solved by elimination, with sample values for any letter that
// they leave free, so a quantity is fixed by them just when both samples give it the same value.
import { withValues } from '../../maths/moves/algebra';
import { fraction, operation, opposite, simplest } from '../../maths/notation/build';
import type { Expr, Line } from '../../maths/notation/tree';
import { isUnknown, lettersIn } from '../../maths/notation/walk';
import { Rational } from '../../maths/number/rational';
import { unlessStuck } from '../../maths/unworkable';
import { approximate } from '../../maths/value/approximate';
import { exactValue } from '../../maths/value/exact-value';
import { withPowers } from '../../maths/value/term';
import { termsExpr } from '../../maths/value/written-term';
import { partsOf, signedTerms } from '../../methods/algebra-errors/sampling';
import { zerosOf } from './real-roots';
import { casesOf } from './root-faults';
import { twoSides } from './two-sides';

/** A value for every letter. */
export type Solution = (letter: string) => number;

/** The same solutions twice, for two samples. */
export type Solutions = [Solution[], Solution[]];

type Binding = [letter: string, value: Expr];

const MOST_SOLUTIONS = 8;
const MOST_PARTS = 150;
const CLOSE = 1e-9;
const PRECISION = 10n ** 15n;

/** Null if there are none, or none can be found. Each line is an equation, or a list of cases. */
export function solveTogether(equations: Line[]): Solutions | null {
  const solutions = [0, 1].map((sample) => {
    const found = unlessStuck(() => eachCase(equations).flatMap((gaps) => eliminate(gaps, sample)));
    const points = (found ?? []).map((bindings) => solutionFrom(bindings, sample));
    return points.filter((point) => equations.every((line) => holdsAt(line, point)));
  }) as Solutions;
  return solutions.every((points) => points.length > 0) ? solutions : null;
}

export function holdsAt(line: Line, at: Solution): boolean {
  if (line.kind === 'list') return line.items.some((item) => holdsAt(item, at));
  if (line.kind !== 'relation') return false;
  const values = line.sides.map((side) => approximate(side, at));
  const terms = line.sides.flatMap(signedTerms).map((term) => Math.abs(approximate(term, at)));
  const size = Math.max(1e-3, ...terms);
  // Large whole numbers that differ by 1 are different.
  const slack = Math.min(CLOSE * size, 1e-3 + 1e-14 * size);
  return line.signs.every((sign, index) => {
    const gap = (values[index] ?? NaN) - (values[index + 1] ?? NaN);
    if (!Number.isFinite(gap)) return false;
    if (Math.abs(gap) <= slack) return '=≤≥'.includes(sign);
    return (gap < 0 ? '<≤' : '>≥').includes(sign);
  });
}

/** Whether the equations leave this expression only a few values. */
export function isFixed(expr: Expr, [first, second]: Solutions): boolean {
  return first.every((one) => {
    const value = approximate(expr, one);
    const slack = CLOSE * Math.max(1, Math.abs(value));
    return second.some((other) => Math.abs(value - approximate(expr, other)) <= slack);
  });
}

/** Left side minus right side. */
export function gapOf(line: Line): Expr | null {
  const sides = twoSides(line);
  return sides && operation(sides.left, '-', sides.right);
}

function eachCase(equations: Line[]): Expr[][] {
  return equations.reduce<Expr[][]>(
    (systems, line) => {
      const gaps = casesOf(line).flatMap((one) => gapOf(one) ?? []);
      return systems.flatMap((rest) => gaps.map((gap) => [...rest, gap])).slice(0, MOST_SOLUTIONS);
    },
    [[]],
  );
}

/** Each way to give letters their values, the first in terms of those after it. */
function eliminate(gaps: Expr[], sample: number): Binding[][] {
  const open = gaps.filter((gap) => dependsOn(gap).length > 0);
  if (open.length === 0) return [[]];
  if (open.some((gap) => partsOf(gap).length > MOST_PARTS)) return [];

  const [used, choices] = nextBindings(open, sample);
  const found = choices.flatMap((binding) => {
    const rest = open.filter((gap) => gap !== used);
    const put = rest.map((gap) => withValues(gap, new Map([binding])));
    const ways = unlessStuck(() => eliminate(put, sample)) ?? [];
    return ways.map((later) => [binding, ...later]);
  });
  return found.slice(0, MOST_SOLUTIONS);
}

/** The letters that do not cancel out. */
function dependsOn(gap: Expr): string[] {
  const top = exactValue(gap)?.top;
  return [...lettersIn(top ? termsExpr(top) : gap)];
}

function nextBindings(gaps: Expr[], sample: number): [used: Expr | null, choices: Binding[]] {
  for (const gap of gaps) {
    const [name, second] = dependsOn(gap);
    if (!name || second) continue;
    const roots = zerosOf(gap, name).filter(({ value }) => Number.isFinite(value));
    return [gap, roots.map(({ exact, value }) => [name, simplest(exact ?? nearly(value))])];
  }
  for (const gap of gaps) {
    const binding = subjectOf(gap);
    if (binding) return [gap, [binding]];
  }
  // Nothing can be made the subject, so one letter is taken to be free.
  const [name = ''] = dependsOn(gaps[0] as Expr);
  return [null, [[name, simplest(nearly(sampleFor(name, sample)))]]];
}

function subjectOf(gap: Expr): Binding | null {
  const terms = exactValue(gap)?.top;
  if (!terms) {
    if (gap.kind !== 'operation' || !isUnknown(gap.left)) return null;
    return lettersIn(gap.right).has(gap.left.name) ? null : [gap.left.name, gap.right];
  }
  for (const name of dependsOn(gap)) {
    const powers = terms.map((term) => term.powers[name] ?? 0);
    const lowest = Math.min(...powers);
    if (Math.max(...powers) !== lowest + 1) continue;
    const [rest, times] = [lowest, lowest + 1].map((power) => {
      const like = terms.filter((_, index) => powers[index] === power);
      return termsExpr(like.map((term) => withPowers(term, { ...term.powers, [name]: 0 })));
    }) as [Expr, Expr];
    return [name, fraction(opposite(rest), times)];
  }
  return null;
}

function solutionFrom(bindings: Binding[], sample: number): Solution {
  const values = new Map<string, number>();
  const at: Solution = (name) => values.get(name) ?? sampleFor(name, sample);
  for (const [name, value] of bindings.toReversed()) values.set(name, approximate(value, at));
  return at;
}

/** Positive, as lengths and times are, and awkward, so that different expressions differ. */
function sampleFor(name: string, sample: number): number {
  const code = [...name].reduce((sum, it) => sum * 3 + (it.codePointAt(0) ?? 0), 0);
  return Math.round(2000 + 900 * Math.sin(code * (1.7 + sample) + sample)) / 1000 + sample;
}

function nearly(value: number): Rational {
  return Rational.of(BigInt(Math.round(value * Number(PRECISION))), PRECISION);
}
