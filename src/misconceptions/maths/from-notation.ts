// The values that a task holds, from the notation in which a record writes them.
import { isExpr, type Expr, type Line, type Relation } from '../../maths/notation/tree';
import type { Rational } from '../../maths/number/rational';
import { readMaths } from '../../maths/read/read-maths';
import { unitNamed, type Unit } from '../../maths/read/units';
import { asQuantity, type Quantity } from '../../maths/value/quantity';

/** A number, or maths as it is typed: `2/3 + 1/4`. */
export type Typed = string | number;

function mistyped(typed: Typed, what: string): never {
  throw new Error(`A record wrote “${typed}”, which is not ${what}.`);
}

function lineFrom(typed: Typed): Line {
  const read = readMaths(String(typed), { decimal: 'point' });
  return read.kind === 'read' ? read.readings[0] : mistyped(typed, 'maths');
}

export function exprFrom(typed: Typed): Expr {
  const line = lineFrom(typed);
  return isExpr(line) ? line : mistyped(typed, 'an expression');
}

export function relationFrom(typed: string): Relation {
  const line = lineFrom(typed);
  return line.kind === 'relation' ? line : mistyped(typed, 'an equation or an inequality');
}

export function quantityFrom(typed: Typed): Quantity {
  return asQuantity(exprFrom(typed)) ?? mistyped(typed, 'a number');
}

export function valueFrom(typed: Typed): Rational {
  return quantityFrom(typed).value;
}

export function unitFrom(name: string): Unit {
  return unitNamed(name) ?? mistyped(name, 'a unit');
}
