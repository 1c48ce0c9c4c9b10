// A unit stands in a written tree as a letter whose name starts with a space, so it prints apart.
import { letter, operation, simplest } from '../../maths/notation/build';
import type { Expr, Line } from '../../maths/notation/tree';
import { lettersIn, mapExprs, rewrite } from '../../maths/notation/walk';
import { readUnit, unitNamed, type Unit } from '../../maths/read/units';

export function unitMark(spelt: string): Expr {
  return letter(` ${spelt}`);
}

export function isUnitMark(line: Line | undefined): line is Extract<Expr, { kind: 'letter' }> {
  return line?.kind === 'letter' && line.name.startsWith(' ');
}

/** Each unit, or noun such as "sweets", as it was spelt. */
export function marksIn(line: Line): string[] {
  return [...lettersIn(line)].filter((name) => name.startsWith(' ')).map((name) => name.slice(1));
}

export function unitOf(spelt: string): Unit | undefined {
  return unitNamed(spelt) ?? readUnit(spelt);
}

export function withoutUnits<Written extends Line>(line: Written): Written {
  return replaced(line, (amount) => amount);
}

/** Each amount in its measure's base unit: metres, grams, seconds. */
export function inBaseUnits(expr: Expr): Expr {
  return replaced(expr, (amount, spelt) => {
    const size = unitOf(spelt)?.size;
    return size ? operation(amount, '×', simplest(size)) : amount;
  });
}

function replaced<Written extends Line>(
  line: Written,
  change: (amount: Expr, spelt: string) => Expr,
): Written {
  if (marksIn(line).length === 0) return line;
  const inExpr = (expr: Expr): Expr =>
    rewrite(expr, (part) => {
      if (part.kind !== 'operation' || !isUnitMark(part.right)) return null;
      return change(inExpr(part.left), part.right.name.slice(1));
    });
  return mapExprs(line, inExpr) as Written;
}
