import { letter, relation } from '../../maths/notation/build';
import { isExpr, type Expr, type Line, type Relation } from '../../maths/notation/tree';
import { hasLetters, isUnknown, lettersIn } from '../../maths/notation/walk';

export type Stages = [Line, ...Line[]];

export function isEquality(line: Line): line is Relation {
  return line.kind === 'relation' && line.signs.every((sign) => sign === '=');
}

/**
 * The whole statements that a line stands for, in order. `x = 8/2 = 4` is two, and under an
 * equation `= 4` and `2 or 3` have left something out.
 */
export function stagesOf(line: Line, before: Line, continues: boolean): Stages {
  if (isExpr(before)) {
    if (line.kind === 'phrase' && line.meaning === 'cannot be simplified') return [before];
    return isEquality(line) ? (line.sides as Stages) : [line];
  }
  const [unknown = 'x'] = lettersIn(before);
  if (line.kind === 'list') {
    const items = line.items.map((item) => stagesOf(item, before, false).at(-1) as Line);
    return [{ ...line, items }];
  }
  const left = before.kind === 'relation' ? before.sides[0] : undefined;
  if (continues && left && (isExpr(line) || isEquality(line))) {
    const values = isExpr(line) ? [line] : line.sides;
    return values.map((value) => relation(left, '=', value)) as Stages;
  }
  if (isExpr(line)) return [hasLetters(line) ? line : relation(letter(unknown), '=', line)];
  return ownStages(line);
}

export function ownStages(line: Line): Stages {
  if (line.kind !== 'relation' || line.sides.length < 3) return [line];
  const [sign = '=', ...others] = line.signs;
  if (others.some((other) => other !== '=')) return [line];

  const [first, last] = [line.sides[0], line.sides.at(-1)] as [Expr, Expr];
  if (sign === '=' && !hasLetters(first) && hasLetters(last)) {
    return line.sides.slice(0, -1).map((side) => relation(side, '=', last)) as Stages;
  }
  return line.sides.slice(1).map((side) => relation(first, sign, side)) as Stages;
}

/** Whether the line can be true or false, as an expression or a list of them cannot. */
export function isStatement(line: Line): boolean {
  if (line.kind === 'list') return line.items.every(isStatement) && lettersIn(line).size <= 1;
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
