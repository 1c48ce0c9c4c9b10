import { operation } from '../../../maths/notation/build';
import type { Expr, Line, Operator } from '../../../maths/notation/tree';
import { contains, hasLetters, mapChildren } from '../../../maths/notation/walk';
import { print } from '../../../maths/print/print';

const LONGEST_CHAIN = 12;

/** Says how early an operator is done. The highest goes first, and ties go from the left. */
export type Priority = (operator: Operator, position: number) => number;

interface Chain {
  operands: Expr[];
  operators: Operator[];
}

/**
 * The calculation as a student with other priorities reads it, with brackets to show their order:
 * `5 + 4 × 3` → `(5 + 4) × 3`. Null if they read it as anyone would.
 */
export function regrouped(expr: Expr, priority: Priority): Expr | null {
  if (!contains(expr, hasTwoSigns) || hasLetters(expr)) return null;
  const misread = regroup(expr, priority);
  return print(misread) === print(expr) ? null : misread;
}

function hasTwoSigns(part: Line): boolean {
  return (
    part.kind === 'operation' && (part.left.kind === 'operation' || part.right.kind === 'operation')
  );
}

function regroup(expr: Expr, priority: Priority): Expr {
  const { operands, operators } = chainOf(expr);
  if (operators.length === 0) return mapChildren(expr, (child) => regroup(child, priority));
  if (operators.length > LONGEST_CHAIN) return expr;

  const parts = operands.map((operand) => regroup(operand, priority));
  const ranks = operators.map(priority);
  while (operators.length > 0) {
    const next = ranks.indexOf(Math.max(...ranks));
    const [operator] = operators.splice(next, 1) as [Operator];
    ranks.splice(next, 1);
    const [left, right] = parts.splice(next, 2) as [Expr, Expr];
    parts.splice(next, 0, operation(left, operator, right));
  }
  return parts[0] as Expr;
}

/** The numbers and signs as they stand on the page, down to any brackets. */
function chainOf(expr: Expr): Chain {
  if (expr.kind !== 'operation' || expr.operator === 'next-to')
    return { operands: [expr], operators: [] };
  const [left, right] = [chainOf(expr.left), chainOf(expr.right)];
  left.operands.push(...right.operands);
  left.operators.push(expr.operator, ...right.operators);
  return left;
}
