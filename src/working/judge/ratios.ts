import { sameValue } from '../../maths/value/same-value';
import { fraction, operation } from '../../maths/notation/build';
import { isExpr, type Expr } from '../../maths/notation/tree';
import { unlessStuck } from '../../maths/unworkable';
import { approximate } from '../../maths/value/approximate';
import type { Side } from '../read/statement';
import { inBaseUnits, marksIn } from '../read/unit-marks';
import { roundsTo } from '../solve/rounding';

const MOST_FACTORS_TRIED = 6;

/** `a : b` → `a/b`. Null for a ratio of more parts. */
export function asQuotient({ value }: Side): Expr | null {
  if (isExpr(value)) return value;
  const [top, bottom, third] = value.parts;
  return top && bottom && !third ? fraction(top, bottom) : null;
}

/** The parts of the second ratio that are out of proportion. Null if the two cannot be compared. */
export function partsAstray(a: Side, b: Side): Expr[] | null {
  if (isExpr(a.value) || isExpr(b.value) || a.value.parts.length !== b.value.parts.length) {
    return null;
  }
  const { parts } = b.value;
  const [old, fresh] = [measured(a), measured(b)];
  // Whichever part was scaled rightly shows the factor.
  const accounts = parts.slice(0, MOST_FACTORS_TRIED).map((_, right) => {
    return parts.filter((_part, index) => !fits(old, fresh, right, index));
  });
  return accounts.sort((first, second) => first.length - second.length)[0] ?? null;
}

/** `20p : £1` is in pounds throughout. In `20 : 30 cm`, the unit is said once for both. */
function measured({ value, written }: Side): Expr[] {
  if (isExpr(value) || isExpr(written)) return [];
  const hasUnits = written.parts.every((part) => marksIn(part).length > 0);
  return hasUnits ? written.parts.map(inBaseUnits) : value.parts;
}

function fits(old: Expr[], fresh: Expr[], right: number, index: number): boolean {
  const [a, b, c, d] = [old[right], old[index], fresh[right], fresh[index]] as [
    Expr,
    Expr,
    Expr,
    Expr,
  ];
  if (unlessStuck(() => sameValue(operation(a, '×', d), operation(b, '×', c)))) return true;
  return roundsTo((approximate(b) * approximate(c)) / approximate(a), d, false);
}
