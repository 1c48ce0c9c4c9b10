import { operation } from '../notation/build';
import type { Expr, Operator } from '../notation/tree';
import { childrenOf, mapChildren, withChildren, withoutBrackets } from '../notation/walk';

const OPERATORS: Operator[] = ['+', '-', '×', '÷'];

/**
 * Each calculation that differs by one operation, by the order of two parts, by its brackets, or by
 * a step left out. Slips that bring in a number are not listed: they fit too many answers by chance.
 */
export function oneSlipAway(calculation: Expr): Expr[] {
  return slipsIn(unbracketed(calculation));
}

/** Printing puts back those that are needed. */
function unbracketed(expr: Expr): Expr {
  return mapChildren(withoutBrackets(expr), unbracketed);
}

function slipsIn(expr: Expr): Expr[] {
  const parts = childrenOf(expr) as Expr[];
  const inside = parts.flatMap((part, at) =>
    slipsIn(part).map((slip) => withChildren(expr, parts.with(at, slip))),
  );
  return [...slipsAt(expr), ...parts, ...inside];
}

function slipsAt(expr: Expr): Expr[] {
  if (expr.kind === 'power') return [operation(expr.base, '×', expr.exponent)];
  if (expr.kind === 'fraction') return [{ ...expr, top: expr.bottom, bottom: expr.top }];
  if (expr.kind !== 'operation') return [];
  const { left, operator, right } = expr;
  const slips = OPERATORS.map((other) => operation(left, other, right));
  slips.push(operation(right, operator, left));
  if (left.kind === 'operation')
    slips.push(operation(left.left, left.operator, operation(left.right, operator, right)));
  if (right.kind === 'operation')
    slips.push(operation(operation(left, operator, right.left), right.operator, right.right));
  // The student never saw which way round the factors were written.
  if (right.kind === 'operation' && right.operator === '×')
    slips.push(operation(operation(left, operator, right.right), '×', right.left));
  return slips;
}
