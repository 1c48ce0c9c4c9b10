import { sameValue } from '../../maths/value/same-value';
import { withValues } from '../../maths/moves/algebra';
import { decimal, operation, simplest } from '../../maths/notation/build';
import { isExpr, type Expr, type Line, type Numeral } from '../../maths/notation/tree';
import { lettersIn, mapExprs, rewrite } from '../../maths/notation/walk';
import { placesNeeded, powerOfTen } from '../../maths/number/decimal';
import { Rational } from '../../maths/number/rational';
import { approximate } from '../../maths/value/approximate';
import { rationalValue } from '../../maths/value/exact-value';
import { partsOf } from '../../methods/algebra-errors/sampling';
import { sameSolutions, samePattern, solutionsOf } from './solutions';
import { isCutShort } from './rounding';
import { isSolved } from './stages';
import { twoSides } from './two-sides';

// Values for the other letters of a formula. They are positive, as lengths and times are.
const SAMPLES = [
  [17n, 29n, 11n, 41n, 23n, 53n, 37n, 61n],
  [59n, 19n, 47n, 13n, 67n, 31n, 71n, 43n],
];
const MOST_ROUNDED_NUMBERS = 6;

export function lettersInBoth(a: Line, b: Line): string[] {
  return [...lettersIn(b, lettersIn(a))].sort();
}

/** Whether two expressions are equal, or two statements are true for just the same values. */
export function isEquivalent(a: Line, b: Line): boolean {
  if (isExpr(a) || isExpr(b)) return isExpr(a) && isExpr(b) && sameValue(a, b);
  return inSomeLetter(a, b, (unknown, fix) => {
    return sameSolutions(solutionsOf(fix(a), unknown), solutionsOf(fix(b), unknown));
  });
}

/**
 * Whether `after` would be equivalent if its new decimals had not been rounded.
 * @param isAnnounced The student said that they rounded, so whole numbers count too.
 */
export function isRounded(before: Line, after: Line, isAnnounced = false): boolean {
  // A number that is copied down is not a rounded one, though an answer may look like one by chance.
  const old = new Set(isSolved(after) ? [] : numeralsIn(before).map(({ text }) => text));
  const isEndless = hasEndlessValue(before);
  const rounded = numeralsIn(after).filter(({ text }) => {
    if (old.has(text) || !/[1-9]/.test(text)) return false;
    const figures = text.replace(/^[0.]+|\./g, '').length;
    return isAnnounced || (text.includes('.') && (figures > 1 || isEndless));
  });
  if (rounded.length === 0 || rounded.length > MOST_ROUNDED_NUMBERS) return false;

  // Each number could be out by half a unit. That moves the measures by at most this much.
  function isWithinReach(measure: (line: Line) => number[]): boolean {
    const written = measure(after);
    const nudged = rounded.map((numeral) => measure(withNudged(after, numeral)));
    return measure(before).every((wanted, index) => {
      const given = written[index] ?? NaN;
      const reach = nudged.reduce((sum, it) => sum + Math.abs((it[index] ?? given) - given), 0);
      return Math.abs(wanted - given) <= reach * 1.000001 + 1e-12 * Math.abs(wanted);
    });
  }

  if (isExpr(before) || isExpr(after)) {
    if (!isExpr(before) || !isExpr(after)) return false;
    const letters = lettersInBoth(before, after);
    const at = (line: Line, x: number) =>
      approximate(line as Expr, (name) => x * (1 + letters.indexOf(name)));
    return isWithinReach((line) => [0.01, 1.3, 70].map((x) => at(line, x)));
  }
  return inSomeLetter(before, after, (unknown, fix) => {
    const solve = (line: Line) => solutionsOf(fix(line), unknown);
    const places = (line: Line) => solve(line).points.map(({ value }) => value);
    if (!samePattern(solve(before), solve(after))) return false;
    // `x = 14.28` may be cut short, just as `100 ÷ 7 = 14.28` may.
    const [[exact = NaN, another], written] = [places(before), twoSides(after)?.right];
    const isOneValue = another === undefined && !isAnnounced && isSolved(after) && !!written;
    return isWithinReach(places) || (isOneValue && isCutShort(exact, written));
  });
}

type Test = (unknown: string, fix: (line: Line) => Line) => boolean;

/** A formula is compared as an equation in one of its letters, with values put in for the rest. */
function inSomeLetter(a: Line, b: Line, test: Test): boolean {
  const letters = lettersInBoth(a, b);
  if (letters.length <= 1) return test(letters[0] ?? 'x', (line) => line);

  return letters.some((unknown) => {
    let hasRoots = false;
    const agrees = SAMPLES.every((tops) => {
      const values = letters.map((name, index): [string, Expr] => {
        const top = (tops[index % tops.length] ?? 1n) + BigInt(index);
        return [name, simplest(Rational.of(top, 7n))];
      });
      const bindings = new Map(values.filter(([name]) => name !== unknown));
      const fix = (line: Line) => mapExprs(line, (side) => withValues(side, bindings));
      hasRoots ||= solutionsOf(fix(a), unknown).points.length > 0;
      return test(unknown, fix);
    });
    // Two lines that are both never true for these values have shown nothing.
    return agrees && hasRoots;
  });
}

function numeralsIn(line: Line): Numeral[] {
  return partsOf(line).filter((part) => part.kind === 'number');
}

/** One figure is a fair rounding of a third, but a slip where the answer is 0.25. */
function hasEndlessValue(line: Line): boolean {
  const [unknown = 'x', second] = lettersIn(line);
  if (second || (isExpr(line) && lettersIn(line).size > 0)) return false;
  const values = isExpr(line)
    ? [rationalValue(line)]
    : solutionsOf(line, unknown).points.map(({ exact }) => exact);
  return values.some((value) => !value || placesNeeded(value) === null);
}

/** `3.33…` may be cut off rather than rounded, so it can be a whole unit out. */
function withNudged(line: Line, numeral: Numeral): Line {
  const places = numeral.text.replace('…', '').split('.')[1]?.length ?? 0;
  const share = Rational.of(1n, numeral.text.endsWith('…') ? 1n : 2n);
  const nudged = operation(numeral, '+', decimal(powerOfTen(-places).times(share)));
  return mapExprs(line, (side) => rewrite(side, (part) => (part === numeral ? nudged : null)));
}
