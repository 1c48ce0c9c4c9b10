import type { ReadingSettings } from '../../domain/attempt';
import type { Line } from '../notation/tree';
import { readAnswer } from '../read/read-answer';
import { mark } from './mark';
import { meaningOf } from './meaning';

/** Whether two answers have the same value. Null if either is not maths, or has two readings that differ on it. */
export function sameAnswer(a: string, b: string, settings: ReadingSettings = {}): boolean | null {
  const [first, second] = [readAnswer(a, settings), readAnswer(b, settings)];
  if (first.kind !== 'read' || second.kind !== 'read') return null;
  if (a.trim() === b.trim()) return true;
  if (namesDiffer(first.readings[0].line, second.readings[0].line)) return false;

  const outcomes = first.readings.flatMap((one) => {
    return second.readings.map((other) => mark(one, other).verdict === 'correct');
  });
  if (outcomes.every(Boolean)) return true;
  return outcomes.some(Boolean) ? null : false;
}

/** `x = 3` and `y = 3` have the same number in them, but they are different lines. */
function namesDiffer(a: Line, b: Line): boolean {
  const [one, other] = [a, b]
    .map(meaningOf)
    .map((meaning) =>
      meaning.kind === 'values' && meaning.names.length === 1 ? meaning.names[0] : undefined,
    );
  return one !== undefined && other !== undefined && one.toLowerCase() !== other.toLowerCase();
}
