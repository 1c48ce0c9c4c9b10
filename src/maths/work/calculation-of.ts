import { withValues } from '../moves/algebra';
import type { Move } from '../moves/move';
import { operation, whole, wholeFraction } from '../notation/build';
import type { Expr } from '../notation/tree';
import { lettersIn, rewrite } from '../notation/walk';
import { print } from '../print/print';
import { startingLine } from '../task/describe-task';
import { SETTING_UP } from '../task/problem';
import type { Goal, Task } from '../task/task';
import { asQuantity } from '../value/quantity';

const SETS_UP: Partial<Record<string, Move<never>>> = SETTING_UP;

/** The task as one calculation in the question's own numbers, where it is one. */
export function calculationOf({ goal }: Task): string | undefined {
  const expr = exprBehind(goal);
  const isNumeric = expr && [...lettersIn(expr)].every((name) => name === 'π');
  return isNumeric ? print(rewrite(expr, inFourOperations)) : undefined;
}

function exprBehind(goal: Goal): Expr | undefined {
  switch (goal.kind) {
    case 'calculate':
      return goal.bindings.size > 0 ? withValues(goal.expr, goal.bindings) : goal.expr;
    case 'change':
      return startingLine(goal) as Expr;
    case 'problem':
      return SETS_UP[goal.method]?.(goal.input as never)
        .correct()
        .at(-1)?.maths;
    default:
      return undefined;
  }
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
