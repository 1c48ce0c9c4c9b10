import { only } from '../../domain/only';
import type { Expr } from '../../maths/notation/tree';
import { lettersIn } from '../../maths/notation/walk';
import { exprOf } from '../../maths/read/pattern';
import { calculating, solving, type Bindings } from '../../maths/task/goal';
import { asQuantity } from '../../maths/value/quantity';
import { askingPart, relationsIn } from '../phrases';
import type { Topic } from '../proposal';
import { vocabulary } from '../vocabulary';
import { MARK_WORDS } from './marks';

const MARK = /^[★☆□△○?]$/;

/** What a table of values knows in the column that has the gap. */
export function gapInTable(table: string[][]): { unknown: string; bindings: Bindings } | null {
  const [upper, lower, third] = table;
  if (!upper || !lower || third) return null;
  for (const [row, other] of [
    [upper, lower],
    [lower, upper],
  ] as const) {
    const column = row.findIndex((cell) => MARK.test(cell));
    const [unknown = '', known = ''] = [row[0], other[0]];
    const value = column > 0 && exprOf(other[column]);
    if (value && asQuantity(value)) return { unknown, bindings: new Map([[known, value]]) };
  }
  return null;
}

/** A gap in a table of values for an equation. */
export const VALUE_TABLES: Topic = {
  mentions: /\btable\b/i,
  knows: vocabulary(`table part cover equation graph function line complete ${MARK_WORDS}`),

  read({ text, table }) {
    const gap = gapInTable(table);
    const equation = gap && only(relationsIn(text));
    if (
      !equation ||
      equation.signs.join('') !== '=' ||
      !/replace|missing|value/i.test(askingPart(text))
    )
      return null;

    const { unknown, bindings } = gap;
    const letters = [...lettersIn(equation)];
    if (
      letters.length !== 2 ||
      !letters.includes(unknown) ||
      !letters.some((name) => bindings.has(name))
    )
      return null;

    const [left, right] = equation.sides as [Expr, Expr];
    const isSubject =
      left.kind === 'letter' && left.name === unknown && !lettersIn(right).has(unknown);
    const task = isSubject ? calculating(right, bindings) : solving(equation, unknown, bindings);
    return { task, used: [equation], usesTable: true };
  },
};
