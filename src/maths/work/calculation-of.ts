import { withValues } from '../moves/algebra';
import { operation, whole, wholeFraction } from '../notation/build';
import type { Expr } from '../notation/tree';
import { lettersIn, rewrite } from '../notation/walk';
import { print } from '../print/print';
import { startingLine } from '../task/describe-task';
import type { BareGoal } from '../task/goal';
import { asQuantity } from '../value/quantity';

export function calculationOfBare(goal: BareGoal): string | undefined {
  if (goal.kind === 'change') return asCalculation(startingLine(goal) as Expr);
  if (goal.kind !== 'calculate') return undefined;
  return asCalculation(goal.bindings.size > 0 ? withValues(goal.expr, goal.bindings) : goal.expr);
}

/** In just numbers, the four operations and brackets. */
export function asCalculation(expr: Expr | undefined): string | undefined {
  const isNumeric = expr && [...lettersIn(expr)].every((name) => name === 'π');
  return isNumeric ? print(rewrite(expr, inFourOperations)) : undefined;
}

/** `20% of 2(3 + 1)` → `20 ÷ 100 × (2 × (3 + 1))` */
function inFourOperations(part: Expr): Expr | null {
  const inner = (expr: Expr) => rewrite(expr, inFourOperations);
  switch (part.kind) {
    case 'percent':
      return operation(inner(part.inside), '÷', whole(100n));
    case 'mixed':
      return operation(whole(part.whole), '+', wholeFraction(part.top, part.bottom));
    case 'fraction':
      return asQuantity(part) ? part : operation(inner(part.top), '÷', inner(part.bottom));
    case 'operation': {
      const isImplied = part.operator === 'of' || part.operator === 'next-to';
      return isImplied ? operation(inner(part.left), '×', inner(part.right)) : null;
    }
    default:
      return null;
  }
}
