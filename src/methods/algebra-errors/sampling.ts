// Comparisons in floating point, for describing a step. Whether a step is valid is decided
// elsewhere, exactly.
import { opposite } from '../../maths/notation/build';
import { isSum, type Expr, type Line } from '../../maths/notation/tree';
import { childrenOf, summandsOf, withoutBrackets } from '../../maths/notation/walk';
import { approximate } from '../../maths/value/approximate';

const SAMPLES = [0.7319, -2.3053];
const EXACT = 1e-9;

function sampled(expr: Expr, sample: number): number {
  // Each letter moves in its own way from one sample to the next, or xy would pass for a multiple of ab.
  return approximate(expr, (name) => sample * (1.3 + Math.sin(sample * name.charCodeAt(0))));
}

export function near(a: number, b: number, slack = 0): boolean {
  return Math.abs(a - b) <= slack + EXACT * Math.max(Math.abs(a), Math.abs(b), 1e-3);
}

/** Whether two expressions have the same value, give or take `slack`. */
export function agree(a: Expr, b: Expr, slack = 0): boolean {
  return SAMPLES.every((sample) => near(sampled(a, sample), sampled(b, sample), slack));
}

/** `-3x/4` → -0.75 */
export function coefficientOf(term: Expr): number {
  return approximate(term, () => 1);
}

/** Whether the value is the same whatever the letters are. */
export function isSteady(expr: Expr): boolean {
  return SAMPLES.every((sample) => near(sampled(expr, sample), coefficientOf(expr)));
}

/** Whether one is a multiple of the other. */
export function areAlike(a: Expr, b: Expr): boolean {
  const [first = NaN, second = NaN] = SAMPLES.map((at) => sampled(a, at) / sampled(b, at));
  return near(first, second);
}

/** `a - b + (-c)` → a, -b, -c */
export function signedTerms(side: Expr): Expr[] {
  return summandsOf(withoutBrackets(side)).map(({ sign, expr }) => {
    const bare = isSum(withoutBrackets(expr)) ? expr : withoutBrackets(expr);
    return sign === '-' ? opposite(bare) : bare;
  });
}

/** The line and everything inside it. */
export function partsOf(line: Line): Line[] {
  return [line, ...childrenOf(line).flatMap(partsOf)];
}

/** The top and bottom of a division, however it is written. A minus sign goes with the top. */
export function asDivision(expr: Expr): { top: Expr; bottom: Expr } | null {
  const bare = withoutBrackets(expr);
  if (bare.kind === 'fraction') return bare;
  if (bare.kind === 'operation' && bare.operator === '÷') {
    return { top: bare.left, bottom: bare.right };
  }
  const inner = bare.kind === 'negative' ? asDivision(bare.inside) : null;
  return inner && { top: opposite(inner.top), bottom: inner.bottom };
}
