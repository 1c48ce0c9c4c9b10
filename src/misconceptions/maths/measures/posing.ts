import { problem } from '../../../maths/task/task';
import { quantityFrom, unitFrom, type Typed } from '../from-notation';
import type { Posed } from '../misconception';

/** Converts an amount, which may be in several parts, such as hours and minutes. */
export function convert(to: string, ...parts: [number: Typed, unit: string][]): Posed {
  const amounts = parts.map(([number, unit]) => ({
    number: quantityFrom(number),
    unit: unitFrom(unit),
  }));
  const unit = unitFrom(to);
  return {
    question: `Convert ${parts.map((part) => part.join(' ')).join(' and ')} to ${to}`,
    task: problem('convert-units', { amounts, to: unit }, { unit }),
  };
}
