import type { ReadingSettings } from '../../domain/attempt';
import { readAnswer } from '../read/read-answer';
import { mark } from './mark';

/** Whether two answers have the same value. Null if either is not maths, or has two readings that differ on it. */
export function sameAnswer(a: string, b: string, settings: ReadingSettings = {}): boolean | null {
  const [first, second] = [readAnswer(a, settings), readAnswer(b, settings)];
  if (first.kind !== 'read' || second.kind !== 'read') return null;
  if (a.trim() === b.trim()) return true;

  const outcomes = first.readings.flatMap((one) => {
    return second.readings.map((other) => mark(one, other).verdict === 'correct');
  });
  if (outcomes.every(Boolean)) return true;
  return outcomes.some(Boolean) ? null : false;
}
