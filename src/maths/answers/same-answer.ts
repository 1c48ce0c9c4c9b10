// For answers that come with no question.
import type { ReadingSettings } from '../../domain/attempt';
import { readPlain, type Read } from '../read/read-maths';
import { readKey } from './key';
import type { Answer, Expected } from './kind';
import { WORD } from './kinds/word';
import { markText } from './mark';
import { plainAnswer } from './spellings';

/** Each reading of an answer as the kind that it looks like. Words are not maths, and give none. */
function asMaths(text: string, { decimal }: ReadingSettings): Expected[] {
  return readKey(text, { question: '', decimal }).filter(({ kind }) => kind !== WORD);
}

export function readAlone(text: string, settings: ReadingSettings = {}): Read<Answer> {
  const [first, ...others] = asMaths(text, settings).map(({ value }) => value);
  if (first) return { kind: 'read', readings: [first, ...others] };
  const read = readPlain(plainAnswer(text), settings);
  return read.kind === 'unreadable'
    ? read
    : { kind: 'read', readings: [{ line: read.readings[0] }] };
}

/** Whether two answers have the same value. Null if either is not maths, or has two readings that differ on it. */
export function sameAnswer(a: string, b: string, settings: ReadingSettings = {}): boolean | null {
  const [first, second] = [asMaths(a, settings), asMaths(b, settings)];
  if (!first[0] || !second[0]) return null;
  if (a.trim() === b.trim()) return true;
  if (namesDiffer(first[0].value, second[0].value)) return false;

  const outcomes = second.flatMap(({ kind, value, asked }) => {
    const exactly = { ...asked, source: 'belief' as const, formFault: undefined, solve: undefined };
    return markText(a, { kind, value, asked: exactly }).map(({ verdict }) => verdict === 'correct');
  });
  if (outcomes.every(Boolean)) return true;
  return outcomes.some(Boolean) ? null : false;
}

/** `x = 3` and `y = 3` have the same number in them, but they are different lines. */
function namesDiffer(a: Answer, b: Answer): boolean {
  const [one, other] = [a, b].map(({ items }) =>
    items?.length === 1 ? items[0]?.name : undefined,
  );
  return one !== undefined && other !== undefined && one.toLowerCase() !== other.toLowerCase();
}
