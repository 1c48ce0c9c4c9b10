import { letter, relation } from '../../maths/notation/build';
import { isExpr, type Expr, type Line } from '../../maths/notation/tree';
import { hasLetters, isUnknown, lettersIn } from '../../maths/notation/walk';

export type Stages = [Line, ...Line[]];

/**
 * The whole statements that an inequality or a list of cases stands for, in order. `x < 8/2 = 4` is
 * two, and `2 or 3` has left its letter out.
 */
export function stagesOf(line: Line, unknown: string): Stages {
  if (line.kind === 'list') {
    const [name = unknown] = lettersIn(line);
    const items = line.items.map((item) => stagesOf(item, name).at(-1) as Line);
    return [{ ...line, items }];
  }
  if (isExpr(line)) return [hasLetters(line) ? line : relation(letter(unknown), '=', line)];
  if (line.kind !== 'relation' || line.sides.length < 3) return [line];

  const [sign = '=', ...others] = line.signs;
  if (others.some((other) => other !== '=')) return [line];
  const [first, ...rest] = line.sides as [Expr, ...Expr[]];
  return rest.map((side) => relation(first, sign, side)) as Stages;
}

/** Whether the line can be true or false, as an expression or a list of them cannot. */
export function isStatement(line: Line): boolean {
  if (line.kind === 'list') return line.items.every(isStatement);
  if (line.kind === 'phrase')
    return line.meaning === 'no solution' || line.meaning === 'any number';
  return line.kind === 'relation';
}

/** Whether the line gives the unknown's value, or each of its values. */
export function isSolved(line: Line): boolean {
  if (line.kind === 'list') return line.items.every(isSolved);
  if (line.kind !== 'relation') return line.kind === 'phrase';
  return line.sides.some(isUnknown) && line.sides.filter(hasLetters).length === 1;
}
