import { operation, percent, simplest } from '../notation/build';
import { isExpr, type Line } from '../notation/tree';
import { mapExprs } from '../notation/walk';
import type { Answer } from '../read/read-answer';
import type { Unit } from '../read/units';
import type { Task } from '../task/task';
import { asQuantity, decimalIfExact } from '../value/quantity';
import { sameValue } from './same-value';

/** Converts to the expected unit, and supplies a % sign that was left off. */
export function inExpectedTerms(
  given: Answer,
  expected: Answer,
  task?: Task,
): { line: Line; fault?: string } {
  const { line } = given;
  if (
    given.unit &&
    given.unit.measure === expected.unit?.measure &&
    given.unit.symbol !== expected.unit.symbol
  ) {
    return { line: converted(line, given.unit, expected.unit) };
  }

  const wantsPercent = task ? task.notation === 'percentage' : expected.line.kind === 'percent';
  const isBareNumber = isExpr(line) && (asQuantity(line)?.form ?? 'percent') !== 'percent';
  if (!wantsPercent || !isBareNumber || !isExpr(expected.line)) return { line };
  if (task?.percentSignGiven) return { line: percent(line) };
  if (sameValue(line, expected.line)) return { line };
  return { line: percent(line), fault: 'The number is right, but it needs a % sign.' };
}

function converted(line: Line, from: Unit, to: Unit): Line {
  const scale = from.size.over(to.size);
  return mapExprs(line, (part) => {
    const number = asQuantity(part);
    return number
      ? decimalIfExact(number.value.times(scale))
      : operation(part, '×', simplest(scale));
  });
}
