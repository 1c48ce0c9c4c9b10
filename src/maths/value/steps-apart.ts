// How far one calculation is from another, in slips that a student could make.
import type { Expr } from '../notation/tree';
import { childrenOf, withoutBrackets } from '../notation/walk';
import { print } from '../print/print';
import { rationalValue } from './exact-value';

/** A calculation with its notation taken off: `a/b` is `a ÷ b`, and `2(3)` is `2 × 3`. */
interface Node {
  /** Its value where that is exact, so that equal parts match however they are written. */
  value: string;
  sign: string;
  parts: Node[];
}

const SIGNS: Record<string, string> = { of: '×', 'next-to': '×', fraction: '÷' };
const COMMUTES = ['+', '×'];

/**
 * Whether at most this many slips turn one calculation into the other. A slip is another operation,
 * another number, two parts swapped, brackets moved, a step left out, or a step with one more number.
 */
export function isWithinSteps(right: Expr, other: Expr, steps: number): boolean {
  return stepsApart(nodeOf(right), nodeOf(other), steps) <= steps;
}

function nodeOf(written: Expr): Node {
  const expr = withoutBrackets(written);
  const exact = rationalValue(expr);
  const value = exact ? `${exact.top}/${exact.bottom}` : print(expr);
  const name = expr.kind === 'operation' ? expr.operator : expr.kind;
  const parts = (childrenOf(expr) as Expr[]).map(nodeOf);
  return { value, sign: SIGNS[name] ?? name, parts };
}

/** Any result above `most` just means "too far". */
function stepsApart(from: Node, to: Node, most: number): number {
  if (from.value === to.value) return 0;
  if (most < 1) return Infinity;
  if (from.parts.length + to.parts.length === 0 || movesBrackets(from, to)) return 1;

  const leftOut = from.parts.map((part) => 1 + stepsApart(part, to, most - 1));
  const added = to.parts.map((part) => {
    const cost = Math.max(1, numbersIn(to) - numbersIn(part));
    return cost + stepsApart(from, part, most - cost);
  });
  return Math.min(...leftOut, ...added, partByPart(from, to, most));
}

function partByPart(from: Node, to: Node, most: number): number {
  if (from.parts.length !== to.parts.length) return Infinity;
  const signCost = Number(from.sign !== to.sign);
  const swapCost = Number(!COMMUTES.includes(from.sign) && !COMMUTES.includes(to.sign));
  const against = (parts: Node[], cost: number) =>
    from.parts.reduce(
      (sum, part, at) => sum + stepsApart(part, parts[at] as Node, most - sum),
      cost,
    );
  return Math.min(against(to.parts, signCost), against(to.parts.toReversed(), signCost + swapCost));
}

/** The factors of a product may be either way round. */
function movesBrackets(from: Node, to: Node): boolean {
  const turned = from.parts.map((part) =>
    part.sign === '×' ? { ...part, parts: part.parts.toReversed() } : part,
  );
  return [from, { ...from, parts: turned }].some((one) => inOrder(one) === inOrder(to));
}

/** As it would be written with no brackets. */
function inOrder({ value, sign, parts }: Node): string {
  if (parts.length === 0) return value;
  return (parts.length === 1 ? `${sign} ` : '') + parts.map(inOrder).join(` ${sign} `);
}

function numbersIn({ parts }: Node): number {
  return parts.reduce((sum, part) => sum + numbersIn(part), 0) || 1;
}
